from functools import lru_cache

import pytest
from PySide6.QtGui import qt_set_sequence_auto_mnemonic

from pardon_qt.ui.art.deck import Deck
from pardon_qt.ui.table import scene
from pardon_qt.ui.table.cards import CardPictures
from tests.model.fake_solver import FakeSolver
from tests.ui.player import Player


@lru_cache(24)
def sides_drawn(deck, size, ratio):
    return {}


class SharedPictures(CardPictures):
    """Drawing the cards is half the cost of a test's window, so the windows share them.

    A deck from a file is drawn anew, because tests change such files.
    """

    def __init__(self, deck, size, ratio):
        super().__init__(deck, size, ratio)
        if type(deck) is Deck:
            self._sides = sides_drawn(deck, size.toTuple(), ratio)


@pytest.fixture(autouse=True, scope="session")
def no_mnemonics():
    """macOS has none. They are off everywhere, so that a test that needs them fails everywhere."""
    qt_set_sequence_auto_mnemonic(False)


@pytest.fixture
def fake_solver(monkeypatch):
    """Ask for it before `player`, whose solver then answers only what the test makes up."""
    monkeypatch.setattr("pardon_qt.app.wiring.SolverClient", FakeSolver)


@pytest.fixture
def player(qtbot, monkeypatch):
    monkeypatch.setattr(scene, "CardPictures", SharedPictures)
    player = Player(qtbot)
    yield player
    player.quit()
