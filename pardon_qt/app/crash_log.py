"""An unexpected exception is logged and told once, and the game goes on."""

import sys
from types import TracebackType

from .. import paths
from ..engine.text import Text
from ..model import log
from ..model.problems import Problems


def log_exceptions(problems: Problems) -> None:
    seen = set()

    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        import traceback

        where = (kind, *map(str, traceback.extract_tb(trace)[-1:]))  # the file and the line
        if where in seen:
            return
        seen.add(where)
        sys.__excepthook__(kind, error, trace)
        log.write("".join(traceback.format_exception(kind, error, trace)))
        file = paths.log_file()
        problems.report(
            Text("something went wrong, but you can play on. The details are in {file}", file=file)
        )

    sys.excepthook = hook
