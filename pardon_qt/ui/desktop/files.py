"""Games in and out: files, the clipboard, and what is dropped on the window."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Qt
from PySide6.QtWidgets import QApplication, QWidget

from ...engine import gamefile
from ...engine.text import Refused, Text
from ...model.model import Model
from ...model.signals import TypedSignal
from ..words import tr
from ..zoom import text_scale
from .system import largest_window


def write(path: str, text: str) -> None:
    """Replaces a file whole, or leaves it as it was and raises `Refused`."""
    from PySide6.QtCore import QIODevice, QSaveFile  # only now, for a quick start

    file = QSaveFile(path)
    if file.open(QIODevice.OpenModeFlag.WriteOnly):
        file.write(text.encode())
        if file.commit():
            return
    raise Refused("{file} cannot be saved: {reason}", file=path, reason=file.errorString())


def ask_for_file(
    parent: QWidget, title: str, kinds: str, then: Callable[[str], None], new_name: str = ""
) -> None:
    """Asks for a file to read or, with `new_name`, for one to write."""
    # PySide6 builds a class when it is imported, which the first picture need not wait for.
    from PySide6.QtCore import QStandardPaths
    from PySide6.QtWidgets import QFileDialog

    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, title, folder if Path(folder).is_dir() else str(Path.home()))
    dialog.setNameFilters([kinds, tr("All files (*)")])
    # Qt's Italian lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("&Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of &type:"))
    if text_scale() > 1:  # The columns of Qt's detailed view do not grow with the text.
        dialog.setViewMode(QFileDialog.ViewMode.List)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if new_name:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(new_name).suffix[1:])
        dialog.selectFile(new_name)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.resize((dialog.sizeHint() * text_scale()).boundedTo(largest_window(dialog)))
    dialog.fileSelected.connect(then)
    dialog.open()


class Files(QObject):
    def __init__(self, window: QWidget, model: Model) -> None:
        super().__init__(window)
        self.said = TypedSignal[Text](self)
        self._window, self._model = window, model

    def ask_open(self) -> None:
        kinds = tr("Games and layouts (*.pardon *.json *.txt)")
        ask_for_file(self._window, tr("Open a game"), kinds, self.open)

    def ask_save(self, then: Callable[[], None] = lambda: None) -> None:
        """`then` is called once the file is written."""

        def save(path: str) -> None:
            if self.save(path):
                then()

        game = self._model.game
        name = f"{game.rules.game}-{game.deal if game.layout is None else 'layout'}.pardon"
        ask_for_file(self._window, tr("Save the game"), tr("Games (*.pardon)"), save, name)

    def open(self, path: str, choice: gamefile.Choice = gamefile.NO_CHOICE) -> None:
        try:
            self._model.session.start(gamefile.load(path, choice, may_wait=False))
        except Refused as refusal:
            self._model.problems.complain(Text("cannot open {reason}", reason=refusal.text))

    def save(self, path: str) -> bool:
        try:
            write(path, gamefile.dumps(self._model.game))
        except Refused as refusal:
            self._model.problems.complain(refusal.text)
            return False
        self.said.emit(Text("the game is saved as {file}", file=Path(path).name))
        return True

    def copy(self) -> None:
        QApplication.clipboard().setText(gamefile.dumps(self._model.game))
        self.said.emit(Text("the game is on the clipboard"))

    def paste(self) -> None:
        self.take(QApplication.clipboard().mimeData() or QMimeData())

    def take(self, data: QMimeData) -> None:
        """Opens what was pasted or dropped: a file, or the text of a game file or a layout."""
        if files := [url.toLocalFile() for url in data.urls() if url.isLocalFile()]:
            self.open(files[0])
            return
        choice = gamefile.Choice(on_table=self._model.game.rules.game)
        try:
            self._model.session.start(gamefile.loads(data.text(), choice))
        except Refused as refusal:
            self._model.problems.complain(
                Text("that text is no game: {reason}", reason=refusal.text)
            )
