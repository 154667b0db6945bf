from functools import cache

from pardon_qt.model.study.practice import slips_course
from pardon_qt.solver.review import review_at_once
from tests.helpers import deal, wander


@cache
def game_with_slips():
    game = wander(deal("pardon", 4), 1, 400)
    return game, review_at_once(game)[1].slips


def test_a_wrong_try_is_taken_back_marked_and_explained_and_then_the_right_one_is_praised(player):
    game, (slip, *_) = game_with_slips()
    player.model.shown.practise(slips_course(game, [slip]))
    player.play(slip.played)
    player.wait(lambda: player.banner.startswith("Not this way."))
    assert (player.game.cursor, player.view.attention.mistake) == (slip.cursor, slip.played)
    assert "should wait until" in player.banner or "behind the king" in player.banner
    for move in slip.line:
        if not player.model.shown.practice.done:
            player.play(move)
    player.wait(lambda: player.banner.startswith("Right!"))


def test_a_nudge_comes_before_the_solution(player):
    game, (slip, *_) = game_with_slips()
    player.model.shown.practise(slips_course(game, [slip] * 3))
    for _ in range(2):
        assert "Show me" not in [button.text() for button in player.window.banner.buttons]
        player.button("A nudge")
        assert str(slip.habit.text) in player.banner
        player.button("Show me")
        assert player.banner.startswith("This is the way. The first card to move is the ")
        assert player.game.moves[slip.cursor :] == slip.line
        player.button("Next")
