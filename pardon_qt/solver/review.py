"""Looks back over a game, and judges each move by what the player could know."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from ..engine.game import Game
from ..engine.text import Text
from .answers import Findings, Judgement, Mistake, Ruling, Verdict
from .budget import stop_if_cancelled
from .registry import advise, chance, is_free, loss, solve, unseen

SECONDS = 0.4  # for each verdict on the way to the move that made the deal unwinnable
LONGEST_STEP = 4  # in moves, back towards positions that may be too large to search


def review_at_once(game: Game) -> tuple[list[float | None], Findings]:
    """Of the game's whole line, wherever its cursor is."""
    chances = [judgement.chance for judgement in sorted(judgements(game))]
    return chances, findings(game, chances)


def findings(game: Game, chances: list[float | None]) -> Findings:
    lost_by = None if game.rules.all_cards_show else _lost_by(game)
    return Findings(_mistakes(game, chances), lost_by)


def mistakes(game: Game) -> list[Mistake]:
    """Those of the game's whole line, the costliest first."""
    judged = sorted(judgements(game)) if game.rules.all_cards_show else []
    return _mistakes(game, [judgement.chance for judgement in judged])


def ruling(game: Game, start: int) -> Ruling:
    """Judges the moves from `start` to the cursor, by the same measure as the review."""
    tries = [(game.positions[n], game.moves[n]) for n in range(start, game.cursor)]
    choices = [(position, move) for position, move in tries if not is_free(position, move)]
    for position, move in choices:
        if lost := loss(position, move):
            points = round(100 * lost.cost)
            words = Text(
                "your chance falls by {points} points: {story}", points=points, story=lost.story
            )
            return Ruling(False, words)
    if choices:
        return Ruling(True, line=advise(game.position).line)
    return Ruling(None, Text("that costs nothing. Go on until you find a card to play"))


def _mistakes(game: Game, chances: list[float | None]) -> list[Mistake]:
    """Where all cards show, the chances are exact, and only a move that lowers them is weighed."""
    found = []
    for cursor, move in enumerate(game.moves):
        stop_if_cancelled()
        if game.rules.all_cards_show and chances[cursor] == chances[cursor + 1]:
            continue
        if (lost := loss(game.positions[cursor], move)) and not _was_advised(game, cursor):
            found.append(Mistake(cursor, move, *lost))
    return sorted(found, key=lambda mistake: -mistake.cost)


def _was_advised(game: Game, cursor: int) -> bool:
    """Whether the player has followed the line that the coach gave when a card last turned up.

    On the way, the coach may come to see a better one. That is no fault of the player's.
    """
    start, hidden = cursor, unseen(game.positions[cursor])
    while hidden and start and unseen(game.positions[start - 1]) == hidden:
        start -= 1
    followed = game.moves[start : cursor + 1]
    return advise(game.positions[start]).line[: len(followed)] == followed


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
