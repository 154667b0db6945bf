"""The inner half of packaging/smoke.py, for a built program has no other way to be driven.

It looks at every resource, clicks through the games in the home folder, and reports there.
"""

from __future__ import annotations

import json
import traceback
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import QImage, QMouseEvent

from .engine import gamefile
from .engine.base import SHUFFLE, Status
from .engine.game import GAMES, Game
from .model.options import CHOICES
from .paths import resource
from .store import statistics
from .ui.dialogs import RulesPage
from .ui.table.layout import Spot
from .ui.window import Window


def start(window: Window, home: Path) -> None:
    steps, timer = _steps(window, home), QTimer(window, interval=10)

    def step() -> None:
        try:
            next(steps)
            return
        except StopIteration:
            rows = statistics.summaries(window.session.keeper.history)
            report: dict[str, object] = {"won": {row.game: row.won for row in rows}}
        except Exception:
            report = {"fault": traceback.format_exc()}
        timer.stop()
        (home / "report.json").write_text(json.dumps(report))
        window.close()

    timer.timeout.connect(step)
    timer.start()


def _steps(window: Window, home: Path) -> Iterator[None]:
    session = window.session
    assert not QImage(str(resource("icon.png"))).isNull(), "the icon is missing"
    for code in CHOICES["language"][1:]:
        session.settings.change(session.options._replace(language=code))
        yield
        plural = QCoreApplication.translate("", "stock, %n card(s)", None, 1)
        assert "(s)" not in plural, f"the translation '{code}' is missing"
        cancel = QCoreApplication.translate("QPlatformTheme", "Cancel")
        assert (cancel == "Cancel") == (code == "en"), f"Qt's translation '{code}' is missing"
        for name in GAMES:
            session.switch(name)
            assert RulesPage(window, session).text.toPlainText()
    for name in GAMES:
        session.switch(name)
        session.daily()
        yield from _hint(window)
    for file in sorted(home.glob("*.pardon")):
        yield from _play(window, gamefile.load(file))
    assert not session.troubles.unread, str(session.troubles.unread[0])


def _hint(window: Window) -> Iterator[None]:
    window.commands.hint.trigger()
    while window.session.thinker.busy:
        yield
    assert window.table.hint is not None, "the solver's process gave no hint"


def _play(window: Window, game: Game) -> Iterator[None]:
    window.session.start(Game.start(game.rules, game.deal))
    for move in game.moves:
        yield
        if move == SHUFFLE:
            window.banner.buttons[0].click()
            continue
        source, target = window.table.plan.routes[move]
        _click(window, source)
        if move.card is not None and move.to:
            _click(window, target)
    assert window.session.game.status is Status.WON, "the clicks did not win the game"


def _click(window: Window, spot: Spot) -> None:
    on_screen = window.table.viewport().mapToGlobal(spot.rect.topLeft() + QPointF(10, 6))
    left, plain = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    for kind, held in (
        (QEvent.Type.MouseButtonPress, left),
        (QEvent.Type.MouseButtonRelease, Qt.MouseButton.NoButton),
    ):
        event = QMouseEvent(kind, window.mapFromGlobal(on_screen), on_screen, left, held, plain)
        QCoreApplication.sendEvent(window.windowHandle(), event)
