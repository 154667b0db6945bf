import json

import pytest

from pardon_qt.cli import main
from tests.helpers import CASES, cli


@pytest.mark.parametrize("name", CASES)
def test_show_agrees_with_the_reference(name, tmp_path, capsys):
    file = tmp_path / "a game.pardon"
    file.write_text(json.dumps(CASES[name]["file"]))
    assert main(["show", str(file), "--json"]) == 0
    shown = json.loads(capsys.readouterr().out)
    shown["legal"].sort()
    assert shown | {"format": 1} == CASES[name]["file"] | CASES[name]["shows"]


def test_show_reads_standard_input_and_draws_the_table():
    result = cli("show", "-", input='{"game": "pardon", "deal": 1}')
    assert " AH   .  9H  5C" in result.stdout
    assert "legal: 9S 2H JC" in result.stdout


def test_a_rule_overrides_the_difficulty(capsys):
    main(["show", "--game=canfield", "--deal=1", "--difficulty=hard", "--rule=draw=1", "--json"])
    rules = json.loads(capsys.readouterr().out)["rules"]
    assert rules == {"draw": 1, "passes": 5, "spaces": "auto", "partial": False}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "COMMAND"),
        ("show", "name one game"),
        ("show x --deal 1", "name one game"),
        ("show missing.pardon", "missing.pardon: No such file"),
        ("show --game pardon", "--deal is missing"),
        ("show --deal 1", "--game is missing"),
        ("show --game pardon --deal x", "not 'x'"),
        ("show --game canfield --deal 1 --difficulty expert", "no difficulty 'expert'"),
        ("show --game pardon --deal 1 --rule shuffles", "KEY=VALUE"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(arguments, cause, capsys):
    with pytest.raises(SystemExit) as stop:
        main(arguments.split())
    output = capsys.readouterr()
    assert (stop.value.code, output.out, output.err.count("\n")) == (2, "", 1)
    assert cause in output.err
