import pytest
from PySide6.QtWidgets import QApplication, QLabel

from pardon_qt.api import Verdict, solve
from pardon_qt.solver.puzzles import puzzles
from tests.helpers import deal, wander


def learn(player, choice):
    player.keys("Ctrl+Shift+L")
    player.button(choice)


def level_one(game, solved):
    return f"Level 1: {solved} of {sum(puzzle.level == 1 for puzzle in puzzles(game))}"


@pytest.mark.parametrize("game", ["pardon", "canfield"])
def test_a_puzzle_tells_a_lost_try_at_once_and_a_solved_one_is_remembered(player, game):
    own = player.start(deal(game, 1))
    learn(player, level_one(game, 0))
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
    assert player.game != first


def test_a_mistake_comes_back_under_learn(player):
    player.start(deal("pardon", 4))
    for move in wander(deal("pardon", 4), 1, 400).moves:
        player.model.play(move)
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
    assert player.window.menu_actions.games["canfield"].isChecked()
    player.keys(key)
    assert (player.game.rules.game, player.model.shown.study) == ("canfield", None)
    assert own.in_progress


def test_left_and_right_go_from_column_to_column(player):
    player.keys("Ctrl+Shift+L", "Down")
    second_lesson = QApplication.focusWidget()
    player.keys("Right")
    assert QApplication.focusWidget().text().startswith("Level 2")
    player.keys("Right", "Left", "Left")
    assert QApplication.focusWidget() is second_lesson
