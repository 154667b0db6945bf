"""The status bar: a message on the left, the game's figures on the right.

All of it has one size of text. The bar grows for a long message, and then stays so until the next
deal, because a click wipes the message and must find the cards where they were.
"""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QLabel, QSizePolicy, QStatusBar, QToolButton

from ...engine.text import Text
from ...model.advice.advisor import NO_LONGER_WINNABLE
from ...model.model import Model
from ..table.reading import line_name, step_name
from ..widgets.label import plain_label
from ..widgets.style import scaled
from ..words import difficulty_name, duration, odds, say, tr
from ..zoom import text_scale, zoom

BETWEEN = "  ·  "
SPACING = 6  # pixels between the parts, and at the ends


class StatusBar(QStatusBar):
    def __init__(self, model: Model) -> None:
        super().__init__(sizeGripEnabled=False)
        self._model = model
        self._parts: list[str] = []  # of the figures
        self._height = 0
        self.message, self.figures = plain_label(wrap=True), plain_label(wrap=True)
        self.verdict = plain_label(wrap=True)  # apart from the figures, which give way to a message
        for label in (self.message, self.verdict, self.figures):
            wide = QSizePolicy.Policy.Ignored if label is self.message else QSizePolicy.Policy.Fixed
            label.setSizePolicy(wide, QSizePolicy.Policy.Ignored)
            label.setContentsMargins(6, 0, 6, 0)
        self.addPermanentWidget(self.message, 1)
        self.addPermanentWidget(self.verdict)
        self.addPermanentWidget(self.figures)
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
        if not (parts or verdict) or self.window().width() > 900 * text_scale():
            parts += self._standing()
        if self._model.options.show_clock and self._model.shown.study is None:
            parts.append(duration(self._model.session.record.shown_seconds))
        self._parts = parts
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

    def give_back_room(self) -> None:
        self._height = 0
        self._fit()

    def _fit(self) -> None:
        """Where room is short, the figures give way to a message, and text takes more lines.

        It goes by the window's width, because its own is not known before the window shows.
        """
        size = self.window().size()
        wide = size.width() > 900 * text_scale()
        font = scaled(QApplication.font(), (1.15 if wide else 1) * zoom(size))
        for label in (self.message, self.verdict, self.figures):
            label.setFont(font)
        buttons = [each for each in self.findChildren(QToolButton) if not each.isHidden()]
        room = size.width() - 3 * SPACING - sum(b.sizeHint().width() + SPACING for b in buttons)
        message = _width(self.message, self.message.text())
        verdict = min(_width(self.verdict, self.verdict.text()), room // 2 if message else room)
        room = max(1, room - verdict - SPACING * bool(verdict))
        parts = list(self._parts)
        if self._model.advisor.chance is None:  # else it comes first, and is needed most
            while len(parts) > 1 and _width(self.figures, BETWEEN.join(parts)) > room:
                del parts[0]
        self.figures.setText(BETWEEN.join(parts))
        figures = _width(self.figures, self.figures.text())
        if figures > room and len(parts) > 1:
            self.figures.setText("\n".join(parts))  # A line must not end in a dot.
        shown = message + figures + SPACING <= room or not (message or verdict)
        self.figures.setVisible(shown)
        widths = {self.verdict: verdict, self.figures: min(figures, room) * shown}
        for label, width in widths.items():
            label.setFixedWidth(width)
        widths[self.message] = room if message else 0
        needed = max(label.heightForWidth(width) if width else 0 for label, width in widths.items())
        # A tall window has room to spare, so its cards need not move for a second line.
        line, tall = self.message.fontMetrics().height(), size.height() > size.width()
        needed = max([needed, *(button.sizeHint().height() - 4 for button in buttons)])
        self._height = max(self._height, needed + 8, 2 * line + 8 if tall else line + 14)
        self.setFixedHeight(self._height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._height = 0
            self.refresh()


def _width(label: QLabel, text: str) -> int:
    return label.fontMetrics().horizontalAdvance(text) + 2 * SPACING + 4 if text else 0
