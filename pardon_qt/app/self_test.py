"""pardon-qt --self-test FOLDER: checks an installation or a download from within.

It loads every resource, has a deck drawn, asks the solver for hints, and wins each game by clicks.
FOLDER is its home, so the player's files stay as they are, and it gets `report.json`.
"""

import json
import os
import traceback
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import QImage, QMouseEvent

from ..engine import gamefile
from ..engine.base import Status
from ..engine.game import GAMES, Game
from ..engine.text import Refused
from ..model.settings.options import CHOICES
from ..paths import history_file, resource
from ..solver.drills import drills
from ..solver.habits import HABITS
from ..solver.puzzles import puzzles
from ..store.gentle import gentle_deals
from ..store.statistics import summaries
from ..ui.art.chosen import DeckLoader
from ..ui.desktop.sound import SOUNDS
from ..ui.dialogs.rules_page import RulesPage
from ..ui.table.arrangement import Spot
from ..ui.window import Window

REPORT = "report.json"


def use_as_home(name: str) -> None:
    """Raises `Refused` for a folder that may be a player's home, or hold other things."""
    folder = Path(name).absolute()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.iterdir()) and not (folder / REPORT).exists():
            raise Refused("the self-test needs an empty folder, and {folder} is not", folder=name)
        (folder / REPORT).write_text(json.dumps({"fault": "it did not come to its end"}))
    except OSError as error:
        raise Refused("{file}: {reason}", file=name, reason=error.strerror) from None
    os.environ["PARDON_QT_HOME"] = str(folder)


def start(window: Window) -> None:
    """The program then ends with status 0, or with 1 after a fault."""
    steps, timer = _steps(window), QTimer(window, interval=10)

    def step() -> None:
        report: dict[str, object]
        try:
            next(steps)
            return
        except StopIteration:
            report = {"won": {row.game: row.won for row in window.model.storage.ask(summaries)}}
        except Exception:
            report = {"fault": traceback.format_exc()}
        timer.stop()
        history_file().with_name(REPORT).write_text(json.dumps(report))
        print(report.get("fault", "The self-test passed."))
        QCoreApplication.exit("fault" in report)

    timer.timeout.connect(step)
    timer.start()


def _steps(window: Window) -> Iterator[None]:
    """Each `yield` lets the window work."""
    model = window.model
    _check(not QImage(str(resource("icon.png"))).isNull(), "the icon is missing")
    for name in SOUNDS:
        _check(resource(f"sounds/{name}.wav").is_file(), f"the sound '{name}' is missing")
    # A machine may lack the device or the system's libraries, but the module is ours to bring.
    _check(find_spec("PySide6.QtMultimedia") is not None, "Qt's module for sound is missing")
    for code in CHOICES["language"][1:]:
        model.settings.change(model.options._replace(language=code))
        yield
        plural = QCoreApplication.translate("", "stock, %n card(s)", None, 1)
        _check("(s)" not in plural, f"the translation '{code}' is missing")
        cancel = QCoreApplication.translate("QPlatformTheme", "Cancel")
        _check((cancel == "Cancel") == (code == "en"), f"Qt's translation '{code}' is missing")
        for name in GAMES:
            model.session.switch(name)
            _check(bool(RulesPage(window, model).text.toPlainText()), "a rules page is empty")
    yield from _draw_a_deck(window)
    for name in GAMES:
        _check(bool(puzzles(name)), "a list of puzzles is empty")
        _check(bool(drills(name, HABITS[name][0].id)), "a list of drills is empty")
        _check(bool(gentle_deals(GAMES[name]())), "a list of gentle deals is empty")
        model.session.switch(name)
        model.session.daily()
        yield from _hint(window)
        yield from _play(window, gamefile.load(resource(f"self-test/{name}.pardon")))
    _check(not model.problems.unread, "; ".join(map(str, model.problems.unread)))


def _draw_a_deck(window: Window) -> Iterator[None]:
    loader = DeckLoader(window)
    loader.load(str(resource("self-test/deck.svg")))
    while loader.drawing is not None:
        yield
    _check(loader.fault is None, str(loader.fault))


def _hint(window: Window) -> Iterator[None]:
    window.menu_actions.hint.trigger()
    while window.model.solver.busy:
        yield
    _check(window.view.attention.hint is not None, "the solver's process gave no hint")


def _play(window: Window, game: Game) -> Iterator[None]:
    model = window.model
    model.session.start(Game.start(game.rules, game.deal))
    for number, move in enumerate(game.moves):
        yield
        if model.game.status is Status.STUCK:
            window.banner.buttons[0].click()
            continue
        scene = window.view.table_scene
        source, target = scene.arrangement.routes[move]
        place_first = not target.hand and scene.presenter.click(target, None) == target
        for spot in (target, source) if place_first else (source, target):
            if model.game.cursor == number:  # some moves take one click, and others two
                _click(window, spot)
    _check(model.game.status is Status.WON, "the clicks did not win the game")


def _click(window: Window, spot: Spot) -> None:
    on_screen = window.view.viewport().mapToGlobal(spot.rect.topLeft() + QPointF(10, 6))
    left, plain = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    for kind, held in (
        (QEvent.Type.MouseButtonPress, left),
        (QEvent.Type.MouseButtonRelease, Qt.MouseButton.NoButton),
    ):
        event = QMouseEvent(kind, window.mapFromGlobal(on_screen), on_screen, left, held, plain)
        QCoreApplication.sendEvent(window.windowHandle(), event)


def _check(holds: bool, fault: str) -> None:
    if not holds:
        raise RuntimeError(fault)
