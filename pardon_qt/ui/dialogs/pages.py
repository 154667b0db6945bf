"""Pages to read: keys and about, and what they share with the rules."""

from html import escape

from PySide6.QtCore import QLocale, Qt, qVersion
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QPushButton, QTextBrowser, QVBoxLayout, QWidget

from ... import __version__
from ...engine.game import GAMES
from ...paths import PROGRAM_TITLE
from ..games.registry import presenter_of
from ..widgets.style import scaled
from ..words import say, tr
from .base import Dialog


class Page(Dialog):
    def __init__(self, window: QWidget, title: str, width: int, height: int) -> None:
        super().__init__(window, title)
        self.text = QTextBrowser(openLinks=False)
        self.text.setAccessibleName(title)
        self.text.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByKeyboard
            | Qt.TextInteractionFlag.TextSelectableByMouse
        )
        self.text.setFont(scaled(self.text.font(), 1.15))
        self.text.document().setDocumentMargin(18)
        button = QPushButton(tr("Continue game"), default=True)
        button.clicked.connect(self.accept)
        column = QVBoxLayout(self)
        column.addWidget(self.text)
        column.addWidget(button, alignment=Qt.AlignmentFlag.AlignHCenter)
        self.prefer_size(width, height)


class KeysPage(Page):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window, tr("Keys"), 680, 680)
        shared = [
            (tr("Arrow keys"), tr("Move the cursor")),
            (tr("Enter, Space"), tr("Click where the cursor is")),
            (tr("Home, End"), tr("Go to the start or the end of the row or pile")),
            (tr("Page Down, D"), tr("Go to the next lower card of the suit")),
            (tr("Page Up, U"), tr("Go to the next higher card of the suit")),
            ("L", tr("Read the row or pile that the cursor is in")),
            ("M", tr("List the moves")),
            ("G", tr("Say what the gaps, or the piles and foundations, take")),
            ("I", tr("Say how the game stands")),
            ("Esc", tr("Drop the selection, pause a solution, or leave the study table")),
            ("Tab", tr("Go to the banner's buttons")),
            *(_row(action) for action in window.actions() if action.shortcuts()),
        ]
        sections = {
            kind.title: [(keys, say(text)) for keys, text in presenter_of(name).keys]
            for name, kind in GAMES.items()
        } | {tr("Every game"): shared}
        html = "".join(
            f"<tr><td colspan=2><h3>{escape(title)}</h3></td></tr>"
            + "".join(
                f"<tr><th align=left width=30%>{escape(a)}<td>{escape(b)}</tr>" for a, b in rows
            )
            for title, rows in sections.items()
        )
        self.text.setHtml(f"<table cellpadding=4>{html}</table>")


class AboutPage(Page):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window, tr("About Pardon!"), 560, 380)
        others = [kind.title for kind in GAMES.values() if kind.title != PROGRAM_TITLE]
        paragraphs = [
            f"# Pardon! {__version__}",
            tr(
                "Dieter Stein made the patience Pardon! for the Atari ST in 1992. "
                "This is an independent remake, with {games} for company.",
                games=QLocale().createSeparatedList(others),
            ),
            tr(
                "It is free software under the MIT licence, and sends nothing anywhere. "
                "It uses Qt {version} and PySide6 under the LGPL 3.",
                version=qVersion(),
            ),
        ]
        self.text.setMarkdown("\n\n".join(paragraphs))


def _row(action: QAction) -> tuple[str, str]:
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText), action.iconText()
