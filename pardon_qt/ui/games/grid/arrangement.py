"""Four rows in pixels."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt

from ....engine.base import Status
from ....engine.cards import DECK, KING, RANKS
from ....engine.grid import Grid
from ....model.settings.options import Options
from ...art.chosen import deck_of
from ...table.arrangement import Arrangement, Label, Placement, Sign, Slot, Spot, caption_height
from ...zoom import zoom
from .describer import GridDescriber

ONE_LINE_BANNER = 68  # pixels; only the result's banner is higher, and the cards may shrink for it
SMALL_HEIGHT = 470  # pixels; a lower view keeps no room for a banner


class GridArrangement(Arrangement):
    """It has a spot for each place, in the order of the places."""

    def __init__(self, position: Grid, options: Options, room: QSizeF, covered: int) -> None:
        columns = position.width
        step = room.width() / (columns + 0.2)
        # A tall window has height to spare, so its caption is larger.
        caption = caption_height(step * (1.7 if room.height() > 12 * step else 1))
        # Keep room for a banner, so that the cards need not move when one appears.
        spare = max(room.height() - caption - 4 * 1.5 * step, room.height() - SMALL_HEIGHT)
        kept = max(4, min(spare, ONE_LINE_BANNER * zoom(room)), covered)
        height = max(80, room.height() - caption - kept)
        step, size = _card_size(step, height / 4, deck_of(options).proportion)
        rise = min(height / 4, max(size.height() + step * 0.15, min(height / 5, 3 * step)))
        left = (room.width() - (columns - 1) * step - size.width()) / 2
        above = min((room.height() - caption - 4 * rise) / 2, height - 4 * rise)
        top = caption + above + step * 0.07

        super().__init__(size, QPointF(left + (columns - 1) / 2 * step, top + 1.5 * rise))
        self._position, self._look_ahead = position, options.look_ahead
        for place, card in enumerate(position.places):
            row, column = divmod(place, columns)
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
        for number, (gap, wanted) in enumerate(position.gaps.items(), 1):
            if cards := position.takes(gap):
                ghost = wanted if self._look_ahead else None
                rank = RANKS[cards[0].rank - 1] if wanted is None else ""
                self.slots.append(Slot(spots[gap].rect, Sign.LIVE, ghost, str(number), rank))
            else:
                won = position.status is Status.WON
                self.slots.append(Slot(spots[gap].rect, Sign.NONE if won else Sign.DEAD))
            for card in cards:
                source = spots[position.places.index(card)]
                self.routes[position.move_into(gap, card)] = source, spots[gap]

    def _add_runs(self) -> None:
        position, spots = self._position, self.spots
        for row, run in enumerate(position.runs):
            if not run:
                continue
            first, last = spots[row * position.width], spots[row * position.width + run - 1]
            self.runs.append(first.rect | last.rect)
            (top,) = last.hand
            if top.rank < KING and self._look_ahead and position.status is not Status.LOST:
                self.needed.append(spots[position.places.index(DECK[top + 1])])

    def _add_figures(self, line: QRectF) -> None:
        in_order, shuffles = GridDescriber(self._position).standing()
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
