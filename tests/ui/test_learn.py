import random

import pytest
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea

from pardon_qt.api import Verdict, solve
from pardon_qt.engine.game import GAMES
from pardon_qt.engine.text import Text
from pardon_qt.model.study.practice import Course, try_again_exercise
from pardon_qt.solver.habits import HABITS
from pardon_qt.solver.puzzles import puzzles
from pardon_qt.ui.words import brief, say
from tests.helpers import deal, wander
from tests.players import plain


def learn(player, choice):
    player.keys("Ctrl+Shift+L")
    player.button(choice)


def level_one(game, solved):
    return f"Level 1: {solved} of {sum(puzzle.level == 1 for puzzle in puzzles(game))}"


@pytest.mark.parametrize("game", GAMES)
def test_a_puzzle_tells_a_lost_try_at_once_and_a_solved_one_is_remembered(player, game):
    own = player.start(deal(game, 1))
    learn(player, level_one(game, 0))
    player.button("1")
    first, solution = player.game, player.model.shown.practice.exercise.solution
    assert "Win from here" in player.banner
    for right in solution:
        position = player.game.position
        losing = [
            m for m in position.moves if solve(position.play(m)).verdict is Verdict.UNWINNABLE
        ]
        if losing:
            break
        player.play(right)
    player.play(losing[0])
    player.wait(lambda: player.banner.startswith("Not this way."))
    player.button("Try again")
    assert player.game == first
    for move in solution:
        player.play(move)
    assert player.banner.startswith("Right!")
    player.keys("n")
    assert "(2 of " in player.banner
    assert "). Win from here." in player.banner
    player.keys("Esc")
    assert (player.game, player.session.record.aided) == (own, False)
    player.reopen()
    learn(player, level_one(game, 1))
    player.button("✓ 1")
    assert player.game == first


def test_a_skipped_puzzle_keeps_its_number_and_a_new_start_returns_to_the_open_one(player):
    learn(player, level_one("pardon", 0))
    player.keys("Return")
    player.button("Skip")
    player.button("Skip")
    third = player.game
    player.reopen()
    learn(player, level_one("pardon", 0))
    assert QApplication.focusWidget().accessibleName() == "Puzzles, level 1 (3 of 32)"
    player.keys("Return")
    assert player.game == third
    assert "(3 of 32)" in player.banner


@pytest.mark.parametrize("game", HABITS)
def test_a_habit_s_lesson_tells_its_worth_and_leads_to_its_drills(player, game):
    habit = HABITS[game][1]
    player.start(deal(game, 1))
    learn(player, say(habit.name))
    labels = [label.text() for label in player.dialog.findChildren(QLabel)]
    assert f"This alone wins {habit.worth} more games in 100." in labels
    player.keys("Return")
    assert say(habit.text) in player.banner
    for move in player.model.shown.practice.exercise.solution:
        player.play(move)
    assert player.banner.startswith("Right! This lesson is done.")
    player.keys("n")
    assert "(1 of 20). Your goal" in player.banner
    player.play(plain(player.game.position, random.Random(0)))
    player.wait(lambda: player.banner.startswith("Not this way."))
    player.button("A nudge")
    card = next(move.card for move in player.model.shown.practice.exercise.solution if move.card)
    assert f"The first card to move is the {say(card)}." in player.banner
    labels = filter(QLabel.isVisible, player.window.banner.findChildren(QLabel))
    assert any(label.text().endswith(f"is the {brief(card)}.") for label in labels)
    for move in player.model.shown.practice.exercise.solution:
        player.play(move)
    learn(player, f"✓ {say(habit.name)}")
    assert QApplication.focusWidget().text() == "2"


def test_no_worth_is_claimed_where_none_could_be_measured(player):
    player.start(deal("montana", 1))
    learn(player, "Keep the gaps alive")
    labels = [label.text() for label in player.dialog.findChildren(QLabel)]
    assert "Drills" in labels
    assert not any("in 100" in text for text in labels)


def test_learn_grows_for_a_habit_s_page(player):
    player.start(deal("pardon", 1))
    player.keys("Ctrl+Shift+L")
    player.dialog.resize(400, 400)
    player.button(say(HABITS["pardon"][0].name))
    (page,) = filter(QScrollArea.isVisible, player.dialog.findChildren(QScrollArea))
    assert page.viewport().width() >= page.widget().width()


def test_a_mistake_comes_back_under_learn(player):
    player.start(deal("pardon", 4))
    player.rush(wander(deal("pardon", 4), 1, 400).moves)
    lost = player.game
    player.wait(lambda: player.session.record.figures)
    skill, slips = player.session.record.figures
    assert player.banner.endswith(f"skill: {skill}.")
    learn(player, "Pardon!")
    player.button(f"{len(slips)} mistakes")
    assert player.game.position == lost.positions[slips[0].cursor]
    player.play(lost.moves[slips[0].cursor])
    player.wait(lambda: player.banner.startswith("Not this way."))
    player.keys("Esc", "Ctrl+Shift+L")
    assert "Back tomorrow: 1" in [label.text() for label in player.dialog.findChildren(QLabel)]


def test_a_mistake_can_be_left_for_later(player):
    game = wander(deal("pardon", 4), 1, 5)
    made = (try_again_exercise(game, n, game.moves[n:], "run", f"slip-{n}") for n in (0, 1))
    course = Course(Text("Your mistakes"), tuple(each._replace(comes_back=True) for each in made))
    player.model.shown.practise(course)
    player.button("Skip")
    assert player.game.position == game.positions[1]
    assert player.model.settings.missed_on("slip-0") is None


def test_the_first_start_offers_the_lessons(player):
    player.button("Learn…", player.window.banner)
    player.keys("Return")
    assert player.model.shown.practice.course.exercises[-1].key == "pardon-lesson-1"


@pytest.mark.parametrize("key", ["F2", "Ctrl+T"])
def test_a_deal_from_a_puzzle_is_of_its_patience_and_gives_up_no_game_of_the_other(player, key):
    player.start(deal("pardon", 1))
    player.play("2H")
    own = player.session.record
    player.keys("Ctrl+Shift+L")
    player.button("Canfield")
    player.button(level_one("canfield", 0))
    player.button("1")
    assert player.window.menu_actions.games["canfield"].isChecked()
    player.keys(key)
    assert (player.game.rules.game, player.model.shown.study) == ("canfield", None)
    assert own.in_progress


def test_left_and_right_go_from_column_to_column(player):
    player.keys("Ctrl+Shift+L", "Down")
    second_lesson = QApplication.focusWidget()
    player.keys("Right", "Right")
    assert QApplication.focusWidget().text().startswith("Level 2")
    player.keys("Right", "Left", "Left")
    assert QApplication.focusWidget() is second_lesson


def test_the_keys_go_through_a_level_and_escape_returns_to_its_button(player):
    player.keys("Ctrl+Shift+L", "Right", "Right", "Down", "Return", "Down", "Right")
    assert QApplication.focusWidget().text() == "10"
    player.keys("Esc")
    assert QApplication.focusWidget().text().startswith("Level 2")
    player.keys("Esc")
    assert player.dialog is None
