"""Pardon! in pixels: four rows of fourteen."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt

from ....engine.base import Move, Status
from ....engine.cards import DECK, KING
from ....engine.pardon import WIDTH, Pardon
from ....model.settings.options import Options
from ...art.chosen import deck_of
from ...table.arrangement import Arrangement, Label, Placement, Sign, Slot, Spot, caption_height
from ...words import tr
from ...zoom import zoom

ONE_LINE_BANNER = 68  # pixels; only the result's banner is higher, and the cards may shrink for it
SMALL_HEIGHT = 470  # pixels; a lower view keeps no room for a banner


class PardonArrangement(Arrangement):
    """It has a spot for each place, in the order of the places."""

    def __init__(self, position: Pardon, options: Options, room: QSizeF, covered: int) -> None:
        step = room.width() / (WIDTH + 0.2)
        # A tall window has height to spare, so its caption is larger.
        caption = caption_height(step * (1.7 if room.height() > 12 * step else 1))
        # Keep room for a banner, so that the cards need not move when one appears.
        spare = max(room.height() - caption - 4 * 1.5 * step, room.height() - SMALL_HEIGHT)
        kept = max(4, min(spare, ONE_LINE_BANNER * zoom(room)), covered)
        height = max(80, room.height() - caption - kept)
        step, size = _card_size(step, height / 4, deck_of(options).proportion)
        rise = min(height / 4, max(size.height() + step * 0.15, min(height / 5, 3 * step)))
        left = (room.width() - (WIDTH - 1) * step - size.width()) / 2
        above = min((room.height() - caption - 4 * rise) / 2, height - 4 * rise)
        top = caption + above + step * 0.07

        super().__init__(size, QPointF(left + 6.5 * step, top + 1.5 * rise))
        self._position, self._look_ahead = position, options.look_ahead
        for place, card in enumerate(position.places):
            row, column = divmod(place, WIDTH)
            rect = QRectF(QPointF(round(left + column * step), round(top + row * rise)), size)
            self.spots.append(Spot("place", place, rect, () if card is None else (card,)))
            if card is not None:
                self.placements[card] = Placement(rect.topLeft())
        self._add_gaps()
        self._add_runs()
        self._add_figures(
            QRectF(left, top - caption - step * 0.07, room.width() - 2 * left, caption)
        )

    def _add_gaps(self) -> None:
        position, spots = self._position, self.spots
        for number, (gap, card) in enumerate(position.gaps.items(), 1):
            if card is None:
                won = position.status is Status.WON
                self.slots.append(Slot(spots[gap].rect, Sign.NONE if won else Sign.DEAD))
            else:
                ghost = card if self._look_ahead else None
                self.slots.append(Slot(spots[gap].rect, Sign.LIVE, ghost, str(number)))
                self.routes[Move(card)] = spots[position.places.index(card)], spots[gap]

    def _add_runs(self) -> None:
        position, spots = self._position, self.spots
        for row, run in enumerate(position.runs):
            self.runs.append(spots[row * WIDTH].rect | spots[row * WIDTH + run - 1].rect)
            if run < KING and self._look_ahead and position.status is not Status.LOST:
                self.needed.append(spots[position.places.index(DECK[row * KING + run])])

    def _add_figures(self, line: QRectF) -> None:
        shuffles = tr("Shuffles left: {count}", count=self._position.shuffles_left)
        in_order = tr("In order: {count} of 52", count=sum(self._position.runs))
        self.labels.append(Label(line, shuffles, Qt.AlignmentFlag.AlignLeft))
        self.labels.append(Label(line, in_order, Qt.AlignmentFlag.AlignRight))


def _card_size(step: float, rise: float, proportion: float | None) -> tuple[float, QSizeF]:
    """The step between columns and a card's size, given the most room for each card."""
    if proportion is None:
        step = min(step, rise / 1.31)
        return step, QSizeF(int(step * 0.935), int(min(rise, step * 2.0) - step * 0.14))
    step = min(step, rise / (0.935 * proportion + 0.14))
    width = int(step * 0.935)
    return step, QSizeF(width, round(width * proportion))
