"""Runs the real program, and keeps writing down what its window shows, for a test to read."""

import json
import os
import sys
from pathlib import Path

from PySide6.QtCore import QPointF, QTimer
from PySide6.QtWidgets import QApplication

from pardon_qt.__main__ import main
from pardon_qt.ui.window import Window

REPORT = Path(os.environ["PROBE_REPORT"])
reported = {}


def report(window):
    view, game = window.view, window.model.game

    def point(spot):
        inside = spot.rect.topLeft() + QPointF(view.table_scene.arrangement.card.width() / 2, 8)
        return view.viewport().mapToGlobal(inside.toPoint()).toTuple()

    state = {
        "id": int(window.winId()),
        "active": window.isActiveWindow(),
        "geometry": window.geometry().getRect(),
        "title": window.windowTitle(),
        "cursor": game.cursor,
        "recorded": len(game.moves),
        "status": game.status.value,
        "banner": window.banner.notice.text if window.banner.notice else "",
        "busy": bool(QApplication.activePopupWidget() or QApplication.activeModalWidget()),
        "routes": {
            str(m): [point(s) for s in spots]
            for m, spots in view.table_scene.arrangement.routes.items()
        },
    }
    if state != reported:
        reported.update(state)
        REPORT.with_suffix(".new").write_text(json.dumps(state))
        REPORT.with_suffix(".new").replace(REPORT)


def build(window, *arguments, build=Window.__init__):
    build(window, *arguments)
    timer = QTimer(window, interval=30)
    timer.timeout.connect(lambda: report(window))
    timer.start()


Window.__init__ = build
sys.exit(main())
