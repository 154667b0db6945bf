"""Starts the application and wires its parts."""

from __future__ import annotations

import os
import signal
import sys

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from . import __version__
from .engine import gamefile
from .engine.game import GAMES, Game, random_game
from .engine.text import Refused
from .model.session import Session
from .model.settings import Settings
from .paths import NAME
from .request import Request
from .ui.window import Window


def run(request: Request, if_no_screen: str) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = _application(if_no_screen)
    session = Session(Settings())
    window = Window(session)
    obey(request, window)
    window.show()
    return application.exec()


def obey(request: Request, window: Window) -> None:
    session = window.session
    name = request.game or session.game.rules.game
    try:
        if request.file is not None:
            session.start(gamefile.load(request.file))
        elif request.deal is None and request.difficulty is None:
            session.switch(name)
        else:
            rules = session.settings.rules[name]
            rules = GAMES[name].of(request.difficulty) if request.difficulty else rules
            session.start(Game.start(rules, request.deal) if request.deal else random_game(rules))
    except Refused as refusal:
        window.tell(refusal.text)


def _application(if_no_screen: str) -> QApplication:
    """Qt aborts when it cannot open a screen. This ends with advice instead."""
    said: list[str] = []

    def listen(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
        if kind is QtMsgType.QtFatalMsg:
            cause = "".join(f"  {line}\n" for line in said[:2])
            print(f"pardon-qt: Qt cannot open a window.\n{cause}{if_no_screen}", file=sys.stderr)
            os._exit(1)
        said.append(message)

    previous = qInstallMessageHandler(listen)
    application = QApplication([NAME])
    qInstallMessageHandler(previous)
    application.setApplicationName(NAME)
    application.setApplicationVersion(__version__)
    application.setDesktopFileName(NAME)
    font = application.font()
    font.setPointSizeF(max(font.pointSizeF(), 11))  # for tired eyes
    application.setFont(font)
    return application
