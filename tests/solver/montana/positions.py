"""Small positions of Montana, which plain search can decide."""

import random
from dataclasses import replace

from pardon_qt.engine.cards import DECK
from pardon_qt.engine.montana import TWOS, Montana, MontanaRules, reshuffled


def with_runs(lengths, gaps, seed):
    twos = random.Random(seed).sample(TWOS, 4)
    runs = [DECK[two : two + length] for two, length in zip(twos, lengths, strict=True)]
    return reshuffled(runs, gaps, seed, 9)


def late_montana(rules, seed):
    """Long runs, and the other cards at random. At most two reshuffles are left."""
    lengths = random.Random(seed).choices(range(6, 13), k=4)
    start = replace(rules.deal(seed), round=max(1, rules.shuffles - seed % 3))
    return replace(start, places=with_runs(lengths, rules.gaps, seed))


def with_a_loose_two(seed):
    """One row has no run, so twos can be shifted and the round has circles."""
    lengths = [0, *random.Random(seed).choices(range(9, 13), k=3)]
    return Montana(MontanaRules(1, "random"), seed, with_runs(lengths, "random", seed))


def played_backwards(seed, count):
    """Takes back moves from a won game, most of them of low cards. So it can always be won."""
    dice = random.Random(seed)
    places = [card for two in dice.sample(TWOS, 4) for card in (*DECK[two : two + 12], None)]
    for _ in range(count):
        arrived = [
            at
            for at, card in enumerate(places)
            if card is not None and (places[at - 1] == card - 1 if at % 13 else card in TWOS)
        ]
        if not arrived:
            break
        (at,) = dice.choices(arrived, [places[at].rank ** -2 for at in arrived])
        gap = dice.choice([at for at, card in enumerate(places) if card is None])
        places[gap], places[at] = places[at], None
    return Montana(MontanaRules(1), seed, tuple(places))


def everything_after(start, most):
    found, stack = {start}, [start]
    while stack and len(found) <= most:
        position = stack.pop()
        new = {position.play(move) for move in position.moves if move.card is not None} - found
        found |= new
        stack += new
    return found
