"""The game file: small JSON that people also type. Its readers accept a bare layout too."""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from .base import Position, Rules
from .file_text import MOST_BYTES, decoded, parsed, unfenced
from .game import Game, deal_number, patience
from .text import Refused, cause_of, quoted

FORMAT = 2  # only a layout needs it, so other games stay readable for release 1.0
MOST_MOVES = 100_000
KEYS = ("format", "game", "deal", "rules", "layout", "moves")
PASSED_OVER = ("status", "legal")  # `show --json` prints these, and reading ignores them
# A first bracket, unless it begins a title such as "[Help]", or a key anywhere.
_SIGNS_OF_JSON = r'''\A\s*(\{|\[\s*([][{"\d]|\Z))|\{\s*"'''


class Choice(NamedTuple):
    """The patience and the rules for a file that names none."""

    difficulty: str | None = None
    rules: Sequence[tuple[str, object]] = ()
    usual: Mapping[str, Rules] | None = None  # by patience; for bare cards, instead of normal
    game: str | None = None  # a file of another patience is refused
    on_table: str | None = None  # bare cards are of this patience, if they fit it


NO_CHOICE = Choice()


def describe(game: Game) -> dict[str, Any]:
    return {
        "game": game.rules.game,
        "deal": game.deal,
        "rules": game.rules.written,
        **({} if game.layout is None else {"layout": game.layout.as_layout()}),
        "moves": [str(move) for move in game.played],
    }


def dumps(game: Game) -> str:
    """The text of a game file, with the moves up to the cursor."""
    return json.dumps({"format": 1 if game.layout is None else FORMAT} | describe(game)) + "\n"


def check_ordinary(path: Path) -> None:
    """Refuses a pipe or a device, whose reader may wait for ever. `open` refuses a folder."""
    if path.exists() and not (path.is_file() or path.is_dir()):
        raise Refused("it is a pipe or a device, not a file")


def load(path: str | Path, choice: Choice = NO_CHOICE, *, may_wait: bool = True) -> Game:
    """The game in a file. Raises `Refused` with the file's name and the cause."""
    name = "".join(c if c.isprintable() else " " for c in str(path))
    try:
        if not may_wait:
            check_ordinary(Path(path))
        with Path(path).open("rb") as file:
            return loads(file.read(MOST_BYTES + 1), choice)
    except (OSError, ValueError) as error:  # `Refused` is a ValueError
        raise Refused("{file}: {reason}", file=name, reason=cause_of(error)) from None


def loads(data: bytes | str, choice: Choice = NO_CHOICE) -> Game:
    """The game in a game file's content, or in a layout's. Raises `Refused` with the cause."""
    text = decoded(data)
    inside, around = unfenced(text)
    if not (inside + around).strip():
        raise Refused("it is empty")
    if not re.search(_SIGNS_OF_JSON, inside):
        from .layouts.typed import layout_in  # only now, for a quick start

        typed = layout_in(text, choice.game, choice.on_table)
        return _game({"game": typed.game, "layout": typed.layout}, choice, typed.variant)
    if around.strip():
        from .layouts.lines import check_message

        check_message(around)
    fields = parsed(inside)
    _check_format(fields.get("format", FORMAT))
    layout = {key: fields[key] for key in fields if key not in KEYS + PASSED_OVER}
    if layout and not _named_by(layout, NO_CHOICE):
        key = quoted(next(iter(layout)))
        raise Refused("a game file has no '{key}'; it has {known}", key=key, known=", ".join(KEYS))
    if layout and "layout" not in fields and "deal" not in fields:
        # In the output of `show`, the moves led to these cards, so they are not replayed.
        return _game(fields | {"layout": layout, "moves": []}, choice)
    game = _game(fields, choice._replace(usual=None))
    if layout:
        _check_agreement(game, layout)
    return game


def _game(fields: dict[str, Any], choice: Choice, variant: str | None = None) -> Game:
    if "layout" in fields:
        fields = {"deal": 1} | _named_by(fields["layout"], choice) | fields
    if choice.game is not None:
        fields = {"game": choice.game} | fields
    for key in ("game", "deal"):
        if key not in fields:
            raise Refused("'{key}' is missing", key=key)
    named, moves = fields.get("rules", {}), fields.get("moves", [])
    if not isinstance(named, dict):
        raise Refused("'rules' must be names with values, in curly brackets")
    if not isinstance(moves, list):
        raise Refused("'moves' must be a list, in square brackets")
    if len(moves) > MOST_MOVES:
        raise Refused("it has over 100,000 moves")
    kind = patience(fields["game"])
    if choice.game not in (None, kind.game):
        asked = patience(choice.game).title
        raise Refused("it is a game of {game}, not of {asked}", game=kind.title, asked=asked)
    rules, fixed = _rules(kind, named, choice, variant)
    deal = deal_number(fields["deal"])
    layout = _position(fields["layout"], rules, deal, fixed) if "layout" in fields else None
    return Game.start(rules if layout is None else layout.rules, deal, map(str, moves), layout)


def _rules(
    kind: type[Rules], named: dict[str, Any], choice: Choice, variant: str | None
) -> tuple[Rules, set[str]]:
    """Also gives the names of the rules that somebody asked for."""
    chosen = choice.difficulty is not None or bool(choice.rules)
    if named and chosen:
        raise Refused("it names its own rules, so no others can be chosen")
    if choice.usual is not None and not (named or chosen or variant):
        return choice.usual[kind.game], set()
    typed = [*named.items(), *choice.rules]
    fixed = {name.strip().lower() for name, _ in typed}
    if choice.difficulty is None:
        return kind.of(variant or "normal", typed), fixed
    rules = kind.of(choice.difficulty, typed)
    return rules, fixed | set(kind.difficulties[choice.difficulty.strip().lower()])


def _named_by(layout: object, choice: Choice) -> dict[str, str]:
    from .layouts.registry import game_of

    name = game_of(layout, (choice.game, choice.on_table)) if isinstance(layout, dict) else None
    return {} if name is None else {"game": name}


def _position(layout: object, rules: Rules, deal: int, fixed: set[str]) -> Position:
    """A layout may change a rule, as with "pass 2 of 5", but not one that was asked for."""
    from .layouts.registry import position_of

    position = position_of(layout, rules, deal)
    for name in sorted(fixed):
        if position.rules.values[name] != rules.values[name]:
            raise Refused(
                "the table needs the rule '{name}' to be {needed}, not {value}",
                name=name,
                needed=position.rules.values[name],
                value=rules.values[name],
            )
    return position


def _check_agreement(game: Game, layout: dict[str, Any]) -> None:
    shown = _position(layout, game.rules, game.deal, set()).describe()
    for key, cards in game.position.describe().items():
        if shown[key] != cards:
            raise Refused(
                "the cards in '{key}' disagree with its deal and moves;"
                " without 'deal' and 'layout', they are read as they lie",
                key=key,
            )


def _check_format(typed: object) -> None:
    word = str(typed).strip().lstrip("0")
    if not word.isdecimal():
        raise Refused("the format must be a whole number, not '{value}'", value=quoted(typed))
    if word not in map(str, range(1, FORMAT + 1)):
        raise Refused(
            "its format, {value}, is newer than this program: please update", value=quoted(word)
        )
