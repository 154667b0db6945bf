from contextlib import ExitStack

import pytest

from tests.helpers import start_window


@pytest.fixture
def start():
    """Starts the program, and kills it after the test."""
    with ExitStack() as stack:

        def start(*arguments, **environment):
            process = stack.enter_context(start_window(*arguments, **environment))
            stack.callback(process.kill)
            return process

        yield start
