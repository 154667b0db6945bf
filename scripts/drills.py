"""Makes resources/drills/GAME.json: python -m scripts.drills GAME [--seed S] [--deals N]

The pupil goes through the opening and the middle of each deal. A position is a drill if a habit's
short line makes a point that is out of reach after the tempting move, and the coach prefers that
line too. All that the miner knows of a game comes from the solver's registry.
"""

from __future__ import annotations

import argparse
import gc
import json
import random
from collections.abc import Iterator, Sequence
from copy import copy
from functools import reduce
from itertools import islice, tee
from typing import NamedTuple

from tqdm import tqdm

from pardon_qt.engine.base import Move, Position, card_moves
from pardon_qt.engine.cards import LAST_DEAL
from pardon_qt.engine.game import GAMES, Game
from pardon_qt.paths import resource
from pardon_qt.solver.answers import Gain
from pardon_qt.solver.drills import point_of, within
from pardon_qt.solver.registry import SOLVERS, pupil_of, solver_of
from pardon_qt.solver.slips import can_still_be_had

from .mining.players import plain

PER_HABIT = 21  # The first is for the lesson.
MOST_PLACED = 20  # cards
MOST_CARD_MOVES = 8  # that the player has; fewer if the tempting move would do with as many
LINES_TRIED = 2  # of those that the pupil prefers to the tempting move
MOST_TURNS = 12  # in a line
MOST_POSITIONS = 700  # that the judge may have to search
LEAST_LEAD = 0.02  # in chance of winning; more where the coach's estimate is coarse
HIGHEST_LEVEL = 5

Line = tuple[Move, ...]


class Found(NamedTuple):
    level: int
    deal: int
    played: str
    solution: str
    most_card_moves: int


def drills_of(game: Game, wanted: Sequence[str]) -> Iterator[tuple[str, Found]]:
    """At most one for each of these habits. Where a position suits several, the first gets it."""
    wanted, plan, weighed = list(wanted), list[Move](), set[Move]()
    while wanted and not game.is_over and game.position.placed <= MOST_PLACED:
        position, tempting = game.position, plain(game.position)
        # A drill is fair only if the player has seen all that its line needs.
        is_choice = position.all_seen and len(tempting) < len(position.moves)
        # A turn of the stock changes too little to weigh the same move again.
        if is_choice and not weighed.issuperset(tempting):
            weighed.update(tempting)
            if found := _line_against(position, tempting, wanted):
                habit, line, most_card_moves = found
                level = min(card_moves(line) - 1, HIGHEST_LEVEL)
                played, solution = (" ".join(map(str, moves)) for moves in (game.played, line))
                yield habit, Found(level, game.deal, played, solution, most_card_moves)
                wanted.remove(habit)
                game, plan = game.play_all(line), []  # The next drill lies beyond this one.
                weighed.clear()
                continue
        plan = plan or list(pupil_of(position).advice().line)
        game = game.play(move := plan.pop(0))
        if move.card is not None:
            weighed.clear()


def _line_against(
    start: Position, tempting: list[Move], wanted: Sequence[str]
) -> tuple[str, Line, int] | None:
    """The cheap tests come first. The coach is slow, so it is asked about one line only."""
    # Each search is made once, and only as far as a line needs it: a copy of a tee shares it.
    own, *afters = (
        tee(islice(within(position, MOST_CARD_MOVES), MOST_POSITIONS))[0]
        for position in (start, *map(start.play, tempting))
    )
    candidates = _candidates(start, tempting[0], wanted)
    for habit, line, point in sorted(candidates, key=lambda each: wanted.index(each[0])):
        least = card_moves(line)
        if any(can_still_be_had(start.play(move), line, move, point) for move in tempting):
            continue
        if _distance(copy(own), point, 2) < 2:  # The goal would give the answer away.
            continue
        if any(_distance(copy(after), point, least) < least for after in afters):
            continue
        if not all(_coach_prefers(start, line, move) for move in tempting):
            return None
        # After the tempting move, the player has one move less than it takes.
        most = min(_distance(after, point, MOST_CARD_MOVES) for after in afters)
        searched = [made for made, _ in own]
        if len(searched) == MOST_POSITIONS:
            most = min(most, searched[-1] - 1)
        return (habit, line, most) if most >= least else None
    return None


def _distance(search: Iterator[tuple[int, Position]], point: Gain, most: int) -> int:
    """How many card moves the point takes at least, but no more than `most`."""
    for count, (made, position) in enumerate(search, 1):
        if made == most or count == MOST_POSITIONS or point.is_there(position):
            return made
    return most


def _candidates(
    start: Position, tempting: Move, wanted: Sequence[str]
) -> Iterator[tuple[str, Line, Gain]]:
    """Lines of the habits that object to the tempting move, with their points."""
    pupil = pupil_of(start)
    for first, objecting in pupil.objections(tempting)[:LINES_TRIED]:
        # The first habit names the game's aim, so it covers every line that gets there.
        habits = [each for each in wanted if each in [h.id for h in (*objecting, pupil.habits[0])]]
        for line in solver_of(start).short_lines(start, first) if habits else ():
            if len(line) - card_moves(line) > MOST_TURNS:
                break
            for habit in habits if card_moves(line) > 1 else ():
                point = point_of(start, line, habit)
                if point and (point.habit == habit or _is_two_steps(start, line, point)):
                    yield habit, line, point


def _is_two_steps(start: Position, line: Line, point: Gain) -> bool:
    """Whether the point is the game's aim, and takes two placed cards. That suits any habit."""
    end = reduce(type(start).play, line, start)
    aims = [gain.words for gain in solver_of(start).gains(start, end) if gain.order == 0]
    return aims == [point.words] and end.placed >= start.placed + 2


def _coach_prefers(start: Position, line: Line, move: Move) -> bool:
    solver, seen = solver_of(start), start.as_seen()
    least = max(LEAST_LEAD, 3 * solver.least_drop)
    return all(solver.lead(seen, move, line, carefully) >= least for carefully in (False, True))


def mined(name: str, seed: int, most_deals: int) -> dict[str, list[Found]]:
    found: dict[str, list[Found]] = {habit.id: [] for habit in SOLVERS[name].pupil.habits}
    deals = tqdm(random.Random(seed).sample(range(1, LAST_DEAL + 1), most_deals), disable=None)
    for deal in deals:
        rarest_first = sorted(found, key=lambda habit: len(found[habit]))
        if not (wanted := [habit for habit in rarest_first if len(found[habit]) < PER_HABIT]):
            break
        for habit, drill in drills_of(Game.start(GAMES[name](), deal), wanted):
            found[habit].append(drill)
            deals.set_postfix({habit: len(own) for habit, own in found.items()})
    return {
        habit: sorted(own, key=lambda each: (each.level, len(each.solution.split())))
        for habit, own in found.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Mines a game's drills from the pupil's games.")
    parser.add_argument("game", choices=SOLVERS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--deals", type=int, default=20_000, help="the most that are played")
    args = parser.parse_args()
    gc.disable()  # The searches make no cycles of references.
    parts = [f'"rules":{json.dumps(GAMES[args.game]().values)}']
    for habit, own in mined(args.game, args.seed, args.deals).items():
        rows = ",\n".join(json.dumps(each, separators=(",", ":")) for each in own)
        parts.append(f'"{habit}":[\n{rows}\n]')
        print(f"{habit}: {len(own)} of {PER_HABIT}")
    resource(f"drills/{args.game}.json").write_bytes(("{" + ",\n".join(parts) + "}\n").encode())


if __name__ == "__main__":
    main()
