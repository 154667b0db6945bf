import json
import subprocess
import sys
from collections import Counter

import pytest

from pardon_qt.api import Game, Move, Status, Verdict, loads, solve
from pardon_qt.cli.main import main
from pardon_qt.engine.game import GAMES
from pardon_qt.solver.puzzles import puzzles
from scripts.mining.graph import Graph
from scripts.puzzles import MINES, puzzle_of
from tests import players
from tests.helpers import ROOT, cli, wins
from tests.reachable import reachable

FEWEST = {"pardon": 150, "canfield": 75, "montana": 75}
each_game = pytest.mark.parametrize("name", GAMES)


def first_of(name, level):
    return next(puzzle for puzzle in puzzles(name) if puzzle.level == level)


def has_trap(position):
    afters = (position.play(move) for move in position.moves if move.card is not None)
    return any(
        after.status is Status.PLAYING and solve(after, shorten=False).verdict is Verdict.UNWINNABLE
        for after in afters
    )


@each_game
def test_there_are_five_levels_and_each_puzzle_has_its_own_deal(name):
    listed = puzzles(name)
    assert len({puzzle.file["deal"] for puzzle in listed}) == len(listed) >= FEWEST[name]
    levels = [puzzle.level for puzzle in listed]
    assert levels == sorted(levels)
    assert all(Counter(levels)[level] >= FEWEST[name] / 5 for level in range(1, 6))


def test_ids_are_unique_and_name_the_position():
    listed = [puzzle for name in GAMES for puzzle in puzzles(name)]
    assert len({puzzle.id for puzzle in listed}) == len(listed)
    file = listed[0].file  # Progress is kept by id, so its form must stay.
    assert listed[0].id == f"pardon-{file['deal']}-{len(file['moves'])}"


@each_game
def test_every_puzzle_is_open_has_a_trap_and_is_won_by_its_solution(name):
    mine = MINES[name]
    for puzzle in puzzles(name):
        start = puzzle.game().position
        assert start.last_round() == start and not getattr(start, "hidden", ()), puzzle.id
        assert not start.finish(), puzzle.id
        assert wins(start, map(Move.parse, puzzle.solution)), puzzle.id
        assert has_trap(start), puzzle.id
        # The graph refuses to grow beyond its limit, so no try can lead to a long search.
        rating = Graph(mine).rate(mine.state_of(start))
        assert max(rating.uniform, rating.eager) <= 0.5, puzzle.id
        assert len(puzzle.solution) == rating.moves <= max(mine.longest), puzzle.id


def starred(position, dice):
    """Clicks a card that goes to its final place, if one can move."""
    placing = [move for move in position.moves if position.play(move).placed > position.placed]
    return dice.choice(placing) if placing else players.at_random(position, dice)


@each_game
@pytest.mark.parametrize("player", [starred, players.plain])
def test_simple_play_seldom_wins_at_the_highest_level(name, player):
    games = [puzzle.game() for puzzle in puzzles(name) if puzzle.level == 5]
    won = [players.played_on(player, game).status is Status.WON for game in games]
    assert sum(won) <= len(won) / 6 and not won[0]


def chance_by_iteration(graph, choices):
    """Of winning by random play. It shares nothing with the miner's way to work that out."""
    numbers = {position: number for number, position in enumerate(graph)}
    afters = [[numbers[each[move]] for move in choices(each)] for each in graph.values()]
    chances = [float(position.status is Status.WON) for position in graph]
    while True:
        before = chances[:]
        for number in reversed(range(len(afters))):
            if afters[number]:
                chances[number] = sum(chances[n] for n in afters[number]) / len(afters[number])
        if chances == before:
            return chances


@each_game
@pytest.mark.parametrize("level", [1, 3, 5])
def test_the_miner_rates_every_position_as_the_engine_and_the_solver_do(name, level):
    mine = MINES[name]
    graph, mined = reachable(first_of(name, level).game().position), Graph(mine)
    uniform, eager = zip(*(mined.rate(mine.state_of(each))[1:] for each in graph), strict=True)
    assert uniform == pytest.approx(chance_by_iteration(graph, list))
    assert eager == pytest.approx(
        chance_by_iteration(graph, lambda moves: [m for m in moves if m.card is not None] or moves)
    )
    for position, chance in list(zip(graph, uniform, strict=True))[:100]:
        verdict = solve(position, shorten=False).verdict
        assert verdict is (Verdict.WINNABLE if chance else Verdict.UNWINNABLE)


@each_game
def test_the_miner_makes_fair_puzzles_anew(name):
    """They need not be the shipped ones, since a later solver may play the deals otherwise."""
    mine, fresh = MINES[name], []
    for puzzle in puzzles(name)[::16]:
        if found := puzzle_of(mine, puzzle.file["deal"], list(range(puzzle.level, 0, -1))):
            line = [Game.start(mine.rules, found.deal, found.played.split()).position]
            for move in found.solution.split():
                line.append(line[-1].play(Move.parse(move)))
            assert line[-1].status is Status.WON
            assert has_trap(line[0]) and not line[0].finish()
            assert sum(map(has_trap, line)) >= (1, 1, 2, 2, 3)[found.level - 1]
            fresh.append(found)
    assert fresh


def test_the_reader_loads_no_search():
    code = "import sys, pardon_qt.solver.puzzles; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert [each for each in modules if "solver." in each] == ["pardon_qt.solver.puzzles"]


@each_game
def test_the_command_lists_them(name, capsys):
    assert main(["puzzles", "--game", name, "--json"]) == 0
    listed, last = json.loads(capsys.readouterr().out), puzzles(name)[-1]
    assert len(listed) == len(puzzles(name))
    assert list(listed[-1]) == ["id", "level", "file", "solution"]
    game = loads(json.dumps(listed[-1]["file"]))
    assert game == last.game()
    assert wins(game.position, map(Move.parse, listed[-1]["solution"]))
    assert main(["puzzles", "--game", name.upper()]) == 0
    assert capsys.readouterr().out.splitlines()[-1].split() == [last.id, "5", *last.solution]


@pytest.mark.parametrize(
    ("arguments", "cause"), [([], "--game"), (["--game", "chess"], "no game 'chess'")]
)
def test_the_command_names_bad_input(arguments, cause):
    result = cli("puzzles", *arguments)
    assert result.returncode == 2
    assert cause in result.stderr and len(result.stderr.splitlines()) == 1
