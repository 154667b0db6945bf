"""Puts questions to the solver's process, the most urgent first."""

from __future__ import annotations

import sys
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum, auto
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QProcess, Qt

from ..wire import decode, encode


class Topic(IntEnum):
    """Each has one question at most. The earlier interrupts the later."""

    REQUEST = auto()  # what the player waits for
    REVIEW = auto()
    CHANCE = auto()
    VERDICT = auto()
    DEAL = auto()


@dataclass(eq=False)
class _Question:
    name: str
    subject: object
    then: Callable[[Any], object]
    crashes: int = 0


class Thinker(QObject):
    """The process starts on first need, and again if it dies."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.process: QProcess | None = None
        self._questions: dict[Topic, _Question] = {}
        self._asked: _Question | None = None
        self._number = 0
        self._closed = False

    @property
    def busy(self) -> bool:
        return bool(self._questions)

    def ask(self, topic: Topic, name: str, subject: object, then: Callable[[Any], object]) -> None:
        """`then` gets each answer of that function of `solver.questions`, or None if it fails."""
        self._questions[topic] = _Question(name, subject, then)
        self._go_on()

    def drop(self, *topics: Topic) -> None:
        """No answer to these comes any more."""
        for topic in topics:
            self._questions.pop(topic, None)
        self._go_on()

    def close(self) -> None:
        self._closed = True
        if (process := self.process) is not None:
            self.process = self._asked = None
            process.blockSignals(True)
            process.kill()
            process.waitForFinished()

    def _go_on(self) -> None:
        question = self._questions[min(self._questions)] if self._questions else None
        if question is self._asked or self._closed:
            return
        self._asked, self._number = question, self._number + 1
        words = (question.name, question.subject) if question else ("", None)
        self.process = self.process or self._start()
        self.process.write(encode((self._number, *words)))

    def _start(self) -> QProcess:
        process = QProcess(self)
        process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        process.readyRead.connect(self._read)
        process.stateChanged.connect(self._follow, Qt.ConnectionType.QueuedConnection)
        if getattr(sys, "frozen", False):
            process.start(str(Path(sys.executable).with_name("pardon-cli")), ["--worker"])
        else:
            process.setWorkingDirectory(str(Path(__file__).parents[2]))
            process.start(sys.executable, ["-m", "pardon_qt.solver.worker"])
        return process

    def _read(self) -> None:
        while self.process is not None and self.process.canReadLine():
            number, *answer = decode(bytes(self.process.readLine().data()))
            if number == self._number and self._asked is not None:
                if answer:
                    self._asked.then(*answer)
                else:
                    self._forget(self._asked)

    def _follow(self, state: QProcess.ProcessState) -> None:
        if state is not QProcess.ProcessState.NotRunning or self.process is None:
            return
        self.process.deleteLater()
        question, self.process, self._asked = self._asked, None, None
        if question is not None:
            question.crashes += 1
            if question.crashes > 1:
                self._forget(question)
                question.then(None)
        self._go_on()

    def _forget(self, question: _Question) -> None:
        self.drop(*(topic for topic, other in self._questions.items() if other is question))
