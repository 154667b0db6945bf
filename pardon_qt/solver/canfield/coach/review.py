"""What a move of Canfield gives away, and why, in card words.

A move is worth the mean chance after it, over the cards that it might turn up. So the card that it
did turn up is luck, and plays no part. The chances are estimates, so a loss must show twice: at
little effort, which is quick, and then at more.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial, reduce
from statistics import fmean

from ....engine.base import Move, Status
from ....engine.canfield import HOME, PILES, TURN, Canfield, fits
from ....engine.cards import Card, Suit, shuffled
from ....engine.text import Text
from ...answers import Gain, Loss
from ..habits import BACK, LEVEL, REACH, RESERVE
from ..pupil import CanfieldPupil
from ..talon import turnings
from . import advice
from . import chance as estimate

LEAST_COST = 0.1  # Smaller differences come and go with the samples.
LEAST_SUSPICION = 0.08  # at little effort
CONFIRMING_EFFORT = 4
GUESSES = 3  # of what a move turns up, for each unit of effort
MOST_CARD_MOVES = 6  # in a better line

_estimate = lru_cache(4096)(estimate.chance)
advise = lru_cache(64)(advice.advise)


def chance(seen: Canfield, effort: int = 1) -> float:
    return _estimate(_without_free_turns(seen), effort)


def unseen(position: Canfield) -> int:
    return len(position.hidden)


def is_free(seen: Canfield, move: Move) -> bool:
    """A turn after which turning still brings up the same cards."""
    if move != TURN or seen.rules.passes:
        return False
    return _waste_sizes(seen) == _waste_sizes(seen.play(TURN))


def loss(seen: Canfield, move: Move) -> Loss | None:
    if is_free(seen, move) or move == seen.safe_move() or len(seen.moves) == 1:
        return None
    if drop(seen, move) < LEAST_SUSPICION or advise(seen).move == move:
        return None
    better = coach_line(seen)
    if not better or cost(seen, move, better, 1) < LEAST_SUSPICION:
        return None
    confirmed = cost(seen, move, better, CONFIRMING_EFFORT)
    return Loss(better, confirmed, harm(seen, move, better)) if confirmed >= LEAST_COST else None


def drop(seen: Canfield, move: Move) -> float:
    return 0 if move == seen.safe_move() else chance(seen) - worth(seen, (move,), 1)


def lead(seen: Canfield, move: Move, line: tuple[Move, ...], carefully: bool) -> float:
    if not seen.all_seen:  # The line's later cards were not known yet.
        line = line[:1]
    return cost(seen, move, line, CONFIRMING_EFFORT if carefully else 1)


def short_lines(position: Canfield, moves: tuple[Move, ...]) -> Iterator[tuple[Move, ...]]:
    """The pupil plays on, until a card of the reserve turns up: what follows that is luck."""
    line, reserve = tuple[Move, ...](), len(position.reserve)
    while moves and len(line) - line.count(TURN) < MOST_CARD_MOVES:
        line, position = line + moves, reduce(Canfield.play, moves, position)
        yield line
        if len(position.reserve) < reserve:
            return
        moves = CanfieldPupil(position.as_seen()).advice().line


def gains(start: Canfield, end: Canfield) -> Iterator[Gain]:
    for card in start.reserve[-1:]:
        if card not in end.reserve:
            words = Text("the {card} leaves the reserve", card=card)
            yield Gain(0, RESERVE.id, card, words, partial(_has_left_the_reserve, card))
    for suit, (before, height) in zip(Suit, zip(start.home, end.home, strict=True), strict=True):
        # A card that came up in the reserve, and went home at once, was luck.
        if height > before and (card := end.foundation(suit)[-1]) not in start.reserve[:-1]:
            words = Text("the {card} goes to its foundation", card=card)
            yield Gain(1, LEVEL.id, card, words, partial(_is_home, card))
    for card in start.stock + start.waste:
        if _has_left_the_stock(card, end):
            words = Text("the {card} comes out of the stock", card=card)
            yield Gain(2, BACK.id, card, words, partial(_has_left_the_stock, card))
    for card in sorted(_tops(end)) if end.all_seen else ():
        if _can_be_taken(card, end):
            words = Text("turning brings up the {card} with a place for it", card=card)
            yield Gain(3, REACH.id, card, words, partial(_can_be_taken, card))


def habits_shown(start: Canfield, played: Move, line: Sequence[Move], gain: Gain) -> list[str]:
    if not start.all_seen and line[0] == TURN:
        return [BACK.id]
    needed = {move.card for move in line} - {played.card} | {gain.card}
    hides_one = start.all_seen and bool(needed & (_tops(start) - _tops(start.play(played))))
    # A card from further back in the stock would have left the player's card in reach.
    first = next((move.card for move in line if move.card is not None), None)
    is_later = played.card in start.waste and first in start.stock
    examples = {
        RESERVE.id: gain.habit == RESERVE.id,
        BACK.id: hides_one and is_later,
        LEVEL.id: played.to == HOME or gain.habit == LEVEL.id,
        REACH.id: True,
    }
    return [habit for habit, is_shown in examples.items() if is_shown]


def _can_be_taken(card: Card, position: Canfield) -> bool:
    has_a_place = card == position.wanted(card.suit) or any(
        fits(card, pile[-1]) if pile else True for pile in position.piles
    )
    return _has_left_the_stock(card, position) or (has_a_place and card in _tops(position))


def _has_left_the_reserve(card: Card, position: Canfield) -> bool:
    return card not in position.reserve


def _is_home(card: Card, position: Canfield) -> bool:
    return card in position.foundation(card.suit)


def _has_left_the_stock(card: Card, position: Canfield) -> bool:
    return card not in position.stock and card not in position.waste


def cost(seen: Canfield, move: Move, better: tuple[Move, ...], effort: int) -> float:
    """Like is compared with like: one choice of the better line with the one that was made."""
    position, count = seen, 1
    while count < len(better) and is_free(position, better[count - 1]):
        position, count = position.play(better[count - 1]), count + 1
    return worth(seen, better[:count], effort) - worth(seen, (move,), effort)


def worth(seen: Canfield, moves: tuple[Move, ...], effort: int) -> float:
    """Only the last of the moves may turn up a card that matters."""
    if len(moves) == 1 and is_free(seen, moves[0]):
        return chance(seen, effort)
    after = reduce(Canfield.play, moves, seen)
    if len(after.hidden) == len(seen.hidden) or len(seen.hidden) == 1:
        return chance(after.as_seen(), effort)
    # Each hidden card comes up in its turn. Effort beyond that goes into each estimate.
    order = shuffled(seen.hidden, 0)
    shifts = range(min(len(order), GUESSES * effort))
    guesses = (seen.with_hidden(order[n:] + order[:n]) for n in shifts)
    outcomes = (reduce(Canfield.play, moves, guess).as_seen() for guess in guesses)
    return fmean(chance(outcome, max(1, effort // len(shifts))) for outcome in outcomes)


def _waste_sizes(position: Canfield) -> set[int]:
    """Those that turning leads to, within the limit of passes."""
    rules, waste = position.rules, len(position.waste)
    size = waste + len(position.stock)
    current = position.current_pass if rules.passes else 0
    return {each for each, _ in turnings(size, waste, current, rules.draw, rules.passes)}


def _without_free_turns(seen: Canfield) -> Canfield:
    """One position for all that differ only by free turns, so that they share an estimate."""
    if seen.rules.passes or not seen.all_seen:
        return seen
    turned_over = replace(seen, stock=seen.stock + seen.waste[::-1], waste=(), current_pass=2)
    same = _waste_sizes(turned_over) == _waste_sizes(seen)
    return turned_over if same else replace(seen, current_pass=2)


def coach_line(seen: Canfield) -> tuple[Move, ...]:
    """Its point is the move that turns up a hidden card, beyond which nothing can be planned."""
    position, line = seen, list[Move]()
    while position.status is Status.PLAYING or not position.all_seen:
        if not (planned := advise(position).line):
            break
        for move in planned:
            line.append(move)
            position = position.play(move).as_seen()
            cards = len(line) - line.count(TURN)
            if len(position.hidden) < len(seen.hidden) or cards == MOST_CARD_MOVES:
                return tuple(line)
    return tuple(line)


def _tops(position: Canfield) -> set[Card]:
    """The cards that turning can bring to the top of the waste."""
    talon = position.waste + position.stock[::-1]
    return {talon[size - 1] for size in _waste_sizes(position) if size}


def harm(seen: Canfield, move: Move, better: Sequence[Move]) -> Text:
    """What the move takes from the better line, or else what it does. It names no hidden card."""
    better = (better if seen.all_seen else better[:1]) or coach_line(seen)
    after, position = seen.play(move), seen
    out_of_reach = _tops(seen) - _tops(after) - {move.card} if seen.all_seen else set()
    covered = _below(seen, move)
    for step in better:
        if step.card in out_of_reach and step.card not in sum(after.piles, ()):
            return Text("after your move, turning does not bring up the {card}", card=step.card)
        if covered is not None and step == Move(covered, HOME):
            return Text("your move covers the {card}, which its foundation needs", card=covered)
        if (below := _below(position, step)) is not None and step.card != move.card:
            if below == covered:
                return Text(
                    "your move covers the {below}, where the {card} should go",
                    card=step.card,
                    below=below,
                )
            if below == move.card and move.to == HOME:
                return Text(
                    "the {card} can no longer go on the {below}", card=step.card, below=below
                )
        position = position.play(step)
    if move.card is None:
        if seen.waste:
            return Text("your move passes over the {card}", card=seen.waste[-1])
        return Text("you turn the stock too soon")
    if move.card in seen.waste and seen.rules.draw > 1 and _tops(after) - _tops(seen):
        return Text("taking the {card} now changes which cards the stock turns up", card=move.card)
    if covered is not None:
        return Text("your move covers the {card}", card=covered)
    if move.to == HOME:
        return Text("no pile can build on the {card} any more", card=move.card)
    return Text("your move uses up a space")


def _below(position: Canfield, move: Move) -> Card | None:
    """The card of a pile that the move lays a card on."""
    pile = position.piles[PILES.index(move.to)] if move.to in PILES else ()
    return pile[-1] if pile else None
