"""What the arguments of pardon-qt ask for."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from .. import __version__
from ..engine.game import GAMES, deal_number, patience
from ..engine.text import Refused


class Request(NamedTuple):
    file: str | None = None
    game: str | None = None
    deal: int | None = None
    difficulty: str | None = None
    accessory: bool = False
    self_test: str | None = None  # the folder in which it runs
    activation_token: str | None = None  # Wayland's permission for a second start to come forward

    @staticmethod
    def parse(program: str, arguments: Sequence[str]) -> Request:
        # As on the Atari, where a program became an accessory by being renamed.
        renamed = program.lower().removesuffix(".exe").endswith(".acc")
        if not arguments:  # as in most starts, which need not wait for a parser
            return Request(accessory=renamed)
        from ..cli.parser import DIFFICULTIES, GAME_NAMES, TITLES, Parser

        parser = Parser("pardon-qt", description=f"Patiences with large cards: {TITLES}.")
        parser.add_argument(
            "file", metavar="FILE", nargs="?", help="a game file or a layout to open"
        )
        parser.add_argument("--game", metavar="G", help=GAME_NAMES)
        parser.add_argument("--deal", metavar="N", help="a deal number")
        parser.add_argument("--difficulty", metavar="D", help=DIFFICULTIES)
        parser.add_argument("--accessory", action="store_true", help="a small table, on top")
        parser.add_argument("--self-test", metavar="FOLDER", help="check this installation there")
        parser.add_argument("--version", action="version", version=f"pardon-qt {__version__}")
        args = parser.parse_args(arguments)
        args.accessory |= renamed
        try:
            return _checked(args)
        except Refused as refusal:
            parser.error(str(refusal))


def _checked(args: argparse.Namespace) -> Request:
    if args.file is not None and args.deal is not None:
        raise Refused("a FILE has its own deal")
    kind = None if args.game is None else patience(args.game)
    difficulty = None if args.difficulty is None else args.difficulty.strip().lower()
    if difficulty is not None:
        having = [each for each in GAMES.values() if difficulty in each.difficulties]
        (kind or (having or [*GAMES.values()])[0]).of(difficulty)
        if kind is None and len(having) == 1:  # such a preset names its game
            kind = having[0]
    return Request(
        None if args.file is None else str(Path(args.file).absolute()),
        None if kind is None else kind.game,
        None if args.deal is None else deal_number(args.deal),
        difficulty,
        args.accessory,
        args.self_test,
    )
