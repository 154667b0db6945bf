"""The main window: it holds the parts and wires them together."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QPixmap,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QApplication, QMainWindow

from ..engine.base import Status
from ..engine.text import Text
from ..model.change import Change
from ..model.model import Model
from ..paths import PROGRAM_TITLE
from .actions import Actions
from .art.chosen import DeckLoader
from .art.icons import program_icon
from .desktop.accessory import Accessory
from .desktop.files import Files
from .desktop.looks import Looks
from .desktop.sound import Sound
from .desktop.speech import announce
from .desktop.system import largest_window
from .desktop.watches import PointerWatch
from .hints import Hints
from .i18n import Language
from .panels.banner import Banner
from .panels.notices import notice_for
from .panels.rim import style_the_rim
from .panels.status_bar import StatusBar
from .panels.toolbars import PlayBar, StudyBar
from .table.felt import felt_colour
from .table.narrator import Narrator
from .table.view import TableView
from .words import game_name, say, sentence, tr
from .zoom import text_scale

if TYPE_CHECKING:
    from .panels.review import ReviewPanel

_PRESS = QEvent.Type.MouseButtonPress
_INPUT = {_PRESS, QEvent.Type.Wheel, QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride}
_MAY_STOP_THE_CLOCK = {
    QEvent.Type.ActivationChange,
    QEvent.Type.WindowStateChange,
    QEvent.Type.WindowBlocked,
    QEvent.Type.WindowUnblocked,
    QEvent.Type.Show,
    QEvent.Type.Hide,
}


class Window(QMainWindow):
    closed = Signal()

    def __init__(self, model: Model) -> None:
        super().__init__()
        self.model = model
        self.review: ReviewPanel | None = None
        self.study_bar: StudyBar | None = None
        self._under_a_dialog = self._may_lose_moves = False
        Language(model.settings, self)
        self._looks = Looks(model.settings, self)
        # The parts are made in this language, so they need not be made over for it.
        QApplication.removePostedEvents(self, QEvent.Type.LanguageChange)
        self.view = TableView(model)
        self.status = StatusBar(model)
        self.files = Files(self, model)
        self.menu_actions = Actions(self, model, self.files)
        self.banner = Banner(self.view)
        self.toolbar = PlayBar(self.menu_actions, model)
        self.addToolBar(self.toolbar)
        self.setCentralWidget(self.view)
        self.setStatusBar(self.status)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setWindowIcon(QPixmap.fromImage(program_icon(128)))
        self._set_the_least_size()
        self._narrator = Narrator(self.view)
        self._pointer_watch = PointerWatch(self)
        self.accessory = Accessory(self, self.menu_actions, model.settings)
        self.sound = Sound(self, model, self.menu_actions.sound)
        self.setAcceptDrops(True)
        self.view.setFocus()

        model.shown.changed.connect(self.refresh)
        model.reviewer.result_changed.connect(self.refresh)
        model.advisor.warned.connect(self.refresh)
        model.problems.changed.connect(self.refresh)
        self._looks.text_size_changed.connect(self._take_the_text_size)
        model.settings.changed.connect(self._take_new_options)
        Hints(self.view, self.status)
        for part in (model.session, model.advisor, model.solutions, self.files, self.sound):
            part.said.connect(self.tell)
        self.view.input.refused.connect(self.tell)
        self.view.input.refused.connect(self.sound.refuse)
        self.view.input.read_out.connect(self.tell)
        self.view.input.picked.connect(lambda _: self._show_the_prompt())
        self.menu_actions.accessory.toggled.connect(lambda: self.refresh())
        self._pointer_watch.left.connect(self.menu_actions.shuffle.trigger)
        self._pointer_watch.way_out_changed.connect(self.refresh)
        self.accessory.complained.connect(model.problems.complain)
        self.deck_loader = DeckLoader(self)
        self.deck_loader.finished.connect(self._take_deck)
        self.closed.connect(self.deck_loader.stop)
        self.deck_loader.load(model.options.deck)
        self.refresh()
        self._explain_the_daily_rules()

    def refresh(self, change: Change = Change.NOTICE) -> None:
        """Brings every part up to date after a change of the game, in this order."""
        model = self.model
        # 1. What was said about the last position goes.
        if change is not Change.NOTICE:
            model.problems.forget_passing()
            self.status.tell("")
        if change is Change.DEAL:
            self.status.give_back_room()
        # 2. The actions, and the parts that read only them and the model.
        self.menu_actions.refresh()
        self.setWindowTitle(self._title())
        self.status.refresh()
        self._refresh_toolbars()
        self._open_or_close_the_review()
        # 3. The pointer reshuffles only if it leaves the window after the game got stuck.
        own = model.shown.study is None and model.session.table.waiting is None
        stuck = model.game.status is Status.STUCK and not model.game.awaits_real_shuffle
        self._pointer_watch.watch(own and stuck and model.options.reshuffle_on_leave)
        # 4. The banner comes before the cards, which get the room that it leaves.
        self.banner.present(notice_for(model, self.menu_actions, self._pointer_watch.way_out))
        self.view.refresh(change)
        if self.review is not None:
            self.review.refresh(change)  # It marks the cards, so it comes after them.
        # 5. A screen reader hears of the move first, and then of what came of it.
        self._narrator.tell(change)
        self.banner.speak()
        if change in (Change.DEAL, Change.TABLE):
            self._explain_the_daily_rules()

    def tell(self, text: Text | str) -> None:
        self.status.tell(sentence(text))
        announce(self.view, sentence(text))

    def _explain_the_daily_rules(self) -> None:
        """For a player who chose other rules, and would expect them here too."""
        model, rules = self.model, self.model.game.rules
        daily = model.shown.study is None and model.session.record.daily is not None
        if daily and rules != model.settings.rules[rules.game]:
            self.tell(Text("the daily deal is the same for everyone, so its difficulty is Normal"))

    def _show_the_prompt(self) -> None:
        """The narrator speaks it, together with what was selected."""
        if prompt := self.view.table_scene.presenter.prompt:
            self.status.tell(sentence(prompt))

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()

    def _set_the_least_size(self) -> None:
        size = QSize(480, 340) + QSize(160, 160) * (text_scale() - 1)
        self.setMinimumSize(size.boundedTo(largest_window(self)))

    def _take_the_text_size(self) -> None:
        self._set_the_least_size()
        self._style_the_rim()
        self.toolbar.fit()
        self.status.give_back_room()
        self.banner.present(None)
        if self.review is not None:
            self.review.fit()

    def _take_new_options(self) -> None:
        self.deck_loader.load(self.model.options.deck)
        self.view.redraw()
        self.refresh()

    def _take_deck(self) -> None:
        if fault := self.deck_loader.fault:
            self.model.problems.report(Text("{fault}. Our own cards stand in", fault=fault))
        else:
            self.view.redraw()

    def _refresh_toolbars(self) -> None:
        study = self.model.shown.study
        self.toolbar.setVisible(study is None and not self.menu_actions.accessory.isChecked())
        if study is not None:
            if self.study_bar is None:  # only now, for a quick start
                self.study_bar = StudyBar(self.menu_actions)
                self.addToolBar(self.study_bar)
            self.study_bar.refresh(study.playing)
        if self.study_bar is not None:
            self.study_bar.setVisible(study is not None)
        self.toolbar.refresh()
        self._style_the_rim()

    def _style_the_rim(self) -> None:
        studying = self.model.shown.study is not None
        style_the_rim(self, felt_colour(self.model.options.felt, self.palette(), studying))

    def _open_or_close_the_review(self) -> None:
        study, review = self.model.shown.study, self.model.shown.review
        if self.review is not None and self.review.review is not review:
            self.view.setFocus()
            self.removeDockWidget(self.review)
            self.review.deleteLater()
            self.review = None
        if self.review is None and study is not None and review is not None:
            from .panels.review import ReviewPanel  # only now, for a quick start

            self.review = ReviewPanel(self, self.view, study, review)
            least = min(460, largest_window(self).height())
            self.resize(self.size().expandedTo(QSize(0, least)))
            self.review.fit()

    def _title(self) -> str:
        game, study = self.model.game, self.model.shown.study
        # The deal that a lesson or a puzzle comes from is of no use to the player.
        parts = [game.rules.title if study and not study.copy.id else game_name(game)]
        if (practice := self.model.shown.practice) is not None:
            parts.insert(0, say(practice.course.title))
        if study is not None:
            parts.insert(0, tr("Study"))
        elif (day := self.model.session.record.daily) is not None:
            parts.append(tr("Daily deal of {day}", day=day))
        title = " – ".join(parts)
        return title if PROGRAM_TITLE in title else f"{title} – {PROGRAM_TITLE}"

    def _quit_anyway(self) -> None:
        self._may_lose_moves = True
        self.close()

    def _save_and_quit(self) -> None:
        self.model.shown.close_study()  # it is the player's game that must not be lost
        self.files.ask_save(then=self._quit_anyway)

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in _MAY_STOP_THE_CLOCK:
            if event.type() in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
                self._under_a_dialog = event.type() is QEvent.Type.WindowBlocked
            in_front = self.isVisible() and self.isActiveWindow() and not self.isMinimized()
            self.model.session.set_in_view(in_front and not self._under_a_dialog)
        return handled

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Any click or key ends a celebration and wipes the message, before it takes effect."""
        if event.type() in _INPUT:
            self.view.table_scene.end_celebration()
            self.status.tell("")
        if event.type() is _PRESS:
            self.view.pointer.let_go()  # The release of an earlier press may never come.
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Esc ends the innermost thing. The table has had its turn, for a selection."""
        study = self.model.shown.study
        if event.key() != Qt.Key.Key_Escape:
            self.menu_actions.trigger_by_key_cap(event)
        elif study is not None and study.playing:
            study.pause()
        elif study is not None:
            self.model.shown.close_study()
        elif self.isFullScreen():
            self.menu_actions.full_screen.trigger()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.WindowStateChange, QEvent.Type.PaletteChange):
            self.refresh()
        elif event.type() is QEvent.Type.LanguageChange:
            self.menu_actions.retranslate()
            self.toolbar.fit()
            self.banner.present(None)  # its buttons have the old language
            if self.review is not None:
                self.review.retranslate()
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._style_the_rim()
        if self.review is not None:
            self.review.fit()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.model.storage.retry()
        if self.model.storage.unsaved and not self._may_lose_moves:
            from .dialogs.unsaved import ask_about_unsaved_moves

            event.ignore()
            self.come_forward()
            ask_about_unsaved_moves(self, self._save_and_quit, self._quit_anyway)
            return
        self.accessory.keep_place()
        self.closed.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.files.take(event.mimeData())
        self.come_forward()  # or the keys would still go to where the drag began
