from contextlib import closing

import pytest

from pardon_qt.app.wiring import build_model
from pardon_qt.model.advice import advisor
from tests.model.fake_solver import FakeSolver


@pytest.fixture
def model(qapp, monkeypatch):
    """With a real history file, a fake solver and no window."""
    monkeypatch.setattr(advisor, "PAUSE_MS", 0)
    with closing(build_model(FakeSolver())) as model:
        yield model
