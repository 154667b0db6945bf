"""A habit's lesson and its drills, as courses for the study table."""

from typing import Any

from ...engine.base import card_moves
from ...engine.game import Game
from ...engine.text import Text
from ...solver.answers import Habit, Ruling
from ...solver.drills import Drill, drills, example, point_of
from ...solver.habits import habit_of
from ...solver.worker.questions import CanThePointBeMade, Question
from .practice import Course, Exercise


def drills_course(game_name: str, habit_id: str) -> Course:
    """`Shown.practise` begins it at the open drill."""
    habit = habit_of(game_name, habit_id)
    exercises = tuple(_exercise(drill, habit) for drill in drills(game_name, habit.id))
    return Course(habit.name, exercises, key=f"{game_name}-drills-{habit.id}")


def habit_lesson(game_name: str, habit_id: str) -> Course:
    """One position with the habit's sentence and its first card told. The drills follow it."""
    habit = habit_of(game_name, habit_id)
    played = _exercise(example(game_name, habit.id), habit)
    goal = Text("{first} {second}", first=habit.text, second=played.nudge)
    guided = played._replace(goal=goal, nudge=None, key=lesson_key(game_name, habit.id))
    return Course(habit.name, (guided,), following=drills_course(game_name, habit.id))


def lesson_key(game_name: str, habit_id: str) -> str:
    return f"{game_name}-habit-{habit_id}"


def _exercise(drill: Drill, habit: Habit) -> Exercise:
    game, most = drill.puzzle.game(), drill.most_card_moves
    solution = tuple(map(game.rules.parse_move, drill.puzzle.solution))
    point = point_of(game.position, solution, habit.id)
    assert point is not None

    def judge(tried: Game, start: int) -> Ruling | Question[Any, Ruling]:
        moves = tried.played[start:]
        left = most - card_moves(moves)
        if any(map(game.position.is_reshuffle, moves)):
            return Ruling(False, Text("After that move, the goal is out of reach."))
        if left >= 0 and point.is_there(tried.position):
            return Ruling(True, Text("{gain}. {habit}", gain=point.words, habit=habit.text))
        if left < 0:
            return Ruling(False, Text("that takes more than {count} card moves", count=most))
        return CanThePointBeMade((point, tried.position, left))

    goal = Text("Your goal, within {count} card moves: {gain}.", count=most, gain=point.words)
    first = next(move.card for move in solution if move.card is not None)
    if first == point.card:
        nudge = Text("{goal} Begin with that card.", goal=goal)
    else:
        nudge = Text("{goal} The first card to move is the {card}.", goal=goal, card=first)
    return Exercise(game, goal, judge, solution, drill.puzzle.id, nudge)
