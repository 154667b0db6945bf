"""The main window: it holds the parts and wires them together."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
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
from ..model.change import Change
from ..model.model import Model
from ..paths import PROGRAM_TITLE
from ..solver.answers import Advice
from .accessory import Accessory
from .actions import Actions
from .art.icons import program_icon, tool_icon
from .files import Files
from .i18n import Language
from .panels.banner import Banner
from .panels.notices import notice_for
from .panels.status_bar import StatusBar
from .speech import announce
from .table.accessibility import Narrator
from .table.view import TableView
from .watches import InputWatch, PointerWatch
from .words import sentence, tr

if TYPE_CHECKING:
    from .panels.review import Review


class Window(QMainWindow):
    closed = Signal()

    def __init__(self, model: Model) -> None:
        super().__init__()
        self.model = model
        self.review: Review | None = None
        Language(model.settings, self)
        self.view = TableView(model)
        self.status = StatusBar(model)
        self.files = Files(self, model)
        self.menu_actions = Actions(self, model, self.files, self._open_review)
        self.banner = Banner(self.view)
        self.toolbar = self._make_toolbar()
        self.setCentralWidget(self.view)
        self.setStatusBar(self.status)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setWindowIcon(QPixmap.fromImage(program_icon(128)))
        self.setMinimumSize(480, 340)
        self._narrator = Narrator(self.view)
        self._input_watch = InputWatch(self)
        self._pointer_watch = PointerWatch(self)
        self.accessory = Accessory(self, self.toolbar, self.menu_actions, model.settings)
        self.setAcceptDrops(True)
        self.view.setFocus()

        model.session.changed.connect(self.refresh)
        model.problems.changed.connect(self.refresh)
        model.settings.changed.connect(self._take_new_options)
        model.advisor.hinted.connect(self._show_hint)
        for said in (model.session.said, model.advisor.said, self.files.said):
            said.connect(self.tell)
        self.view.input.refused.connect(self.tell)
        self._input_watch.touched.connect(self._interrupt)
        self._pointer_watch.left.connect(self.menu_actions.shuffle.trigger)
        self.refresh()

    def refresh(self, change: Change = Change.NOTICE) -> None:
        """Brings every part up to date with the model. This is the only place that does so."""
        model = self.model
        # 1. What was said about the last position goes.
        if change is not Change.NOTICE:
            model.problems.forget_passing()
            self.status.tell("")
        # 2. The parts that read only the model.
        self.setWindowTitle(self._title())
        self.menu_actions.refresh()
        self.status.refresh()
        if self.review is not None:
            self.review.refresh(change)
        # 3. The banner comes before the cards, which get the room that it leaves.
        reviewing = self.review is not None
        self.banner.present(notice_for(model, self.menu_actions, reviewing, self.isFullScreen()))
        self.view.refresh(change)
        # 4. A screen reader hears of the move first, and then of what came of it.
        self._narrator.tell(change)
        self.banner.speak()
        # 5. Only if the pointer leaves from now on is that a wish to reshuffle.
        stuck = model.game.status is Status.STUCK
        self._pointer_watch.watch(stuck and model.options.reshuffle_on_leave)

    def tell(self, text: Text) -> None:
        self.status.tell(sentence(text))
        announce(self.view, sentence(text))

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()

    def _take_new_options(self) -> None:
        self.view.redraw()
        self.refresh()

    def _interrupt(self) -> None:
        """Any click or key ends what goes on by itself, before it takes effect."""
        self.view.pointer.let_go()  # the release of an earlier press may never come
        self.view.table_scene.end_celebration()
        self.model.advisor.stop_solution()
        self.status.tell("")

    def _show_hint(self, advice: Advice) -> None:
        self.view.show_hint(advice.move)
        move = self.view.table_scene.presenter.in_words(advice.line[0])
        if advice.reason is None:
            self.tell(Text("hint: {move}", move=move))
        else:
            self.tell(Text("hint: {move}; {reason}", move=move, reason=advice.reason))

    def _open_review(self, number: int | None) -> None:
        from .panels.review import Review  # only now, for a quick start

        if (record := self.model.session.record_for_review(number)) is None:
            return
        if self.review is not None:
            self.review.close()
        self.resize(self.size().expandedTo(QSize(0, 460)))
        self.review = Review(self.view, record)
        self.review.closed.connect(self._forget_review)
        self.addDockWidget(Qt.DockWidgetArea.BottomDockWidgetArea, self.review)
        self._share_the_height()
        self.review.show()
        self.review.moments.setFocus()
        self.refresh()

    def _forget_review(self) -> None:
        self.review = None
        QTimer.singleShot(0, self, self.refresh)

    def _share_the_height(self) -> None:
        """A review would keep its height when the window shrinks, and leave the cards none."""
        if self.review is not None:
            self.resizeDocks([self.review], [self.height() // 4], Qt.Orientation.Vertical)

    def _make_toolbar(self) -> QToolBar:
        toolbar = QToolBar(movable=False, iconSize=QSize(26, 26))
        toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        toolbar.addActions(list(self.menu_actions.tools.values()))
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        toolbar.addWidget(gap)
        toolbar.addActions(list(self.menu_actions.games.values()))
        self.addToolBar(toolbar)
        self._draw_icons()
        return toolbar

    def _draw_icons(self) -> None:
        size, ink = round(26 * self.devicePixelRatioF()), self.palette().windowText().color()
        for name, action in self.menu_actions.tools.items():
            action.setIcon(tool_icon(name, ink, size))

    def _title(self) -> str:
        game = self.model.game
        title = tr("{game}, deal {number}", game=game.rules.title, number=game.deal)
        return title if PROGRAM_TITLE in title else f"{title} – {PROGRAM_TITLE}"

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.PaletteChange:
            self._draw_icons()
        elif event.type() is QEvent.Type.WindowStateChange:
            self.refresh()
        elif event.type() is QEvent.Type.LanguageChange:
            self.menu_actions.retranslate()
            if self.review is not None:
                self.review.retranslate()
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._input_watch)
        self.model.session.set_in_view(not self.isMinimized())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_the_height()
        styles = Qt.ToolButtonStyle
        self.toolbar.setToolButtonStyle(styles.ToolButtonTextBesideIcon)
        if self.toolbar.sizeHint().width() > self.width():
            self.toolbar.setToolButtonStyle(styles.ToolButtonIconOnly)

    def hideEvent(self, event: QHideEvent) -> None:
        self.model.session.set_in_view(False)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.accessory.keep_place()
        self.closed.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.files.take(event.mimeData())
