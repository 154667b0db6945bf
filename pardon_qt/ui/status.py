"""The status bar: a message on the left, the game's figures on the right."""

from __future__ import annotations

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStatusBar

from ..model.session import Session
from .banner import plain_label
from .words import difficulty_name, duration, tr


class StatusBar(QStatusBar):
    def __init__(self, session: Session) -> None:
        super().__init__(sizeGripEnabled=False)
        self._session = session
        self._base_size = self.font().pointSizeF()
        self.figures = plain_label()
        self.figures.setContentsMargins(8, 0, 8, 0)
        self.addPermanentWidget(self.figures)
        self.messageChanged.connect(self._fit)
        session.changed.connect(self.clearMessage)
        session.changed.connect(self.refresh)
        session.ticked.connect(self.refresh)
        session.settings.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        game = self._session.game
        parts = [difficulty_name(game.rules), tr("Moves: {count}", count=game.cursor)]
        if self._session.options.show_clock:
            parts.append(duration(self._session.record.seconds))
        self.figures.setText("   ·   ".join(parts))

    def _fit(self) -> None:
        """In a narrow window the figures give way to a message."""
        message = self.fontMetrics().horizontalAdvance(self.currentMessage())
        self.figures.setVisible(not message or message + self.figures.width() + 20 < self.width())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        font = self.font()
        font.setPointSizeF(self._base_size * (1.15 if self.width() > 760 else 1))
        self.setFont(font)
        self._fit()
