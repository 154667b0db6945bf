import json
from dataclasses import dataclass
from typing import ClassVar

import pytest

from pardon_qt.engine import gamefile
from pardon_qt.engine.canfield import CanfieldRules
from pardon_qt.engine.game import GAMES, Game
from pardon_qt.engine.text import Refused
from tests.helpers import DATA

PLAIN = '{"format": 1, "game": "canfield", "deal": 1,\n"rules": {"draw": 1}, "moves": ["8C-1"]}'


def text(**fields):
    return json.dumps({"game": "canfield", "deal": 1} | fields)


@pytest.mark.parametrize(
    "data",
    [
        PLAIN.upper().encode(),
        PLAIN.lower().encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        PLAIN.encode("utf-16-be"),
        PLAIN.replace("\n", "\r\n").encode(),
        f"```json\n{PLAIN}\n```\n".encode(),
        f"\r\n ``` JSON \r\n{PLAIN}\r\n```\r\n\r\n".encode("utf-16"),
        f"~~~~\n{PLAIN}\n~~~~".encode("utf-8-sig"),
        f"```{PLAIN}```",
        PLAIN.replace(": ", ":\N{NO-BREAK SPACE}"),
        PLAIN.replace('"deal": 1', '"deal": 1.0').encode(),
        b'{" Format": "1", "game": " Canfield ", "deal": " 1", "moves": [" 8c - 1 "],'
        b' "rules": {"DRAW ": "1", "partial": "False", "spaces": " Auto"}}',
    ],
)
def test_spelling_changes_nothing(data):
    assert gamefile.loads(data) == gamefile.loads(PLAIN)


def test_rules_and_moves_may_be_left_out():
    game = gamefile.loads(text())
    assert (game.rules.difficulty, game.moves) == ("normal", ())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        ("{", "line 1, column 2"),
        ("```json\n```", "empty"),
        ("\n```json\n{]\n```", "line 3, column 2"),
        ("`" * 2**21, "empty"),
        ("[1]", "no game file"),
        (b"\xff\xfd\xfc\xfb\xfa", "not text"),
        ('{"game": "pardon"}', "'deal' is missing"),
        ('{"deal": 1, "Deal": 2}', "'deal' is given twice"),
        (text(format=3, novelty=1), "format, 3, is newer"),
        (text(format=0), "not '0'"),
        (text(move=[]), "no 'move'"),
        (text(game="spider"), "'spider'"),
        (text(deal=0), "from 1 to 999999999"),
        (text(deal=True), "not 'True'"),
        (text(deal=1.5), "not '1.5'"),
        (text(deal="9" * 9000), "from 1 to 999999999"),
        (text(rules={"drew": 3}), "no rule 'drew'"),
        (text(rules={"draw": 2}), "'draw' cannot be '2'"),
        (text(rules={"draw": True}), "'draw' cannot be 'True'"),
        (text(rules=[]), "'rules' must be"),
        (text(moves="turn"), "'moves' must be a list"),
        (text(moves=["turn", "7H-2"]), "move 2, 7H-2: the 7H is not free"),
        (text(moves=["a\nb"]), "move 1, a b: Canfield has no such move; its moves are written"),
        (text(moves=["shuffle"]), "Canfield has no such move"),
        (text(moves=[["turn"]]), "nested deeper"),
        ("[" * 500_000, "nested deeper"),
        (text(moves=["turn"] * 100_001), "over 100,000 moves"),
        (text() + " " * 2**21, "larger than 2 MiB"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_bad_input_is_refused_by_name(data, cause):
    with pytest.raises(Refused) as refusal:
        gamefile.loads(data)
    assert cause in str(refusal.value)


def test_the_sample_of_format_1_opens():
    game = gamefile.load(DATA / "format-1.pardon")
    assert game.position.describe()["waste"] == ["3D", "4C", "7C", "9C", "JC", "AD"]


@dataclass(frozen=True)
class LaterRules(CanfieldRules):
    """Canfield as a later release might have it."""

    building: str = "alternate"

    choices: ClassVar = CanfieldRules.choices | {"building": ("alternate", "suit")}


def test_a_later_rule_is_written_only_where_it_differs_from_its_default(monkeypatch):
    usual, other = Game.start(LaterRules(draw=1), 1), Game.start(LaterRules(building="suit"), 1)
    assert gamefile.dumps(usual) == gamefile.dumps(Game.start(CanfieldRules(draw=1), 1))
    assert other.rules.written == CanfieldRules().written | {"building": "suit"}
    monkeypatch.setitem(GAMES, "canfield", LaterRules)
    for game in usual, other:
        assert gamefile.loads(gamefile.dumps(game)) == game


@pytest.mark.parametrize(
    ("game", "written"),
    [
        ("pardon", '{"shuffles": 3}'),
        ("canfield", '{"draw": 3, "passes": 0, "spaces": "auto", "partial": false}'),
    ],
)
def test_the_normal_rules_are_written_as_in_the_first_release(game, written):
    """If a new rule fails this, take it out of `first_rules`: earlier releases would refuse it."""
    assert json.dumps(GAMES[game].of("normal").written) == written
