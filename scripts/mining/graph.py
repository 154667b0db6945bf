"""Rates every position that can be reached, exactly: by the shortest win, and by random play."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

from pardon_qt.engine.base import Move, Rules

State = Hashable  # a position in a form that is quick to search


class Mine(NamedTuple):
    """What the miner must know of one game."""

    rules: Rules
    per_level: int  # how many puzzles are wanted
    longest: tuple[int, ...]  # the most moves in a solution, for each level
    most_states: int  # that one deal's graph may hold
    play: Callable[[Any], Sequence[Move]]  # the moves that win a deal; none if that takes long
    is_open: Callable[[Any], bool]  # whether a position has nothing hidden and no luck to come
    state_of: Callable[[Any], State]
    # The states after each move of a card, and the state after the idle move, if there is one.
    # Only idle moves may lead in a circle.
    successors: Callable[[Any], tuple[list[Any], Any]]
    is_won: Callable[[Any], bool]


class Rating(NamedTuple):
    moves: float  # in the shortest win; infinite if there is none
    uniform: float  # the chance that a choice among all legal moves wins
    eager: float  # the same for a player who is idle only when no card can move


WON, LOST = Rating(0, 1, 1), Rating(math.inf, 0, 0)


class TooLarge(Exception):
    """The graph has reached its limit. The ratings that it holds are still right."""


class Graph:
    def __init__(self, mine: Mine) -> None:
        self.mine = mine
        self.ratings: dict[State, Rating] = {}
        self.parents: dict[State, State] = {}  # from where each state was first reached

    def rate(self, state: State) -> Rating:
        """Rates the state and all that follow it. Raises `TooLarge`."""
        if state in self.ratings:
            return self.ratings[state]
        if len(self.ratings) >= self.mine.most_states:
            raise TooLarge
        # Idle moves make a chain, which ends, or joins a rated state, or closes to a ring.
        chain: dict[State, list[Rating]] = {}
        link = state
        while link is not None and link not in chain and link not in self.ratings:
            afters, idle = self.mine.successors(link)
            chain[link] = [self.ratings.get(after) or self._enter(link, after) for after in afters]
            if idle is not None and idle != state:
                self.parents.setdefault(idle, link)
            link = idle
        following = self.ratings.get(link)
        if link in chain:
            following = _ring(list(chain.values())[list(chain).index(link) :])
        for link in reversed(chain):
            following = self.ratings[link] = (
                _combined(chain[link], following)
                if chain[link] or following
                else (WON if self.mine.is_won(link) else LOST)
            )
        return self.ratings[state]

    def _enter(self, parent: State, state: State) -> Rating:
        self.parents.setdefault(state, parent)
        return self.rate(state)

    def has_trap(self, state: State) -> bool:
        """Whether a card can move here so that play goes on, though it can no longer win."""
        return any(
            self.ratings[after].moves == math.inf and self._can_move_a_card(after)
            for after in self.mine.successors(state)[0]
        )

    def _can_move_a_card(self, state: State) -> bool:
        seen = set()
        while state is not None and state not in seen:
            seen.add(state)
            afters, state = self.mine.successors(state)
            if afters:
                return True
        return False

    def opens_idly(self, state: State) -> bool:
        """Whether every shortest win begins with the idle move."""
        afters, _ = self.mine.successors(state)
        return all(self.ratings[after].moves >= self.ratings[state].moves for after in afters)

    def solution(self, state: State) -> list[State]:
        """The states along a shortest win, without the first."""
        line = []
        while self.ratings[state].moves:
            afters, idle = self.mine.successors(state)
            choices = afters if idle is None else [*afters, idle]
            state = min(choices, key=lambda after: self.ratings[after].moves)
            line.append(state)
        return line


def _combined(cards: list[Rating], idle: Rating | None) -> Rating:
    """A state's rating, from the ratings after each of its moves."""
    moves, uniform, eager = math.inf, 0.0, 0.0
    for after in cards:
        moves, uniform, eager = min(moves, after[0]), uniform + after[1], eager + after[2]
    if idle is not None:
        moves, uniform = min(moves, idle.moves), uniform + idle.uniform
    if moves == math.inf:
        return LOST
    eager = idle.eager if idle and not cards else eager / len(cards)
    return Rating(moves + 1, uniform / (len(cards) + (idle is not None)), eager)


def _ring(ring: list[list[Rating]]) -> Rating:
    """The rating of the first state in a ring of idle moves."""
    once, round_trip = LOST, 1.0
    for cards in reversed(ring):
        once, round_trip = _combined(cards, once), round_trip / (len(cards) + 1)
    # Random play may go round any number of times before it moves a card: a geometric series.
    return once if round_trip == 1 else once._replace(uniform=once.uniform / (1 - round_trip))
