"""Where the cards, and the things that a player can point at, lie on the felt."""

from enum import Enum, auto
from typing import NamedTuple, Protocol

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from ...engine.base import Move
from ...engine.cards import Card, Cards
from ..zoom import text_scale

BANNER_ROOM = 110  # the height along the bottom that a banner needs, the result included
TEXT_IN_A_LINE = 0.66  # the size of text, in heights of its line


class Placement(NamedTuple):
    """How a card lies."""

    at: QPointF
    face_up: bool = True


class Spot(NamedTuple):
    """Something that a player can point at: a card, a gap, a heap."""

    area: str
    number: int
    rect: QRectF
    hand: Cards = ()  # what can be picked up here, lowest card first
    reach: QRectF | None = None  # the area that takes clicks, if it is larger than `rect`
    repeats: bool = False  # whether a double click here counts as two single clicks

    @property
    def heap(self) -> tuple[str, int]:
        return self.area, self.number

    @property
    def key(self) -> tuple[str, int, Cards]:
        return self.area, self.number, self.hand[:1]


class Sign(Enum):
    NONE = auto()
    LIVE = auto()
    DEAD = auto()
    AGAIN = auto()


class Slot(NamedTuple):
    """The outline of a card on the felt."""

    rect: QRectF
    sign: Sign = Sign.NONE
    ghost: Card | None = None
    rank: str = ""  # if it takes that rank in any suit


class Label(NamedTuple):
    rect: QRectF
    text: str
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignCenter


class Print(Protocol):
    """Something that only one game draws on the felt, under everything else."""

    @property
    def rect(self) -> QRectF:
        """It paints nothing outside this."""

    def paint(self, painter: QPainter) -> None: ...


class Outlook(NamedTuple):
    """What pointing at a spot shows of the moves to come."""

    lower: Spot | None = None  # the next lower card of the suit
    higher: Spot | None = None
    goal: Spot | None = None  # where the card would go, if no other card lay there
    dead: tuple[Spot, ...] = ()  # the gaps that would be dead after its move


class Arrangement:
    """A position in pixels. Later cards and spots lie on earlier ones."""

    def __init__(self, card: QSizeF, dealer: QPointF) -> None:
        self.card = card
        self.dealer = dealer  # where cards gather, and are dealt from
        self.placements: dict[Card, Placement] = {}
        self.spots: list[Spot] = []
        self.prints: list[Print] = []
        self.slots: list[Slot] = []
        self.labels: list[Label] = []
        self.keys: list[tuple[QRectF, str]] = []  # each key is shown at the foot of its rectangle
        self.runs: list[QRectF] = []  # gold lies under cards that are in their final place
        self.needed: list[Spot] = []  # the cards that would make a run longer
        self.routes: dict[Move, tuple[Spot, Spot]] = {}  # from and to, for each legal move

    @property
    def bottom(self) -> float:
        """How far down a card or a caption reaches."""
        return max([s.rect.bottom() for s in self.spots] + [s.rect.bottom() for s in self.labels])

    def in_a_run(self, spot: Spot) -> bool:
        return any(run.contains(spot.rect) for run in self.runs)

    def spot_at(self, point: QPointF) -> Spot | None:
        return next((s for s in self.spots[::-1] if (s.reach or s.rect).contains(point)), None)

    def nearest(self, spot: Spot) -> Spot:
        """Finds a spot of an earlier arrangement in this one, or else the top of its heap."""
        heap = [s for s in self.spots if s.heap == spot.heap]
        return next((s for s in heap if s.key == spot.key), (heap or self.spots)[-1])

    def beside(self, spot: Spot, dx: int, dy: int) -> Spot:
        """The next spot in a direction, or the same spot if there is none."""

        def cost(other: Spot) -> float:
            way = other.rect.topLeft() - spot.rect.topLeft()
            along, across = way.x() * dx + way.y() * dy, abs(way.x() * dy + way.y() * dx)
            return along + 4 * across if along > 0 else 1e9 + (other is not spot)

        return min(self.spots, key=cost)


def caption_height(card_width: float = 0) -> int:
    """The room for a line of text on the felt. It is never less than the player's text size."""
    return round(max(19 * text_scale(), card_width * 0.3))


def text_size(line_height: float = 0) -> int:
    """In pixels. It is never less than the player's text size."""
    return round(TEXT_IN_A_LINE * max(line_height, caption_height()))
