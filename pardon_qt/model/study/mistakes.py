"""The player's own slips as exercises. One that was answered wrongly comes back on a later day."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.text import Text
from ...store.figures import judged_games
from ...store.record import StoredSlip
from ..play import clock
from ..play.session import Session
from ..play.storage import Storage
from ..settings.settings import Settings
from .practice import Course, try_again_exercise


class OpenSlip(NamedTuple):
    game_id: int
    slip: StoredSlip
    key: str  # of its exercise
    is_due: bool  # not if it was answered wrongly today


def open_slips(storage: Storage, settings: Settings, name: str) -> list[OpenSlip]:
    """Those of a patience that are not solved: first those that come back, then the latest."""
    found: dict[str, OpenSlip] = {}
    for game in reversed(storage.ask(judged_games, name)):
        for slip in game.figures.slips:
            if not settings.is_solved(key := f"{name}-{game.deal}-{slip.cursor}"):
                is_due = settings.missed_on(key) != clock.today()
                found.setdefault(key, OpenSlip(game.id, slip, key, is_due))
    return sorted(found.values(), key=lambda each: settings.missed_on(each.key) is None)


def mistakes_course(session: Session, slips: Sequence[OpenSlip]) -> Course:
    exercises = []
    for game_id, slip, key, _ in slips:
        record = session.find_for_study(game_id)
        if record is not None and (line := record.better_line(slip)):
            made = try_again_exercise(record.decisive_game(), slip.cursor, line, slip.habit, key)
            exercises.append(made._replace(comes_back=True))
    return Course(Text("Your mistakes"), tuple(exercises))
