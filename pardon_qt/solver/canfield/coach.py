"""Advice for Canfield. It tries each choice against guesses of the hidden cards.

Following it ends the game: the careless tableau never goes round in a circle, and turning the
stock leaves the tableau's table, and so the advice, as it is, or else uses something up.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeVar

from ...engine.base import Move, Status
from ...engine.canfield import TURN, Canfield, CanfieldRules
from ...engine.cards import DECK, Cards, shuffled
from ...engine.text import Text
from ..answers import Advice
from ..budget import Budget
from .compact import card_of, moves_of, tableau_of
from .search import Search
from .state import Step, Table, Tableau

CHOICES = 12  # ways to the reserve's next card that are compared
HEATS = (6, 12, 24)  # after so many guesses, the worse half of the choices drops out
TABLES_A_GUESS = 400
TABLES = 6000

T = TypeVar("T")


def advise(seen: Canfield) -> Advice:
    if not seen.all_seen:
        return _in_the_first_pass(seen)
    if (way_on := seen.way_on()) is None:
        return Advice(chance=float(seen.status is Status.WON))
    tableau, start = tableau_of(seen, careless=True)
    if len(seen.hidden) > 1 and (steps := _into_the_reserve(tableau, start)):
        reason = Text("this way the {card} leaves the reserve", card=seen.reserve[-1])
        return _first_of(seen, steps, None, reason)
    steps, won = _nearest_to_a_win(tableau.rules, tableau.reserve, start)
    if won and len(seen.hidden) <= 1:
        return _first_of(seen, steps, 1.0, Text("you have seen enough cards: this way wins"))
    return _first_of(seen, steps, None, None) if steps else Advice((way_on,))


def _first_of(seen: Canfield, steps: list[Step], chance: float | None, why: Text | None) -> Advice:
    move, top = next(moves_of(seen, steps)), steps[0][2]
    if move == TURN and top is not None and top >= 0:
        why = Text("the {card} is to come on top", card=card_of(seen, top))
    return Advice((move,), chance, why)


def _in_the_first_pass(seen: Canfield) -> Advice:
    if not seen.rules.passes and len(seen.waste) % seen.rules.draw == 0:
        return Advice((TURN,), None, Text("a first look through it costs nothing"))

    def worth(move: Move, guess: int) -> float:
        guessed = seen.with_hidden(_guess(seen.hidden, guess))
        return _outlook(*tableau_of(guessed.play(move), careless=True))

    moves = [move for move in seen.moves if move == TURN or not seen.is_idle(move)]
    return Advice((_best(moves, worth),))


def _into_the_reserve(tableau: Tableau, start: Table) -> list[Step] | None:
    """The best of the shortest ways to play the reserve's top card. Beyond it, all is guessed."""
    ways = _ways(tableau.rules, tableau.reserve, start)

    def worth(table: Table, guess: int) -> float:
        return _guessed(tableau.rules, tableau.reserve[:-1], table, guess)

    return ways[_best(list(ways), worth)] if ways else None


@lru_cache(8)
def _ways(rules: CanfieldRules, reserve: bytes, start: Table) -> dict[Table, list[Step]]:
    tableau, queue = Tableau(rules, reserve, careless=True), [start]
    known: dict[Table, list[Step]] = {start: []}
    ways: dict[Table, list[Step]] = {}
    for table in queue:
        if len(ways) >= CHOICES or len(known) > TABLES:
            break
        for step, after in tableau.steps(table):
            if after[0] < start[0]:
                ways.setdefault(after, [*known[table], step])
            elif after not in known:
                known[after] = [*known[table], step]
                queue.append(after)
    return ways


def _best(choices: Sequence[T], worth: Callable[[T, int], float]) -> T:
    """All meet the same guesses. Of equals, the first is taken."""
    scores, done = dict.fromkeys(choices, 0.0), 0
    for heat in HEATS:
        if len(choices) > 1:
            for choice in choices:
                scores[choice] += sum(worth(choice, guess) for guess in range(done, heat))
            ranked = sorted(choices, key=lambda choice: -scores[choice])
            choices, done = ranked[: (len(ranked) + 1) // 2], heat
    return choices[0]


@lru_cache(4096)
def _guessed(rules: CanfieldRules, hidden: bytes, table: Table, guess: int) -> float:
    reserve = bytes(hidden[index] for index in _guess(DECK[: len(hidden)], guess))
    return _outlook(Tableau(rules, reserve, careless=True), table)


def _guess(cards: Cards, number: int) -> Cards:
    """An order of the cards. Guesses in a row give each card its turn in each place."""
    shuffle, shift = divmod(number, len(cards))
    order = shuffled(cards, shuffle)
    return order[shift:] + order[:shift]


def _outlook(tableau: Tableau, table: Table) -> float:
    """1 for a win that is soon found; else less, the more of the reserve is left."""
    search = Search(tableau, table, Budget()).advance(TABLES_A_GUESS)
    if search.won:
        return 1.0
    reserve = search.best.table[0]
    return (0.0 if search.lost else 0.1) + 0.7 * (1 - reserve / 13)


@lru_cache(8)
def _nearest_to_a_win(
    rules: CanfieldRules, reserve: bytes, start: Table
) -> tuple[list[Step], bool]:
    tableau = Tableau(rules, reserve, careless=True)
    search = Search(tableau, start, Budget()).advance(TABLES)
    steps = search.best.steps or [step for step, _ in tableau.steps(start)][:1]
    return steps, search.won
