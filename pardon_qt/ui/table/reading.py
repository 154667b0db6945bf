"""What the keys that read the position aloud say."""

from ...model.model import Model
from ..words import odds, say, sentence, tr
from .arrangement import Spot
from .describer import P
from .presenter import Presenter

PART_KEYS = ("5", "6", "7", "8", "9", "0")


def reading(key: str, presenter: Presenter[P], cursor: Spot | None, model: Model) -> str:
    """The text for a key. It is empty if the key reads nothing in this game."""
    describer, position = presenter.describer, presenter.position
    if key in PART_KEYS:
        return sentences(dict(zip(PART_KEYS, describer.parts(), strict=False)).get(key, []))
    if key == "L":
        return sentences(describer.parts()[describer.part_of(cursor) if cursor else 0])
    if key == "M":
        return sentences(
            [describer.spoken(move) for move in position.moves] or [tr("no move is left")]
        )
    if key == "G":
        return sentences(describer.wants())
    if key == "I":
        return sentences([*describer.standing(), *_progress(model)])
    return ""


def sentences(parts: list[str]) -> str:
    return " ".join(sentence(part) for part in parts if part)


def line_name(model: Model) -> str:
    """Names the moves on the study table: the game, a try, a solution or a course. Else empty."""
    if (study := model.shown.study) is None:
        return ""
    if model.shown.practice is not None:
        return say(model.shown.practice.course.title)
    if study.fork is None:
        return tr("The game's line")
    return tr("A solution") if study.copy.solver_moves else tr("Your try")


def step_name(model: Model) -> str:
    if (practice := model.shown.practice) is not None:
        return tr("Moves: {count}", count=model.game.cursor - practice.exercise.game.cursor)
    return tr("Move {number} of {count}", number=model.game.cursor, count=len(model.game.moves))


def _progress(model: Model) -> list[str]:
    """The solver's verdict and chance are there only if the options show them."""
    verdict, chance = model.advisor.verdict, model.advisor.chance
    if model.shown.study is None:
        parts = [tr("Moves: {count}", count=model.game.cursor)]
    else:
        parts = [tr("Study table"), line_name(model), step_name(model)]
    if (practice := model.shown.practice) is not None:
        parts.append(say(practice.exercise.goal))
    if verdict is not None:
        parts.append(say(verdict))
    if chance is not None:
        parts.append(tr("Chance with best play: {chance}", chance=odds(chance)))
    return parts
