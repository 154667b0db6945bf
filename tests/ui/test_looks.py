from dataclasses import replace
from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QAbstractButton, QLabel

from pardon_qt.engine.base import Status
from pardon_qt.engine.cards import DECK, Card, Suit
from pardon_qt.engine.grid import SHUFFLE
from pardon_qt.model.settings.options import Options
from pardon_qt.ui.art.deck import PAPER, RED_BAND, Deck
from pardon_qt.ui.games.canfield.presenter import CanfieldPresenter
from pardon_qt.ui.table.felt import CHALK, FELTS, GHOST, felt_colour
from pardon_qt.ui.words import percent
from tests.helpers import card, case, deal
from tests.soak import soaks


def contrast(*colours):
    def light(colour):
        parts = [
            v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in colour.getRgbF()
        ]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2] + 0.05

    return max(map(light, colours)) / min(map(light, colours))


def test_suits_and_the_felts_text_reach_a_contrast_of_four_and_a_half(qapp):
    pairs = [(Deck(four_colours=four).ink(suit), PAPER) for suit in Suit for four in (False, True)]
    for scheme in ("white", "black"):
        felts = [felt_colour(name, QPalette(QColor(scheme))) for name in FELTS]
        felts.append(felt_colour("", QPalette(QColor(scheme)), study=True))
        pairs += [(ink, felt) for ink in (CHALK, GHOST) for felt in felts]
    assert min(contrast(*pair) for pair in pairs) >= 4.5


@pytest.mark.parametrize(("face", "least"), [("classic", 18), ("large", 30)])
def test_the_rank_is_large_with_fourteen_cards_across(player, face, least):
    player.choose(face=face)
    player.start(deal("pardon", 1))
    image = player.scene.cards[card("8S")].pixmap().toImage()
    inked = [
        any(image.pixelColor(x, y).lightness() < 60 for x in range(6, 24))
        for y in range(2, image.height())
    ]
    top = inked.index(True)
    assert inked.index(False, top) - top >= least


def with_a_pile_of(length):
    game = deal("canfield", 1)
    pile = tuple(Card.of(13 - n, n % 2) for n in range(length))
    rest = tuple(c for c in DECK if c not in pile)
    position = replace(game.position, reserve=(), stock=(), waste=rest, piles=(pile, (), (), ()))
    return replace(game, positions=(replace(position, home=(0,) * 4),))


def canfield_arrangement(length, room, covered=0, **options):
    presenter = CanfieldPresenter(with_a_pile_of(length).position, Options(**options))
    return presenter.arrange(QSizeF(*room), covered)


@pytest.mark.parametrize("room", [(1366, 680), (1920, 990), (900, 510), (700, 960)])
def test_canfields_cards_keep_their_width_for_a_banner_for_large_print_and_for_a_usual_pile(
    qapp, room
):
    cases = [
        (1, 0, "classic"),
        (3, 110, "classic"),
        (8, 0, "classic"),
        (1, 110, "large"),
        (5, 0, "large"),
    ]
    tables = [canfield_arrangement(n, room, covered, face=face) for n, covered, face in cases]
    assert len({table.card.width() for table in tables}) == 1


@pytest.mark.parametrize("room", [(480, 255), (1366, 680), (700, 960)])
@pytest.mark.parametrize("proportion", [None, 0.73, 1.56])
@pytest.mark.parametrize("length", [1, 8, 12])
def test_canfields_heaps_lie_apart_and_no_banner_covers_one(
    qapp, monkeypatch, room, proportion, length
):
    monkeypatch.setattr(Deck, "proportion", proportion)
    arrangement = canfield_arrangement(length, room, covered=110)
    width, height = arrangement.card.toTuple()
    assert proportion is None or abs(height - proportion * width) <= 0.5
    assert all(spot.rect.bottom() <= room[1] - 110 for spot in arrangement.spots)
    heaps = {spot.heap: spot.rect for spot in reversed(arrangement.spots)}
    parts = [*heaps.values(), arrangement.prints[0].rect]
    assert all(QRectF(0, 0, *room).contains(part) for part in parts)
    assert not any(one.intersects(other) for one, other in combinations(parts, 2))


def test_a_tall_window_gives_canfield_larger_cards_than_a_square_one(qapp):
    assert (
        canfield_arrangement(1, (700, 960)).card.width()
        > 1.2 * canfield_arrangement(1, (700, 700)).card.width()
    )


@pytest.mark.parametrize("face", ["classic", "large"])
def test_with_four_colours_the_red_suits_carry_a_band(player, face):
    player.choose(face=face, four_colours=True)
    player.start(deal("canfield", 1))
    for suit in Suit:
        seven = Card.of(7, suit)
        image = player.scene.pictures.side(seven).toImage()
        ground = image.pixelColor(image.width() - 7, 12)
        assert ground == (RED_BAND if seven.red else PAPER)
        assert contrast(ground, Deck(four_colours=True).ink(suit)) >= 4.5
    player.start(deal("pardon", 1))
    image = player.scene.cards[card("7H")].pixmap().toImage()
    assert RED_BAND not in [image.pixelColor(x, 3) for x in range(image.width())]


@pytest.mark.parametrize("size", [(480, 360), (1280, 800), (1900, 500), (600, 1000)])
@pytest.mark.parametrize("face", ["classic", "large"])
@pytest.mark.parametrize("left_handed", [False, True])
def test_a_pile_of_twelve_shows_every_index(player, size, face, left_handed):
    player.choose(face=face, left_handed=left_handed)
    player.window.resize(*size)
    player.qtbot.wait(10)
    pile = player.start(with_a_pile_of(12)).position.piles[0]
    arrangement, deck = player.scene.arrangement, player.scene.pictures.deck
    for upper, lower in pairwise(pile):
        shown = arrangement.placements[lower].at.y() - arrangement.placements[upper].at.y()
        assert shown >= deck.index_height * arrangement.card.width() - 1
    assert all(player.view.sceneRect().contains(spot.rect) for spot in arrangement.spots)
    assert (arrangement.dealer.x() > arrangement.placements[pile[0]].at.x()) is left_handed


@pytest.mark.parametrize(("pointed", "shown"), [("2H", ("place", 15)), (("place", 15), "2H")])
def test_pointing_at_one_end_of_a_move_shows_the_other(player, pointed, shown):
    player.start(deal("pardon", 1))
    player.hover("AC")
    area = player.spot(shown).rect.toRect()
    before = player.view.grab(area).toImage()
    player.hover(pointed)
    assert player.view.grab(area).toImage() != before


def test_any_input_ends_the_celebration(player):
    player.start(case("pardon: won", back=1))
    player.play(case("pardon: won").moves[-1])
    player.wait(lambda: sum(item.rotation() != 0 for item in player.scene.cards) > 10)
    player.keys("Shift+F7")
    player.check_table()


def test_a_win_while_minimised_opens_no_dialog(player):
    player.start(case("canfield: won", back=3))
    player.window.showMinimized()
    player.model.shown.finish()
    player.window.showNormal()
    assert player.dialog is None
    assert "won" in player.banner
    player.settle()


@pytest.mark.parametrize("name", ["pardon: won", "canfield: won"])
@pytest.mark.parametrize("last", [12, *soaks(999)])
def test_a_game_is_won_with_arrows_and_enter(player, name, last):
    player.choose(speed="off")
    player.window.resize(640, 480)  # hundreds of keys are quicker with less to paint
    won = case(name)
    player.start(won.seek(won.cursor - last).without_redo())
    player.keys("Right")
    for move in won.moves[-last:]:
        if move == SHUFFLE:
            player.keys("Tab", "Return")
            continue
        for spot in player.scene.arrangement.routes[move][
            : 2 if move.card is not None and move.to else 1
        ]:
            player.keys(*way_to(player.view, spot), "Return")
    assert player.game.status is Status.WON


def way_to(view, goal):
    steps = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
    queue, ways = [view.attention.cursor], {view.attention.cursor.key: []}
    for spot in queue:
        if spot.key == goal.key:
            return ways[spot.key]
        for key, step in steps.items():
            if (beside := view.table_scene.arrangement.beside(spot, *step)).key not in ways:
                ways[beside.key] = [*ways[spot.key], key]
                queue.append(beside)
    raise AssertionError("out of the cursor's reach")


def test_the_first_start_says_how_to_play_until_the_first_move(player):
    assert player.banner.startswith("Pardon!: sort four rows")
    player.play(player.game.position.moves[0])
    player.keys("Ctrl+N")
    assert not player.banner


@pytest.mark.parametrize(
    ("language", "new", "cancel", "go_on", "word"),
    [
        ("Deutsch", "Neues Spiel", "Abbrechen", "Weiterspielen", "Freiplatz"),
        ("Italiano", "Nuova partita", "Annulla", "Continua gioco", "fila"),
    ],
)
def test_the_language_changes_at_once(player, language, new, cancel, go_on, word):
    player.button("Options")
    player.pick(player.dialog.choices["language"], language)
    player.button("OK")
    player.button(new)
    player.keys("Ctrl+D")
    player.button(cancel)
    player.keys("F1")
    assert word in player.dialog.text.toPlainText()
    player.button(go_on)


@pytest.mark.parametrize("language", ["en", "de", "it"])
@pytest.mark.parametrize("name", ["pardon: stuck", "canfield: lost", "pardon: won"])
def test_nothing_in_the_banner_is_cut_off_in_a_small_window(player, language, name):
    player.choose(language=language)
    player.window.resize(480, 360)
    player.start(case(name))
    player.qtbot.wait(20)
    banner = player.window.banner
    labels = list(filter(QLabel.isVisible, banner.findChildren(QLabel)))
    assert labels
    for label in labels:
        assert label.height() >= label.heightForWidth(label.width())
        assert banner.rect().contains(label.mapTo(banner, label.rect().bottomRight()))
    for button in filter(QAbstractButton.isVisible, banner.findChildren(QAbstractButton)):
        assert button.width() >= button.sizeHint().width()
        assert banner.rect().contains(button.geometry())


def test_a_german_percentage_never_breaks_in_two(player):
    player.choose(language="de")
    assert percent(0.24) == "24\N{NO-BREAK SPACE}%"
