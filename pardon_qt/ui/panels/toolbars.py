"""The toolbar for play, and the one that takes its place over the study table."""

from functools import cache

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QIcon, QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolBar, QToolButton, QWidget

from ...model.model import Model
from ...model.play import clock
from ...store.merits import daily_is_won
from ..actions import Actions
from ..art.icons import tool_icon
from ..table.felt import CHALK, GOLD
from ..widgets.boxes import row, widget_of
from ..widgets.label import plain_label
from ..words import tr
from ..zoom import text_scale, zoom

ICON_SIZE = 26


class ToolBar(QToolBar):
    """Where room is short, the buttons lose their words, the least needed first."""

    def __init__(self) -> None:
        super().__init__(movable=False, iconSize=QSize(ICON_SIZE, ICON_SIZE))
        self._needs: dict[QToolButton, int] = {}
        self._icons: dict[QAction, tuple[str, bool]] = {}
        self.iconSizeChanged.connect(self._redraw_icons)

    def add_tool(self, action: QAction, icon: str = "", need: int | None = 0) -> QToolButton:
        """`need` says how much the button needs its words. With None, it never changes."""
        self.addAction(action)
        button = self.widgetForAction(action)
        assert isinstance(button, QToolButton)
        if icon:
            self.set_icon(action, icon)
        if need is not None:
            self._needs[button] = need
        return button

    def set_icon(self, action: QAction, name: str, gold: bool = False) -> None:
        self._icons[action] = name, gold
        action.setIcon(_icon(name, gold, round(self.iconSize().width() * self.devicePixelRatioF())))
        action.setIconVisibleInMenu(False)  # where a light icon would not show

    def _redraw_icons(self) -> None:
        for action, (name, gold) in self._icons.items():
            self.set_icon(action, name, gold)

    def add_stretch(self) -> None:
        stretch = QWidget()
        stretch.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.addWidget(stretch)

    def fit(self) -> None:
        styles = Qt.ToolButtonStyle
        # Icons grow half as much as the text, which leaves a narrow window room for them all.
        times = zoom(self.window().size()) * (1 + text_scale()) / 2
        self.setIconSize(QSize(ICON_SIZE, ICON_SIZE) * times)
        for button in self._needs:
            button.setToolButtonStyle(styles.ToolButtonTextBesideIcon)
        for need in sorted(set(self._needs.values())):
            if self.sizeHint().width() > self.width():
                for button in (each for each in self._needs if self._needs[each] == need):
                    button.setToolButtonStyle(styles.ToolButtonIconOnly)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()


class PlayBar(ToolBar):
    def __init__(self, actions: Actions, model: Model) -> None:
        super().__init__()
        self._actions, self._model = actions, model
        self.add_tool(actions.new, "new", need=2)
        self.add_tool(actions.restart, "restart")
        self.add_tool(actions.undo, "undo", need=1)
        self.add_tool(actions.redo, "redo")
        self.add_tool(actions.hint, "hint", need=1)
        self.add_tool(actions.options, "options")
        self.add_stretch()
        self.daily = QAction(self, checkable=True)
        self.daily.triggered.connect(self._go_to_or_from_the_daily_deal)
        self.add_tool(self.daily, need=1)
        # The names are widgets of their own, since hiding a game's action would end its shortcut.
        names = row(spacing=2)
        for action in actions.games.values():
            button = QToolButton()
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setDefaultAction(action)
            names.addWidget(button)
        self._all_games = self.addWidget(widget_of(names))
        self._one_game = QAction(self)
        self._one_game.triggered.connect(self._offer_the_games)
        self.chooser = self.add_tool(self._one_game, need=None)

    def fit(self) -> None:
        """Where even icons leave no room for all names, one name opens a menu of the games."""
        for roomy in (True, False):
            self._all_games.setVisible(roomy)
            self._one_game.setVisible(not roomy)
            super().fit()
            if self.sizeHint().width() <= self.width():
                break

    def _offer_the_games(self) -> None:
        menu = QMenu(self.window(), toolTipsVisible=True)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions(list(self._actions.games.values()))
        menu.popup(self.chooser.mapToGlobal(self.chooser.rect().bottomLeft()))

    def refresh(self) -> None:
        session = self._model.session
        if (name := f"{session.game.rules.title} ▾") != self._one_game.text():
            self._one_game.setText(name)
            self.fit()
        self._one_game.setToolTip(tr("Choose a game"))
        self.daily.setChecked(session.record.daily == clock.today())
        won = self._model.storage.ask(daily_is_won, session.table.name, clock.today())
        text = tr("Daily deal won") if won else tr("Daily deal")
        if text != self.daily.text():
            self.daily.setText(text)
            self.set_icon(self.daily, "daily won" if won else "daily", gold=not won)
            self.fit()

    def _go_to_or_from_the_daily_deal(self, wanted: bool) -> None:
        ordinary = self._actions.games[self._model.session.table.name]
        (self._actions.daily if wanted else ordinary).trigger()
        self.refresh()


class StudyBar(ToolBar):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self._title, self._play = plain_label(), actions.play_or_pause
        self.addWidget(self._title)
        self.add_tool(actions.restart)
        self.add_tool(actions.undo)
        self.add_tool(actions.redo)
        self.add_tool(actions.play_or_pause, "play", need=None)
        self.add_tool(actions.hint)
        self.add_tool(actions.own_line, "line", need=1)
        self.add_stretch()
        self.add_tool(actions.play_on, "play on", need=2)
        self.add_tool(actions.own_game, "leave", need=3)

    def refresh(self, playing: bool) -> None:
        self._title.setText(tr("Study"))
        self.set_icon(self._play, "pause" if playing else "play")
        self.fit()


@cache
def _icon(name: str, gold: bool, size: int) -> QIcon:
    return tool_icon(name, GOLD if gold else CHALK, size)
