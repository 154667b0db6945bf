"""Asks before quitting loses moves that could not be saved."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMessageBox, QWidget

from ..words import tr
from .base import warning


def ask_about_unsaved_moves(
    window: QWidget, save_as_file: Callable[[], None], quit_anyway: Callable[[], None]
) -> None:
    text = tr("Your latest moves could not be saved, and are lost if you quit now.")
    question = warning(window, text)
    save = question.addButton(tr("Save as a game file…"), QMessageBox.ButtonRole.AcceptRole)
    leave = question.addButton(tr("Quit anyway"), QMessageBox.ButtonRole.DestructiveRole)
    # The timer lets the question close before the next thing happens.
    save.clicked.connect(lambda: QTimer.singleShot(0, window, save_as_file))
    leave.clicked.connect(lambda: QTimer.singleShot(0, window, quit_anyway))
    question.setDefaultButton(save)
    question.open()
