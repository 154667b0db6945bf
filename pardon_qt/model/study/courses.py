"""Makes courses of puzzles, and of the player's own mistakes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ...engine.base import Move, Status
from ...engine.game import Game
from ...engine.text import Text
from ...solver.answers import Mistake, Ruling
from ...solver.worker.questions import CanThePuzzleBeWon, IsItAsGood, Question
from ...store.record import Record
from .exercise import Course, Exercise

if TYPE_CHECKING:
    from ...solver.puzzles import Puzzle


def puzzles_course(puzzles: Sequence[Puzzle]) -> Course:
    """They are all of one level."""
    exercises = []
    for puzzle in puzzles:
        game = puzzle.game()
        solution = tuple(map(game.rules.parse_move, puzzle.solution))
        goal = Text("Win from here. Nothing is hidden, and no luck is needed.")
        exercises.append(Exercise(game, goal, _judge_a_puzzle, solution, puzzle.id))
    return Course(Text("Puzzles, level {level}", level=puzzles[0].level), tuple(exercises))


def mistakes_course(game: Game, mistakes: Sequence[Mistake]) -> Course:
    exercises = (_better_move(game, mistake.cursor, mistake.better) for mistake in mistakes)
    return Course(Text("Try again"), tuple(exercises))


def worst_mistakes_course(records: Sequence[Record]) -> Course:
    """Each of these games' worst mistake."""
    exercises = [_better_move(*found) for record in records if (found := record.better_line())]
    return Course(Text("Your mistakes"), tuple(exercises))


def mistake_key(name: str, deal: int, cursor: int) -> str:
    return f"{name}-{deal}-{cursor}"


def _better_move(game: Game, cursor: int, better: tuple[Move, ...]) -> Exercise:
    played = game.moves[cursor].card
    if played is None:
        goal = Text("Here you went wrong. Find a better move.")
    else:
        goal = Text("Here you moved the {card}. Find a better move.", card=played)
    # A layout shares its number with a deal, whose mistake must not pass for solved.
    key = mistake_key(game.rules.game, game.deal, cursor) if game.layout is None else ""
    return Exercise(game.seek(cursor).without_redo(), goal, _judge_a_move, better, key)


def _judge_a_move(game: Game, start: int) -> Question[Any, Ruling]:
    return IsItAsGood((game.without_redo(), start))


def _judge_a_puzzle(game: Game, start: int) -> Ruling | Question[Any, Ruling]:
    if game.status is Status.WON:
        return Ruling(True, Text("all cards are in their places"))
    return CanThePuzzleBeWon(game.position)
