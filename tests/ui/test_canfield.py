import pytest
from PySide6.QtCore import QPoint

from pardon_qt.engine.base import Status
from pardon_qt.ui.table.arrangement import Sign
from pardon_qt.ui.table.pen import MarkPen
from tests.helpers import CASES, card, case, deal, wander
from tests.soak import soaks
from tests.ui.player import RIGHT

STOCK, RESERVE = ("stock", 0), ("reserve", 0)
PLAYED = [name for name in CASES if name.startswith("canfield") and CASES[name]["file"]["moves"]]


@pytest.mark.parametrize(
    ("name", "last"),
    [*((name, 5) for name in PLAYED), *soaks(*((name, 999) for name in PLAYED if "won" in name))],
)
def test_each_reference_game_is_played_with_the_mouse_and_its_last_move_undone(player, name, last):
    player.choose(speed="off")
    game = case(name)
    start = max(0, game.cursor - last)
    player.start(case(name, back=game.cursor - start))
    for move in game.moves[start:]:
        player.play(move)
    assert player.game == game
    player.keys("Ctrl+Z")
    assert player.game.position == game.positions[-2]


@pytest.mark.parametrize("last", [40, *soaks(999)])
def test_a_game_is_won_with_the_quick_keys(player, last):
    player.choose(speed="off")
    won = case("canfield: won")
    player.start(won.seek(won.cursor - last).without_redo())
    for move in won.moves[-last:]:
        source = player.scene.arrangement.routes[move][0]
        key = {"stock": "t", "reserve": "r", "waste": "w"}.get(source.area, str(source.number + 1))
        player.keys(key, *([] if key == "t" else [move.to.lower()]))
    assert player.game.status is Status.WON


def test_a_selected_card_lights_up_its_destinations(player):
    player.start(deal("canfield", 1))
    target = player.spot(("pile", 0)).rect.toRect()
    before = player.view.grab(target).toImage()
    player.click("8C")
    assert player.view.grab(target).toImage() != before
    player.keys("Esc")
    assert player.view.grab(target).toImage() == before


@pytest.mark.parametrize("way", ["double", "right"])
def test_the_obvious_move_prefers_the_foundation(player, way):
    player.start(case("canfield: a space left open"))
    player.double_click("7D") if way == "double" else player.click("7D", RIGHT)
    assert player.played[129:] == ["7D-F"]


def test_a_double_click_on_the_reserve_is_one_move(player):
    game = case("canfield: won")
    cursor = next(
        n
        for n, (a, b) in enumerate(zip(game.positions, game.positions[1:], strict=False))
        if game.moves[n].card in a.reserve and any(m.card in b.reserve for m in b.moves)
    )
    for one_click in (False, True):
        player.choose(one_click=one_click)
        player.start(game.seek(cursor))
        player.double_click(RESERVE)
        assert player.game.cursor == cursor + 1


def test_ten_fast_clicks_on_the_stock_are_ten_turns(player):
    player.start(deal("canfield", 1))
    for _ in range(5):
        player.double_click(STOCK)
    assert player.played == ["turn"] * 10
    player.settle()


def test_a_drop_that_only_overlaps_its_target_is_a_move(player):
    player.start(deal("canfield", 1))
    width = int(player.scene.arrangement.card.width())
    player.drag("8C", player.point(("pile", 0)) - QPoint(width - 8, 0))
    assert player.played == ["8C-1"]


def test_a_card_dropped_where_it_was_or_on_a_wrong_pile_makes_no_undo_step(player):
    player.start(deal("canfield", 1))
    player.hold("8C", QPoint(100, 700))
    player.release("8C")
    player.keys("Esc")
    player.drag("8C", ("pile", 2))
    assert "does not go on" in player.message
    assert player.game.moves == ()
    player.settle()


def test_a_base_card_clicked_onto_a_pile_goes_home(player):
    player.start(case("canfield: a base card goes on no pile"))
    player.click("3S")
    player.click(("pile", 0))
    assert player.played[-1] == "3S-F"


def test_a_pile_gives_its_top_card_to_a_space(player):
    game = player.start(case("canfield: a space open to part of a pile"))
    top = game.position.piles[2][-1]
    player.keys("3", "4")
    assert player.played[-1] == f"{top}-4"


def test_ghosts_show_the_base_rank(player):
    player.start(deal("canfield", 1))
    ghosts = [slot.ghost for slot in player.scene.arrangement.slots if slot.ghost is not None]
    assert ghosts == [card(name) for name in ("AC", "AH", "AS", "AD")]


def test_after_the_last_pass_the_stock_looks_dead(player):
    player.start(case("canfield: the last pass used up"))
    assert Sign.DEAD in [slot.sign for slot in player.scene.arrangement.slots]
    assert "Pass 5 of 5" in [label.text for label in player.scene.arrangement.labels]
    player.click(STOCK)
    assert player.message == "That was the last pass."


def test_the_lost_banner_waits_until_the_stock_was_seen_through(player):
    player.start(case("canfield: lost at the deal"))
    for _ in range(12):
        assert player.banner == ""
        player.keys("t")
    assert "lost" in player.banner


def test_a_move_in_the_next_pass_is_no_loss(player):
    player.start(case("canfield: the only move lies in the next pass"))
    assert player.banner == ""


def test_where_only_whole_piles_move_any_card_takes_its_pile_into_the_hand(player):
    position = player.start(wander(deal("canfield", 2), seed=1, steps=12)).position
    pile = max(position.piles, key=len)
    assert len(pile) > 1
    player.click(str(pile[-1]))
    assert player.view.attention.selected.hand == pile
    player.click(str(pile[-1]))
    assert player.view.attention.selected is None


def test_a_double_click_on_the_banner_plays_nothing_under_it(player):
    lost = player.start(case("canfield: lost"))
    button = next(each for each in player.window.banner.buttons if each.text() == "Restart")
    player.double_click(button.mapTo(player.window, button.rect().center()))
    assert (player.game.moves, player.game.cursor) == (lost.moves, 0)
    assert player.message == ""


def test_the_second_half_of_a_refused_click_plays_nothing(player):
    player.start(deal("canfield", 69))
    player.click(RESERVE)
    player.double_click("QC")
    assert player.played == []
    assert "does not go on" in player.message


def test_a_whole_pile_that_is_dragged_to_a_space_is_not_split(player):
    game = player.start(case("canfield: a space open to part of a pile"))
    player.drag(str(game.position.piles[2][0]), ("pile", 3))
    assert player.game == game
    assert "whole pile never moves" in player.message


def test_a_right_click_calls_a_drag_off(player):
    player.start(deal("canfield", 54))
    over = player.point("KC")
    player.hold(RESERVE, over)
    player.click(over, RIGHT)
    player.release(over)
    assert player.played == []
    player.settle()


def test_the_key_of_a_chosen_pile_lets_it_go(player):
    player.start(deal("canfield", 1))
    player.play("8C-1")
    player.keys("1")
    assert len(player.view.attention.selected.hand) == 2
    player.keys("1")
    assert player.view.attention.selected is None


def test_the_board_shows_the_count_the_base_rank_and_the_chosen_score(player):
    def board():
        return player.scene.arrangement.prints[0]

    def picture():
        return player.view.grab(board().rect.toRect()).toImage()

    player.start(deal("canfield", 2))
    assert (board().placed, board().figures) == (1, [("Base rank", "Jack")])
    without_score = picture()
    player.choose(casino_score=True)
    assert board().figures[1] == ("Score", "\N{MINUS SIGN}45")
    assert picture() != without_score
    player.start(case("canfield: won"))
    assert (board().placed, board().figures[1]) == (52, ("Score", "+210"))


@pytest.mark.parametrize("scored", [False, True])
def test_the_key_for_the_standing_speaks_the_board(player, scored):
    player.choose(casino_score=scored)
    player.start(deal("canfield", 2))
    said = []
    player.view.input.read_out.connect(said.append)
    player.keys("i")
    assert said[0].startswith("On the foundations: 1 of 52. Base rank: jack.")
    assert ("Score: \N{MINUS SIGN}45." in said[0]) is scored


def test_an_open_space_lights_the_wastes_card_but_not_every_card_of_the_piles(player, monkeypatch):
    position = player.start(case("canfield: a space open to part of a pile")).position
    lit = []
    monkeypatch.setattr(MarkPen, "movable", lambda _pen, rect: lit.append(rect))
    player.view.redraw()
    marked = {spot.hand[0] for spot in player.scene.arrangement.spots if spot.rect in lit}
    elsewhere = {move.card for move in position.moves if move.to and move.to != "4"}
    assert marked == elsewhere - {None} | {position.waste[-1]}
    assert len(marked) < len({move.card for move in position.moves}) / 2
