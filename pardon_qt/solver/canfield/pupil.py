"""The pupil of Canfield.

A card of the stock is *in reach* if a whole pass brings it to the top. Taking a card regroups all
the threes behind it and none before it, which is why the pupil takes cards from the back.
"""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Final

from ...engine.base import Move
from ...engine.canfield import TURN, Canfield
from ..answers import Habit
from ..pupil import Choice, Points, Pupil
from .coach.graph import StateGraph
from .coach.turns import Route
from .convert import graph_of, moves_of
from .habits import BACK, HABITS, LEVEL
from .state import FITTING, UNKNOWN, State, Step

FOR_A_CARD_IN_THE_RESERVE: Final = -8
FOR_A_THREE_BEHIND_THE_EARLIEST: Final = 2
FOR_A_CARD_ON_ITS_WAY_HOME: Final = 2
FOR_A_PILE_THAT_CAN_GO: Final = 4
FOR_A_CARD_AT_HOME: Final = 2  # It gets nothing if it is further ahead than this:
MOST_AHEAD: Final = 2
MOST_FOLLOWED: Final = 8  # cards on their way home
MOST_LINKS: Final = 3  # cards between two piles


class CanfieldPupil(Pupil[State, Step]):
    habits = HABITS

    def __init__(self, seen: Canfield, without: Collection[str] = ()) -> None:
        super().__init__(seen, without)
        self._seen, rules = seen, seen.rules
        in_threes = len(seen.waste) % rules.draw == 0
        # A look through the stock costs nothing only if the same cards come up again.
        self._looks = (
            not seen.all_seen and not rules.passes and in_threes and BACK.id not in without
        )
        known = seen
        if not seen.all_seen:  # The pupil reckons as if the game ended with the waste.
            rules = replace(rules, passes=1, spaces="any" if rules.spaces == "any" else "waste")
            known = replace(seen, rules=rules, stock=())
        graph, self.start = graph_of(known)
        self._reserve = bytes([UNKNOWN] * (len(seen.reserve) - 1)) + graph.reserve[-1:]
        self._graph, self._draw = StateGraph(rules, self._reserve), rules.draw

    def steps(self, state: State) -> list[tuple[Step, State]]:
        return self._graph.all_successors(state)

    def first_steps(self) -> list[tuple[Step, State]]:
        """The fewest turns first. A turn brings the chosen card nearer, so the choice holds."""
        steps = [] if self._looks else self.steps(self.start)
        route = Route(self.start, len(self._seen.waste))
        turns = {step: route.then(step, after, self._draw).turns for step, after in steps}
        if self._seen.rules.passes:  # A card that is passed over may not come up again.
            steps = [each for each in steps if turns[each[0]] == min(turns.values())]
        return sorted(steps, key=lambda each: turns[each[0]])

    def moves(self, step: Step) -> tuple[Move, ...]:
        return tuple(moves_of(self._seen, [step]))

    def without_a_choice(self) -> dict[tuple[Move, ...], Habit | None]:
        if self._looks:
            return {self._look(): BACK}
        move = self._seen.way_on() if self._seen.all_seen else TURN
        return {} if move is None else {(move,): None}

    def objections(self, played: Move) -> list[tuple[tuple[Move, ...], list[Habit]]]:
        if self._looks:
            return [] if played == TURN else [(self._look(), [BACK])]
        objections = super().objections(played)
        return [(moves, habits) for moves, habits in objections if moves[0] != played]

    def rating_of(self, move: Move, choices: Sequence[Choice]) -> Choice | None:
        """A turn is as good as the best move after it."""
        if move != TURN:
            return super().rating_of(move, choices)
        if not self._seen.all_seen:  # What it turns up was not known.
            return self.standing_still()
        turned = CanfieldPupil(self._seen.play(TURN))
        return next(iter(turned.choices()), None) or turned.standing_still()

    def habit_of_a_safe_move(self, move: Move) -> Habit | None:
        return LEVEL if move == self._seen.safe_move() else None

    def _look(self) -> tuple[Move, ...]:
        return (TURN,) * math.ceil(len(self._seen.stock) / self._draw)

    def points(self, state: State) -> Points:
        reserve, piles, (cards, _, _), wanted = state
        in_reach = cards[self._draw - 1 :: self._draw] + cards[-1:]
        tops = bytes([pile[-1] for pile in piles if pile])
        at_hand = in_reach + tops + self._reserve[max(0, reserve - 1) : reserve]
        fitting = [card for top in tops for card in FITTING[top]]
        back = reach = level = 0
        for card in in_reach:
            if card in wanted or card in fitting:
                back = FOR_A_THREE_BEHIND_THE_EARLIEST * ((len(cards) - cards.index(card) + 1) // 3)
                break
        for suit, card in enumerate(wanted):
            other_colour = min(wanted[suit ^ 1], wanted[suit ^ 3])
            level += FOR_A_CARD_AT_HOME * min(card // 4, other_colour // 4 + MOST_AHEAD)
            for following in range(card, card + 4 * MOST_FOLLOWED, 4):
                if following >= 52 or following not in at_hand:
                    break
                reach += FOR_A_CARD_ON_ITS_WAY_HOME
        for pile in piles if reserve else ():
            if pile and _can_go(pile, wanted, fitting, in_reach, at_hand):
                reach += FOR_A_PILE_THAT_CAN_GO
        return FOR_A_CARD_IN_THE_RESERVE * reserve, back, reach, level


def _can_go(
    pile: bytes, wanted: tuple[int, ...], fitting: list[int], in_reach: bytes, at_hand: bytes
) -> bool:
    """Whether cards in reach lead from the pile to another, or from a single card home."""
    card = bottom = pile[0]
    if bottom == UNKNOWN:
        return False
    for _ in range(MOST_LINKS + 1):
        if card in fitting:
            return True
        card = (
            (card & ~3) + 4 + (1 - card % 2)
        )  # One of the two that it goes on; `+ 2` is the other.
        if card not in in_reach and card + 2 not in in_reach:
            break
    return len(pile) == 1 and all(each in at_hand for each in range(wanted[bottom & 3], bottom, 4))
