"""pardon-qt.log, for errors that nobody expected. Only the window's process writes it."""

from __future__ import annotations

from contextlib import suppress

from .. import __version__, paths


def write(details: str) -> None:
    """A log that cannot be written is no reason for a second error."""
    import logging.handlers  # only now, for a quick start

    with suppress(OSError):
        paths.log_file().parent.mkdir(parents=True, exist_ok=True)
        file = logging.handlers.RotatingFileHandler(
            paths.log_file(), "a", 100_000, 1, "utf-8", errors="backslashreplace"
        )
        file.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        log = logging.Logger(paths.NAME)
        log.addHandler(file)
        log.error("version %s\n%s", __version__, details.rstrip())
        file.close()
