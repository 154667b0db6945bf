"""The desk accessory's icon in the system's tray."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QSystemTrayIcon, QWidget

from ...paths import PROGRAM_TITLE
from .system import System


def make_tray(window: QWidget, on_click: QAction, *others: QAction) -> QSystemTrayIcon | None:
    """None if the desktop has no tray."""
    if not QSystemTrayIcon.isSystemTrayAvailable():
        return None

    def clicked(reason: QSystemTrayIcon.ActivationReason) -> None:
        opens_the_menu = System.current() is System.MACOS  # as every click does there
        if reason is QSystemTrayIcon.ActivationReason.Trigger and not opens_the_menu:
            on_click.trigger()

    tray, menu = QSystemTrayIcon(window.windowIcon(), window), QMenu(window)
    menu.addActions([on_click, *others])
    tray.setContextMenu(menu)
    tray.setToolTip(PROGRAM_TITLE)
    tray.activated.connect(clicked)
    return tray
