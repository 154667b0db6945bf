"""Makes resources/puzzles/GAME.json: python -m scripts.puzzles GAME [--seed S] [--deals N] [--keep]

The solver plays a deal to its win. From there the miner goes back, move by move, and rates all that
can be reached, until that is too much. Any of those positions may become the deal's one puzzle.
The levels that random play gives only spread the choice: in the end, simple players grade the list.
No clock limits it, so with the same solver a seed gives the same list on every machine.
"""

from __future__ import annotations

import argparse
import gc
import json
import random
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from pardon_qt.engine.base import Position
from pardon_qt.engine.cards import LAST_DEAL
from pardon_qt.engine.game import Game
from pardon_qt.paths import resource
from pardon_qt.solver.puzzles import puzzles

from .mining import canfield, montana, pardon
from .mining.graph import Graph, Mine, Rating, State, TooLarge
from .mining.players import SIMPLE_PLAYERS, chance_of, pupil

MINES = {mine.rules.game: mine for mine in (pardon.MINE, canfield.MINE, montana.MINE)}
MOST_CHANCE = (0.5, 0.3, 0.15, 0.06, 0.02)  # that random play wins, for each level
FEWEST_TRAPS = (1, 1, 2, 2, 3)  # positions along the solution in which a card can go wrong


class Found(NamedTuple):
    level: int
    deal: int
    played: str
    solution: str


def level_of(mine: Mine, rating: Rating) -> int:
    """The level that random play's chance gives, or 0 if that is too high or the win too long."""
    chance = max(rating.uniform, rating.eager)
    level = sum(chance <= most for most in MOST_CHANCE)
    return level if level and rating.moves <= mine.longest[level - 1] else 0


def puzzle_of(mine: Mine, deal: int, levels: list[int]) -> Found | None:
    """A short puzzle from the deal, of the first of these levels that it has one for."""
    game = Game.start(mine.rules, deal)
    game = game.play_all(mine.play(game.position))
    graph, cursors = Graph(mine), {}
    with suppress(TooLarge):
        for cursor in reversed(range(game.cursor)):
            if not mine.is_open(game.positions[cursor]):
                break
            cursors[state := mine.state_of(game.positions[cursor])] = cursor
            graph.rate(state)
    # If it were only the shortest, "be idle first" would be the answer to nearly all.
    candidates = [
        (levels.index(level), graph.opens_idly(state), rating.moves, state)
        for state, rating in graph.ratings.items()
        if rating.uniform and (level := level_of(mine, rating)) in levels
    ]
    for index, _, _, state in sorted(candidates, key=lambda candidate: candidate[:3]):
        if not graph.has_trap(state):
            continue
        solution = graph.solution(state)
        if 1 + sum(map(graph.has_trap, solution)) < FEWEST_TRAPS[levels[index] - 1]:
            continue
        way = [state]
        while way[-1] not in cursors:
            way.append(graph.parents[way[-1]])
        start = _follow(mine, game.seek(cursors[way.pop()]), reversed(way))
        if not start.position.finish():
            won = _follow(mine, start, solution)
            lines = (start.played, won.played[start.cursor :])
            return Found(levels[index], deal, *(" ".join(map(str, line)) for line in lines))
    return None


def _follow(mine: Mine, game: Game, states: Iterable[State]) -> Game:
    """Plays the engine's moves that lead through the states."""
    for state in states:
        afters = map(game.play, game.position.moves)
        game = next(after for after in afters if mine.state_of(after.position) == state)
    return game


def mined(mine: Mine, seed: int, most_deals: int) -> list[Found]:
    found: list[Found] = []
    missing = dict.fromkeys(range(len(MOST_CHANCE), 0, -1), mine.per_level)
    for deal in random.Random(seed).sample(range(1, LAST_DEAL + 1), most_deals):
        # The highest level comes first, because it is the rarest.
        if not (levels := [level for level, count in missing.items() if count]):
            break
        if puzzle := puzzle_of(mine, deal, levels):
            found.append(puzzle)
            missing[puzzle.level] -= 1
    return found


def chances(mine: Mine, start: Position) -> tuple[float, float, float]:
    """That the pupil wins, the best of the simple players, and random play."""
    uniform = Graph(mine).rate(mine.state_of(start)).uniform
    simple = max(uniform, *(chance_of(player, start) for player in SIMPLE_PLAYERS))
    return chance_of(pupil, start), simple, uniform


def graded(mine: Mine, found: list[Found]) -> list[Found]:
    """In levels of equal size, the easiest first. The hardest are those that the pupil loses."""

    def ease(puzzle: Found) -> tuple[float, ...]:
        start = Game.start(mine.rules, puzzle.deal, puzzle.played.split()).position
        by_habits, simple, uniform = chances(mine, start)
        return max(by_habits, simple), simple, uniform, puzzle.deal

    return [
        puzzle._replace(level=1 + index * len(MOST_CHANCE) // len(found))
        for index, puzzle in enumerate(sorted(found, key=ease, reverse=True))
    ]


def _shipped(name: str) -> list[Found]:
    return [
        Found(level, file["deal"], " ".join(file["moves"]), " ".join(solution))
        for _, level, file, solution in puzzles(name)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description="Mines a game's puzzles from played deals.")
    parser.add_argument("game", choices=MINES)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--deals", type=int, default=20_000, help="the most that are played")
    parser.add_argument("--keep", action="store_true", help="only grade the present list anew")
    args = parser.parse_args()
    gc.disable()  # The graphs have no cycles of references, and it would go through them in vain.
    mine = MINES[args.game]
    found = graded(mine, _shipped(args.game) if args.keep else mined(mine, args.seed, args.deals))
    rows = ",\n".join(json.dumps(puzzle, separators=(",", ":")) for puzzle in found)
    text = f'{{"rules":{json.dumps(mine.rules.values)},"puzzles":[\n{rows}\n]}}\n'
    resource(f"puzzles/{args.game}.json").write_bytes(text.encode())
    for level in range(1, len(MOST_CHANCE) + 1):
        print(f"level {level}: {sum(each.level == level for each in found)} of {mine.per_level}")


if __name__ == "__main__":
    main()
