import shutil
from contextlib import closing
from datetime import date, datetime

import pytest

from pardon_qt.cli.main import main
from pardon_qt.model.play.storage import Storage
from pardon_qt.model.problems import Problems
from pardon_qt.store.daily import daily_game
from pardon_qt.store.record import Record
from pardon_qt.store.tables import Tables
from tests.helpers import CASES, DATA, answer, case, deal
from tests.store.homes import sample, sql

KEYS = ["id", "game", "deal", "difficulty", "started", "outcome", "counts", "daily", "seconds"]
WON = next(name for name, each in CASES.items() if each["shows"]["status"] == "won")


@pytest.fixture
def tables(home, qapp):
    with closing(Storage(home / "history.sqlite3", Problems())) as storage:
        yield Tables(storage, lambda name: Record(deal(name, 1)), date.today)


def play(tables, game, day):
    for cursor in range(game.cursor):
        tables.move(tables.record.game.play(game.moves[cursor]), datetime(2025, 3, day, 10))
    return tables.record.id


def lay_and_play(tables, game, day):
    tables.lay(Record(game.start(game.rules, game.deal)))
    return play(tables, game, day)


def words(game):
    return [str(move) for move in game.moves]


def test_no_history_is_an_empty_list_and_makes_no_file(home):
    assert answer("history") == []
    assert not home.exists()


def test_games_come_newest_first_with_their_outcomes(tables, capsys):
    lay_and_play(tables, deal("canfield", 7).play("turn"), 1)
    lay_and_play(tables, deal("canfield", 8).play("turn"), 2)
    tables.lay_daily(date(2025, 3, 3), deal("canfield", 9))
    play(tables, deal("canfield", 9).play("turn"), 3)
    games = answer("history")
    assert list(games[0]) == [*KEYS, "layout", "lines"]
    assert [(game["deal"], game["outcome"], game["daily"]) for game in games] == [
        (9, "open", "2025-03-03"),
        (8, "open", None),
        (7, "lost", None),
    ]
    assert all(game["counts"] is True and game["lines"] == [["turn"]] for game in games)
    assert (answer("history --last 2"), answer("history --last 0")) == (games[:2], [])
    assert answer(f"show --id {games[2]['id']}")["deal"] == 7
    main(["history", "--last", "1"])
    heading, row = map(str.split, capsys.readouterr().out.splitlines())
    assert (heading, row[1:4]) == (KEYS, ["canfield", "9", "normal"])


def test_the_present_line_comes_before_those_set_aside(tables):
    once = deal("canfield", 1, draw=1).play("turn")
    number = lay_and_play(tables, once.play("turn"), 1)
    tables.play_on(number, once.seek(0).play("8C-1"), frozenset())
    assert answer("history")[0]["lines"] == [["8C-1"], ["turn", "turn"]]


def test_a_won_game_gives_its_winning_line_whatever_came_after(tables):
    won = case(WON)
    number = lay_and_play(tables, won, 1)
    tables.seek(0)
    assert answer(f"show --id {number}")["moves"] == words(won)
    other = next(move for move in tables.record.game.position.moves if move != won.moves[0])
    tables.move(tables.record.game.play(other), "2025-03-02T10:00:00")
    assert answer(f"show --id {number}")["status"] == "won"
    (game,) = answer("history")
    assert (game["outcome"], game["lines"]) == ("won", [[str(other)], words(won)])


def test_an_open_game_is_not_in_the_win_rate(tables):
    won = case(WON)
    lay_and_play(tables, won, 1)
    lay_and_play(tables, won.seek(1), 2)
    (row,) = answer("stats")
    assert (row["played"], row["won"], row["lost"], row["win_rate"]) == (2, 1, 0, 1)


def test_a_history_of_format_1_is_read_and_stays_as_it_is(home):
    home.mkdir()
    file = shutil.copyfile(DATA / "history-1.sqlite3", home / "history.sqlite3")
    games = answer("history")
    assert len(games) == sum(row["played"] for row in answer("stats")) > 1
    for game in games:
        shown = answer(f"show --id {game['id']}")
        assert (shown["game"], shown["deal"]) == (game["game"], game["deal"])
        assert shown["moves"] == game["lines"][0][: len(shown["moves"])]
        assert (shown["status"] == "won") == (game["outcome"] == "won")
    assert file.read_bytes() == (DATA / "history-1.sqlite3").read_bytes()


@pytest.mark.parametrize("moves_today", [0, 1])
def test_an_untouched_daily_deal_is_resumed_as_todays(tables, moves_today):
    todays = daily_game("canfield", date.today())
    if moves_today:
        tables.lay_daily(date.today(), todays)
        play(tables, todays.play("turn"), 1)
    tables.lay_daily(date(2025, 3, 1), deal("canfield", 5))
    saved = answer("show --saved canfield")
    assert (saved["deal"], len(saved["moves"])) == (todays.deal, moves_today)


def test_a_list_of_no_games_does_not_say_that_none_was_played(tables, capsys):
    lay_and_play(tables, case(WON), 1)
    main(["history", "--last", "0"])
    assert capsys.readouterr().out.split() == KEYS


def test_of_two_tables_that_were_never_chosen_the_ordinary_one_is_resumed(home):
    file = sample(home, 3)
    sql(file, "UPDATE tables SET shown = 0, rowid = 100 - rowid")
    assert answer("show --saved canfield")["deal"] == 1
