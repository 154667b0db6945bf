"""Takes the cards that lie on a real table. It begins with those on the screen."""

from PySide6.QtCore import QMimeData, Qt, QTimer, Signal
from PySide6.QtGui import QFontDatabase, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QVBoxLayout, QWidget

from ...engine import gamefile
from ...engine.game import Game
from ...engine.grid import Grid
from ...engine.layouts.grid import next_round
from ...engine.layouts.languages import in_language
from ...engine.layouts.lines import MOST_LETTERS
from ...engine.layouts.registry import READERS
from ...engine.layouts.typed import sketch
from ...engine.text import Refused
from ...model.model import Model
from ..desktop.speech import announce
from ..games.registry import presenter_of
from ..i18n import language_code
from ..table.felt import CHALK, GHOST
from ..widgets.boxes import STRETCH, column, row, widget_of
from ..widgets.label import coloured_label
from ..widgets.pills import Pill, game_pills
from ..widgets.scrolling import Scrolling
from ..widgets.sheets import Sheet
from ..words import brief, difficulty_name, say, sentence, tr
from .base import Dialog
from .typed_cards import TypedCards

SPEECH_PAUSE_MS = 1500  # the remark is spoken after this long without typing
MOST_LINES = 8  # that the field shows at once
Step = QTextCursor.MoveOperation


class _Field(QPlainTextEdit):
    entered = Signal()
    refused = Signal(str)  # why something that was pasted or dropped is left out

    def __init__(self) -> None:
        super().__init__(tabChangesFocus=True)
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setPointSizeF(self.font().pointSizeF())
        self.setFont(font)
        self.setFrameShape(self.Shape.NoFrame)

    def begin_with(self, text: str) -> None:
        lines = min(MOST_LINES, max(5, len(text.splitlines())) + 1)
        self.setFixedHeight(lines * self.fontMetrics().lineSpacing() + 10)
        self.setPlainText(text)
        self.moveCursor(Step.EndOfBlock)

    def next_line(self) -> None:
        """Goes to the end of the next line of a form, or begins a new one."""
        cursor = self.textCursor()
        if cursor.atBlockEnd() and not cursor.atEnd():
            self.moveCursor(Step.NextBlock)
            self.moveCursor(Step.EndOfBlock)
        else:
            self.insertPlainText("\n")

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


class RealCardsDialog(Dialog):
    def __init__(self, window: QWidget, model: Model, for_next_round: bool = False) -> None:
        super().__init__(window, tr("Real cards"))
        game = model.game
        self._model, self._name = model, game.rules.game
        self._rules = {**model.settings.rules, self._name: game.rules}
        self._language = language_code(model.options.language)
        self._spoken = ""
        self._pause = QTimer(self, singleShot=True, interval=SPEECH_PAUSE_MS)
        self._pause.timeout.connect(self._speak)
        self.field = _Field()
        self.field.setAccessibleName(tr("Your cards"))
        self.preview = TypedCards(model.options, self._language)
        self._how = coloured_label("", GHOST, wrap=True)
        self.remark = coloured_label("", CHALK, bold=True, wrap=True)
        self._lay_out()
        self.field.entered.connect(self._enter)
        self.field.refused.connect(self._refuse)
        self.field.textChanged.connect(self._follow)
        if for_next_round and isinstance(game.position, Grid):
            self._begin_with(next_round(game.position))
        else:
            self._begin_with(str(game.position))
            self.field.selectAll()
            if not game.rules.all_cards_show:
                model.shown.aid()  # The text gives the hidden cards away.
        self._pause.stop()
        self.field.setFocus()
        self.prefer_size(860, 720)

    def _lay_out(self) -> None:
        clear = Pill(tr("C&lear"), self._clear, on_felt=True)
        cancel = Pill(tr("Cancel"), self.reject, on_felt=True)
        play = Pill(tr("&Play these cards"), self.accept, on_felt=True, main=True)
        sheet = Sheet()
        QVBoxLayout(sheet).addWidget(self.field)
        page = Scrolling(widget_of(column(sheet, (self.preview, 1), self._how)))
        page.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that the arrow keys scroll it
        page.setAccessibleName(tr("The typed cards"))
        top = row((game_pills(self._choose, self._name), 1), clear, margins=(0, 0, 0, 4))
        bottom = row(STRETCH, cancel, play)
        whole = column(top, (page, 1), self.remark, bottom, margins=(18, 14, 18, 10))
        self.cover_with_felt(self._model.options.felt, whole)

    def _choose(self, name: str) -> None:
        """Cards that were typed stay, since four rows may be meant for another patience."""
        self._name = name
        if self.field.document().isModified():
            self._follow()
        else:
            self._begin_with(READERS[name].blank)

    def _clear(self) -> None:
        self._begin_with(READERS[self._name].blank)
        self.field.setFocus()

    def _begin_with(self, table: str) -> None:
        self.field.begin_with(in_language(table, self._language))

    def accept(self) -> None:
        try:
            game = self._game()
        except Refused:
            self._follow()
            self._speak()
            self.field.setFocus()
        else:
            super().accept()
            self._model.session.start(game)

    def _game(self) -> Game:
        choice = gamefile.Choice(usual=self._rules, on_table=self._name)
        return gamefile.loads(self.field.toPlainText(), choice)

    def _enter(self) -> None:
        if self.preview.game is None:
            self.field.next_line()
        else:
            self.accept()

    def _follow(self) -> None:
        how = say(presenter_of(self._name).how_to_type)
        self._how.setText(how)
        self.field.setAccessibleDescription(how)
        text = self.field.toPlainText()
        game, heaps = None, sketch(text)
        try:
            game = self._game()
            self._remark(understood(game))
        except Refused as refusal:
            if heaps or not text.strip(" ").isalpha():
                self._remark(sentence(brief(refusal.text)), sentence(refusal.text))
            else:  # A first word that is only half typed is no fault yet.
                self._remark("")
        self.preview.present(game, heaps)
        self._pause.start()

    def _refuse(self, text: str) -> None:
        self._remark(text)
        self._speak()

    def _remark(self, text: str, spoken: str = "") -> None:
        self._spoken = spoken or text
        self.remark.setText(text)
        self.remark.setAccessibleName(self._spoken)

    def _speak(self) -> None:
        self._pause.stop()
        if self._spoken:
            announce(self.field, self._spoken)


def understood(game: Game) -> str:
    """The game, its rules and its round. Custom rules are named one by one."""
    rules, difficulty = game.rules, difficulty_name(game.rules)
    if rules.difficulty == "custom":
        labels = presenter_of(rules.game).rule_labels
        named = (
            f"{say(labels[rule][0])} {say(labels[rule][1].get(value, value))}"
            for rule, value in rules.values.items()
            if value != rules.of().values[rule]
        )
        difficulty += f" ({'; '.join(named)})"
    return sentence(f"{rules.title}, {difficulty}, {say(game.position.stage)}")
