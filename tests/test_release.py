"""What the releases promised to programs and to players. Nothing here may ever be loosened."""

import hashlib
import json
import shutil
import subprocess
import sys
from contextlib import closing

import pytest

from pardon_qt import api
from pardon_qt.app.wiring import build_model
from tests.helpers import DATA, ROOT, cli
from tests.model.fake_solver import FakeSolver

HOME_1_1 = DATA / "release-1.1"  # written by commit ab82e76, with the answers that it gave there
SHOWN = {"game", "deal", "rules", "moves", "status", "legal"}
STATS = (
    "game,difficulty,played,won,lost,unaided,win_rate,current_streak,best_streak,best_seconds,"
    "fewest_moves,daily_streak"
)


def answer(arguments, **options):
    result = cli(*arguments.split(), "--json", **options)
    assert (result.returncode, result.stderr) == (0, "")
    return json.loads(result.stdout)


def test_every_name_of_the_api():
    names = "Game Move Refused Status Verdict advise deal dumps loads solve"
    assert set(api.__all__) >= set(names.split())
    game = api.deal(game="canfield", number=1, difficulty="hard", passes=0)
    move = api.Move.parse(text="8C-1")
    later = game.play(move=move)
    assert isinstance(later, api.Game)
    assert (later.deal, later.moves, later.cursor, str(move)) == (1, (move,), 1, "8C-1")
    assert later.status is later.position.status is api.Status.PLAYING
    assert later.seek(cursor=0).position == game.position
    assert move in game.position.moves
    assert game.position.play(move=move).describe() == later.position.describe()
    assert api.loads(api.dumps(game=later)) == later
    assert [status.value for status in api.Status] == ["playing", "stuck", "won", "lost"]
    assert [verdict.value for verdict in api.Verdict] == ["winnable", "unwinnable", "unknown"]
    with pytest.raises(api.Refused) as refusal:
        later.play(move)
    assert isinstance(refusal.value, ValueError)


@pytest.mark.parametrize("word", ["7H", "10S", "shuffle", "turn", "7H-F", "AC-2"])
def test_moves_of_either_game_are_parsed_without_naming_the_game(word):
    assert str(api.Move.parse(f" {word.lower()} ")) == word
    with pytest.raises(api.Refused):
        api.Move.parse(f"{word}-9")


def test_a_solution_has_four_values_and_advice_a_move_and_a_chance():
    position = api.deal("pardon", 26, "expert").position
    solution = api.solve(position=position, seconds=30, memory=500_000_000, shorten=False)
    verdict, moves, positions, seconds = solution
    assert (verdict, moves) == (api.Verdict.WINNABLE, solution.moves)
    assert (solution.verdict, solution.positions, solution.seconds) == (verdict, positions, seconds)
    assert api.solve(position, 30, 500_000_000).verdict is verdict
    advice = api.advise(position=position)
    assert (advice.move in position.moves, advice.chance) == (True, 1)


@pytest.mark.parametrize(
    ("arguments", "keys"),
    [
        ("show --game pardon --deal 1 --difficulty hard --rule shuffles=9", {*SHOWN, "rows"}),
        (
            "show tests/data/format-1.pardon",
            {*SHOWN, "reserve", "stock", "waste", "piles", "foundations"},
        ),
        ("solve --game pardon --deal 26 --seconds 9", {"verdict", "moves", "positions", "seconds"}),
        ("advise --game pardon --deal 26", {"move", "chance", "reason"}),
        (
            "survey --game pardon --deals 26-27 --difficulty hard --rule shuffles=1 --seconds 1"
            " --jobs 1",
            {"deals", "winnable", "unwinnable", "unknown", "interval", "seconds"},
        ),
        ("survey --game pardon --deals 26-26 --coach", {"deals", "won", "interval", "seconds"}),
    ],
)
def test_every_json_key(arguments, keys):
    assert set(answer(arguments)) >= keys


def test_a_game_comes_from_standard_input():
    assert answer("show -", input=(DATA / "format-1.pardon").read_text())["moves"] == ["turn"] * 2


def test_the_flags_of_the_window_and_the_desktop_command():
    usage = subprocess.check_output([sys.executable, "-m", "pardon_qt", "--help"], cwd=ROOT)
    for flag in (b"FILE", b"--game", b"--deal", b"--difficulty", b"--accessory", b"--version"):
        assert flag in usage
    assert "{install,remove}" in cli("desktop", "--help").stdout


def test_a_history_of_format_1_is_read_and_left_as_it_is(home):
    home.mkdir()
    file = shutil.copyfile(DATA / "history-1.sqlite3", home / "history.sqlite3")
    rows = answer("stats")
    assert [(r["game"], r["played"], r["won"], r["lost"]) for r in rows] == [
        ("pardon", 2, 1, 1),
        ("canfield", 1, 0, 0),
    ]
    assert set(rows[0]) >= set(STATS.split(","))
    assert cli("stats", "--csv").stdout.splitlines()[0] == STATS
    assert len(answer("show --saved canfield")["moves"]) == 27
    assert answer("show --saved pardon")["status"] == "won"
    assert file.read_bytes() == (DATA / "history-1.sqlite3").read_bytes()


@pytest.mark.parametrize(
    ("name", "digest"),
    [
        ("format-1.pardon", "26745f85575c5472"),
        ("format-2.pardon", "b5fd028fee31c306"),
        ("history-1.sqlite3", "1dc4e48700a4fbe9"),
        ("history-2.sqlite3", "ad06c45a101fbf8b"),
        ("history-3.sqlite3", "f404615458787914"),
        ("settings-2.ini", "ac8810ab3ede5f5e"),
        ("settings-1.ini", "f87745ae2142f5d5"),
        ("release-1.1/answers.json", "bf3a847886549f71"),
        ("release-1.1/deal.pardon", "2acc971653d68203"),
        ("release-1.1/history.sqlite3", "3fb8d1ab9063d3cb"),
        ("release-1.1/layout.pardon", "75076e25622de2d7"),
        ("release-1.1/settings.ini", "78162a488032e617"),
    ],
)
def test_the_stored_samples_are_those_of_the_release(name, digest):
    assert hashlib.sha256((DATA / name).read_bytes()).hexdigest()[:16] == digest


def test_a_deal_number_may_be_text_and_a_move_its_notation():
    game = api.deal("pardon", "1").play("2h")
    assert (game.deal, game.moves) == (1, (api.Move.parse("2H"),))
    assert api.loads(api.dumps(game)) == game


def test_the_names_that_release_1_1_added_to_the_api():
    game = api.loads((HOME_1_1 / "layout.pardon").read_bytes())
    assert game.layout == game.seek(0).position
    assert api.deal("pardon", 1).layout is None
    cards = json.dumps({"rows": api.deal("pardon", 9).position.describe()["rows"]})
    typed = api.loads(data=cards, difficulty="hard", shuffles=5)
    assert json.loads(api.dumps(typed))["rules"] == {"shuffles": 5}


@pytest.mark.parametrize("name", ["deal.pardon", "layout.pardon"])
def test_a_game_file_of_release_1_1_is_written_back_as_it_was(name):
    """So that release can open the game files of every later one."""
    text = (HOME_1_1 / name).read_text()
    assert api.dumps(api.loads(text)) == text


def test_the_json_keys_and_flags_that_release_1_1_added(home):
    shutil.copytree(HOME_1_1, home)
    assert "layout" in answer("show tests/data/release-1.1/layout.pardon")
    assert "line" in answer("advise --game pardon --deal 26")
    review = answer("review --id 2")
    assert set(review) >= {"chances", "mistakes", "given_away", "lost_at"}
    assert set(review["mistakes"][0]) >= {"number", "played", "better", "line", "cost", "story"}
    assert len(answer("history --last 2")) == 2
    usage = subprocess.check_output([sys.executable, "-m", "pardon_qt", "--help"], cwd=ROOT)
    assert b"--self-test FOLDER" in usage


@pytest.mark.parametrize(
    ("game", "digest"), [("pardon", "159b7ad77bbcd797"), ("canfield", "ecadd79ab7895f1b")]
)
def test_the_puzzles_of_release_1_1_keep_their_ids_and_positions(game, digest):
    puzzles = answer(f"puzzles --game {game}")
    assert set(puzzles[0]) >= {"id", "level", "file", "solution"}
    named = sorted(
        (puzzle["id"], api.dumps(api.loads(json.dumps(puzzle["file"])))) for puzzle in puzzles
    )
    assert hashlib.sha256(json.dumps(named).encode()).hexdigest()[:16] == digest


def assert_holds(new, old):
    """A later release may add keys, but change no value."""
    if isinstance(old, dict):
        for key, value in old.items():
            assert_holds(new[key], value)
    elif isinstance(old, list):
        for pair in zip(new, old, strict=True):
            assert_holds(*pair)
    else:
        assert new == old


def assert_the_answers_of_release_1_1():
    for arguments, old in json.loads((HOME_1_1 / "answers.json").read_text()).items():
        assert_holds(answer(arguments), old)


def test_a_home_of_release_1_1_is_read_and_left_as_it_is(home):
    shutil.copytree(HOME_1_1, home)
    assert_the_answers_of_release_1_1()
    assert (home / "history.sqlite3").read_bytes() == (HOME_1_1 / "history.sqlite3").read_bytes()


def test_a_home_of_release_1_1_opens_whole(home, qapp):
    shutil.copytree(HOME_1_1, home)
    for _ in ("the start that migrates", "the next start"):
        with closing(build_model(FakeSolver())) as model:
            options, settings = model.options, model.settings
            assert (options.deck, options.sound) == ("/opt/Karten; alt/Blatt.svg", True)
            assert (options.felt, options.look_ahead, options.language) == ("blue", False, "de")
            assert (settings.rules["pardon"].shuffles, settings.rules["canfield"].passes) == (2, 2)
            assert settings.is_solved("pardon-12-4") and len(settings.solved) == 3
            assert api.dumps(model.game) == (HOME_1_1 / "deal.pardon").read_text()
            assert len(model.game.moves) == model.game.cursor + 1  # The move to redo is there.
            assert model.session.find(3).figures is None  # Those of that release are made anew.
            assert model.problems.unread == []
            settings.save()
    assert_the_answers_of_release_1_1()
