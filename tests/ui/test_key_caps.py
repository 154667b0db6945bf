import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from pardon_qt.ui.desktop.key_caps import cap_of
from tests.helpers import deal

# What is typed; the key's place for X11, Windows and macOS; and what it stands for.
KEYS = [
    ("\N{CYRILLIC SMALL LETTER IE}", 28, 20, 17, "T"),
    ("\N{CYRILLIC SMALL LETTER EF}", 38, 30, 0, "A"),
    ("\N{CYRILLIC SMALL LETTER SOFT SIGN}", 58, 50, 46, "M"),
    ("\N{CYRILLIC SMALL LETTER DE}", 46, 38, 37, "L"),
    ("&", 10, 2, 18, "1"),  # French
    ("'", 13, 5, 21, "4"),
    ("w", 52, 44, 6, "W"),  # French, where a US keyboard has its Z
    ("ö", 47, 39, 41, ""),
    (" ", 65, 57, 49, ""),
]


@pytest.mark.parametrize(("text", "x11", "windows", "mac", "cap"), KEYS)
def test_a_key_is_what_its_cap_says_on_every_system(qapp, text, x11, windows, mac, cap):
    for platform, scan, virtual in (("linux", x11, 0), ("win32", windows, 0), ("darwin", 0, mac)):
        plain = Qt.KeyboardModifier.NoModifier
        event = QKeyEvent(QEvent.Type.KeyPress, ord(text.upper()), plain, scan, virtual, 0, text)
        assert cap_of(event, platform) == cap, platform


def test_a_russian_keyboard_asks_for_a_hint_with_the_key_that_has_the_h(player):
    player.start(deal("pardon", 1))
    text, plain = "\N{CYRILLIC SMALL LETTER ER}", Qt.KeyboardModifier.NoModifier
    scan = 35 if sys.platform == "win32" else 43
    event = QKeyEvent(QEvent.Type.KeyPress, ord(text.upper()), plain, scan, 4, 0, text)
    QApplication.sendEvent(player.window.windowHandle(), event)
    assert player.model.solver.busy or player.view.attention.hint
    player.wait(lambda: player.message.startswith("Hint: "))


def test_the_key_of_an_entry_that_the_menu_hides_does_nothing(player):
    player.start(deal("pardon", 1))
    QApplication.clipboard().setText("the player's own")
    player.keys("Ctrl+Shift+C")
    assert QApplication.clipboard().text() == "the player's own"
