"""Colouring and framing the kings, queens and jacks."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QPainter

from ...engine.cards import JACK, KING, QUEEN, Card, Suit
from .figures import FIGURES, held
from .glyphs import suit_path
from .shapes import brush, fill, outline, placed

_COMMON = {
    "skin": "#fbd9b8",
    "shade": "#e5b18c",
    "blush": "#f6b7a0",
    "nose": "#bd7c5c",
    "lips": "#bb2c38",
    "white": "#fffdf7",
    "fur": "#f1ebdd",
    "dark": "#241c26",
    "gold": "#f0b429",
    "bronze": "#b97a12",
    "steel": "#71829a",
    "leaf": "#4d9a48",
    "petal": "#d9304f",
}
# A court wears its suit's colour, so that the picture never contradicts the index.
_RED = {"sky": "#eeb4ab", "halo": "#f8d5c8", "robe": "#c4122a", "fold": "#930c22"}
_AMBER = {"sky": "#f3c795", "halo": "#fae1bc", "robe": "#d23a1c", "fold": "#a32613"}
_BLUE = {"sky": "#a4c6ee", "halo": "#cbe0f7", "robe": "#1a58c8", "fold": "#123f96"}
_GREEN = {"sky": "#abcdb0", "halo": "#cfe4c8", "robe": "#17633f", "fold": "#0d452c"}
_NIGHT = {"sky": "#b2bad3", "halo": "#d3d8e8", "robe": "#2e3056", "fold": "#1a1b36"}
_LININGS = ("#27314a", "#6d1330", "#5a68b0", "#7d2a1c")
_HAIR = {
    JACK: ("#8a4a22", "#c88a2a", "#2d2530", "#5c3320"),
    QUEEN: ("#a8431c", "#cf8f2a", "#2d2530", "#63341e"),
    KING: ("#4b2f20", "#8f9099", "#666b7a", "#8a3c16"),
}
_BEARDS = ("#75503a", "#dcdce0", "#b9bdc9", "#bd642a")

# Each is 100 high; the shapes differ enough to be told apart without reading the rank.
_EMBLEMS = {
    KING: "M 0 0, L 24 46 46 12 56 52 92 14 70 74 0 74, M 0 82, L 68 82 68 100 0 100, =",
    QUEEN: "M 0 26, Q 8 64 22 64, Q 34 64 38 42, Q 46 82 72 58, L 54 100, Q 28 90 0 90,"
    "O 40 29 11 11, O 78 47 11 11, =, O 0 13 13 13",
    JACK: "M -82 100, Q -20 88 48 62, L 62 100, M -54 86, Q -30 26 0 24, Q 18 26 28 61,"
    "Q -10 77 -54 86, M 36 58, C 24 26 50 2 86 0, C 84 30 66 52 36 58",
}


def paint_court(
    painter: QPainter, card: Card, room: QRectF, ink: QBrush, four_colours: bool
) -> None:
    """Paint the portrait into `room`, which is at least as high as it is wide."""
    colours = _colours(card, four_colours)
    painter.save()
    painter.setClipRect(room, Qt.ClipOperation.IntersectClip)
    painter.fillRect(room, brush(colours["sky"]))
    # On a tall card, zoom in a little and leave more room above the head.
    spare = room.height() / room.width() - 1
    scale = room.width() / 100 * min(1.1, 0.97 + 0.3 * spare)
    painter.translate(room.center().x(), room.top() + 0.01 + 0.15 * spare)
    painter.scale(-scale if card.red else scale, scale)
    fill(painter, colours["halo"], "O 0 42 39 39")
    for role, shape in FIGURES[card.rank] + held(card.rank, card.suit):
        fill(painter, colours[role], shape)
    fill(painter, colours["gold"], "O 0 90 11 11")
    fill(painter, colours["white"], "O 0 90 9 9")
    painter.fillPath(placed(suit_path(card.suit), 0, 90, 13), ink)
    painter.restore()


def paint_emblem(painter: QPainter, rank: int, top: float, height: float, ink: QBrush) -> None:
    """The court's headgear, centred on a card that is 1 wide."""
    painter.fillPath(placed(outline(_EMBLEMS[rank]), 0.5, top, height / 100), ink)


def _colours(card: Card, four_colours: bool) -> dict[str, str]:
    suit = card.suit
    colours = _COMMON | (_GREEN, _RED, _NIGHT, _AMBER)[suit]
    colours |= {"lining": _LININGS[suit], "hair": _HAIR[card.rank][suit], "beard": _BEARDS[suit]}
    if four_colours and suit == Suit.DIAMONDS:
        colours |= _BLUE | {"lining": "#16275c"}
    return colours
