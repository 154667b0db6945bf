"""Pardon! in words."""

from __future__ import annotations

from ....engine.base import Move
from ....engine.pardon import WIDTH, Pardon
from ...words import tr
from ..layout import Spot
from ..wording import Words


class PardonWords(Words[Pardon]):
    def name(self, spot: Spot) -> str:
        row, column = divmod(spot.number, WIDTH)
        place = _place(spot.number)
        if not spot.hand:
            card = self.position.gaps[spot.number]
            if card is None:
                return tr("gap, {place}, takes nothing", place=place)
            return tr("gap, {place}, takes the {card}", place=place, card=card)
        if Move(spot.hand[0]) in self.position.moves:
            return tr("{card}, {place}, can move", card=spot.hand[0], place=place)
        if column < self.position.runs[row]:
            return tr("{card}, {place}, in order", card=spot.hand[0], place=place)
        return tr("{card}, {place}", card=spot.hand[0], place=place)

    def in_words(self, move: Move) -> str:
        if move.card is None:
            return tr("reshuffle")
        gap = next(gap for gap, card in self.position.gaps.items() if card == move.card)
        return tr("{card} to {place}", card=move.card, place=_place(gap))

    def aftermath(self, before: Pardon) -> str:
        if self.position.round == before.round:
            return ""
        return tr("Shuffles left: {count}", count=self.position.shuffles_left)


def _place(index: int) -> str:
    return tr("row {row}, place {place}", row=index // WIDTH + 1, place=index % WIDTH + 1)
