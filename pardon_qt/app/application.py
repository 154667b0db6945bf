"""Starts the application, and carries out what each start asks for."""

import gc
import os
import signal
import sys

from PySide6.QtCore import QEvent, QMessageLogContext, Qt, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent, QWindow
from PySide6.QtWidgets import QApplication

from .. import __version__
from ..engine.gamefile import Choice
from ..engine.text import Refused
from ..model.signals import TypedSignal
from ..paths import APP_ID, NAME, history_file
from ..ui.desktop.system import System
from ..ui.window import Window
from .arguments import Request
from .crash_log import log_exceptions
from .shutdown import exit_on_signals
from .single_instance import SingleInstance
from .wiring import build_model

_TOKEN = "XDG_ACTIVATION_TOKEN"


class Application(QApplication):
    def __init__(self) -> None:
        # macOS sends the words of the command line as files to open, and Python's script is one of
        # them. Qt drops those that it finds among its own arguments.
        super().__init__([NAME, *sys.argv] if sys.platform == "darwin" else [NAME])
        # By default, Tab stops only at text fields and lists on macOS.
        self.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        self.requested = TypedSignal[Request](self)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):  # macOS passes a document so, not as an argument
            self.requested.emit(Request(file=event.file()))
        elif event.type() is QEvent.Type.Quit and System.current() is not System.MACOS:
            # This is a logout. Qt would close the window, whose question would hold that up.
            # On macOS the question stays, because Qt reports the Dock's Quit in the same way.
            self.exit(0)
            return True
        return super().event(event)


def run(request: Request, if_no_screen: str) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = _application(if_no_screen)
    try:
        if request.self_test is not None:
            from . import self_test

            self_test.use_as_home(request.self_test)
        instance = SingleInstance(history_file().parent)
        if not instance.claim(request._replace(activation_token=os.environ.get(_TOKEN))):
            _end_startup_notification()
            return 0
    except Refused as refusal:
        _end_startup_notification()
        sys.exit(f"{NAME}: {refusal}")
    exit_on_signals(application)
    model = build_model()
    log_exceptions(model.problems)
    window = Window(model)
    for requested in (instance.requested, application.requested):
        requested.connect(lambda later: obey(later, window))

    def close() -> None:
        if window.isVisible():
            window.accessory.keep_place()
        window.hide()  # or it would get events while Python takes its parts away
        window.sound.speaker.close()
        model.storage.retry()
        model.close()
        window.view.table_scene.keep_pictures()
        instance.release()

    # At the end of a session, Windows ends the process before `exec` returns.
    application.aboutToQuit.connect(close)
    # Qt does not quit by itself if the window was hidden in the tray.
    window.closed.connect(application.quit, Qt.ConnectionType.QueuedConnection)
    obey(request, window)
    QTimer.singleShot(300, instance.listen)
    if request.self_test is not None:
        self_test.start(window)
    gc.freeze()
    gc.enable()
    return application.exec()


def obey(request: Request, window: Window) -> None:
    if request.file is not None:
        window.files.open(request.file, Choice(request.difficulty, game=request.game))
    else:
        try:
            window.model.session.request(request.game, request.deal, request.difficulty)
        except Refused as refusal:
            window.model.problems.complain(refusal.text)
    if request.accessory:
        window.menu_actions.accessory.setChecked(True)
    if request.activation_token:
        os.putenv(_TOKEN, request.activation_token)  # Qt takes it from there, and removes it.
    elif System.current() is System.WAYLAND and not (
        window.isActiveWindow() or QApplication.activeModalWidget()
    ):
        window.hide()  # A terminal gives no token, and then only a new window may come forward.
    window.come_forward()


def _end_startup_notification() -> None:
    """Stops X11's busy pointer. Qt does that when a window is shown, here one off the screen."""
    if os.environ.get("DESKTOP_STARTUP_ID") and System.current() is System.X11:
        window = QWindow()
        window.setFlag(Qt.WindowType.BypassWindowManagerHint)
        window.setGeometry(-9, -9, 1, 1)
        window.setVisible(True)
        window.destroy()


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
    application = Application()
    qInstallMessageHandler(previous)
    application.setApplicationName(NAME)
    application.setApplicationVersion(__version__)
    application.setDesktopFileName(APP_ID)
    font = application.font()
    font.setPointSizeF(max(font.pointSizeF(), 11))  # for tired eyes
    application.setFont(font)
    return application
