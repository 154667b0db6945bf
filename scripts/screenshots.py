"""Makes the pictures in docs/, and the icon file: xvfb-run python -m scripts.screenshots"""

import os
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime
from pathlib import Path
from typing import Any
from unittest.mock import patch

from PySide6.QtGui import QAction, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from pardon_qt.api import Game, Move, advise, deal, solve
from pardon_qt.app.wiring import build_model
from pardon_qt.model.play import clock
from pardon_qt.model.settings.options import Options
from pardon_qt.paths import resource
from pardon_qt.ui.art.icons import program_icon
from pardon_qt.ui.window import Window

DOCS = Path(__file__).parent.parent / "docs"
SIZE = (1000, 640)  # A page shows this nearly unscaled, so the text stays legible.


def save(widget: QWidget, name: str) -> None:
    """With a palette of 256 colours, the file is much smaller."""
    QTest.qWait(500)
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    counts = Counter(memoryview(image.constBits()).cast("I"))
    # Qt's own palette is coarse. Take a colour of each shade, then fill up with the commonest.
    shades: dict[int, int] = {}
    for colour, _ in counts.most_common():
        shades.setdefault(colour & 0xE0E0E0, colour)
    common = (colour for colour, _ in counts.most_common(256))
    palette = list(dict.fromkeys([*shades.values(), *common]))[:256]
    image.convertToFormat(QImage.Format.Format_Indexed8, palette).save(str(DOCS / f"{name}.png"))


@contextmanager
def window_with(
    game: Game, moves: int = 0, size: tuple[int, int] = SIZE, **options: Any
) -> Iterator[Window]:
    """In a new home, after so many moves of the game's solution."""
    with tempfile.TemporaryDirectory() as os.environ["PARDON_QT_HOME"]:
        model = build_model()
        model.settings.change(Options(speed="off", language="en", show_clock=False, **options))
        model.session.start(game)
        window = Window(model)
        for move in solve(game.position).moves[:moves] if moves else ():
            model.play(move)
        window.resize(*size)
        window.show()
        QTest.qWait(300)
        yield window
        window.close()
        model.close()


def shoot_the_tables() -> None:
    with window_with(deal("pardon", 26), 52) as window:
        spots, card = window.view.table_scene.arrangement.spots, Move.parse("9S").card
        spot = next(spot for spot in spots if card in spot.hand)
        QTest.mouseMove(window.view.viewport(), spot.rect.center().toPoint())
        save(window, "pardon")
        QTest.mouseMove(window.statusBar())
    with window_with(deal("pardon", 3), 4) as window:
        window.model.advisor.hinted_again.emit(advise(window.model.game.position))
        save(window, "hint")
    with window_with(deal("montana", 2), 30) as window:
        save(window, "montana")
    with window_with(deal("canfield", 2), 41, face="large", felt="blue") as window:
        save(window, "canfield")


def shoot_the_review() -> None:
    """Of a game in which each move is simply the first that can be made."""
    game = deal("pardon", 3)
    while not game.is_over:
        game = game.play(game.position.moves[0])
    with window_with(game, size=(1280, 720)) as window:
        shown = window.model.shown
        shown.open_review()
        while shown.review is not None and not shown.review.complete:
            QTest.qWait(100)
        save(window, "review")


def shoot_a_dialog(action: QAction, name: str) -> None:
    action.trigger()
    dialog = QApplication.activeModalWidget()
    assert dialog is not None
    save(dialog, name)
    dialog.close()


def shoot_the_dialogs() -> None:
    with window_with(deal("pardon", 3)) as window:
        shoot_a_dialog(window.menu_actions.learn, "learn")
        shoot_a_dialog(window.menu_actions.real_cards, "real-cards")
    with window_with(deal("pardon", 3), face="large", four_colours=True) as window:
        shoot_a_dialog(window.menu_actions.options, "options")


def shoot_the_calendar() -> None:
    # The deal's day, the day on which it is played, and whether to its end.
    days = [(2, 2, True), (3, 3, False), (5, 6, True), (8, 8, True), (9, 9, True), (10, 10, False)]
    fixed_date = patch.object(clock, "now", return_value=datetime(2026, 6, 1))
    with fixed_date as now, window_with(deal("pardon", 3)) as window:
        model = window.model
        for day, today, won in days:
            now.return_value = datetime(2026, 6, today)
            model.session.daily(date(2026, 6, day))
            moves = solve(model.game.position, shorten=False).moves
            for move in moves if won else moves[:1]:
                model.play(move)
        shoot_a_dialog(window.menu_actions.calendar, "calendar")


if __name__ == "__main__":
    application = QApplication([])
    shoot_the_tables()
    shoot_the_review()
    shoot_the_dialogs()
    shoot_the_calendar()
    program_icon(512).save(str(resource("icon.png")))
