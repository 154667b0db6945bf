"""The keys that read the table, and what is sent to a screen reader."""

import pytest
from PySide6.QtGui import QAccessible

from pardon_qt.engine.cards import DECK
from pardon_qt.ui.desktop import speech
from pardon_qt.ui.words import say
from tests.helpers import case, deal


@pytest.fixture
def heard(monkeypatch):
    """The announcements, as on Windows and macOS."""
    texts = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(speech, "BY_DESCRIPTION", False)
    monkeypatch.setattr(speech, "LONGEST_PAUSE_MS", 50)
    monkeypatch.setattr(
        QAccessible,
        "updateAccessibility",
        lambda event: hasattr(event, "message") and texts.append(event.message()),
    )
    return texts


def hear(player, heard, key, words):
    heard.clear()
    player.keys(key)
    player.wait(lambda: words in " ".join(heard))
    return " ".join(heard)


def focus(player):
    return QAccessible.queryAccessibleInterface(player.view).focusChild().text(QAccessible.Name)


def test_the_reading_keys_show_in_the_status_bar(player):
    player.start(case("pardon: stuck", back=1))
    for key, start in {
        "6": "Row 2: in order up to the two of hearts, nine of hearts, five of clubs,",
        "l": "Row 1: ace of clubs, three of clubs,",
        "m": "Seven of spades to gap 1, row 1, place 7. Eight of spades to gap 4, row 4, place 5.",
        "g": "Gap 1, row 1, place 7, takes the seven of spades. Gap 2, row 1, place 12, takes no",
        "i": "In order: 5 of 52. Shuffles left: 2. Moves: 9.",
    }.items():
        player.keys(key)
        assert player.message.startswith(start)


def test_the_cursor_jumps_along_a_row_and_a_suit(player):
    player.start(case("pardon: stuck", back=1))
    player.keys("Home", "d")
    assert player.message == "The suit ends with the ace of clubs."
    for key, name in (
        ("u", "two of clubs"),
        ("PgUp", "three of clubs, row 1, place 2"),
        ("End", "row 1, place 14"),
        ("Home", "ace of clubs"),
    ):
        player.keys(key)
        assert name in focus(player)
    player.keys(*["Right"] * 6, "u")
    assert focus(player) == "seven of spades, row 4, place 4, can move"
    player.keys("PgDown")
    assert focus(player) == "six of spades, row 1, place 6"


def test_reading_canfield_keeps_the_selection_and_the_secrets(player):
    position = player.start(deal("canfield", 2)).position
    player.keys("r")
    said = ""
    for key in "567890lmi":
        player.keys(key)
        said += player.message.lower()
    assert player.view.attention.selected.area == "reserve"
    hidden = [card for card in position.hidden if card.rank != position.base]
    assert not [card for card in hidden if say(card) in said]
    assert all(say(card) in said for card in DECK if position.pile_of(card) is not None)
    player.keys("g")
    assert "Pile 1 takes the king of hearts or the king of diamonds." in player.message
    player.keys("Home", "u")
    assert player.message == "The three of diamonds is covered."


def test_a_move_and_its_banner_are_one_announcement(player, heard):
    player.start(case("pardon: stuck", back=1))
    hear(player, heard, "i", "In order")
    hear(player, heard, "1", "No card can move")
    assert len(heard) == 1
    assert heard[0].startswith("Seven of spades to gap 1, row 1, place 7. Gap 3, row 4, place 4,")
    undone = hear(player, heard, "Ctrl+Z", "Now at move 9.")
    assert "Seven of spades, row 4, place 4, can move. Gap 1, row 1, place 7, takes" in undone
    hear(player, heard, "Ctrl+R", "Now at move 0. Gap 1, ")


def test_the_study_table_says_its_state(player, heard):
    player.start(case("pardon: won", back=2))
    assert "A solution." in hear(player, heard, "Ctrl+L", "Playing.")
    player.wait(lambda: "Paused. Move 101 of 101." in " ".join(heard))
    hear(player, heard, "Backspace", "The game's line. Now at move 99.")
    hear(player, heard, "Esc", "The study table is closed. Pardon!, deal 3.")
