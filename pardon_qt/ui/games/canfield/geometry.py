"""How large Canfield's cards are, and where each heap lies. It knows no position.

Lengths are in card widths until they are multiplied by a card's width in pixels.
"""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from ...art.deck import Deck
from ...table.arrangement import BANNER_ROOM, caption_height
from .describer import FAN

USUAL_PILE = 8  # the cards shrink only for a pile that is longer than usual
USUAL_INDEX = Deck().index_height
EDGE = 0.14  # between the cards and the felt's edge
ROW_GAP = 0.24
FLATTEST, TALLEST = 1.28, 1.45  # limits of a card's height, for a deck without a fixed proportion
FLATTEST_IN_LARGE_PRINT = 1.15  # it has no pips that need the height
WIDE_WIDTH = 8.7  # the stock, the waste and four piles
TALL_WIDTH = 6.3  # the reserve and four foundations


class Geometry(NamedTuple):
    """Where the heaps lie, in pixels."""

    reserve: QRectF
    reserve_spread: float  # how far the cards under a full reserve's top card stick out
    stock: QRectF
    waste: list[QRectF]
    foundations: list[QRectF]
    lanes: list[QRectF]  # the room of each pile
    board: QRectF


def measure(room: QSizeF, deck: Deck, longest_pile: int) -> Geometry:
    """The stock lies beside the piles, or under them if that makes the cards clearly larger."""
    usual = {tall: _card(room, deck, tall, USUAL_PILE, USUAL_INDEX) for tall in (False, True)}
    tall = usual[True].width() > 1.08 * usual[False].width()
    # A deck with a higher index starts as large as any other, and gives way only to a long pile.
    pile = longest_pile if longest_pile <= USUAL_PILE else longest_pile + longest_pile % 2
    card = usual[tall]
    if (pile - 1) * deck.index_height > (USUAL_PILE - 1) * USUAL_INDEX:
        card = _card(room, deck, tall, pile, deck.index_height, card.width())
    return _tall(room, deck, card) if tall else _wide(room, deck, card)


def moved(places: Geometry, down: float, mirror_width: float | None) -> Geometry:
    """Moves everything down and, for a left-handed player, mirrors it in a view of that width.

    Mirrored rows still read from left to right.
    """

    def move(rect: QRectF) -> QRectF:
        left = rect.left() if mirror_width is None else mirror_width - rect.right()
        return QRectF(QPointF(left, rect.top() + down), rect.size())

    order = 1 if mirror_width is None else -1
    reserve, stock, board = map(move, (places.reserve, places.stock, places.board))
    waste, foundations, lanes = (
        [move(rect) for rect in row[::order]]
        for row in (places.waste, places.foundations, places.lanes)
    )
    return Geometry(reserve, order * places.reserve_spread, stock, waste, foundations, lanes, board)


def _card(
    room: QSizeF, deck: Deck, tall: bool, pile: int, index: float, usual_width: float = 0
) -> QSizeF:
    """The largest card for a pile of that length, each of whose cards shows `index` of its top.

    Given the usual width, the card is no wider, and in large print gets flatter before narrower.
    """
    # So many card heights, and `rest` card widths, must fit into the pixels.
    rest = 2 * EDGE + ROW_GAP + (pile - 1) * index
    pixels, cards = room.height(), 2
    if tall:
        pixels, cards, rest = pixels - BANNER_ROOM - caption_height(), 3, rest + ROW_GAP
    flattest = FLATTEST_IN_LARGE_PRINT if usual_width and deck.large_print else FLATTEST
    widest = usual_width or room.width() / (TALL_WIDTH if tall else WIDE_WIDTH)
    width = int(max(8, min(widest, pixels / (cards * (deck.proportion or flattest) + rest))))
    if deck.proportion:
        return QSizeF(width, round(width * deck.proportion))
    return QSizeF(width, int(max(width, min(TALLEST * width, (pixels - rest * width) / cards))))


def _wide(room: QSizeF, deck: Deck, card: QSizeF) -> Geometry:
    width, height = card.width(), card.height()
    # Width to spare opens the gaps and the waste's fan. What is left becomes the margins.
    # A deck with a wide index may have less than none, which closes the gaps a little.
    spare = min(4.0, room.width() / width - 7.35 - (FAN - 1) * deck.index_width)
    step = (1.16 + 0.075 * spare) * width
    fan = min(0.92, deck.index_width + 0.16 * max(0, spare)) * width
    waste_offset, gap = (1.16 + 0.05 * spare) * width, (0.36 + 0.1 * spare) * width
    left_side = waste_offset + (FAN - 1) * fan + width
    left = (room.width() - left_side - gap - 3 * step - width) / 2
    top, caption = EDGE * width, caption_height(width)
    foundations = [_box(left + left_side + gap + n * step, top, card) for n in range(4)]
    lanes = _lanes(foundations, room.height() - EDGE * width)
    # The stock lies halfway down the piles' room, but where no banner reaches its caption.
    lowest = room.height() - BANNER_ROOM - 1.25 * caption - height
    stock_top = max(top + height + 1.3 * caption, min(lanes[0].center().y() - height / 2, lowest))
    spread = (0.3 + 0.06 * spare) * width
    board_left = left + 1.16 * width + spread
    return Geometry(
        _box(left, top, card),
        spread,
        _box(left, stock_top, card),
        [_box(left + waste_offset + n * fan, stock_top, card) for n in range(FAN)],
        foundations,
        lanes,
        QRectF(board_left, round(top), left + left_side + gap - 0.26 * width - board_left, height),
    )


def _tall(room: QSizeF, deck: Deck, card: QSizeF) -> Geometry:
    width, height = card.width(), card.height()
    spare = min(1.5, room.width() / width - TALL_WIDTH)
    step, side = (1.15 + 0.12 * spare) * width, (1.3 + 0.2 * spare) * width
    gap = (0.24 + 0.1 * spare) * width
    left = (room.width() - side - gap - 3 * step - width) / 2
    top, caption = EDGE * width, caption_height(width)
    foundations = [_box(left + side + gap + n * step, top, card) for n in range(4)]
    stock_top = room.height() - BANNER_ROOM - 1.25 * caption - height
    lanes = _lanes(foundations, stock_top - ROW_GAP * width)
    board_top = top + height + 1.4 * caption
    return Geometry(
        _box(left, top, card),
        side - width,
        _box(left, stock_top, card),
        [_box(lanes[0].left() + n * 0.9 * width, stock_top, card) for n in range(FAN)],
        foundations,
        lanes,
        QRectF(left, board_top, side, min(3.4 * width, lanes[0].bottom() - board_top)),
    )


def _lanes(foundations: list[QRectF], bottom: float) -> list[QRectF]:
    top = round(foundations[0].bottom() + ROW_GAP * foundations[0].width())
    return [QRectF(each.left(), top, each.width(), bottom - top) for each in foundations]


def _box(x: float, y: float, card: QSizeF) -> QRectF:
    return QRectF(QPointF(round(x), round(y)), card)
