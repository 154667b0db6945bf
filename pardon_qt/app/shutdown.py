"""Ends the event loop on a signal, so that the history is closed.

The window is not closed, because its close event may ask a question that nobody answers.
"""

import os
import signal
import sys

from PySide6.QtCore import QCoreApplication, QSocketNotifier


def exit_on_signals(application: QCoreApplication) -> None:
    """A signal that comes before the event loop runs takes effect as soon as it does."""
    if sys.platform == "win32":  # A program without a console gets none.
        return
    # Python runs no handler while Qt waits for events, so the signal wakes Qt through a pipe.
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    signal.set_wakeup_fd(writer)
    notifier = QSocketNotifier(reader, QSocketNotifier.Type.Read, application)

    def leave() -> None:
        notifier.setEnabled(False)
        application.exit(0)

    notifier.activated.connect(leave)
    signal.signal(signal.SIGTERM, lambda *_: None)
    # A second Ctrl-C ends even a program that is stuck.
    signal.signal(signal.SIGINT, lambda *_: signal.signal(signal.SIGINT, signal.SIG_DFL))
    if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:  # That is what nohup asks for.
        signal.signal(signal.SIGHUP, lambda *_: None)
