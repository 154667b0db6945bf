"""What the window can ask the solver's process. Each question's type names that of its answers.

The window imports this module at its start, so the searches are imported only where they run.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic, TypeVar

from ...engine.base import Position, Rules
from ...engine.game import Game, random_game
from ..answers import Advice, Findings, Judgement, Ruling, Solution, TurningPoint, Verdict

VERDICT_SECONDS = 4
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
        from ..registry import advise

        yield advise(self.subject)


class CanItBeWon(Question[Position, Solution]):
    def answers(self) -> Iterator[Solution]:
        from ..registry import solve

        yield solve(self.subject, VERDICT_SECONDS, shorten=False)


class WhereWasItLost(Question[Game, TurningPoint]):
    def answers(self) -> Iterator[TurningPoint]:
        from ..turning_point import turning_point

        yield turning_point(self.subject)


class HowWasItPlayed(Question[Game, Judgement | Findings]):
    def answers(self) -> Iterator[Judgement | Findings]:
        from ..review import review

        yield from review(self.subject)


class IsItAsGood(Question[tuple[Game, int], Ruling]):
    """The subject is a game, and the cursor from which the player has tried moves."""

    def answers(self) -> Iterator[Ruling]:
        from ..review import ruling

        yield ruling(*self.subject)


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
