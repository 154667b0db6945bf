"""Makes the pictures in docs/, and the icon file: xvfb-run python -m scripts.screenshots"""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pardon_qt.api import Game, advise, deal, solve
from pardon_qt.app.wiring import build_model
from pardon_qt.model.settings.options import Options
from pardon_qt.paths import resource
from pardon_qt.ui.art.icons import program_icon
from pardon_qt.ui.window import Window

DOCS = Path(__file__).parent.parent / "docs"


def shoot(name: str, game: Game, moves: int, options: Options, tall: bool = False) -> None:
    model = build_model()
    model.settings.change(options._replace(speed="off", language="en", show_clock=False))
    model.session.start(game)
    window = Window(model)
    for move in solve(game.position).moves[:moves]:
        model.play(move)
    window.resize(QSize(560, 800) if tall else QSize(1280, 800))
    window.show()
    QTest.qWait(300)
    if tall:
        QTest.keyClick(window.view, Qt.Key.Key_Right)
    else:
        model.advisor.hinted.emit(advise(model.game.position))
    window.grab().save(str(DOCS / f"{name}.png"))
    window.close()
    model.close()


def shoot_the_review(game: Game) -> None:
    """Of a game in which each move is simply the first that can be made."""
    while not game.is_over:
        game = game.play(game.position.moves[0])
    model = build_model()
    model.settings.change(Options(speed="off", language="en", show_clock=False))
    model.session.start(game)
    window = Window(model)
    window.resize(1280, 720)
    window.show()
    model.shown.open_review()
    while model.shown.review is not None and not model.shown.review.complete:
        QTest.qWait(100)
    QTest.qWait(300)
    window.grab().save(str(DOCS / "review.png"))
    window.close()
    model.close()


if __name__ == "__main__":
    application = QApplication([])
    with tempfile.TemporaryDirectory() as os.environ["PARDON_QT_HOME"]:
        shoot("pardon", deal("pardon", 26), 52, Options())
        shoot("canfield", deal("canfield", 2), 41, Options(face="large", felt="blue"))
        shoot("montana", deal("montana", 2), 30, Options(), tall=True)
        shoot_the_review(deal("pardon", 3))
    program_icon(512).save(str(resource("icon.png")))
