"""The status bar: a message on the left, the game's figures on the right."""

from __future__ import annotations

from PySide6.QtGui import QFont, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStatusBar

from ...engine.text import Text
from ...model.advice.advisor import NO_LONGER_WINNABLE
from ...model.model import Model
from ..table.reading import line_name, step_name
from ..widgets.label import plain_label
from ..widgets.style import scaled
from ..words import difficulty_name, duration, odds, say, tr
from ..zoom import zoom

SMALL = 0.8


class StatusBar(QStatusBar):
    def __init__(self, model: Model) -> None:
        super().__init__(sizeGripEnabled=False)
        self._model = model
        self.message, self.figures = plain_label(wrap=True), plain_label()
        self.verdict = plain_label()  # apart from the figures, which give way to a message
        self.message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.figures.setMinimumWidth(1)
        for label in (self.message, self.verdict, self.figures):
            label.setContentsMargins(6, 0, 6, 0)
        self.addPermanentWidget(self.message, 1)
        self.addPermanentWidget(self.verdict)
        self.addPermanentWidget(self.figures)
        self._make_room_for_two_lines()
        model.session.ticked.connect(self.refresh)
        model.advisor.judged.connect(self.refresh)

    def tell(self, text: str) -> None:
        self.message.setText(text)
        self._fit()

    def refresh(self) -> None:
        verdict, chance = self._model.advisor.verdict, self._model.advisor.chance
        self._show_verdict(verdict)
        parts = []
        if chance is not None:
            parts.append(tr("Chance with best play: {chance}", chance=odds(chance)))
        if not (parts or verdict) or self.width() > 900:
            parts += self._standing()
        if self._model.options.show_clock and self._model.shown.study is None:
            parts.append(duration(self._model.session.record.shown_seconds))
        self.figures.setText("  ·  ".join(parts))
        self._fit()

    def _show_verdict(self, verdict: Text | None) -> None:
        self.verdict.setText(say(verdict or ""))
        self.verdict.setVisible(verdict is not None)
        name = "warning" if verdict is NO_LONGER_WINNABLE else ""
        if name != self.verdict.objectName():  # the rim's style sheet colours it by this name
            self.verdict.setObjectName(name)
            self.verdict.style().polish(self.verdict)

    def _standing(self) -> list[str]:
        game, session = self._model.game, self._model.session
        if self._model.shown.study is not None:
            return [line_name(self._model), step_name(self._model)]
        moves = tr("Moves: {count}", count=game.cursor)
        if session.record.solver_moves:
            return [tr("With the solver's moves"), moves]
        if (day := session.record.daily) is None:
            return [difficulty_name(game.rules), moves]
        if session.newer_daily_is_due:
            return [tr("Daily deal of {day} (a newer one is waiting)", day=day), moves]
        return [tr("Daily deal of {day}", day=day), moves]

    def _font(self, scale: float) -> QFont:
        return scaled(self.font(), scale * zoom(self.window().size()))

    def _make_room_for_two_lines(self) -> None:
        self.setFixedHeight(2 * QFontMetrics(self._font(SMALL)).height() + 6)

    def _fit(self) -> None:
        """Where room is short, the figures give way to a message, which may take two lines."""
        font = self._font(1.15 if self.width() > 900 else 1)
        self.verdict.setFont(self._font(1))
        measure = QFontMetrics(font).horizontalAdvance
        room = self.figures.geometry().right() if self.figures.isVisible() else self.message.width()
        if self.verdict.text() and self.figures.isVisible():
            room -= self.verdict.sizeHint().width()
        message, figures = measure(self.message.text()), measure(self.figures.text())
        self.figures.setVisible(not message or message + figures + 40 < room)
        self.figures.setFont(font if figures + 24 < room else self._font(SMALL))
        self.message.setFont(font if message + 24 < room else self._font(SMALL))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._make_room_for_two_lines()
        self.refresh()
