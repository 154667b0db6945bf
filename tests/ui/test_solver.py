from contextlib import suppress

import psutil
import pytest

from pardon_qt.api import Verdict, solve
from pardon_qt.engine.base import Status
from pardon_qt.ui.words import shortened
from tests.helpers import case, deal, wander
from tests.ui.player import play_until_lost

SLOW = deal("canfield", 66, spaces="waste")  # the solver cannot decide this in time


def solver_process(player):
    found = []

    def is_alive():
        # On Windows, a killed process is gone before Qt has forgotten its number.
        if (process := player.model.solver.process) and process.processId():
            with suppress(psutil.NoSuchProcess):
                found.append(psutil.Process(process.processId()))
        return found

    player.wait(is_alive)
    return found[0]


def test_no_solver_starts_before_it_is_needed(player):
    player.play(player.start(deal("pardon", 1)).position.moves[0])
    player.qtbot.wait(700)
    assert player.model.solver.process is None


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (deal("pardon", 26, "expert"), "Winnable"),
        (deal("pardon", 28, "expert"), "Not winnable"),
        (deal("pardon", 26), "Winnable in this round"),
        (deal("pardon", 28), "Not winnable in this round"),
        (wander(deal("canfield", 8), 1, 2), "Not winnable"),
    ],
)
def test_the_status_bar_tells_whether_the_game_can_be_won(player, game, words):
    player.choose(show_verdict=True)
    player.start(game)
    player.wait(lambda: player.verdict == words)
    assert player.session.record.aided


def test_a_new_deal_gets_no_answer_that_was_meant_for_the_last(player):
    player.choose(show_verdict=True)
    player.start(SLOW)
    solver_process(player)
    told = set()
    player.model.advisor.judged.connect(lambda: told.add(str(player.model.advisor.verdict)))
    player.start(deal("canfield", 2))
    player.wait(lambda: player.model.advisor.verdict)
    player.wait(lambda: not player.model.solver.busy)
    assert told == {"None", "Winnable"}


def test_a_killed_solver_starts_again_and_in_the_end_gives_unknown(player):
    player.choose(show_verdict=True)
    player.start(SLOW)
    for _ in range(2):
        process = solver_process(player)
        process.kill()
        player.wait(lambda process=process: not process.is_running())
    player.wait(lambda: "Unknown" in player.verdict)
    player.start(deal("canfield", 2))
    player.wait(lambda: player.verdict == "Winnable")


def test_quitting_while_it_thinks_leaves_no_process(player):
    player.choose(show_verdict=True)
    player.start(SLOW)
    process = solver_process(player)
    player.reopen()
    assert not process.is_running()


def test_the_lost_banner_leads_back_to_the_last_winnable_position(player):
    play_until_lost(player, 26)
    player.keys("Ctrl+B")
    player.wait(lambda: player.message.startswith("This move lost the game"))
    verdicts = [solve(p).verdict for p in player.game.positions[player.game.cursor :][:2]]
    assert verdicts == [Verdict.WINNABLE, Verdict.UNWINNABLE]


def test_a_deal_that_was_never_winnable_is_called_so(player):
    play_until_lost(player, 28)
    player.keys("Ctrl+L")
    player.wait(lambda: player.message == "This deal could not be won, however you played.")
    assert (player.game.status, player.window.windowTitle()[:5]) == (Status.LOST, "Study")


@pytest.mark.soak
def test_only_winnable_deals_come_also_when_asked_for_faster_than_they_are_found(player):
    player.start(deal("pardon", 28, "expert"))
    player.model.settings.change(player.model.options, {"pardon": player.game.rules})
    player.choose(winnable_only=True)
    player.keys("Ctrl+N")
    stopgap = player.game
    player.wait(lambda: player.game != stopgap)
    assert solve(player.game.position, shorten=False).verdict is Verdict.WINNABLE
    player.wait(lambda: player.session._dealer._ready[stopgap.rules])
    player.keys("Ctrl+N")
    assert solve(player.game.position, shorten=False).verdict is Verdict.WINNABLE


@pytest.mark.parametrize("game", [deal("pardon", 4), case("canfield: won", back=12)])
def test_a_hint_shows_a_move_with_its_reason_and_is_an_aid(player, game):
    player.start(game)
    player.keys("h")
    player.wait(lambda: player.view.attention.hint)
    assert player.view.attention.hint in player.game.position.moves
    assert player.message.startswith(
        shortened(
            f"Hint: {player.scene.presenter.describer.in_words(player.view.attention.hint)}; "
        )
    )
    assert player.session.record.aided


def test_a_move_drops_the_hint_that_was_asked_for(player):
    player.start(deal("pardon", 4))
    player.button("Hint")
    player.play(player.game.position.moves[0])
    player.qtbot.wait(1000)
    assert (player.view.attention.hint, player.session.record.aided) == (None, False)


def test_the_chance_is_shown_for_pardon_only(player):
    player.choose(show_chance=True)
    player.start(deal("pardon", 26))
    player.wait(lambda: "Chance with best play: 100%" in player.figures)
    player.keys("Ctrl+2")
    player.qtbot.wait(500)
    assert "Chance" not in player.figures
    assert not player.session.record.aided


@pytest.mark.soak
def test_rules_under_which_nothing_can_be_won_are_named(player):
    rules = {"canfield": deal("canfield", 1, passes=1).rules}
    player.model.settings.change(player.model.options._replace(winnable_only=True), rules)
    player.wait(lambda: player.banner.startswith("No winnable deal of Canfield was found"))
    player.qtbot.wait(50)
    player.wait(lambda: not player.model.solver.busy)
