"""Looks back over a game, and judges each move by what the player could know."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache, partial, reduce
from itertools import pairwise

from ..engine.game import Game
from ..engine.text import Text
from .answers import Findings, Judgement, Loss, Mistake, Slip, Verdict
from .budget import stop_if_cancelled
from .hints import advise
from .praise import good_move
from .pupil import reason_of
from .registry import chance, is_free, loss, no_collection, solve, solver_of, unseen
from .skill import Decision, skill
from .slips import LEAST_LEAD, missed_gains, most_instructive, slip_at

LEAST_CHANCE = 0.01  # Below it a position is as good as lost, and teaches nothing.
# An estimated drop may be a hint's own. Hints take long to work out, so after so many costly moves
# that were none, only those that would be named are still compared with them.
MOST_UNHINTED = 2
SECONDS = 0.4  # for each verdict on the way to the move that made the deal unwinnable
LONGEST_STEP = 4  # in moves, back towards positions that may be too large to search

_hint = lru_cache(32)(advise)


def review_at_once(game: Game) -> tuple[list[float | None], Findings]:
    """Of the game's whole line, wherever its cursor is."""
    chances = _chances(game)
    found = findings(game, chances)
    return chances if found.calibrated else [None] * len(chances), found


def findings(game: Game, chances: list[float | None]) -> Findings:
    lost_by = None if game.rules.all_cards_show else _lost_by(game)
    with no_collection():
        decisions = list(real_decisions(game, chances))
        costly = [each.cursor for each in decisions if each.drop > 0]
        slips = {cursor: slip for cursor in costly if (slip := slip_at(game, cursor))}
        found = [
            _mistake(game, cursor, lost, slips.get(cursor))
            for cursor in costly
            if (lost := loss(game.positions[cursor], game.moves[cursor]))
            and not _was_advised(game, cursor)
        ]
        found.sort(key=lambda mistake: -mistake.cost)
        chosen = most_instructive(slips.values(), partial(_holds, game))
        praised = good_move(game, [each.cursor for each in decisions if each.drop == 0])
        cursors, luck = [each.cursor for each in decisions], _luck(game, chances, decisions)
        rating, told = skill(game, decisions), solver_of(game.position).is_calibrated(game.position)
        return Findings(found, lost_by, chosen, rating, praised, cursors, luck, told)


def slips_and_skill(game: Game, not_own: Collection[int] = ()) -> Findings:
    """Only these two of the findings, which is quicker. The moves at `not_own` are not judged."""
    chances = _chances(game)
    with no_collection():
        decisions = [each for each in real_decisions(game, chances) if each.cursor not in not_own]
        slips = filter(None, (slip_at(game, each.cursor) for each in decisions if each.drop > 0))
        chosen = most_instructive(slips, partial(_holds, game))
        return Findings([], None, chosen, skill(game, decisions))


def _chances(game: Game) -> list[float | None]:
    return [judgement.chance for judgement in sorted(judgements(game))]


def real_decisions(game: Game, chances: Sequence[float | None]) -> Iterator[Decision]:
    solver, unhinted = solver_of(game.position), 0
    for cursor, move in enumerate(game.moves):
        stop_if_cancelled()
        position, before, after = game.positions[cursor], chances[cursor], chances[cursor + 1]
        if before is None or after is None or before < LEAST_CHANCE:
            continue
        if len(position.moves) == 1 or is_free(position, move) or position.finish():
            continue
        # Where all cards show, no luck lies between the two chances.
        in_view = game.rules.all_cards_show
        drop = before - after if in_view else solver.drop(position.as_seen(), move)
        if drop <= solver.least_drop:
            drop = 0
        elif not in_view and unhinted < MOST_UNHINTED:
            if _was_advised(game, cursor):
                drop = 0
            else:
                unhinted += 1
        yield Decision(cursor, drop)


def _mistake(game: Game, cursor: int, lost: Loss, slip: Slip | None) -> Mistake:
    habit = slip and slip.habit
    why = Text("hard to see") if habit is None else reason_of(habit)
    story = Text("{why}: {harm}", why=why, harm=lost.story)
    for gain, reason in missed_gains(game, cursor, lost.better):
        if habit is None or gain.habit == habit.id:
            story = Text("{first}; {second}", first=story, second=reason)
            break
    rest = lost.better if habit is None else ()
    if rest and game.rules.all_cards_show:
        start = game.positions[cursor]
        plan = _hint(reduce(type(start).play, rest, start)).line
        rest += tuple(move for move in plan if not start.is_reshuffle(move))
    return Mistake(cursor, game.moves[cursor], lost.better, lost.cost, story, habit, rest)


def _luck(game: Game, chances: Sequence[float | None], decisions: Sequence[Decision]) -> float:
    """How the chance changed where new cards came, less what the move itself had cost."""
    drops, luck = dict(decisions), 0.0
    for cursor, (before, after) in enumerate(pairwise(chances)):
        position = game.positions[cursor]
        turned_up = unseen(game.positions[cursor + 1]) < unseen(position)
        by_luck = turned_up or position.is_reshuffle(game.moves[cursor])
        if by_luck and before is not None and after is not None:
            luck += after - before + drops.get(cursor, 0)
    return luck


def _holds(game: Game, slip: Slip) -> bool:
    """These checks are slow, so only the slips that would be named get them."""
    seen = game.positions[slip.cursor].as_seen()
    lead = solver_of(seen).lead(seen, slip.played, slip.line, True)
    return lead >= LEAST_LEAD and not _was_advised(game, slip.cursor)


def _was_advised(game: Game, cursor: int) -> bool:
    """Whether the move is the hint, or follows the line that was hinted when a card last turned up.

    On the way, the coach may come to see a better line. That is no fault of the player's.
    """
    # Where all cards show, a drop means that a line to a better end was really found.
    if game.rules.all_cards_show:
        return False
    start, hidden = cursor, unseen(game.positions[cursor])
    while hidden and start and unseen(game.positions[start - 1]) == hidden:
        start -= 1
    followed = game.moves[start : cursor + 1]
    if _hint(game.positions[start]).line[: len(followed)] == followed:
        return True
    return _hint(game.positions[cursor]).move == game.moves[cursor]


def judgements(game: Game) -> Iterator[Judgement]:
    """The chance of each position, the quick late ones first."""
    if not game.rules.all_cards_show:
        for cursor in reversed(range(len(game.positions))):
            stop_if_cancelled()
            yield Judgement(cursor, chance(game.positions[cursor]))
        return
    starts = [n + 1 for n, move in enumerate(game.moves) if game.position.is_reshuffle(move)]
    for first, beyond in reversed(list(pairwise([0, *starts, len(game.positions)]))):
        yield from _round(game, first, beyond - 1)


def _round(game: Game, first: int, last: int) -> Iterator[Judgement]:
    """With no luck in between, the chance never rises, so it is level between two equal ones.

    Early positions may be too large to search. The first such is looked for from the end, in
    growing steps, because each of them takes long. They are at least as good as what came of them.
    """
    if (together := solver_of(game.position).chances_of_a_round) is not None:
        seen = [position.as_seen() for position in game.positions[first : last + 1]]
        with no_collection():
            found = together(seen, game.moves[first:last])
        yield from reversed([Judgement(*each) for each in enumerate(found, first)])
        return
    known = cache(lambda cursor: chance(game.positions[cursor]))

    def between(early: int, late: int) -> Iterator[Judgement]:
        """From just before `late`, back to `early`."""
        if known(early) == known(late) or late - early == 1:
            yield from (Judgement(n, known(early)) for n in reversed(range(early, late)))
        else:
            yield from between((early + late) // 2, late)
            yield from between(early, (early + late) // 2)

    yield Judgement(last, known(last))
    late, step = last, 1
    while late > first and known(late) is not None:
        early = max(first, late - step)
        if known(early) is None:
            break
        yield from between(early, late)
        late, step = early, min(2 * step, LONGEST_STEP)
    yield from (Judgement(n, known(late)) for n in reversed(range(first, late)))


def _lost_by(game: Game) -> int | None:
    """The move that is proved to make a winnable deal unwinnable, all cards known."""
    verdict = cache(lambda n: solve(game.positions[n], SECONDS, shorten=False).verdict)
    last = len(game.moves)
    if verdict(last) is not Verdict.UNWINNABLE or verdict(0) is Verdict.UNWINNABLE:
        return None
    lost = bisect_left(range(last), True, key=lambda n: verdict(n) is Verdict.UNWINNABLE)
    return lost - 1 if verdict(lost - 1) is Verdict.WINNABLE else None
