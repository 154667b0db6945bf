"""Marks some of a test's cases for `pytest -m soak`, so that plain `pytest` stays quick."""

import pytest


def soaks(*cases):
    """A tuple is the several parameters of one case."""
    spread = (case if isinstance(case, tuple) else (case,) for case in cases)
    return [pytest.param(*values, marks=pytest.mark.soak) for values in spread]
