"""Canfield in words."""

from __future__ import annotations

from ....engine.base import Move
from ....engine.canfield import HOME, PILES, Canfield
from ....engine.cards import Suit
from ...words import say, sentence, tr
from ..layout import Spot
from ..wording import Words

FAN = 3  # so many cards of the waste show


class CanfieldWords(Words[Canfield]):
    def name(self, spot: Spot) -> str:
        position = self.position
        if spot.area == "stock":
            stock = tr("stock, %n card(s)", "", len(position.stock))
            return f"{stock}, {self.current_pass()}" if position.rules.passes else stock
        if spot.area == "foundation":
            suit = Suit(spot.number)
            place = tr("foundation of {suit}", suit=suit)
            if not position.home[suit]:
                return tr(
                    "{place}, empty, takes the {card}", place=place, card=position.wanted(suit)
                )
            return tr("{card}, {place}", card=position.foundation(suit)[-1], place=place)
        place = self._place(spot)
        if not spot.hand:
            return tr("{place}, empty", place=place)
        if any(move.card == spot.hand[0] for move in position.moves):
            return tr("{card}, {place}, can move", card=spot.hand[0], place=place)
        return tr("{card}, {place}", card=spot.hand[0], place=place)

    def _place(self, spot: Spot) -> str:
        position = self.position
        if spot.area == "reserve":
            return tr("reserve, %n card(s)", "", len(position.reserve))
        if spot.area == "waste":
            if under := position.waste[-FAN:-1]:
                return tr("waste, on {cards}", cards=", ".join(map(say, under[::-1])))
            return tr("waste")
        pile, count = PILES[spot.number], len(position.piles[spot.number])
        if not count:
            return tr("pile {pile}", pile=pile)
        number = count - len(spot.hand) + 1
        return tr("pile {pile}, card {number} of {count}", pile=pile, number=number, count=count)

    def current_pass(self) -> str:
        position = self.position
        return tr(
            "Pass {number} of {count}", number=position.current_pass, count=position.rules.passes
        )

    def in_words(self, move: Move) -> str:
        if move.card is None:
            return tr("turn the stock") if self.position.stock else tr("turn the waste over")
        if move.to == HOME:
            return tr("{card} to its foundation", card=move.card)
        return tr("{card} to pile {pile}", card=move.card, pile=move.to)

    def aftermath(self, before: Canfield) -> str:
        position, news = self.position, []
        for name, old, new in zip(PILES, before.piles, position.piles, strict=True):
            if old and new and old[0] != new[0]:
                news.append(tr("{card} to pile {pile}", card=new[0], pile=name))
        if position.reserve and position.reserve != before.reserve:
            news.append(tr("Reserve: {card}", card=position.reserve[-1]))
        if position.waste and position.waste != before.waste:
            news.append(tr("Waste: {card}", card=position.waste[-1]))
        return " ".join(map(sentence, news))
