from pardon_qt.model.advice.solver_client import SolverClient
from pardon_qt.solver.worker.protocol import Reply


class FakeSolver(SolverClient):
    """The real client without a process. A test reads the questions, and makes up the answers."""

    def __init__(self):
        super().__init__()
        self.sent = []

    def _send(self, message):
        self.sent.append(message)

    @property
    def question(self):
        return self.sent[-1].question if self.sent else None

    def answer(self, *answers, to=None):
        """Answers the last question, unless it is told another message."""
        number = (to or self.sent[-1]).number
        for answer in answers:
            self._receive(Reply(number, answer))
        self._receive(Reply(number, done=True))
