"""Four rows in pixels. In a tall window, each row is folded into two lines, like text."""

from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from ....engine.base import Status
from ....engine.cards import DECK, KING, RANKS
from ....engine.grid import Grid
from ....model.settings.options import Options
from ...art.chosen import deck_of
from ...art.shapes import outline, placed, round_pen
from ...table.arrangement import Arrangement, Label, Placement, Sign, Slot, Spot, caption_height
from ...table.felt import GHOST, Tray
from ...zoom import text_scale, zoom
from .describer import GridDescriber

ONE_LINE_BANNER = 68  # pixels; only the result's banner is higher, and the cards may shrink for it
SMALL_HEIGHT = 470  # pixels; a lower view keeps no room for a banner
FIRST_LINE = 7  # the places of a folded row's upper line
TALL = 1.1  # Rows are folded in a view so many times higher than wide, if cards gain as much.
FIGURES_WIDTH = 18  # of both figures side by side in any language, in heights of their line


class Fold(NamedTuple):
    """The hooked arrow with which a folded row's lower line begins."""

    rect: QRectF

    def paint(self, painter: QPainter) -> None:
        middle, width = self.rect.center(), self.rect.width()
        hook = outline("M -.1 -.35, L -.1 0 .3 0, M .16 -.14, L .3 0 .16 .14")
        pen = round_pen(GHOST, 0.05 * width)
        painter.strokePath(placed(hook, middle.x(), middle.y(), width), pen)


class GridArrangement(Arrangement):
    """It has a spot for each place, in the order of the places."""

    def __init__(self, position: Grid, options: Options, room: QSizeF, covered: int) -> None:
        places, proportion = position.width, deck_of(options).proportion
        step = room.width() / (places + 0.2)
        # A tall window has height to spare, so its caption is larger.
        line = caption_height(step * (1.7 if room.height() > 12 * step else 1))
        caption = line * (1 if room.width() >= FIGURES_WIDTH * line else 2)
        # Keep room for a banner, so that the cards need not move when one appears.
        spare = max(room.height() - caption - 4 * 1.5 * step, room.height() - SMALL_HEIGHT)
        kept = max(4, min(spare, ONE_LINE_BANNER * zoom(room) * text_scale()))
        height = max(80, room.height() - caption - max(kept, covered))

        # The lower line is indented by a place. A banner has no say in whether rows are folded.
        columns = max(FIRST_LINE, places - FIRST_LINE + 1)
        widest = room.width() / (columns + 0.4)
        usual = kept * text_scale()  # A banner with large text also has more lines.
        folded_step, _ = _card_size(widest, (room.height() - caption - usual) / 8.4, proportion)
        if folded := min(room.height() / room.width(), folded_step / step) >= TALL:
            step, size = _card_size(widest, height / 8.4, proportion)
            drop = size.height() + 0.09 * step
        else:
            step, size = _card_size(step, height / 4, proportion)
            columns, drop = places, 0
        rise = min(height / 4, drop + size.height() + max(0.15 * step, height / 4 - 2.2 * step))
        left = (room.width() - (columns - 1) * step - size.width()) / 2
        rows = 3 * rise + drop + size.height() + 0.14 * step
        top = caption + min((room.height() - caption - rows) / 2, height - rows) + step * 0.07

        super().__init__(
            size, QPointF(left + (columns - 1) / 2 * step, top + 1.5 * rise + drop / 2)
        )
        self._position, self._look_ahead = position, options.look_ahead

        def box(row: int, column: int, lower: bool = False) -> QRectF:
            at = QPointF(round(left + column * step), round(top + row * rise + lower * drop))
            return QRectF(at, size)

        for place, card in enumerate(position.places):
            row, column = divmod(place, places)
            lower = folded and column >= FIRST_LINE
            rect = box(row, column - lower * (FIRST_LINE - 1), lower)
            self.spots.append(Spot("place", place, rect, () if card is None else (card,)))
            if card is not None:
                self.placements[card] = Placement(rect.topLeft())
        for row in range(4) if folded else ():
            self.prints.append(Tray(box(row, 0) | box(row, columns - 1, True), 2 * size.width()))
            self.prints.append(Fold(box(row, 0, True)))
        self._add_gaps()
        self._add_runs()
        width = min(room.width() - 8, max(room.width() - 2 * left, FIGURES_WIDTH * line))
        above = top - caption - step * (0.14 if folded else 0.07)
        self._add_figures(QRectF((room.width() - width) / 2, above, width, line), caption - line)

    def beside(self, spot: Spot, dx: int, dy: int) -> Spot:
        """The arrow keys go by rows and places, whether or not the rows are folded."""
        width = self._position.width
        row, column = spot.number // width + dy, spot.number % width + dx
        return self.spots[row * width + column] if row in range(4) and 0 <= column < width else spot

    def _add_gaps(self) -> None:
        position, spots = self._position, self.spots
        for number, (gap, wanted) in enumerate(position.gaps.items(), 1):
            if cards := position.takes(gap):
                ghost = wanted if self._look_ahead else None
                rank = RANKS[cards[0].rank - 1] if wanted is None else ""
                self.slots.append(Slot(spots[gap].rect, Sign.LIVE, ghost, rank))
                self.keys.append((spots[gap].rect, str(number)))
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
            cards = spots[row * position.width :][:run]
            for _, line in groupby((spot.rect for spot in cards), QRectF.top):
                rects = list(line)
                self.runs.append(rects[0] | rects[-1])
            (top,) = cards[-1].hand
            if top.rank < KING and self._look_ahead and position.status is not Status.LOST:
                self.needed.append(spots[position.places.index(DECK[top + 1])])

    def _add_figures(self, line: QRectF, down: float) -> None:
        in_order, shuffles = GridDescriber(self._position).standing()
        side = Qt.AlignmentFlag.AlignLeft if down else Qt.AlignmentFlag.AlignRight
        self.labels.append(Label(line, shuffles, Qt.AlignmentFlag.AlignLeft))
        self.labels.append(Label(line.translated(0, down), in_order, side))


def _card_size(step: float, rise: float, proportion: float | None) -> tuple[float, QSizeF]:
    """The step between columns and a card's size, given the most room for each card."""
    if proportion is None:
        step = min(step, rise / 1.31)
        return step, QSizeF(int(step * 0.935), int(min(rise, step * 2.0) - step * 0.14))
    step = min(step, rise / (0.935 * proportion + 0.14))
    width = int(step * 0.935)
    return step, QSizeF(width, round(width * proportion))
