"""The rules of Montana, which is also called Gaps and Addiction."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import ClassVar

from .base import Move, RuleValue, notation
from .cards import ACE, DECK, Card, Cards, Suit, shuffled
from .grid import SHUFFLE, Grid, GridRules, Places
from .pardon import Pardon, PardonRules
from .text import Refused

WIDTH = 13
FULL_RUN = WIDTH - 1
TWOS = tuple(Card.of(2, suit) for suit in Suit)
ROWS = ("1", "2", "3", "4")
MOST_SHIFTS_KEPT = 100


@dataclass(frozen=True)
class MontanaRules(GridRules):
    gaps: str = "runs"

    game = "montana"
    title = "Montana"
    cards_to_place = 4 * FULL_RUN
    all_moves = notation(
        [SHUFFLE, *(Move(card) for card in DECK if card.rank > 2)]
        + [Move(two, row) for two in TWOS for row in ROWS]
    )
    example_moves = "7H, 2H-3, shuffle"
    first_rules = ("shuffles", "gaps")
    choices: ClassVar[dict[str, tuple[RuleValue, ...]]] = {
        "shuffles": tuple(range(1, 10)),
        "gaps": ("runs", "random"),
    }
    difficulties: ClassVar[dict[str, dict[str, RuleValue]]] = {
        "easy": {"shuffles": 4},
        "normal": {},
        "hard": {"shuffles": 2},
        "expert": {"shuffles": 1},
        "addiction": {"shuffles": 4, "gaps": "random"},
    }

    def deal(self, number: int) -> Montana:
        cards = shuffled(DECK, number)
        return Montana(self, number, tuple(None if card.rank == ACE else card for card in cards))


@dataclass(frozen=True)
class Montana(Grid):
    rules: MontanaRules
    # A *shift* moves a two from one first place to another, and only shifts lead in circles.
    # These are the places before each of this round's, so that the coach repeats none.
    shifts: tuple[Places, ...] = field(default=(), compare=False, repr=False)

    width = WIDTH

    @cached_property
    def runs(self) -> tuple[int, ...]:
        return tuple(map(_run, self.rows))

    def takes(self, gap: int) -> Cards:
        return super().takes(gap) if gap % WIDTH else TWOS

    def move_into(self, gap: int, card: Card) -> Move:
        return Move(card) if gap % WIDTH else Move(card, ROWS[gap // WIDTH])

    def target(self, move: Move) -> int:
        return WIDTH * ROWS.index(move.to) if move.to else super().target(move)

    def is_shift(self, move: Move) -> bool:
        return move.card in TWOS and move.card in self.places[::WIDTH]

    def refusal(self, move: Move) -> Refused | None:
        if move.card is not None and move.card.rank == ACE:
            return Refused("{game} has no such move", game=self.rules.title)
        if move.card not in TWOS:
            return super().refusal(move)
        if move.to not in ROWS:
            return Refused("a two goes into an open first place")
        if self.places[self.target(move)] is not None:
            return Refused("the first place of row {row} is not open", row=move.to)
        return None

    def _after(self, move: Move) -> Montana:
        after, shifts = super()._after(move), self.shifts
        if self.is_shift(move) and len(shifts) < MOST_SHIFTS_KEPT:
            shifts += (self.places,)
        return replace(after, shifts=shifts) if shifts and move.card is not None else after

    def _reshuffled(self) -> Places:
        runs = [row[:length] for row, length in zip(self.rows, self.runs, strict=True)]
        return reshuffled(runs, self.rules.gaps, self.deal, self.round)

    @cached_property
    def as_pardon(self) -> Pardon | None:
        """Once all twos stand, none can move, and the round is one of Pardon!, move for move."""
        rows = {row[0]: row for row in self.rows}
        if set(rows) != set(TWOS):
            return None
        places = tuple(card for two in TWOS for card in (DECK[two - 1], *rows[two]))
        return Pardon(PardonRules(1), 0, places)

    def finish(self) -> list[Move]:
        """The moves to the win, if all twos stand and every way of playing on leads there."""
        return [] if self.as_pardon is None else self.as_pardon.finish()


def reshuffled(runs: list[Places], gaps: str, deal: int, shuffle: int) -> Places:
    """The places after a reshuffle, from the cards of each row's run."""
    kept = {card for run in runs for card in run}
    with_aces = gaps == "random"
    cards = (card for card in DECK if card not in kept and (with_aces or card.rank != ACE))
    loose = (None if card.rank == ACE else card for card in shuffled(cards, deal, shuffle))
    places: list[Card | None] = []
    for run in runs:
        start = run if with_aces else (*run, None)
        places += [*start, *(next(loose) for _ in range(WIDTH - len(start)))]
    return tuple(places)


def _run(row: Places) -> int:
    two = row[0]
    if two is None or two not in TWOS:
        return 0
    return next((n for n in range(FULL_RUN) if row[n] != two + n), FULL_RUN)
