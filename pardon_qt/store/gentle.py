"""The gentle deals, which scripts/gentle mined: those that fallible players win most."""

import json
from functools import cache

from ..engine.base import Rules
from ..paths import resource
from .history import History


def gentle_deals(rules: Rules) -> tuple[int, ...]:
    """Their numbers. There are some only at normal, as other rules make another game of a deal."""
    return _listed(rules.game) if rules.difficulty == "normal" else ()


def gentle_deals_left(history: History, rules: Rules) -> list[int]:
    """Those that the player has not played, or all of them once none is left."""
    deals = gentle_deals(rules)
    rows = history.db.execute(
        "SELECT deal FROM games WHERE game = ? AND started NOT NULL AND layout IS NULL"
        " AND deal BETWEEN ? AND ?",
        (rules.game, min(deals), max(deals)),
    )
    return sorted(set(deals) - {deal for (deal,) in rows} or deals)


@cache
def _listed(name: str) -> tuple[int, ...]:
    return tuple(json.loads(resource("gentle.json").read_bytes()).get(name, ()))
