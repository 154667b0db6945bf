"""Makes the pictures in docs/, and the icon file: xvfb-run python -m scripts.screenshots"""

import os
import tempfile
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pardon_qt.api import Game, advise, deal, solve
from pardon_qt.app.wiring import build_model
from pardon_qt.model.settings.options import Options
from pardon_qt.paths import resource
from pardon_qt.ui.art.icons import program_icon
from pardon_qt.ui.window import Window

DOCS = Path(__file__).parent.parent / "docs"


def shoot(name: str, game: Game, moves: int, options: Options) -> None:
    model = build_model()
    model.settings.change(options._replace(speed="off", language="en", show_clock=False))
    model.session.start(game)
    window = Window(model)
    for move in solve(game.position).moves[:moves]:
        model.play(move)
    window.resize(1280, 800)
    window.show()
    QTest.qWait(300)
    model.advisor.hinted.emit(advise(model.game.position))
    window.grab().save(str(DOCS / f"{name}.png"))
    window.close()
    model.close()


if __name__ == "__main__":
    application = QApplication([])
    with tempfile.TemporaryDirectory() as os.environ["PARDON_QT_HOME"]:
        shoot("pardon", deal("pardon", 26), 52, Options())
        shoot("canfield", deal("canfield", 2), 41, Options(face="large", felt="blue"))
    program_icon(512).save(str(resource("icon.png")))
