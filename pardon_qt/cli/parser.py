"""The argument parser of both programs."""

import argparse
from typing import NoReturn


class Parser(argparse.ArgumentParser):
    """Answers bad input with one line and status 2."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {' '.join(message.splitlines())}\n")
