import pytest

from tests.ui.player import Player


@pytest.fixture
def player(qtbot):
    player = Player(qtbot)
    yield player
    player.quit()
