"""Which of the game's letters and digits a key stands for, on any keyboard layout."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

# The keys of a US keyboard by their places. Windows counts as the PC does, and X11 and Wayland
# add 8 to that. macOS has numbers of its own, here in their order from 0.
_PC_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_PC = {first + n: cap for first, row in _PC_ROWS.items() for n, cap in enumerate(row)}
_MAC = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"))


def cap_of(event: QKeyEvent, platform: str = sys.platform) -> str:
    """A Latin capital, a digit, or nothing.

    A key that types such a sign is that sign, wherever it lies. Any other is what a US keyboard
    has in its place, as is printed on Russian key caps, and on the top row of French ones.
    """
    key = event.key()
    if Qt.Key.Key_A <= key <= Qt.Key.Key_Z or Qt.Key.Key_0 <= key <= Qt.Key.Key_9:
        return chr(key)
    if platform == "darwin":
        # 0 is the A, but also stands for no key at all, so it needs a letter to go with it.
        known = event.nativeVirtualKey() or event.text().isalpha()
        return _MAC.get(event.nativeVirtualKey(), "").strip() if known else ""
    return _PC.get(event.nativeScanCode() - (0 if platform == "win32" else 8), "")


def shortcut_of(event: QKeyEvent) -> QKeySequence | None:
    """The shortcut that the key would be on a US keyboard."""
    cap = cap_of(event)
    modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    return QKeySequence(modifiers.value | ord(cap)) if cap else None
