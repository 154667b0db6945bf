"""Each sentence of a review is held against the position that it speaks of."""

import json
from functools import cache, reduce

import pytest

from pardon_qt.api import Verdict, advise, dumps, solve
from pardon_qt.cli.review import review_as_text
from pardon_qt.engine.canfield import TURN
from pardon_qt.engine.text import Text
from pardon_qt.solver import registry
from pardon_qt.solver.answers import Advice, Mistake
from pardon_qt.solver.canfield.coach import review as canfield
from pardon_qt.solver.pardon import review as pardon
from pardon_qt.solver.review import review_at_once, slips_and_skill
from tests.helpers import after, cli, deal, wander
from tests.reasons import check_harm, false_reasons, turned_up


def by_the_hints(game, most=1000):
    while game.cursor < most and not game.is_over:
        game = game.play(advise(game.position).move)
    return game


@cache
def late_pardon_mistakes():
    """After the first round, where searches are quick."""
    found = []
    for number in range(1, 25):
        game = wander(deal("pardon", number, "easy"), 1, 400)
        for position, move in zip(game.positions, game.moves, strict=False):
            if position.placed > 22 and (loss := registry.loss(position, move)):
                found.append((position, move, loss))
    return found


@cache
def careless_canfield():
    """The first of some games that has both marks, whatever the coach's present skill."""
    for number in range(2, 12):
        game = wander(deal("canfield", number), 3, 70)
        chances, findings = review_at_once(game)
        if findings.mistakes and findings.lost_by is not None:
            return game, chances, findings
    raise AssertionError("Random play made no mistake in ten games.")


def test_pardons_better_line_keeps_the_chance_and_the_played_move_does_not():
    for position, move, (better, cost, _) in late_pardon_mistakes():
        best = advise(position).chance
        assert advise(after(position, better)).chance == best
        assert best - advise(position.play(move)).chance == cost >= 0.03


def test_each_of_pardons_sentences_is_true():
    told = set()
    for position, move, (better, _, story) in late_pardon_mistakes():
        check_harm(position, move, better, story)
        told.add(story.template)
    assert len(told) == 3


def test_the_chances_that_are_not_searched_are_those_that_a_search_gives():
    game = wander(deal("pardon", 4), 1, 400)
    chances, findings = review_at_once(game)
    assert chances == [advise(position).chance for position in game.positions]
    drops = {n: chances[n] - chances[n + 1] for n, move in enumerate(game.moves) if move.card}
    costly = sorted((n for n in drops if drops[n] >= pardon.LEAST_COST), key=drops.get)[::-1]
    assert [mistake.cursor for mistake in findings.mistakes] == costly != []
    quick = slips_and_skill(game)
    assert (quick.slips, quick.skill) == (findings.slips, findings.skill)
    cursor = quick.slips[0].cursor
    assert cursor not in [slip.cursor for slip in slips_and_skill(game, {cursor}).slips]


def test_each_of_canfields_sentences_is_true_and_names_no_hidden_card():
    """Any line will do for a better one, so that many sentences come up without a search."""
    told = set()
    easy = deal("canfield", 1, "easy")
    games = [
        wander(deal("canfield", n, "normal" if n % 3 else "hard"), 1, 90) for n in range(1, 13)
    ]
    for game in (*games, reduce(type(easy).play, solve(easy.position, shorten=False).moves, easy)):
        for cursor, position in enumerate(game.positions[:-1]):
            hidden, line = len(position.hidden), []
            for step, later in enumerate(game.positions[cursor + 1 : cursor + 9], cursor):
                line.append(game.moves[step])
                if len(later.hidden) < hidden:
                    break
            seen = position.as_seen()
            for move in set(seen.moves) - {line[0]}:
                if registry.is_free(seen, move) or (not seen.all_seen and TURN in line[:-1]):
                    continue
                harm = canfield.harm(seen, move, line)
                check_harm(seen, move, line, harm)
                told.add(harm.template)
    assert len(told) >= 9


def test_a_turn_of_a_fresh_stock_is_too_soon_where_the_better_line_plays_a_card():
    position = next(p for n in range(1, 9) if len((p := deal("canfield", n).position).moves) > 1)
    harm = canfield.harm(position.as_seen(), TURN, position.moves[:1])
    assert harm.template == "you turn the stock too soon"
    check_harm(position, TURN, position.moves[:1], harm)


def test_all_that_a_careless_game_is_told_is_true():
    game, _, findings = careless_canfield()
    assert false_reasons(game, findings) == []


def test_canfield_has_chances_between_the_ends_and_a_second_mark():
    game, chances, (found, lost_by, *_) = careless_canfield()
    assert 0 < chances[0] < 1
    verdicts = [solve(position).verdict for position in game.positions[lost_by : lost_by + 2]]
    assert verdicts == [Verdict.WINNABLE, Verdict.UNWINNABLE]
    costs = [mistake.cost for mistake in found]
    assert costs == sorted(costs, reverse=True)
    assert min(costs) >= canfield.LEAST_COST


def test_the_cards_that_were_hidden_change_no_mistake():
    game, _, (found, *_) = careless_canfield()
    position, played = game.positions[found[0].cursor], found[0].played
    other = position.with_hidden(position.hidden[::-1])
    assert other != position
    assert registry.loss(other, played) == registry.loss(position, played)
    assert registry.loss(other, played)[:2] == (found[0].better, found[0].cost)


def test_the_coachs_move_is_no_mistake_however_the_estimates_fall(monkeypatch):
    game, _, (found, *_) = careless_canfield()
    position, played = game.positions[found[0].cursor], found[0].played
    advice = advise(position)._replace(line=(played,))
    monkeypatch.setattr(canfield, "advise", lambda seen: advice)
    monkeypatch.setattr(canfield, "coach_line", lambda seen: found[0].better)
    assert registry.loss(position, played) is None


def test_a_move_of_the_line_that_the_coach_gave_earlier_is_no_mistake(monkeypatch):
    game, _, (found, *_) = careless_canfield()

    def all_that_was_played(position):
        return Advice(game.moves[game.positions.index(position) :])

    monkeypatch.setattr("pardon_qt.solver.review._hint", all_that_was_played)
    _, findings = review_at_once(game)
    assert (bool(found), findings.mistakes, findings.slips) == (True, [], [])


def test_a_loss_that_more_samples_do_not_confirm_is_left_out(monkeypatch):
    game, _, (found, *_) = careless_canfield()
    monkeypatch.setattr(canfield, "cost", lambda *of: 0.5 if of[-1] == 1 else 0.02)
    assert registry.loss(game.positions[found[0].cursor], found[0].played) is None


@pytest.mark.parametrize(("name", "number"), [("pardon", 4), ("canfield", 2)])
def test_a_game_by_the_hints_has_no_mistake_and_no_slip(name, number):
    _, findings = review_at_once(by_the_hints(deal(name, number), most=60))
    assert (findings.mistakes, findings.slips) == ([], [])


def test_a_turn_is_free_only_if_it_loses_no_card_and_no_pass():
    game = wander(deal("canfield", 2), 3, 70)
    for position in game.positions:
        kept = turned_up(position) == turned_up(position.play(TURN))
        assert registry.is_free(position, TURN) == kept
    assert not registry.is_free(deal("canfield", 2, "hard").position, TURN)


def test_the_command_line_tells_the_same():
    game = wander(deal("pardon", 4), 1, 400)
    told = json.loads(cli("review", "-", "--json", input=dumps(game)).stdout)
    assert len(told["chances"]) == len(game.positions)
    rows = [(row["number"], row["played"], row["better"], row["cost"]) for row in told["mistakes"]]
    mistakes = review_at_once(game)[1].mistakes
    assert rows == [(m.cursor + 1, str(m.played), str(m.better[0]), m.cost) for m in mistakes]
    assert told["given_away"] == sum(cost for *_, cost in rows)
    assert told["mistakes"][0]["story"] in cli("review", "-", input=dumps(game)).stdout
    hint = json.loads(cli("advise", "-", "--json", input=dumps(game.seek(60))).stdout)
    assert hint["line"] == [str(move) for move in advise(game.positions[60]).line]


@pytest.mark.parametrize(("passes", "told"), [(0, True), (1, False), (9, False)])
def test_with_limited_passes_no_chance_and_no_cost_is_told(passes, told):
    game = deal("canfield", 2, passes=passes)
    chances, findings = review_at_once(game)
    assert (advise(game.position).chance is not None) == (chances != [None]) == told
    mistake = Mistake(0, TURN, (TURN,), 0.2, Text("hard to see"))
    assert ("20%" in review_as_text(findings._replace(mistakes=[mistake]))) == told
