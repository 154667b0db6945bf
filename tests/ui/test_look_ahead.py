from itertools import combinations

import pytest
from PySide6.QtCore import QSizeF

from pardon_qt.engine.base import Move, Status
from pardon_qt.engine.cards import DECK
from pardon_qt.model.settings.options import Options
from pardon_qt.ui.art.deck import Deck
from pardon_qt.ui.games.grid.arrangement import ONE_LINE_BANNER
from pardon_qt.ui.games.pardon.presenter import PardonPresenter
from pardon_qt.ui.table.pen import MarkPen
from tests.helpers import card, case, deal

KINDS = ("run", "needed", "neighbour", "goal", "dead", "named", "movable", "destination", "key")


@pytest.fixture
def marked(player, monkeypatch):
    """Tells which places bear a kind of mark now: by their card, or a gap by its number."""
    drawn = []

    def watch(kind):
        draw = getattr(MarkPen, kind)

        def record(pen, rect, *more, **named):
            drawn.clear() if kind == "clear" else drawn.append((kind, rect))
            draw(pen, rect, *more, **named)

        monkeypatch.setattr(MarkPen, kind, record)

    for kind in ("clear", *KINDS):
        watch(kind)
    player.start(deal("pardon", 1))
    return lambda kind: {
        str(spot.hand[0]) if spot.hand else spot.number
        for spot in player.scene.arrangement.spots
        if any(each == kind and rect.contains(spot.rect.center()) for each, rect in drawn)
    }


def test_at_rest_gaps_name_their_cards_and_stars_show_what_the_runs_need(player, marked):
    ghosts = [slot.ghost for slot in player.scene.arrangement.slots]
    assert ghosts == [card("9S"), None, card("2H"), card("JC")]
    assert marked("needed") == {"2C", "2H", "2S", "2D"}
    assert not marked("neighbour") | marked("goal") | marked("dead")


@pytest.mark.parametrize(
    ("name", "neighbours", "goal"),
    [
        ("QD", {"JD", "KD"}, {"6H"}),
        ("AC", {"2C"}, set()),
        ("KD", {"QD"}, {"QC"}),
        ("9C", {"8C", "10C"}, set()),  # the 8C ends its row
    ],
)
def test_pointing_marks_the_neighbours_and_the_place(player, marked, name, neighbours, goal):
    player.hover(name)
    assert (marked("neighbour"), marked("goal")) == (neighbours, goal)


def test_the_cursor_looks_ahead_too(player, marked):
    player.keys("Right", "Right", "Right")
    assert marked("neighbour") == {"JD", "KD"}


def test_a_move_that_leaves_a_dead_gap_shows_a_cross(player, marked):
    player.hover("2H")
    assert (marked("destination"), marked("dead")) == ({15}, set())
    player.start(case("pardon: stuck", back=1))
    for look in (player.scene.arrangement.routes[Move.parse("7S")][1], "7S"):
        player.hover(look)
        assert marked("dead") == {"7S", 46}  # its own place, and the gap behind it


def test_a_refusal_points_to_the_card_that_it_names_until_the_next_move(player, marked):
    player.click("QD")
    assert marked("named") == {"JD"}
    player.click("2H")
    assert not marked("named")


def test_runs_and_marks_wait_for_their_cards(player, marked):
    player.click("2H")
    assert "2H" not in marked("run")
    player.settle()
    assert "2H" in marked("run")
    player.model.shown.undo()  # with no turn of the event loop, in which the card could land
    assert "2H" not in marked("run") | marked("movable") | marked("needed")
    player.settle()
    assert "2H" in marked("movable") & marked("needed")
    player.click("AH")
    assert "AH" in marked("run")  # it only shakes
    player.session.start(deal("pardon", 2))
    assert not marked("run") | marked("movable") | marked("needed")


def test_one_option_turns_it_off(player, marked):
    player.choose(look_ahead=False)
    player.hover("QD")
    player.click("QD")
    assert not marked("needed") | marked("neighbour") | marked("goal") | marked("named")
    assert {slot.ghost for slot in player.scene.arrangement.slots} == {None}


def test_the_screen_tells_a_place_by_its_neighbour_and_speech_by_its_number():
    describer = PardonPresenter(deal("pardon", 1).position, Options()).describer
    assert describer.in_words(Move.parse("JC")) == "jack of clubs after the ten of clubs"
    assert describer.spoken(Move.parse("JC")) == "jack of clubs to gap 4, row 4, place 9"


def test_a_decided_game_is_finished_by_its_button(player):
    player.choose(auto_home=True)  # which is Canfield's option
    player.start(case("pardon: won", back=3))
    player.play(player.game.position.moves[0])
    player.button("Finish", player.window.banner)
    assert player.game.status is Status.WON


@pytest.mark.parametrize("proportion", [None, 0.73, 1.56])
@pytest.mark.parametrize("room", [(1366, 600), (1920, 990), (2560, 700), (800, 1000)])
def test_cards_keep_their_proportion_and_leave_room_for_a_banner(monkeypatch, proportion, room):
    monkeypatch.setattr(Deck, "proportion", proportion)
    arrangement = PardonPresenter(deal("pardon", 1).position, Options()).arrange(QSizeF(*room))
    assert arrangement.bottom <= room[1] - ONE_LINE_BANNER
    assert arrangement.spots[-1].rect.right() <= room[0]
    assert not arrangement.spots[0].rect.intersects(arrangement.spots[14].rect)
    if proportion:
        assert arrangement.card.height() == pytest.approx(
            arrangement.card.width() * proportion, abs=0.5
        )


def test_a_tall_window_folds_the_rows_and_the_arrows_still_follow_them(player, marked):
    player.window.resize(640, 950)
    player.follow_focus()
    spots = player.scene.arrangement.spots
    assert spots[0].rect.width() > 640 / 11
    assert spots[-1].rect.bottom() - spots[0].rect.top() > 0.75 * player.view.height()
    assert not any(a.rect.intersects(b.rect) for a, b in combinations(spots, 2))
    player.keys(*["Right"] * 8, "Down")
    assert player.view.attention.cursor.number == 14 + 7
    player.start(case("pardon: won"))
    assert len(marked("run") & {str(each) for each in DECK}) == 52


def test_the_keys_show_from_the_first_key_until_a_click(player, marked):
    assert not marked("key")
    player.keys("Right")
    assert len(marked("key")) == 3
    player.click("QD")
    assert not marked("key")


def test_a_card_in_a_run_gets_no_ring(player, marked):
    player.hover("2C")
    assert marked("neighbour") == {"3C"}
