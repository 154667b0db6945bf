"""Plays blind: it knows only what Orca speaks, and wins a game of each kind by keys and hints.

python -m tests.desktop.blind [--game G] [--orca COMMAND]

The engine follows in secret, only to check that each table was heard right.
"""

import argparse
import re
import shlex
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from pardon_qt.engine.base import Move, Status
from pardon_qt.engine.cards import RANKS
from tests.desktop.orca import Orca
from tests.desktop.screen import Desktop, x_server
from tests.helpers import deal

RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
CARD = rf"(?i:(?:{RANK_WORDS.replace(' ', '|')}) of (?:clubs|hearts|spades|diamonds))"
WON = "You have won"
# Deals that the hints win.
GAMES = {"pardon": (77, "expert"), "canfield": (5017, "normal"), "montana": (25, "normal")}


def cards_in(text):
    """In the notation of `describe`, with None for a gap."""
    found = [words.lower().split() for words in re.findall(rf"{CARD}|gap \d", text)]
    return [
        None if first == "gap" else RANKS[RANK_WORDS.split().index(first)] + rest[-1][0].upper()
        for first, *rest in found
    ]


class PardonByEar:
    lowest = "A"

    def __init__(self, orca):
        self._orca = orca

    def table(self):
        rows = []
        for row, key in enumerate("5678", 1):
            heard = self._orca.press(key, f"Row {row}: ").partition(f"Row {row}: ")[2]
            last, *rest = cards_in(heard)
            run = [last]
            if heard.startswith("in order up to"):
                lowest = RANKS.index(self.lowest)
                run = [rank + last[-1] for rank in RANKS[lowest : RANKS.index(last[:-1]) + 1]]
            rows.append(run + rest)
        return {"rows": rows}

    @staticmethod
    def visible(position):
        return position.describe()

    def play(self, hint):
        if hint == "reshuffle":
            return Move.parse("shuffle"), self._orca.press("s", "Reshuffle. Shuffles left")
        heard = self._orca.press(re.search(r"gap (\d)", hint)[1], f"(?i){hint}")
        return Move.parse(cards_in(hint)[0]), heard


class MontanaByEar(PardonByEar):
    lowest = "2"

    def play(self, hint):
        if not hint.endswith("place 1"):
            return super().play(hint)
        two, row = cards_in(hint)[0], re.search(r"row (\d)", hint)[1]
        prompt = self._orca.press(re.search(r"gap (\d)", hint)[1], "Selected: .* for diamonds")
        key = re.search(rf"(\d) for {hint.split()[2]}", prompt)[1]
        return Move.parse(f"{two}-{row}"), self._orca.press(key, f"(?i){hint}")


class CanfieldByEar:
    def __init__(self, orca):
        self._orca = orca

    def table(self):
        piles = [self._read(key, f"Pile {pile}: ") for pile, key in enumerate("5678", 1)]
        talon = self._orca.press("9", r"Waste: .* Stock, \d+")
        reserve, waste = talon.split("Waste: ")
        homes = self._orca.press("0", "(?i)foundation of diamonds")
        return {
            "piles": [cards_in(pile) for pile in piles],
            "reserve": (cards_in(reserve), int(re.search(r"(?i)reserve, (\d+)", reserve)[1])),
            "waste": cards_in(waste)[::-1],
            "stock": int(re.search(r"Stock, (\d+)", waste)[1]),
            "foundations": cards_in(" ".join(re.findall(f"{CARD}, foundation", homes))),
        }

    def _read(self, key, start):
        return self._orca.press(key, start).partition(start)[2]

    @staticmethod
    def visible(position):
        table = position.describe()
        return {
            "piles": table["piles"],
            "reserve": (table["reserve"][-1:], len(table["reserve"])),
            "waste": table["waste"][-3:],
            "stock": len(table["stock"]),
            "foundations": [cards[-1] for cards in table["foundations"].values() if cards],
        }

    def play(self, hint):
        if hint.startswith("turn"):
            return Move.parse("turn"), self._orca.press("t", f"(?i){hint}")
        source = re.search(r"from (?:the |pile )(.)", hint)[1]
        target = hint[-1] if hint[-1].isdigit() else "f"
        self._orca.press(source, "Selected: ")
        heard = self._orca.press(target, f"(?i){hint}")
        return Move.parse(f"{cards_in(hint)[0]}-{target.upper()}"), heard


def play_blind(orca, game, check_every=25):
    """Follows the hints from the game that is on the table until Orca tells of a win."""
    ears = {"pardon": PardonByEar, "canfield": CanfieldByEar, "montana": MontanaByEar}
    ear = ears[game.rules.game](orca)
    heard, start = "", game.cursor
    while WON not in heard:
        if (game.cursor - start) % check_every == 0:
            assert ear.table() == ear.visible(game.position)
        heard = orca.press("h", "Hint: ")
        assert heard.count("Hint: ") == 1, heard
        hint = re.search("Hint: ([^;.]*)", heard)[1]
        move, heard = ear.play(hint)
        assert heard.lower().count(hint) == 1, heard
        game = game.play(move)
        if "as good as won" in heard:
            heard = orca.press("ctrl+f", WON)
            for move in game.position.finish():
                game = game.play(move)
    assert game.status is Status.WON
    return game


def start(desktop, *arguments):
    return desktop.run(sys.executable, "-m", "pardon_qt", *arguments)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES)
    parser.add_argument("--orca", type=shlex.split, default="orca")
    arguments = parser.parse_args()
    for name in [arguments.game] if arguments.game else GAMES:
        number, difficulty = GAMES[name]
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            desktop = Desktop(stack.enter_context(x_server()), folder, stack)
            desktop.environment |= {"PARDON_QT_HOME": str(folder / "home"), "LANGUAGE": "en"}
            desktop.leave()
            orca = Orca(desktop, arguments.orca)
            start(desktop, "--game", name, "--deal", number, "--difficulty", difficulty)
            orca.hear("The Help menu")
            try:
                game = play_blind(orca, deal(name, number, difficulty))
            finally:
                print(*orca.transcript, sep="\n")
            print(f"== {name}, deal {number}: won in {game.cursor} moves", flush=True)


if __name__ == "__main__":
    main()
