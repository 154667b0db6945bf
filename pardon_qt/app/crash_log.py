"""An unexpected exception is logged and told once, and the game goes on."""

from __future__ import annotations

import sys
from contextlib import suppress
from types import TracebackType

from .. import __version__, paths
from ..engine.text import Text
from ..model.problems import Problems


def log_exceptions(problems: Problems) -> None:
    seen = set()

    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        import traceback

        where = (
            kind,
            *((frame.filename, frame.lineno) for frame in traceback.extract_tb(trace)[-1:]),
        )
        if where in seen:
            return
        seen.add(where)
        sys.__excepthook__(kind, error, trace)
        with suppress(OSError):
            _log(error)
        problems.report(
            Text(
                "something went wrong, but you can play on. The details are in {file}",
                file=paths.log_file(),
            )
        )

    sys.excepthook = hook


def _log(error: BaseException) -> None:
    import logging.handlers

    paths.log_file().parent.mkdir(parents=True, exist_ok=True)
    file = logging.handlers.RotatingFileHandler(paths.log_file(), "a", 100_000, 1, "utf-8")
    file.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    log = logging.Logger(paths.NAME)
    log.addHandler(file)
    log.error("version %s", __version__, exc_info=error)
    file.close()
