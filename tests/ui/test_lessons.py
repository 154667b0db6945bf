"""Each exercise of the lessons, with every try that a player can make in it."""

import pytest

from pardon_qt.engine.base import Status
from pardon_qt.engine.game import GAMES
from pardon_qt.ui.games import lessons
from pardon_qt.ui.games.canfield.open_stock import OpenStock
from pardon_qt.ui.words import say
from tests.helpers import deal

LESSONS = {game: lessons.LESSONS[game]() for game in GAMES}
EXERCISES = {
    f"{game}-{number}-{step}": exercise
    for game in GAMES
    for number, lesson in enumerate(LESSONS[game], 1)
    for step, exercise in enumerate(lesson.exercises, 1)
}
# The sentence for a wrong try blames one card or a turn, so no other move may bring it.
TRAPS = {
    "pardon-3-2": "JD",
    "pardon-4-1": "QH",
    "pardon-4-2": "JS",
    "canfield-4-1": "4C-3",
    "canfield-4-2": "AS-3",
    "canfield-5-1": "turn",
    "montana-3-1": "2C-1 2C-2 2C-3 2C-4",
    "montana-3-2": "2S-1 2S-2 2S-4",
    "montana-4-2": "7S",
}
MOST_POSITIONS = 200  # the judge searches them while the window waits


def tries(exercise):
    """Every move in every position that has no ruling yet, as the game after it and its ruling."""
    games, seen = [exercise.game], {repr(exercise.game.position.describe())}
    for game in games:
        assert game.position.moves and not game.is_over, game.played
        assert len(games) <= MOST_POSITIONS
        for move in game.position.moves:
            after = game.play(move)
            ruling = exercise.judge(after, exercise.game.cursor)
            yield after, ruling
            cards = repr(after.position.describe())
            if ruling.right is None and cards not in seen:
                seen.add(cards)
                games.append(after)


@pytest.mark.parametrize("game", LESSONS)
def test_a_lesson_is_remembered_by_its_last_exercise(game):
    keys = [[exercise.key for exercise in lesson.exercises] for lesson in LESSONS[game]]
    assert [each[-1] for each in keys] == [f"{game}-lesson-{n}" for n in range(1, 6)]
    assert not any(key for each in keys for key in each[:-1])


@pytest.mark.parametrize("name", EXERCISES)
def test_the_solution_is_right_at_its_last_move_and_no_sooner(name):
    exercise = EXERCISES[name]
    game, rulings = exercise.game, []
    for move in exercise.solution:
        game = game.play(move)
        rulings.append(exercise.judge(game, exercise.game.cursor))
    assert [ruling.right for ruling in rulings] == [None] * (len(rulings) - 1) + [True]
    assert say(rulings[-1].words).endswith(".")


@pytest.mark.parametrize("name", EXERCISES)
def test_no_try_is_a_dead_end_and_only_the_trap_is_wrong(name):
    wrong = [(game, ruling) for game, ruling in tries(EXERCISES[name]) if ruling.right is False]
    assert {str(game.played[-1]) for game, _ in wrong} == set(TRAPS.get(name, "").split())
    for game, ruling in wrong:
        card = game.played[-1].card
        assert ("turn" if card is None else say(card)) in say(ruling.words)


def test_a_longer_way_to_the_goal_is_right_too():
    exercise = EXERCISES["pardon-2-1"]
    game = exercise.game.play("QH").play("5S")
    assert len(exercise.solution) == 1
    assert exercise.judge(game, exercise.game.cursor).right


def test_a_reshuffle_does_not_mend_a_wrong_try():
    exercise = EXERCISES["pardon-4-2"]
    game = exercise.game.play("JS")
    while game.status is Status.PLAYING:
        game = game.play(game.position.moves[0])
    assert exercise.judge(game.play("shuffle"), exercise.game.cursor).right is False


@pytest.mark.parametrize(("game", "number"), [("pardon", 5), ("canfield", 4), ("montana", 3)])
def test_a_lesson_is_played_with_the_mouse_and_then_ticked(player, game, number):
    lesson = LESSONS[game][number - 1]
    player.start(deal(game, 1))
    player.keys("Ctrl+Shift+L")
    player.button(say(lesson.title))
    for exercise in lesson.exercises:
        assert say(exercise.goal) in player.banner
        for move in exercise.solution:
            player.play(move)
        assert player.banner.startswith("Right!")
        player.keys("n")
    following = LESSONS[game][min(number, 4)]  # No lesson follows the fifth.
    assert player.window.windowTitle().startswith(f"Study – {say(following.title)} – ")
    assert "deal" not in player.window.windowTitle()
    assert player.model.shown.practice.index == (0 if number < 5 else 1)
    player.keys("Ctrl+Shift+L")
    player.button(f"✓ {say(lesson.title)}")
    assert player.game.position == lesson.exercises[0].game.position


@pytest.mark.parametrize(
    ("title", "height", "open_stock"),
    [("The foundations", 800, False), ("The threes", 800, True), ("The threes", 340, False)],
)
def test_the_stock_lies_open_only_where_it_is_explained_and_has_room(
    player, title, height, open_stock
):
    player.window.resize(800, height)
    player.keys("Ctrl+2", "Ctrl+Shift+L")
    player.button(title)
    prints = player.view.table_scene.arrangement.prints
    assert any(isinstance(each, OpenStock) for each in prints) is open_stock
