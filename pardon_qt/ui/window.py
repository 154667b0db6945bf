"""The main window: it holds the parts and wires them together."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QHideEvent,
    QPixmap,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QMainWindow, QSizePolicy, QToolBar, QWidget

from ..engine.base import Status
from ..engine.text import Text
from ..model.advisor import Advisor
from ..model.session import Session
from .accessory import Accessory
from .art.icons import program_icon, tool_icon
from .banner import Banner
from .coaching import Coaching
from .commands import Commands
from .files import Files
from .language import Language
from .notices import Notices
from .status import StatusBar
from .table.access import Narrator, announce
from .table.table import Table
from .watches import InputWatch, PointerWatch
from .words import sentence, tr


class Window(QMainWindow):
    closed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        Language(session.settings, self)
        self.table = Table(session)
        self.advisor = Advisor(session)
        self.status = StatusBar(session, self.advisor)
        self.files = Files(self, session)
        self.commands = Commands(self, session, self.files, self.advisor)
        self.banner = Banner(self.table)
        self.notices = Notices(self.banner, session, self.commands)
        self.toolbar = self._make_toolbar()
        self.setCentralWidget(self.table)
        self.setStatusBar(self.status)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setWindowIcon(QPixmap.fromImage(program_icon(128)))
        self.setMinimumSize(480, 340)
        self.accessory = Accessory(self, self.toolbar, self.commands, session.settings)
        self.setAcceptDrops(True)
        self.table.setFocus()

        # The banner comes first, so that the table knows how much room is left.
        session.changed.connect(self.notices.follow)
        session.changed.connect(self.table.follow)
        Narrator(self.table)
        self._input = InputWatch(self)
        self._input.touched.connect(self.table.let_go)  # its release may never come
        self._input.touched.connect(self.table.end_celebration)
        self._input.touched.connect(lambda: self.status.tell(""))
        self._pointer = PointerWatch(self)
        self._pointer.left.connect(self.commands.shuffle.trigger)
        self.table.refused.connect(self.tell)
        self._input.touched.connect(self.advisor.stop_solution)
        self._coaching = Coaching(self, self.table, self.advisor)
        self._coaching.said.connect(self.tell)
        self._coaching.reviewing.connect(self.notices.hush)
        self.files.done.connect(self.tell)
        session.left_a_game.connect(self._tell_game_is_kept)
        session.changed.connect(self._refresh)
        session.settings.changed.connect(self._refresh)
        self._refresh()

    def tell(self, text: Text) -> None:
        self.status.tell(sentence(text))
        announce(self.table, sentence(text))

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()

    def _tell_game_is_kept(self) -> None:
        self.tell(Text("the game that you left can be taken up again, under Statistics"))

    def _make_toolbar(self) -> QToolBar:
        toolbar = QToolBar(movable=False, iconSize=QSize(26, 26))
        toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        toolbar.addActions(list(self.commands.tools.values()))
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        toolbar.addWidget(gap)
        toolbar.addActions(list(self.commands.games.values()))
        self.addToolBar(toolbar)
        self._draw_icons()
        return toolbar

    def _draw_icons(self) -> None:
        size, ink = round(26 * self.devicePixelRatioF()), self.palette().windowText().color()
        for name, action in self.commands.tools.items():
            action.setIcon(tool_icon(name, ink, size))

    def _refresh(self) -> None:
        game = self.session.game
        title = tr("{game}, deal {number}", game=game.rules.title, number=game.deal)
        self.setWindowTitle(title if "Pardon!" in title else f"{title} – Pardon!")
        self._pointer.watch(game.status is Status.STUCK and self.session.options.reshuffle_on_leave)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.PaletteChange:
            self._draw_icons()
        elif event.type() is QEvent.Type.WindowStateChange:
            self.notices.refresh()
        elif event.type() is QEvent.Type.LanguageChange:
            self.commands.retranslate()
            self.notices.refresh()
            self.status.refresh()
            self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._input)
        self.session.set_in_view(not self.isMinimized())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._coaching.share_the_height()
        styles = Qt.ToolButtonStyle
        self.toolbar.setToolButtonStyle(styles.ToolButtonTextBesideIcon)
        if self.toolbar.sizeHint().width() > self.width():
            self.toolbar.setToolButtonStyle(styles.ToolButtonIconOnly)

    def hideEvent(self, event: QHideEvent) -> None:
        self.session.set_in_view(False)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.accessory.keep_place()
        self.closed.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.files.take(event.mimeData())
