"""Reads the gentle deals, which scripts/gentle mined: those that fallible players win most."""

from __future__ import annotations

import json
from functools import cache

from ..engine.base import Rules
from ..paths import resource


def gentle_deals(rules: Rules) -> tuple[int, ...]:
    """Their numbers. There are some only at normal, as other rules make another game of a deal."""
    return _listed(rules.game) if rules.difficulty == "normal" else ()


@cache
def _listed(name: str) -> tuple[int, ...]:
    return tuple(json.loads(resource("gentle.json").read_bytes()).get(name, ()))
