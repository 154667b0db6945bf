import json

import pytest

from pardon_qt.api import Status, advise, dumps
from pardon_qt.cli.main import main
from pardon_qt.cli.survey import pupil_wins
from pardon_qt.engine.game import GAMES
from pardon_qt.solver.review import review_at_once
from tests import players
from tests.helpers import answer, deal, wander


def printed(capsys, *arguments):
    assert main([*map(str, arguments)]) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize("name", GAMES)
def test_habits_are_listed_as_json_and_as_text(name, capsys):
    listed, text = (
        answer(f"habits --game {name}"),
        printed(capsys, "habits", "--game", name),
    )
    assert 3 <= len({habit["id"] for habit in listed}) == len(listed) <= 6
    for habit in listed:
        assert list(habit) == ["id", "name", "text"]
        assert all(part in text for part in habit.values())


@pytest.mark.parametrize("name", GAMES)
def test_advice_by_the_habits_is_the_pupils(name, capsys):
    told = answer(f"advise --game {name} --deal 4 --by Habits")
    advice = advise(deal(name, 4).position, by="habits")
    assert advice.habit
    assert told == {
        "move": str(advice.move),
        "line": [*map(str, advice.line)],
        "chance": None,
        "reason": str(advice.reason),
        "habit": advice.habit,
    }
    text = printed(capsys, "advise", "--game", name, "--deal=4", "--by=habits")
    assert text.splitlines() == [told["move"], told["reason"]]


def test_a_review_tells_slips_and_skill_and_keeps_its_released_keys(capsys, tmp_path):
    game, file = wander(deal("pardon", 4), 1, 400), tmp_path / "game.pardon"
    file.write_text(dumps(game))
    told, text = (
        json.loads(printed(capsys, "review", file, "--json")),
        printed(capsys, "review", file),
    )
    _, findings = review_at_once(game)
    assert told.keys() == {"chances", "mistakes", "given_away", "lost_at", "slips", "skill"}
    assert told["skill"] == findings.skill
    assert text.startswith(f"skill: {findings.skill} of 100\n")
    habits = [each.habit and each.habit.id for each in findings.mistakes]
    assert [row["habit"] for row in told["mistakes"]] == habits
    assert findings.slips
    for row, slip in zip(told["slips"], findings.slips, strict=True):
        assert row == {
            "number": slip.cursor + 1,
            "played": str(slip.played),
            "better": str(slip.line[0]),
            "line": [*map(str, slip.line)],
            "habit": slip.habit.id,
            "reason": f"{slip.harm}; {slip.reason}",
        }
        assert f"slip at move {row['number']}, {slip.played}: {slip.habit.name}." in text
        assert row["reason"] in text


def test_a_review_says_so_if_there_was_no_real_choice(capsys):
    told = answer("review --game pardon --deal 4")
    assert (told["skill"], told["slips"]) == (None, [])
    assert "too few real choices" in printed(capsys, "review", "--game=pardon", "--deal=4")


def test_a_survey_counts_the_pupils_wins_with_and_without_habits():
    survey, deals = "survey --game pardon --deals 1-6 --jobs 1 --coach --by habits", range(1, 7)
    won = sum(players.played(players.pupil, "pardon", n).status is Status.WON for n in deals)
    fewer = sum(pupil_wins(GAMES["pardon"](), ["way", "alive"], n) for n in deals)
    assert answer(survey).items() >= {"deals": 6, "won": won}.items()
    assert answer(f"{survey} --without Way --without alive")["won"] == fewer < won
