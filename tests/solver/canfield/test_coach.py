from dataclasses import replace

import pytest

from pardon_qt.api import advise
from pardon_qt.engine.base import Move, Status
from pardon_qt.engine.canfield import HOME, TURN, Canfield, CanfieldRules
from pardon_qt.engine.cards import shuffled
from pardon_qt.solver.canfield.coach import advice as coach
from pardon_qt.solver.canfield.coach import chance as canfield_chance
from pardon_qt.solver.canfield.coach import guesses
from pardon_qt.solver.canfield.coach.chance import chance
from pardon_qt.solver.canfield.coach.turns import Route, quick_win
from pardon_qt.solver.canfield.coach.ways import ways
from pardon_qt.solver.canfield.convert import graph_of, moves_of
from tests import layouts
from tests.helpers import after, card, deal, wander


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr(coach, "SAMPLES_PER_STAGE", (2,))
    monkeypatch.setattr(coach, "STATES_PER_SAMPLE", 30)
    monkeypatch.setattr(coach, "STATES_FOR_WAYS", (40, 400))
    monkeypatch.setattr(guesses, "MAX_STATES", 400)
    monkeypatch.setattr(canfield_chance, "SAMPLES", 1)
    monkeypatch.setattr(canfield_chance, "SAMPLES_OF_THE_STOCK", 1)
    yield
    coach._best_ways.cache_clear()
    coach._try.cache_clear()
    guesses.nearest_to_a_win.cache_clear()


def looked_through(number):
    return after(deal("canfield", number).position, [TURN] * 12)


def hints(position):
    """Each position and its advice, when whole lines are followed."""
    while (advice := advise(position)).line:
        yield position, advice
        position = after(position, advice.line)


def without_its_habit(reason):
    if reason is None or reason.template.startswith("habit"):
        return None
    return reason.values.get("second", reason)


def alike(position, seed):
    return position.with_hidden(shuffled(position.hidden, seed))


@pytest.mark.parametrize("difficulty", ["normal", "hard"])
@pytest.mark.parametrize("seed", range(1, 6))
def test_canfield_advice_knows_no_hidden_card(difficulty, seed, hasty):
    position = wander(deal("canfield", seed, difficulty), seed, 6 * seed).position
    under = len(position.reserve) - 1
    unseen = position.stock if position.current_pass == 1 else ()
    cards = shuffled(position.reserve[:under] + unseen, seed)
    other = replace(
        position,
        reserve=cards[:under] + position.reserve[under:],
        stock=cards[under:] or position.stock,
    )
    assert other != position
    assert other.as_seen() == position.as_seen()
    assert advise(other) == advise(position)
    assert chance(other) == chance(position)
    assert advise(position).chance == (None if position.rules.passes else chance(position))


@pytest.mark.parametrize(
    "rules",
    [{}, {"passes": 1}, {"passes": 3}, {"partial": True}, {"spaces": "any", "partial": True}],
    ids=str,
)
@pytest.mark.parametrize("draw", [pytest.param(1, marks=pytest.mark.soak), 3])
def test_following_canfield_hints_ends_the_game(rules, draw, hasty, monkeypatch):
    monkeypatch.setattr("pardon_qt.solver.canfield.coach.turns.BEAM_WIDTH", 2)
    monkeypatch.setattr(coach, "chance", lambda seen: None)  # It has no say in the moves.
    position, met = wander(deal("canfield", 1, draw=draw, **rules), 1, 9).position, set()
    while move := advise(position).move:
        position = position.play(move)
        key = position if "passes" in rules else replace(position, current_pass=0)
        assert (key, position.all_seen) not in met or move.card is None
        met.add((key, position.all_seen))
        assert position.current_pass < 150
    assert position.status in (Status.WON, Status.LOST)


@pytest.mark.parametrize(("reserve", "certain"), [("KC QC", True), ("KC QC JC", False)])
def test_a_win_is_certain_only_if_no_card_is_guessed(reserve, certain):
    cards = tuple(map(card, reserve.split()))
    piles = tuple((card(name),) for name in ("KH", "KS", "KD", "QD"))
    position = Canfield(CanfieldRules(), 1, cards, (), (), piles, (13 - len(cards), 12, 12, 11))
    assert advise(position).chance > 0.8
    assert (advise(position).chance == 1) == certain


def test_a_line_ends_at_its_point_and_a_turn_names_its_card(hasty):
    named = wins = 0
    for number in range(1, 5):
        for position, advice in hints(looked_through(number)):
            before = after(alike(position, number), advice.line[:-1])
            if advice.chance == 1:
                wins += 1
                assert before.play(advice.line[-1]).status is Status.WON
            elif "reserve" in str(reason := without_its_habit(advice.reason)):
                assert len(before.reserve) == len(position.reserve)
                assert len(before.play(advice.line[-1]).reserve) == len(position.reserve) - 1
                if advice.move == TURN:
                    named += 1
                    wanted = next(move.card for move in advice.line if move != TURN)
                    assert reason.values["why"].values["card"] == wanted
    assert named
    assert wins


def test_a_card_that_no_pile_needs_goes_home_before_the_first_look(hasty):
    starts = (deal("canfield", number).position for number in range(1, 200))
    position = next(start for start in starts if start.reserve[-1].rank == start.base)
    assert advise(position).line == (Move(position.reserve[-1], HOME),)


def test_no_way_lets_a_space_take_a_base_card_and_a_hidden_one_after_it():
    piles = tuple((card(name),) for name in ("KH", "KS", "KD", "QD"))
    reserve = tuple(card(f"{rank}C") for rank in (*"KQJ", "10", *"98765432A"))
    graph, start = graph_of(Canfield(CanfieldRules(), 1, reserve, (), (), piles, (0, 12, 12, 11)))
    assert [way.state[0] for way in ways(graph, start, 100, 100)] == [12]


def test_of_equal_ways_the_one_with_fewer_turns_is_taken(hasty, monkeypatch):
    monkeypatch.setattr(coach, "value", lambda *_: 0.5)
    monkeypatch.setattr(coach, "_worth", lambda _: 0.5)
    monkeypatch.setattr(coach, "CARD_COST", 0)
    choices = 0
    for number in range(1, 9):
        position = looked_through(number).play(TURN).as_seen()
        found = ways(*graph_of(position), *coach.STATES_FOR_WAYS)
        turns = {list(moves_of(position, way.steps)).count(TURN) for way in found}
        if len(turns) > 1:
            choices += 1
            assert advise(position).line.count(TURN) == min(turns)
    assert choices


def test_a_known_win_is_played_with_fewer_turns():
    position = looked_through(1)
    graph, state = graph_of(position)
    steps, won = guesses.nearest_to_a_win(graph.rules, graph.reserve, state)
    assert won
    quick = quick_win(graph, Route(state, len(position.waste)), steps)
    moves = list(moves_of(position, quick.steps))
    assert after(position, moves).status is Status.WON
    assert quick.turns == moves.count(TURN) < list(moves_of(position, steps)).count(TURN)


def test_free_turns_leave_the_chance_as_it_is():
    position = looked_through(2)
    (told,) = {chance(after(position, [TURN] * turns)) for turns in range(15)}
    assert 0 < told < 1
    assert chance(position, effort=3) != told


def test_a_search_that_always_wants_a_later_card_does_not_turn_for_ever(monkeypatch):
    def farthest(rules, reserve, start, known_win):
        steps = [(step,) for step, _ in graph.all_successors(start.state) if step[2] is not None]
        return max(steps, key=lambda first: start.along(graph, first).turns)

    monkeypatch.setattr(coach, "_quick_win", farthest)
    graph, state = graph_of(looked_through(3))
    starts = [Route(state, waste) for waste in (*range(0, 34, 3), 34)]
    assert all(start.along(graph, farthest(None, None, start, ())).turns for start in starts)
    assert not all(
        start.along(graph, coach._to_the_win(graph, start, ())).turns for start in starts
    )


@pytest.mark.parametrize("turns", [3, 12])
def test_the_chance_knows_no_hidden_card(turns):
    position = after(deal("canfield", 2).position, [TURN] * turns)
    assert chance(alike(position, 1)) == chance(position)


def test_a_search_that_is_too_short_to_decide_tells_no_loss():
    position = layouts.canfield(1, reserve=0).position
    assert advise(position).chance > 0.3
