"""Asks for a deal: its number, or its cards."""

from __future__ import annotations

from PySide6.QtCore import QMimeData, QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QFontDatabase, QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit, QVBoxLayout, QWidget

from ...engine import gamefile
from ...engine.game import Game, deal_number
from ...engine.layouts.typed import MOST_LETTERS, sketch
from ...engine.text import Refused
from ...model.model import Model
from ..desktop.speech import announce
from ..games.registry import presenter_of
from ..widgets.label import plain_label
from ..words import difficulty_name, game_name, say, sentence, tr
from .base import Button, Dialog
from .typed_cards import TypedCards

SPEECH_PAUSE_MS = 1500  # the remark is spoken after this long without typing
SIZE_FOR_CARDS = 860, 720


class _Field(QPlainTextEdit):
    entered = Signal()
    refused = Signal(str)  # why something that was pasted or dropped is left out

    def __init__(self) -> None:
        super().__init__(tabChangesFocus=True)
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setPointSizeF(self.font().pointSizeF())
        self.setFont(font)

    def show_lines(self, count: int) -> None:
        margins = 2 * (self.frameWidth() + self.document().documentMargin())
        self.setFixedHeight(round(count * self.fontMetrics().lineSpacing() + margins) + 2)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if any(url.isLocalFile() for url in source.urls()):
            self.refused.emit(tr("To open a file, close this and drop the file on the table."))
        elif len(source.text()) > MOST_LETTERS:  # Qt would take seconds to lay out megabytes.
            self.refused.emit(tr("That text is far too long for a table of cards."))
        else:
            super().insertFromMimeData(source)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.insertPlainText("\n")
        else:
            self.entered.emit()


class DealDialog(Dialog):
    """It is small while it holds a number, and grows to show a preview once cards are typed."""

    def __init__(self, window: QWidget, model: Model) -> None:
        super().__init__(window, tr("Deal number"))
        self.setMinimumWidth(420)
        self._model = model
        game = model.game
        self.field = _Field()
        self.field.show_lines(1)
        self.field.setAccessibleName(tr("Number or cards"))
        self.preview = TypedCards(model.options)
        self.preview.hide()
        self.remark = plain_label(wrap=True)
        heading = plain_label(tr("&Number, or cards:"))
        heading.setBuddy(self.field)
        how = say(presenter_of(game.rules.game).how_to_type)
        self.field.setAccessibleDescription(how)
        column = QVBoxLayout(self)
        for widget in (heading, self.field, plain_label(how, wrap=True)):
            column.addWidget(widget)
        column.addWidget(self.preview, 1)
        column.addWidget(self.remark)
        column.addWidget(self.buttons(Button.Ok | Button.Cancel))
        self._pause = QTimer(self, singleShot=True, interval=SPEECH_PAUSE_MS)
        self._pause.timeout.connect(self._speak)
        self.field.entered.connect(self._enter)
        self.field.refused.connect(self._refuse)
        self.field.textChanged.connect(self._follow)
        self.field.setPlainText(str(game.layout or game.deal))
        self.field.selectAll()
        self._pause.stop()

    def accept(self) -> None:
        try:
            game = self._game()
        except Refused as refusal:
            self._refuse(sentence(refusal.text))
            if not self._has_cards():
                self.field.selectAll()
        else:
            super().accept()
            self._model.session.start(game)

    def _has_cards(self) -> bool:
        """Whether the text is a layout. Only a layout has letters or suit symbols."""
        text = self.field.toPlainText()
        return any(c.isalpha() or not c.isascii() for c in text if not c.isdecimal())

    def _game(self) -> Game:
        rules, text = self._model.settings.rules, self.field.toPlainText()
        name = self._model.game.rules.game
        if self._has_cards():
            return gamefile.loads(text, gamefile.Choice(usual=rules, on_table=name))
        return Game.start(rules[name], deal_number(text))

    def _enter(self) -> None:
        """Enter starts a new line while the layout is incomplete, and otherwise accepts."""
        if self._has_cards() and self.preview.game is None:
            self.field.insertPlainText("\n")
        else:
            self.accept()

    def _follow(self) -> None:
        text = self.field.toPlainText()
        game, heaps, remark = None, sketch(text), ""
        if self._has_cards():
            self._make_room()
            try:
                game = self._game()
                remark = sentence(f"{game_name(game)}, {difficulty_name(game.rules)}")
            except Refused as refusal:
                # A first word that is only half typed is no fault yet.
                if heaps or not text.strip(" ").isalnum():
                    remark = sentence(refusal.text)
            self._pause.start()
        self.preview.present(game, heaps)
        self._remark(remark)

    def _refuse(self, text: str) -> None:
        self._remark(text)
        self._speak()

    def _make_room(self) -> None:
        if self.preview.isHidden():
            before = self.frameGeometry()
            border = before.size() - self.size()
            self.preview.show()
            self.prefer_size(*SIZE_FOR_CARDS)
            self.field.show_lines(8 if self.height() > 600 else 4)
            if self.isVisible():
                self._centre(QRect(QPoint(), self.size() + border), before.center())

    def _centre(self, frame: QRect, middle: QPoint) -> None:
        """Centres the grown dialog where it was, and keeps it on the screen."""
        room = self.screen().availableGeometry()
        frame.moveCenter(middle)
        self.move(
            max(room.left(), min(frame.left(), room.right() - frame.width())),
            max(room.top(), min(frame.top(), room.bottom() - frame.height())),
        )

    def _remark(self, text: str) -> None:
        self.remark.setText(text)
        if self.isVisible():
            self.resize(self.width(), max(self.height(), self.minimumHeight()))

    def _speak(self) -> None:
        self._pause.stop()
        if self.remark.text():
            announce(self.field, self.remark.text())
