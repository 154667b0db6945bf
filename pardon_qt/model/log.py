"""pardon-qt.log, for errors that nobody expected. Only the window's process writes it."""

from contextlib import suppress

from .. import __version__, paths


def write(details: str) -> None:
    """A log that cannot be written is no reason for a second error. A full disk gets none."""
    import logging.handlers  # only now, for a quick start

    path = paths.log_file()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        if not paths.has_room(path.parent, len(details)):
            return
        file = logging.handlers.RotatingFileHandler(
            path, "a", 100_000, 1, "utf-8", errors="backslashreplace"
        )
        file.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        log = logging.Logger(paths.NAME)
        log.addHandler(file)
        log.error("version %s\n%s", __version__, details.rstrip())
        with suppress(OSError):
            file.close()
        if not path.stat().st_size:  # The write has failed.
            path.unlink()
