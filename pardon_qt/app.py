"""Starts the application and wires its parts."""

from __future__ import annotations

import gc
import os
import signal
import sys

from PySide6.QtCore import (
    QEvent,
    QMessageLogContext,
    QTimer,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from . import __version__
from .engine.game import Game
from .engine.text import Refused
from .faults import catch_all
from .instance import Instance
from .model.session import Session
from .paths import APP_ID, NAME, history_file
from .request import Request
from .ui.window import Window


class Application(QApplication):
    requested = Signal(Request)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):  # macOS passes a document so, not as an argument
            self.requested.emit(Request(file=event.file()))
        return super().event(event)


def run(request: Request, if_no_screen: str) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = _application(if_no_screen)
    instance = Instance(history_file().parent)
    try:
        if not instance.claim(request):
            return 0
    except Refused as refusal:
        sys.exit(f"{NAME}: {refusal}")
    session = Session()
    catch_all(session.troubles)
    window = Window(session)
    for requested in (instance.requested, application.requested):
        requested.connect(lambda later: obey(later, window))
    window.closed.connect(application.quit)  # also when it was hidden in the tray
    obey(request, window)
    QTimer.singleShot(300, instance.listen)
    if os.environ.get("PARDON_QT_SMOKE") and os.environ.get("PARDON_QT_HOME"):
        from . import smoke

        smoke.start(window, history_file().parent)
    gc.freeze()
    gc.enable()
    status = application.exec()
    session.close()
    instance.release()
    return status


def obey(request: Request, window: Window) -> None:
    session = window.session
    if request.file is not None:
        window.files.open(request.file)
    else:
        try:
            _deal(request, session)
        except Refused as refusal:
            session.troubles.complain(refusal.text)
    if request.accessory:
        window.commands.accessory.setChecked(True)
    window.come_forward()


def _deal(request: Request, session: Session) -> None:
    """Deals what was asked for, unless that is the game in progress."""
    session.switch(request.game or session.game.rules.game)
    if request.deal is None and request.difficulty is None:
        return
    game = session.game
    chosen = session.settings.rules[game.rules.game]
    rules = game.rules.of(request.difficulty) if request.difficulty else chosen
    other_rules = request.difficulty and game.rules != rules
    if session.record.won or other_rules or request.deal not in (None, game.deal):
        session.start(
            Game.start(rules, request.deal) if request.deal else session.dealer.deal(rules)
        )


def _application(if_no_screen: str) -> Application:
    """Qt aborts when it cannot open a screen. This ends with advice instead."""
    said: list[str] = []

    def listen(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
        if kind is QtMsgType.QtFatalMsg:
            cause = "".join(f"  {line}\n" for line in said[:2])
            print(f"pardon-qt: Qt cannot open a window.\n{cause}{if_no_screen}", file=sys.stderr)
            os._exit(1)
        said.append(message)

    previous = qInstallMessageHandler(listen)
    application = Application([NAME])
    qInstallMessageHandler(previous)
    application.setApplicationName(NAME)
    application.setApplicationVersion(__version__)
    application.setDesktopFileName(APP_ID)
    font = application.font()
    font.setPointSizeF(max(font.pointSizeF(), 11))  # for tired eyes
    application.setFont(font)
    return application
