"""Puts questions to the solver's process, the most urgent first."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from PySide6.QtCore import QObject, Qt

from ...engine.text import Text
from ...paths import WORKING_FOLDER, worker_command
from ...solver.worker.questions import Question
from .. import log

if TYPE_CHECKING:  # Most starts ask nothing, so these are imported with the first question.
    from PySide6.QtCore import QProcess

    from ...solver.worker.protocol import Ask, Reply

Answer = TypeVar("Answer")

NO_ANSWER = Text("the solver gave no answer")


class Topic(IntEnum):
    """Each has one asker, and one question at most. An earlier topic interrupts a later one."""

    RULING = auto()  # on a try in an exercise
    HINT = auto()
    TURNING_POINT = auto()  # where the game was lost, and a solution from there
    SOLUTION = auto()  # the rest of one that is playing
    REVIEW = auto()
    CHANCE = auto()
    VERDICT = auto()
    DEAL = auto()
    FIGURES = auto()  # of an ended game, in the background


@dataclass(eq=False)
class _Job(Generic[Answer]):
    question: Question[Any, Answer]
    take: Callable[[Answer | None], object]
    crashes: int = 0


class SolverClient(QObject):
    """The process starts on first need, and again if it dies."""

    def __init__(self) -> None:
        super().__init__()
        self.process: QProcess | None = None
        self._jobs: dict[Topic, _Job[Any]] = {}
        self._running: _Job[Any] | None = None
        self._number = 0  # of the last question sent; a reply with another number is stale
        self._closed = False

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def ask(
        self, topic: Topic, question: Question[Any, Answer], take: Callable[[Answer | None], object]
    ) -> None:
        """`take` gets each answer, or None if the solver fails."""
        self._jobs[topic] = _Job(question, take)
        self._send_most_urgent()

    def request(
        self,
        topic: Topic,
        question: Question[Any, Answer],
        take: Callable[[Answer], object],
        say: Callable[[Text], None],
    ) -> None:
        """The player waits for this answer, and so is told of the wait and of a failure."""
        say(Text("thinking…"))
        self.ask(topic, question, lambda got: say(NO_ANSWER) if got is None else take(got))

    def drop(self, *topics: Topic) -> None:
        """Cancels these topics' questions, so that no answer to them is delivered."""
        for topic in topics:
            self._jobs.pop(topic, None)
        self._send_most_urgent()

    def close(self) -> None:
        self._closed = True
        if (process := self.process) is not None:
            self.process = self._running = None
            process.blockSignals(True)
            process.kill()
            process.waitForFinished()

    def _send_most_urgent(self) -> None:
        job = self._jobs[min(self._jobs)] if self._jobs else None
        if job is not self._running and not self._closed:
            from ...solver.worker.protocol import Ask

            self._running, self._number = job, self._number + 1
            self._send(Ask(self._number, job.question if job else None))

    def _send(self, message: Ask) -> None:
        from ...solver.worker.protocol import encode

        self.process = self.process or self._start()
        self.process.write(encode(message))

    def _start(self) -> QProcess:
        from PySide6.QtCore import QProcess

        process = QProcess(self)
        process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        process.readyRead.connect(self._read)
        process.stateChanged.connect(self._restart_if_dead, Qt.ConnectionType.QueuedConnection)
        process.setWorkingDirectory(WORKING_FOLDER)
        process.start(*worker_command("pardon_qt.solver.worker.process"))
        return process

    def _read(self) -> None:
        from ...solver.worker.protocol import Reply, decode

        while self.process is not None and self.process.canReadLine():
            self._receive(decode(bytes(self.process.readLine().data()), Reply))

    def _receive(self, reply: Reply) -> None:
        if reply.failure is not None:
            log.write(f"In the solver's process:\n{reply.failure}")
        if reply.number != self._number or self._running is None:
            return
        if reply.failure is not None:
            self._give_up(self._running)
        elif reply.done:
            self._forget(self._running)
        else:
            self._running.take(reply.answer)

    def _restart_if_dead(self, state: QProcess.ProcessState) -> None:
        """A question that has brought the process down twice is given up."""
        if self.process is None or state is not self.process.ProcessState.NotRunning:
            return
        self.process.deleteLater()
        job, self.process, self._running = self._running, None, None
        if job is not None:
            job.crashes += 1
            if job.crashes > 1:
                log.write(f"The solver's process ended twice on {type(job.question).__name__}.")
                self._give_up(job)
        self._send_most_urgent()

    def _give_up(self, job: _Job[Any]) -> None:
        self._forget(job)
        job.take(None)

    def _forget(self, job: _Job[Any]) -> None:
        self.drop(*(topic for topic, other in self._jobs.items() if other is job))
