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
    solution: tuple[str, ...]  # a shortest way from there to the win

    def game(self) -> Game:
        """Replays the moves. The cursor is at the puzzle's position."""
        rules = patience(self.file["game"]).of(typed=self.file["rules"].items())
        return Game.start(rules, self.file["deal"], self.file["moves"])


def puzzles(name: str) -> list[Puzzle]:
    """The puzzles of a game, the lowest level first. Raises `Refused` for an unknown game."""
    game = patience(name).game
    listed = json.loads(resource(f"puzzles/{game}.json").read_bytes())
    found = []
    for level, deal, played, solution in listed["puzzles"]:
        moves = played.split()
        file = {"format": 1, "game": game, "deal": deal, "rules": listed["rules"], "moves": moves}
        found.append(Puzzle(f"{game}-{deal}-{len(moves)}", level, file, tuple(solution.split())))
    return sorted(found, key=lambda puzzle: puzzle.level)
