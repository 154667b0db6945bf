"""What pointing at a place shows of the moves to come."""

from __future__ import annotations

from ....engine.base import Move
from ....engine.cards import ACE, DECK, KING, Card
from ....engine.pardon import WIDTH, Pardon
from ...table.arrangement import Outlook, Spot


def outlook(position: Pardon, spot: Spot, spots: list[Spot]) -> Outlook:
    """A gap shows less than a card, for the pointer rests on one after every click."""
    if not spot.hand:
        wanted = position.gaps[spot.number]
        return Outlook(dead=() if wanted is None else _dead_after(position, wanted, spots))
    card = spot.hand[0]
    lower = None if card.rank == ACE else spots[position.places.index(DECK[card - 1])]
    higher = None if card.rank == KING else spots[position.places.index(DECK[card + 1])]
    if Move(card) in position.moves:
        return Outlook(lower, higher, dead=_dead_after(position, card, spots))
    if lower is None or lower.number % WIDTH == WIDTH - 1 or lower.number + 1 == spot.number:
        return Outlook(lower, higher)
    return Outlook(lower, higher, goal=spots[lower.number + 1])


def _dead_after(position: Pardon, card: Card, spots: list[Spot]) -> tuple[Spot, ...]:
    """The gaps that the card's move makes dead, but for the one that ends a finished row."""
    after = position.play(Move(card))
    return tuple(
        spots[gap]
        for gap, wanted in after.gaps.items()
        if wanted is None
        and (gap not in position.gaps or position.gaps[gap] is not None)
        and after.runs[gap // WIDTH] < KING
    )
