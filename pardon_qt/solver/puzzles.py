"""Reads the puzzles, "win from here", that scripts/puzzles.py mined. It imports no search."""

from __future__ import annotations

import json
from typing import Any, NamedTuple

from ..engine.game import Game, patience
from ..paths import resource


class Puzzle(NamedTuple):
    id: str  # it names the game, the deal and the number of moves, so a new list keeps it
    level: int  # from 1 to 5
    file: dict[str, Any]  # a game file's object, with the moves that lead to the puzzle
    solution: tuple[str, ...]  # a shortest way from there to the win, or a drill's way to its point

    @staticmethod
    def of(prefix: str, game: str, rules: dict[str, Any], row: list[Any]) -> Puzzle:
        """From a row of a mined list."""
        level, deal, played, solution = row
        moves = played.split()
        file = {"format": 1, "game": game, "deal": deal, "rules": rules, "moves": moves}
        return Puzzle(f"{prefix}-{deal}-{len(moves)}", level, file, tuple(solution.split()))

    def game(self) -> Game:
        """Replays the moves. The cursor is at the puzzle's position."""
        rules = patience(self.file["game"]).of(typed=self.file["rules"].items())
        return Game.start(rules, self.file["deal"], self.file["moves"])


def puzzles(name: str) -> list[Puzzle]:
    """The puzzles of a game, the lowest level first. Raises `Refused` for an unknown game."""
    game = patience(name).game
    listed = json.loads(resource(f"puzzles/{game}.json").read_bytes())
    return [Puzzle.of(game, game, listed["rules"], row) for row in listed["puzzles"]]
