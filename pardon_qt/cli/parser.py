"""The argument parser of both programs."""

import argparse
import sys
from typing import NoReturn

from ..engine.game import GAMES
from ..engine.text import Refused
from . import streams

# For the help of both programs.
TITLES = ", ".join(rules.title for rules in GAMES.values())
GAME_NAMES = " or ".join(GAMES)
DIFFICULTIES = ", ".join({name: None for rules in GAMES.values() for name in rules.difficulties})


class Parser(argparse.ArgumentParser):
    """Answers bad input with one line and status 2."""

    def error(self, message: str) -> NoReturn:
        streams.write_error(f"{self.prog}: {' '.join(message.splitlines())}\n")
        sys.exit(2)

    def answer(self, text: str) -> None:
        try:
            streams.write_output(text)
        except Refused as refusal:
            self.error(str(refusal))

    def _print_message(self, message: str, file: object = None) -> None:
        """argparse prints --help and --version through this, and would hide a failure."""
        self.answer(message)
