"""What the releases promised to programs and to players. Nothing here may ever be loosened."""

import hashlib
import json
import shutil
import subprocess
import sys
from contextlib import closing
from datetime import date, datetime

import pytest

from pardon_qt import api
from pardon_qt.app.wiring import build_model
from pardon_qt.cli.main import main
from pardon_qt.model.play import clock
from pardon_qt.model.settings.options import Options
from tests.helpers import DATA, ROOT, answer, printed
from tests.model.fake_solver import FakeSolver

# Each release wrote its home itself (1.0 is commit ab1efd8, and 1.1 is ab82e76). Beside the files
# lie the answers that it gave there, and deal.pardon, the game that was on its table.
HOMES = {release: DATA / f"release-{release}" for release in ("1.0", "1.1", "1.2")}
SHOWN = {"game", "deal", "rules", "moves", "status", "legal"}
STATS = (
    "game,difficulty,played,won,lost,unaided,win_rate,current_streak,best_streak,best_seconds,"
    "fewest_moves,daily_streak"
)


@pytest.fixture(autouse=True)
def in_the_repository(monkeypatch):
    monkeypatch.chdir(ROOT)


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
    assert api.loads(data=api.dumps(game=later)) == later
    with pytest.raises(AttributeError):
        game.cursor = 1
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
        ("advise --game pardon --deal 26", {"move", "chance", "reason", "line"}),
        (
            "survey --game pardon --deals 26-27 --difficulty hard --rule shuffles=1 --seconds 1"
            " --jobs 1",
            {"deals", "winnable", "unwinnable", "unknown", "interval", "seconds"},
        ),
        ("show tests/data/release-1.1/layout.pardon", {*SHOWN, "layout"}),
        ("survey --game pardon --deals 26-26 --coach", {"deals", "won", "interval", "seconds"}),
    ],
)
def test_every_json_key(arguments, keys):
    assert set(answer(arguments)) >= keys


@pytest.mark.parametrize(
    ("game", "difficulty", "rules"),
    [
        ("pardon", "easy", [4]),
        ("pardon", "normal", [3]),
        ("pardon", "hard", [2]),
        ("pardon", "expert", [1]),
        ("canfield", "easy", [1, 0, "any", True]),
        ("canfield", "normal", [3, 0, "auto", False]),
        ("canfield", "hard", [3, 5, "auto", False]),
    ],
)
def test_every_difficulty_keeps_its_rules(game, difficulty, rules):
    names = ["shuffles"] if game == "pardon" else ["draw", "passes", "spaces", "partial"]
    shown = answer(f"show --game {game} --deal 999999999 --difficulty {difficulty}")
    assert [shown["rules"][name] for name in names] == rules


def test_a_game_comes_from_standard_input(monkeypatch):
    with (DATA / "format-1.pardon").open() as file:
        monkeypatch.setattr(sys, "stdin", file)
        assert answer("show -")["moves"] == ["turn"] * 2


def test_the_flags_of_the_window_and_the_desktop_command(capsys):
    usage = subprocess.check_output([sys.executable, "-m", "pardon_qt", "--help"], text=True)
    for flag in ("FILE", "--game", "--deal", "--difficulty", "--accessory", "--version"):
        assert flag in usage
    assert "--self-test FOLDER" in usage
    with pytest.raises(SystemExit):
        main(["desktop", "--help"])
    assert "{install,remove}" in capsys.readouterr().out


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
        ("release-1.0/answers.json", "24de2567f0dec79a"),
        ("release-1.0/deal.pardon", "a5ce1520875b6e5f"),
        ("release-1.0/history.sqlite3", "43ce7700a56837a3"),
        ("release-1.0/settings.ini", "2f08fd039977dbe3"),
        ("release-1.1/answers.json", "bf3a847886549f71"),
        ("release-1.1/deal.pardon", "2acc971653d68203"),
        ("release-1.1/history.sqlite3", "3fb8d1ab9063d3cb"),
        ("release-1.1/layout.pardon", "75076e25622de2d7"),
        ("release-1.1/settings.ini", "78162a488032e617"),
        ("release-1.2/answers.json", "c2f730cd21ce7d57"),
        ("release-1.2/deal.pardon", "818b29549920b2c3"),
        ("release-1.2/history.sqlite3", "7232831e79a93fdc"),
        ("release-1.2/layout.pardon", "ea312b37d7f14d12"),
        ("release-1.2/layout.txt", "efe1988a1bfca3cf"),
        ("release-1.2/settings.ini", "25814f4606d35791"),
    ],
)
def test_the_stored_samples_are_those_of_the_release(name, digest):
    assert hashlib.sha256((DATA / name).read_bytes()).hexdigest()[:16] == digest


def test_a_deal_number_may_be_text_and_a_move_its_notation():
    game = api.deal("pardon", "1").play("2h")
    assert (game.deal, game.moves) == (1, (api.Move.parse("2H"),))
    assert api.loads(api.dumps(game)) == game


def test_the_names_that_release_1_1_added_to_the_api():
    game = api.loads((HOMES["1.1"] / "layout.pardon").read_bytes())
    assert game.layout == game.seek(0).position
    assert api.deal("pardon", 1).layout is None
    cards = json.dumps({"rows": api.deal("pardon", 9).position.describe()["rows"]})
    typed = api.loads(data=cards, difficulty="hard", shuffles=5)
    assert json.loads(api.dumps(typed))["rules"] == {"shuffles": 5}


@pytest.mark.parametrize(
    "file", sorted(DATA.glob("release-*/*.pardon")), ids=lambda file: "/".join(file.parts[-2:])
)
def test_a_game_file_is_written_back_as_it_was(file):
    """So a release can open what a later one writes of the games that it knows."""
    assert api.dumps(api.loads(file.read_bytes())) == file.read_text()


def test_a_printed_table_of_montana_is_the_layout_that_release_1_2_saved():
    typed, saved = (HOMES["1.2"] / name for name in ("layout.txt", "layout.pardon"))
    assert api.loads(typed.read_bytes()).layout == api.loads(saved.read_bytes()).layout


def test_the_commands_that_release_1_1_added(home):
    shutil.copytree(HOMES["1.1"], home)
    review = answer("review --id 3")
    assert set(review) >= {"chances", "mistakes", "given_away", "lost_at"}
    assert set(review["mistakes"][0]) >= {"number", "played", "better", "line", "cost", "story"}
    assert len(answer("history --last 2")) == 2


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


def assert_the_answers_of(release):
    for arguments, old in json.loads((HOMES[release] / "answers.json").read_text()).items():
        if (release, arguments) == ("1.0", "stats"):  # Since 1.1, an open game lowers no win rate.
            old = [row | {"win_rate": round(row["won"] / ended(row), 4)} for row in old]
        assert_holds(answer(arguments), old)


def ended(row):
    return row["won"] + row["lost"]


@pytest.mark.parametrize("release", HOMES)
def test_a_home_is_read_and_left_as_it_is(home, release):
    shutil.copytree(HOMES[release], home)
    assert_the_answers_of(release)
    assert printed("stats --csv").splitlines()[0] == STATS
    for file in HOMES[release].iterdir():
        assert (home / file.name).read_bytes() == file.read_bytes()


def has_the_settings_of_1_0(settings):
    looks = {"speed": "fast", "face": "large", "felt": "grey", "back": "red", "four_colours": True}
    hands = {"one_click": True, "reshuffle_on_leave": False, "left_handed": True}
    assert settings.options == Options(**looks, **hands)
    assert (settings.rules["pardon"].shuffles, settings.rules["canfield"].passes) == (4, 2)


def has_the_settings_of_1_1(settings):
    deck = "/opt/Karten; alt/Blatt.svg"
    chosen = Options(deck=deck, sound=True, felt="blue", look_ahead=False, language="de")
    assert settings.options == chosen
    assert (settings.rules["pardon"].shuffles, settings.rules["canfield"].passes) == (2, 2)
    assert settings.is_solved("pardon-12-4") and len(settings.solved) == 3
    assert settings.geometries["window"].size() == 66


def has_the_settings_of_1_2(settings):
    chosen = Options(text_size=150, scheme="dark", gentle_only=True, show_seen_cards=True)
    assert settings.options == chosen
    assert [each.difficulty for each in settings.rules.values()] == [
        "normal",
        "casino",
        "addiction",
    ]
    assert settings.solved == {"montana-899474678-141"}
    assert settings.open_in("montana-level-1") == "montana-888809293-117"
    assert settings.missed_on("montana-1-40") == date(2026, 12, 1)
    assert not settings.note_gentle_offer("montana", 1)


@pytest.mark.parametrize(
    ("release", "check"),
    [
        ("1.0", has_the_settings_of_1_0),
        ("1.1", has_the_settings_of_1_1),
        ("1.2", has_the_settings_of_1_2),
    ],
)
def test_a_home_opens_whole(home, qapp, monkeypatch, release, check):
    monkeypatch.setattr(clock, "now", lambda: datetime(2026, 12, 24))
    shutil.copytree(HOMES[release], home)
    for _ in ("the start that migrates", "the next start"):
        with closing(build_model(FakeSolver())) as model:
            check(model.settings)
            assert api.dumps(model.game) == (HOMES[release] / "deal.pardon").read_text()
            assert len(model.game.moves) == model.game.cursor + 1  # The move to redo is there.
            for entry in answer("history"):
                assert [*map(str, model.session.find(entry["id"]).game.moves)] == entry["lines"][0]
            assert model.problems.unread == []
            model.settings.save()
    assert_the_answers_of(release)
