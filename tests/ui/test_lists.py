"""The keys of the list of recent games."""

import pytest
from PySide6.QtCore import QEvent, QObject, Qt

from pardon_qt.store.history import Changes
from pardon_qt.store.record import Record
from tests.helpers import deal


class AsOnMacOS(QObject):
    """There, an item view leaves Enter to its parent."""

    def __init__(self, view):
        super().__init__(view)
        view.installEventFilter(self)

    def eventFilter(self, view, event):
        enter = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if event.type() is QEvent.Type.KeyPress and event.key() in enter:
            event.ignore()
            return True
        return False


def list_of_games(player, count):
    """The oldest has deal 1, the next deal 2, and so on."""
    row = Record(deal("pardon", 1), started="2026-01-01T12:00:00", counts=True, open=False).row()
    changes = Changes()
    for number in range(1, count + 1):
        changes.rows[number + 99] = row | {"id": number + 99, "ended": number, "deal": number}
    player.model.storage.store.save(changes)
    player.keys("Ctrl+I")
    player.dialog.lists.recent.setFocus()
    return player.dialog.lists.recent


@pytest.mark.parametrize("key", ["Return", "Enter"])
def test_enter_takes_up_a_recent_game_on_macos_too(player, key):
    AsOnMacOS(list_of_games(player, 3))
    player.keys("Down", key)
    assert (player.dialog, player.game.deal) == (None, 2)


def test_end_goes_to_the_oldest_game_without_reading_those_between(player):
    games = list_of_games(player, 1001)
    player.keys("End")
    assert games.currentItem().text(1) == "1"
    assert games.itemAt(0, 0).text(1)
    assert not games.topLevelItem(500).text(1)
    player.keys(*["PgUp"] * 6)
    assert games.currentItem().text(1) == str(1001 - games.currentIndex().row())
    player.keys("End", "Return")
    assert player.game.deal == 1
