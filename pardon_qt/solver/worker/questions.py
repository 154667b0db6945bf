"""What the window can ask the solver's process. Each question's type names that of its answers.

The window imports this module at its start, so the searches are imported only where they run.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic, TypeVar

from ...engine.base import Position, Rules, Status
from ...engine.game import Game, random_game
from ...engine.text import Text
from ..answers import (
    Advice,
    Findings,
    Gain,
    Judgement,
    Reach,
    Ruling,
    SecondTry,
    Solution,
    TurningPoint,
    Verdict,
)

VERDICT_SECONDS = 4
BEST_PLAY_SECONDS = 40
MOST_DEALS_TRIED = 200

Subject = TypeVar("Subject")
Answer = TypeVar("Answer")


class Question(ABC, Generic[Subject, Answer]):
    def __init__(self, subject: Subject) -> None:
        self.subject = subject

    @abstractmethod
    def answers(self) -> Iterator[Answer]:
        """Yields each answer as soon as it is found."""


class BestMove(Question[Position, Advice]):
    def answers(self) -> Iterator[Advice]:
        from ..hints import advise

        yield advise(self.subject)


class CanItBeWon(Question[Position, Solution]):
    def answers(self) -> Iterator[Solution]:
        from ..registry import solve

        yield solve(self.subject, VERDICT_SECONDS, shorten=False)


class HowFarCanItGet(Question[Position, Reach]):
    def answers(self) -> Iterator[Reach]:
        from ..this_round import reach

        yield reach(self.subject, 2 * VERDICT_SECONDS)


class WhereWasItLost(Question[Game, TurningPoint]):
    def answers(self) -> Iterator[TurningPoint]:
        from ..turning_point import turning_point

        yield turning_point(self.subject)


class DoesBestPlayWin(Question[Position, Solution]):
    """The verdict is on the coach's way alone: another may win where that is `UNWINNABLE`."""

    def answers(self) -> Iterator[Solution]:
        from ..turning_point import best_play

        moves, reached = best_play(self.subject, BEST_PLAY_SECONDS)
        verdicts = {Status.WON: Verdict.WINNABLE, Status.LOST: Verdict.UNWINNABLE}
        yield Solution(verdicts.get(reached.status, Verdict.UNKNOWN), moves)


class HowDidTheChanceGo(Question[Game, Judgement]):
    """There is an answer for each position, from the last back to the first."""

    def answers(self) -> Iterator[Judgement]:
        from ..review import judgements

        yield from judgements(self.subject)


class HowWasItPlayed(Question[tuple[Game, list[float | None]], Findings]):
    """The subject is a game, and the chance in each of its positions."""

    def answers(self) -> Iterator[Findings]:
        from ..review import findings

        yield findings(*self.subject)


class IsItAsGood(Question[SecondTry, Ruling]):
    def answers(self) -> Iterator[Ruling]:
        from ..second_try import ruling

        yield ruling(self.subject)


class HowSkilfulWasIt(Question[tuple[Game, frozenset[int]], Findings]):
    """The subject is a game, and the indexes of the moves that were not the player's."""

    def answers(self) -> Iterator[Findings]:
        from ..review import slips_and_skill

        yield slips_and_skill(*self.subject)


class CanThePuzzleBeWon(Question[Position, Ruling]):
    def answers(self) -> Iterator[Ruling]:
        from ..registry import solve

        if solve(self.subject, VERDICT_SECONDS, shorten=False).verdict is Verdict.UNWINNABLE:
            yield Ruling(False, Text("from here the game can no longer be won"))
        else:
            yield Ruling(None)


class CanThePointBeMade(Question[tuple[Gain, Position, int], Ruling]):
    """The subject is a drill's point, the position reached, and the card moves that are left."""

    def answers(self) -> Iterator[Ruling]:
        from ..drills import within

        point, position, left = self.subject
        if any(point.is_there(each) for _, each in within(position, left)):
            yield Ruling(None)
        else:
            yield Ruling(False, Text("After that move, the goal is out of reach."))


class WinnableDeal(Question[Rules, int | None]):
    """The answer is None if the rules are so hard that hardly any deal can be won."""

    def answers(self) -> Iterator[int | None]:
        from ..registry import solve

        for _ in range(MOST_DEALS_TRIED):
            game = random_game(self.subject)
            if solve(game.position, 0.5, shorten=False).verdict is Verdict.WINNABLE:
                yield game.deal
                return
        yield None
