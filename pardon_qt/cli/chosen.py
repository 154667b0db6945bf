"""The game or the rules that a command's arguments name."""

import argparse
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date

from ..engine import gamefile
from ..engine.base import Rules
from ..engine.file_text import MOST_BYTES
from ..engine.game import GAMES, Game, patience
from ..engine.text import Refused, quoted
from ..paths import history_file
from ..store.daily import daily_game
from ..store.history import History
from ..store.recovery.salvage import read
from . import streams


def chosen_rules(args: argparse.Namespace) -> Rules:
    if args.game is None:
        raise Refused("--game is missing: {known}", known=", ".join(GAMES))
    difficulty = "normal" if args.difficulty is None else args.difficulty
    return patience(args.game).of(difficulty, _single_rules(args))


def _single_rules(args: argparse.Namespace) -> list[tuple[str, object]]:
    for rule in args.rule:
        if "=" not in rule:
            raise Refused("--rule takes KEY=VALUE, not '{rule}'", rule=quoted(rule))
    return [rule.partition("=")[::2] for rule in args.rule]


def chosen_game(args: argparse.Namespace) -> Game:
    ruled = bool(args.rule) or args.difficulty is not None
    if ruled and (args.saved, args.id) != (None, None):
        raise Refused("a game of the history has its own rules, so no others can be chosen")
    dealt = args.deal is not None or (args.file is None and (ruled or args.game is not None))
    if dealt + sum(each is not None for each in (args.file, args.saved, args.id)) != 1:
        raise Refused("name one game: a FILE, --game with --deal, --saved or --id")
    if args.saved is not None:
        with open_history() as stored:
            return _saved_game(stored, patience(args.saved).game)
    if args.id is not None:
        with open_history() as stored:
            record = stored.record(args.id)
        game = record.decisive_game()
        # The player may have undone moves of a win, which is still the whole line.
        return game.seek(len(game.moves)) if record.won else game
    name = None if args.game is None else patience(args.game).game
    choice = gamefile.Choice(args.difficulty, _single_rules(args), game=name)
    if args.file == "-":
        return gamefile.loads(streams.read_input(MOST_BYTES + 1), choice)
    if args.file is not None:
        return gamefile.load(args.file, choice)
    rules = chosen_rules(args)
    if args.deal is None:
        raise Refused("--deal is missing")
    return Game.start(rules, args.deal)


def _saved_game(stored: History, name: str) -> Game:
    table = next((table for table in stored.tables() if table.game == name), None)
    if table is None:
        raise Refused("there is no saved game of {game}", game=GAMES[name].title)
    record, today = stored.record(table.id), date.today()
    if record.daily is None or not record.untouched:
        return record.game
    # The window would put today's game in the place of an untouched daily deal.
    number = stored.daily(name, today)
    return daily_game(name, today) if number is None else stored.record(number).game


@contextmanager
def open_history() -> Iterator[History]:
    try:
        with closing(read(history_file())) as stored:
            stored.db.execute("BEGIN")  # one view, while the window goes on writing
            yield stored
    except (OSError, sqlite3.Error) as error:
        raise Refused("{file}: {reason}", file=history_file(), reason=error) from None
