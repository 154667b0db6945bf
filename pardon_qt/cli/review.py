"""Writes a review as JSON or as text."""

import json
from collections.abc import Sequence

from ..engine.base import Move
from ..solver.answers import Findings


def review_as_json(chances: Sequence[float | None], findings: Findings) -> str:
    mistakes = [
        _moves(each.cursor, each.played, each.better)
        | {"cost": each.cost, "story": str(each.story), "habit": each.habit and each.habit.id}
        for each in findings.mistakes
    ]
    slips = [
        _moves(each.cursor, each.played, each.line)
        | {"habit": each.habit.id, "reason": f"{each.harm}; {each.reason}"}
        for each in findings.slips
    ]
    return json.dumps(
        {
            "chances": chances,
            "mistakes": mistakes,
            "given_away": sum(mistake.cost for mistake in findings.mistakes),
            "lost_at": None if findings.lost_by is None else findings.lost_by + 1,
            "slips": slips,
            "skill": findings.skill,
        }
    )


def _moves(cursor: int, played: Move, better: Sequence[Move]) -> dict[str, object]:
    line = [str(move) for move in better]
    return {"number": cursor + 1, "played": str(played), "better": line[0], "line": line}


def review_as_text(findings: Findings) -> str:
    if findings.skill is None:
        lines = ["no skill is told: this game had too few real choices"]
    else:
        lines = [f"skill: {findings.skill} of 100"]
    for slip in findings.slips:
        lines += [
            f"slip at move {slip.cursor + 1}, {slip.played}: {slip.habit.name}. {slip.habit.text}",
            f"  better: {' '.join(map(str, slip.line))}",
            f"  {slip.harm}; {slip.reason}",
        ]
    for each in findings.mistakes:
        cost = f", cost {each.cost:.0%}" if findings.calibrated else ""
        lines += [
            f"move {each.cursor + 1}, {each.played}{cost}: {each.story}",
            f"  better: {' '.join(map(str, each.better))}",
        ]
    if findings.lost_by is not None:
        lines.append(f"with all cards known, move {findings.lost_by + 1} made the deal unwinnable")
    return "\n".join(lines)
