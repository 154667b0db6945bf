"""Suit signs and rank figures. They are paths, so no installed font can change the cards."""

from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainterPath, QPainterPathStroker, QPen

from ...engine.cards import JACK, RANKS, Suit
from .shapes import outline, placed

# The letters of jack, queen and king.
ENGLISH_COURTS = "JQK"
GERMAN_COURTS = "BDK"

# The club's lobes stand well apart, so that a blurred club is still not a spade.
_SUITS = {
    Suit.CLUBS: "M 0 -50, C 21 -50 30 -27 13 -9, C 30 -21 50 -9 50 11, C 50 36 17 42 4 17,"
    "Q 5 40 19 50, L -19 50, Q -5 40 -4 17, C -17 42 -50 36 -50 11, C -50 -9 -30 -21 -13 -9,"
    "C -30 -27 -21 -50 0 -50",
    Suit.HEARTS: "M 0 50, C 14 26 48 6 48 -21, C 48 -53 8 -57 0 -26, C -8 -57 -48 -53 -48 -21,"
    "C -48 6 -14 26 0 50",
    Suit.SPADES: "M 0 -50, C 13 -28 45 -12 45 12, C 45 37 14 40 4 21, Q 5 41 18 50, L -18 50,"
    "Q -5 41 -4 21, C -14 40 -45 37 -45 12, C -45 -12 -13 -28 0 -50",
    Suit.DIAMONDS: "M 0 -50, Q 18 -22 42 0, Q 18 22 0 50, Q -18 22 -42 0, Q -18 -22 0 -50",
}

_OUTLINES = {
    "A": "M 30 0, L 52 0 76 86 83 86 83 100 47 100 47 86 55 86 52 75 27 75 24 86 32 86 32 100"
    " 0 100 0 86 7 86 30 0, M 39.5 26, L 31 59 48 59 39.5 26",
    "4": "M 40 0, L 64 0 64 61 76 61 76 79 64 79 64 100 44 100 44 79 0 79 0 61 40 0,"
    "M 44 26, L 20 61 44 61 44 26",
    "7": "M 1 0, L 71 0 71 16, Q 42 52 39 100, L 17 100, Q 21 54 49 19, L 1 19 1 0",
    "B": "M 0 0, L 42 0, C 62 0 73 9 73 25, C 73 36 67 44 57 47, C 71 50 78 59 78 72,"
    "C 78 90 66 100 44 100, L 0 100 0 86 8 86 8 14 0 14 0 0,"
    "M 28 16, L 28 41 38 41, C 57 41 57 16 38 16, L 28 16,"
    "M 28 56, L 28 84 40 84, C 62 84 62 56 40 56, L 28 56",
    "D": "M 0 0, L 38 0, C 67 0 82 19 82 50, C 82 81 67 100 38 100, L 0 100 0 86 8 86 8 14 0 14"
    " 0 0, M 28 16, L 28 84 36 84, C 53 84 61 72 61 50, C 61 28 53 16 36 16, L 28 16",
    "K": "M 0 0, L 35 0 35 14 28 14 28 42 52 14 45 14 45 0 81 0 81 14 74 14 50 41 76 86 83 86"
    " 83 100 46 100 46 86 53 86 36 56 28 65 28 86 35 86 35 100 0 100 0 86 8 86 8 14 0 14 0 0",
}

_WEIGHT = 19
_CENTRE_LINES = {
    "2": "M 11 33, C 11 17 22 9 36 9, C 51 9 61 18 61 31, C 61 56 12 63 12 90.5, L 71 90.5",
    "3": "M 11 28, C 12 16 22 9 35 9, C 49 9 59 16 59 28, C 59 41 48 48 28 48,"
    "M 28 48, C 50 48 62 55 62 70, C 62 83 51 91 36 91, C 21 91 11 83 10 70",
    "5": "M 67 9.5, L 19 9.5 14 55, M 16 50, C 23 44 30 42 38 42, C 53 42 62 52 62 66,"
    "C 62 81 51 91 36 91, C 23 91 12 85 10 73",
    "6": "M 61 21, C 56 13 48 9 39 9, C 19 9 10 26 10 52, L 10 66, O 36.5 67 26.5 24",
    "8": "O 36 28 23 19, O 36 69.5 26.5 21.5",
    "9": "M 12 79, C 17 87 25 91 34 91, C 54 91 63 74 63 48, L 63 34, O 36.5 33 26.5 24",
    "10": "M 0 9.5, L 15 9.5 15 100, M 64 9, C 79 9 83 24 83 50, C 83 76 79 91 64 91,"
    "C 49 91 45 76 45 50, C 45 24 49 9 64 9",
    "J": "M 27 9.5, L 71 9.5, M 52 9.5, L 52 68, C 52 84 44 91 31 91, C 17 91 10 82 10 65",
    "Q": "O 43 49 33.5 40, M 44 62, L 80 97",
}


@cache
def suit_path(suit: Suit) -> QPainterPath:
    """The sign, centred on the origin, 1 high and at most 1 wide. Shared: do not change it."""
    return placed(outline(_SUITS[suit]), 0, 0, 0.01)


@cache
def rank_path(rank: int, courts: str = ENGLISH_COURTS) -> QPainterPath:
    """The figure, from the origin to (`rank_width`, 1); the Q's tail dips a little lower.

    Shared: do not change it.
    """
    name = courts[rank - JACK] if rank >= JACK else RANKS[rank - 1]
    if name in _OUTLINES:
        return placed(outline(_OUTLINES[name]), 0, 0, 0.01)
    pen = QPen(Qt.GlobalColor.black, _WEIGHT, c=Qt.PenCapStyle.FlatCap, j=Qt.PenJoinStyle.MiterJoin)
    stroker = QPainterPathStroker(pen)
    return placed(stroker.createStroke(outline(_CENTRE_LINES[name])), 0, 0, 0.01)


@cache
def rank_width(rank: int, courts: str = ENGLISH_COURTS) -> float:
    """Between 0.7 and 0.93 of the figure's height."""
    return rank_path(rank, courts).boundingRect().right()
