import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from pardon_qt.ui.key_caps import cap_of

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
