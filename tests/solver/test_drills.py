import json
import random

import pytest

from pardon_qt.api import Game, Move, loads
from pardon_qt.cli.main import main
from pardon_qt.engine.base import card_moves
from pardon_qt.engine.game import GAMES
from pardon_qt.solver.drills import drills, example, point_of, within
from pardon_qt.solver.habits import HABITS
from pardon_qt.solver.registry import solver_of
from scripts.drills import drills_of
from tests import players
from tests.helpers import cli, deal

each_habit = pytest.mark.parametrize(
    ("name", "habit"), [(name, habit.id) for name in GAMES for habit in HABITS[name]]
)


def line_of(drill):
    return tuple(map(Move.parse, drill.puzzle.solution))


@each_habit
def test_a_habit_has_twenty_short_drills_from_early_in_the_game(name, habit):
    listed = [example(name, habit), *drills(name, habit)]
    assert len({drill.puzzle.id for drill in listed}) == len(listed) > 20
    for drill in listed:
        game, line = drill.puzzle.game(), line_of(drill)
        # Progress is kept by id, so its form must stay.
        assert drill.puzzle.id == f"{name}-{habit}-{game.deal}-{game.cursor}"
        assert game.position.placed <= 20 and game.position.all_seen
        assert 2 <= card_moves(line) <= drill.most_card_moves <= 8
        assert point_of(game.position, line, habit), drill.puzzle.id


@each_habit
def test_the_tempting_move_misses_the_point_and_is_worse_by_the_coach(name, habit):
    for drill in drills(name, habit)[:2]:
        start, line = drill.puzzle.game().position, line_of(drill)
        point, tempting = point_of(start, line, habit), players.plain(start, random.Random(0))
        reachable = within(start.play(tempting), drill.most_card_moves - 1)
        assert not any(point.is_there(position) for _, position in reachable)
    assert solver_of(start).lead(start.as_seen(), tempting, line, False) > 0.01


def test_turns_are_free_and_no_search_goes_beyond_a_reshuffle():
    start = deal("canfield", 1).position
    assert {len(each.waste) for _, each in within(start, 0)} == {*range(0, 34, 3), 34}
    stuck = players.played(players.plain, "pardon", 1)
    stuck = stuck.positions[stuck.moves.index(Move.parse("shuffle"))]
    assert list(within(stuck, 8)) == [(0, stuck)]


def test_the_miner_finds_a_shipped_drill_anew():
    puzzle = min((drill.puzzle for drill in drills("pardon", "way")), key=lambda p: p.game().cursor)
    ((habit, found),) = drills_of(deal("pardon", puzzle.file["deal"]), ["way"])
    start = Game.start(puzzle.game().rules, found.deal, found.played.split()).position
    assert point_of(start, [*map(Move.parse, found.solution.split())], habit)


@pytest.mark.parametrize("name", GAMES)
def test_the_command_lists_them(name, capsys):
    habit = HABITS[name][1].id
    assert main(["puzzles", "--game", name, "--habit", habit.upper(), "--json"]) == 0
    listed, last = json.loads(capsys.readouterr().out), drills(name, habit)[-1].puzzle
    assert list(listed[-1]) == ["id", "level", "file", "solution"]
    assert (listed[-1]["id"], loads(json.dumps(listed[-1]["file"]))) == (last.id, last.game())


def test_the_command_names_an_unknown_habit():
    result = cli("puzzles", "--game", "pardon", "--habit", "luck")
    assert result.returncode == 2
    assert "'luck' is none of the habits" in result.stderr
