"""Four rows in words."""

from ....engine.base import Move
from ....engine.cards import DECK
from ....engine.grid import G
from ...table.arrangement import Spot
from ...table.describer import Describer
from ...words import say, tr


class GridDescriber(Describer[G]):
    def name(self, spot: Spot) -> str:
        if not spot.hand:
            return self._gap(spot.number)
        row, column = divmod(spot.number, self.position.width)
        place = self._place(spot.number)
        if column < self.position.runs[row]:
            return tr("{card}, {place}, in order", card=spot.hand[0], place=place)
        if any(move.card == spot.hand[0] for move in self.position.moves):
            return tr("{card}, {place}, can move", card=spot.hand[0], place=place)
        return tr("{card}, {place}", card=spot.hand[0], place=place)

    def in_words(self, move: Move) -> str:
        if move.card is None:
            return tr("reshuffle")
        return tr("{card} after the {neighbour}", card=move.card, neighbour=DECK[move.card - 1])

    def briefly(self, move: Move) -> str:
        return self.in_words(move) if move.card is None else say(move.card)

    def spoken(self, move: Move) -> str:
        if move.card is None:
            return tr("reshuffle")
        gap = self.position.target(move)
        return tr(
            "{card} to {gap}, {place}",
            card=move.card,
            gap=self._numbered(gap),
            place=self._place(gap),
        )

    def changes(self, before: G) -> list[str]:
        if self.position.round != before.round:
            return [self._shuffles(), *self.wants()]
        # The new gap, and a gap whose left neighbour has come or gone.
        gaps = self.position.gaps.items()
        return [self._gap(gap) for gap, card in gaps if (gap, card) not in before.gaps.items()]

    def opening(self) -> list[str]:
        return self.wants()

    def parts(self) -> list[list[str]]:
        return [[self._row(row)] for row in range(len(self.position.rows))]

    def part_of(self, spot: Spot) -> int:
        return spot.number // self.position.width

    def wants(self) -> list[str]:
        return [self._gap(gap) for gap in self.position.gaps]

    def standing(self) -> list[str]:
        placed, cards = self.position.placed, self.position.rules.cards_to_place
        return [tr("In order: {count} of {all}", count=placed, all=cards), self._shuffles()]

    def _row(self, row: int) -> str:
        """Reads a row. Of the cards that are in order, only the last is named."""
        run, places, width = self.position.runs[row], self.position.places, self.position.width
        first, *rest = (
            self._numbered(place) if places[place] is None else say(places[place])
            for place in range(row * width + max(run - 1, 0), (row + 1) * width)
        )
        if run > 1:
            first = tr("in order up to the {card}", card=first)
        return tr("Row {row}: {cards}", row=row + 1, cards=", ".join([first, *rest]))

    def _gap(self, place: int) -> str:
        gap, card = self._numbered(place), self.position.gaps[place]
        if card is None:
            return tr("{gap}, {place}, takes nothing", gap=gap, place=self._place(place))
        return tr("{gap}, {place}, takes the {card}", gap=gap, place=self._place(place), card=card)

    def _numbered(self, place: int) -> str:
        return tr("gap {number}", number=list(self.position.gaps).index(place) + 1)

    def _shuffles(self) -> str:
        return tr("Shuffles left: {count}", count=self.position.shuffles_left)

    def _place(self, index: int) -> str:
        row, column = divmod(index, self.position.width)
        return tr("row {row}, place {place}", row=row + 1, place=column + 1)
