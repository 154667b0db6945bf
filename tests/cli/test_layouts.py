import json
import math

import pytest

from pardon_qt import api
from pardon_qt.cli.main import main
from pardon_qt.engine.game import GAMES
from pardon_qt.solver.budget import Budget
from pardon_qt.solver.pardon.rounds import RoundSearch
from tests.helpers import DATA, case, cli, deal, wander, wins
from tests.store.homes import sample

SAMPLE = DATA / "format-2.pardon"


@pytest.fixture
def run(capsys, tmp_path):
    def run(*arguments, text=None):
        if text is not None:
            (tmp_path / "file").write_text(text)
            arguments += (tmp_path / "file",)
        assert main(list(map(str, arguments))) == 0
        output = capsys.readouterr().out
        return json.loads(output) if "--json" in arguments else output

    return run


@pytest.mark.parametrize("name", GAMES)
def test_what_show_prints_is_read_again(run, name):
    game = wander(deal(name, 1), 1, 60)
    shown = run("show", "--json", text=api.dumps(game))
    assert "layout" not in shown
    assert run("show", "--json", text=json.dumps(shown)) == shown
    del shown["deal"]
    bare = run("show", "--json", text=json.dumps(shown))
    assert (bare["layout"], bare["moves"]) == (game.position.describe(), [])
    text = run("show", text=api.dumps(game))
    again = run("show", text=text).splitlines()
    assert again[0] == f"{game.rules.title}, layout, normal, moves played: 0"
    assert again[1:] == text.splitlines()[1:]


def test_what_show_prints_of_addiction_keeps_its_rules(run):
    game = case("montana: a reshuffle with gaps at random")
    again = api.loads(run("show", text=api.dumps(game))).position
    assert (again.rules, again.places, again.round) == (game.rules, game.position.places, 2)


@pytest.mark.parametrize("command", ["solve", "advise", "review"])
def test_a_text_answer_on_a_layout_names_its_game(run, command):
    rows = str(case("montana: lost").position)
    assert run(command, text=rows).endswith("\nrules: Pardon!, normal (shuffles=3), round 3 of 3\n")
    told = run(command, "--game=montana", text=rows)
    assert told.endswith("\nrules: Montana, normal (shuffles=3, gaps=runs), round 3 of 3\n")


def test_the_text_is_about_this_round_and_the_json_about_the_game(run):
    start = deal("pardon", 14).position
    verdict, moves, _, *form, _ = run("solve", text=str(start)).splitlines()
    end = api.loads(str(start)).play_all(map(api.Move.parse, moves.split())).position
    assert end.placed == max(map(sum, RoundSearch(start.places, Budget(), math.inf).ends))
    assert verdict.startswith(f"not winnable in this round; the runs reach at most {end.placed} of")
    after = end.play(api.Move.parse("shuffle"))
    for number, (row, length) in enumerate(zip(after.rows, end.runs, strict=True), 1):
        form[number] += " ".join(map(str, row[length + 1 :]))
    assert api.loads("\n".join(form)).position == after
    whole = run("solve", "--json", text=str(start))
    assert (whole["verdict"], "shuffle" in whole["moves"]) == ("winnable", True)


@pytest.mark.parametrize("game", ["pardon", "montana"])
def test_a_round_that_can_be_won_is_won_without_a_reshuffle(run, game):
    position = case(f"{game}: won", back=2).position
    text = f"{game}\n{str(position)[:-1]}2"
    verdict, moves, _ = run("solve", text=text).splitlines()
    assert verdict.startswith("winnable in this round: ")
    assert wins(position.last_round(), map(api.Move.parse, moves.split()))


def test_the_json_of_a_layout_with_moves_is_that_game(run):
    shown = run("show", SAMPLE, "--json")
    assert len(shown["moves"]) == 6
    assert run("show", "--json", text=json.dumps(shown)) == shown


def test_a_layout_is_solved_advised_on_and_reviewed(run):
    game = case("canfield: won", back=20)
    text = str(game.position)
    rules = [f"--rule={key}={value}" for key, value in game.rules.values.items()]
    moves = run("solve", *rules, "--json", text=text)["moves"]
    assert wins(game.position, map(api.Move.parse, moves))
    assert run("advise", *rules, "--json", text=text)["move"] == str(api.advise(game.position).move)
    assert len(run("review", SAMPLE, "--json")["chances"]) == 7


def test_rules_go_with_a_layout_on_standard_input_but_not_with_a_file_that_has_its_own():
    text = str(deal("canfield", 1).position)
    result = cli("show", "-", "--difficulty", "easy", "--rule", "draw=3", "--json", input=text)
    assert json.loads(result.stdout)["rules"] == deal("canfield", 1, "easy", draw=3).rules.values
    result = cli("show", SAMPLE, "--difficulty", "easy")
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "names its own rules" in result.stderr


def test_the_history_lists_a_layout_and_gives_it_back(run, home):
    sample(home, 2)
    (entry,) = [entry for entry in run("history", "--json") if entry["layout"]]
    assert not entry["counts"]
    assert run("show", "--id", entry["id"], "--json") == run("show", SAMPLE, "--json")
    assert "canfield  layout" in run("history")
    assert "hard" not in run("stats", "--csv")
