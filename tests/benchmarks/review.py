"""What a review costs the window, by the game's length: python -m tests.benchmarks.review"""

import os
import tempfile
import time

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from pardon_qt.engine.game import Game
from tests.helpers import deal
from tests.ui.player import Player


def seconds_of_cpu(moves):
    player = Player(None)
    player.start(Game.start(deal("canfield", 2).rules, 2, ["turn"] * moves))
    begun, loop = time.process_time(), QEventLoop()
    player.keys("Ctrl+E")
    review = player.model.shown.review
    review.updated.connect(lambda: review.complete and loop.quit())
    loop.exec()
    spent = time.process_time() - begun
    player.quit()
    return spent


if __name__ == "__main__":
    application = QApplication(["benchmark", "-platform", "offscreen"])
    with tempfile.TemporaryDirectory() as os.environ["PARDON_QT_HOME"]:
        _, few, many = map(seconds_of_cpu, (100, 1000, 10_000))
    print(f"1,000 moves: {few:.2f} s; 10,000 moves: {many:.2f} s; ratio {many / few:.1f}")
    application.shutdown()
