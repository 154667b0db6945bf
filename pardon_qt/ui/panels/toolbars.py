"""The toolbar for play, and the one that takes its place over the study table."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QColor, QIcon, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolBar, QToolButton, QWidget

from ..actions import Actions
from ..art.icons import tool_icon
from ..table.felt import CHALK, GOLD, STUDY_FELT
from ..widgets.label import plain_label
from ..words import tr

ICON_SIZE = 26


class ToolBar(QToolBar):
    """Where room is short, the buttons lose their words, the least needed first."""

    def __init__(self) -> None:
        super().__init__(movable=False, iconSize=QSize(ICON_SIZE, ICON_SIZE))
        self._tools: dict[QToolButton, tuple[str, int]] = {}

    def add_tool(self, action: QAction, icon: str = "", need: int = 0) -> QToolButton:
        """`need` says how much the button needs its words. Without an icon, it keeps them."""
        self.addAction(action)
        button = self.widgetForAction(action)
        assert isinstance(button, QToolButton)
        if icon:
            self.set_tool(button, icon, need)
        return button

    def set_tool(self, button: QToolButton, icon: str, need: int) -> None:
        self._tools[button] = icon, need
        button.defaultAction().setIcon(self._icon(icon))
        button.defaultAction().setIconVisibleInMenu(False)

    def _icon(self, name: str) -> QIcon:
        return tool_icon(name, self.ink(), round(ICON_SIZE * self.devicePixelRatioF()))

    def add_stretch(self) -> None:
        stretch = QWidget()
        stretch.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.addWidget(stretch)

    def ink(self) -> QColor:
        return self.palette().windowText().color()

    def fit(self) -> None:
        styles = Qt.ToolButtonStyle
        for button in self._tools:
            button.setToolButtonStyle(styles.ToolButtonTextBesideIcon)
        for need in sorted({need for _, need in self._tools.values()}):
            if self.sizeHint().width() > self.width():
                for button in (each for each in self._tools if self._tools[each][1] == need):
                    button.setToolButtonStyle(styles.ToolButtonIconOnly)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.PaletteChange:
            for button, (icon, need) in self._tools.items():
                self.set_tool(button, icon, need)


class PlayBar(ToolBar):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.add_tool(actions.new, "new", need=1)
        self.add_tool(actions.restart, "restart")
        self.add_tool(actions.undo, "undo")
        self.add_tool(actions.redo, "redo")
        self.add_tool(actions.hint, "hint", need=1)
        self.add_tool(actions.options, "options")
        self.add_stretch()
        for action in actions.games.values():
            self.add_tool(action)


class StudyBar(ToolBar):
    """It has the study table's colour, and actions of its own, whose icons are light."""

    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.setStyleSheet(
            f"QToolBar {{ background: {QColor(STUDY_FELT).darker(190).name()}; border: none;"
            " padding: 3px; spacing: 2px }"
            f"QToolButton {{ color: {CHALK.name()}; border: none; border-radius: 6px;"
            " padding: 3px 6px; background: transparent }"
            "QToolButton:hover, QToolButton:focus { background: rgba(255, 255, 255, 40) }"
            "QToolButton:disabled { color: rgba(255, 255, 255, 90) }"
            f"QLabel {{ color: {GOLD.name()}; font-weight: bold; padding: 0 8px }}"
        )
        self._twins: dict[QAction, QAction] = {}
        self._title = plain_label()
        self.addWidget(self._title)
        self._add(actions.restart, "restart")
        self._add(actions.undo, "undo")
        self._add(actions.redo, "redo")
        self._play = self._add(actions.play_or_pause, "")  # never with words, which would change
        self._play.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)
        self._add(actions.hint, "hint")
        self._add(actions.own_line, "line", need=1)
        self.add_stretch()
        self._add(actions.play_on, "play on", need=2)
        self._add(actions.own_game, "leave", need=3)

    def ink(self) -> QColor:
        return CHALK

    def refresh(self, playing: bool) -> None:
        self._title.setText(tr("Study"))
        for twin, action in self._twins.items():
            twin.setText(action.iconText())
            twin.setEnabled(action.isEnabled())
        self._play.defaultAction().setText(tr("Pause") if playing else tr("Play"))
        self._play.defaultAction().setIcon(self._icon("pause" if playing else "play"))
        self.fit()

    def _add(self, action: QAction, icon: str, need: int = 0) -> QToolButton:
        twin = QAction(self)
        twin.triggered.connect(action.trigger)
        self._twins[twin] = action
        return self.add_tool(twin, icon, need)
