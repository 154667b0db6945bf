"""Canfield in words."""

from ....engine.base import Move
from ....engine.canfield import HOME, PILES, Canfield
from ....engine.cards import Card, Cards, Suit
from ...table.arrangement import Spot
from ...table.describer import Describer
from ...words import rank_name, say, tr

FAN = 3  # so many cards of the waste show
DEAL_COSTS, CARD_PAYS = 50, 5  # the casino score


class CanfieldDescriber(Describer[Canfield]):
    def __init__(self, position: Canfield, with_score: bool, open_stock: bool = False) -> None:
        super().__init__(position)
        self._with_score = with_score
        self.open_stock = open_stock

    def figures(self) -> list[tuple[str, str]]:
        """The names and values that the felt shows beside the count."""
        base = self._base_name()
        figures = [(tr("Base rank"), base[:1].upper() + base[1:])]
        return [*figures, (tr("Score"), self._score())] if self._with_score else figures

    def name(self, spot: Spot) -> str:
        position = self.position
        if spot.area == "stock":
            return self._stock()
        if spot.area == "foundation":
            return self._foundation(Suit(spot.number))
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

    def repeated(self, move: Move, times: int) -> str:
        """Only turns repeat. Turning the waste over counts as one, since it is the same click."""
        return tr("turn the stock {count} times", count=times)

    def spoken(self, move: Move) -> str:
        if move.card is None:
            return self.in_words(move)
        if (pile := self.position.pile_of(move.card)) is not None:
            source = tr("from pile {pile}", pile=PILES[pile])
        elif move.card in self.position.waste:
            source = tr("from the waste")
        else:
            source = tr("from the reserve")
        if move.to == HOME:
            return tr("{card} {source} to its foundation", card=move.card, source=source)
        return tr("{card} {source} to pile {pile}", card=move.card, source=source, pile=move.to)

    def changes(self, before: Canfield) -> list[str]:
        position, news = self.position, []
        for index, (old, new) in enumerate(zip(before.piles, position.piles, strict=True)):
            if new[:1] != old[:1]:
                news.append(self._pile(index))
            elif len(new) < len(old):
                news.append(tr("Pile {pile} ends with the {card}", pile=index + 1, card=new[-1]))
        for suit in Suit:
            # A base card may have gone home by itself, and an undo uncovers a card.
            had, has = before.home[suit], position.home[suit]
            if has < had or (has and not had):
                news.append(self._foundation(suit))
        if position.reserve != before.reserve:
            news.append(tr("Reserve: {card}", card=_top(position.reserve)))
        if position.waste != before.waste:
            news.append(tr("Waste: {card}", card=_top(position.waste)))
        if bool(position.stock) != bool(before.stock):
            news.append(self._stock())
        return news

    def opening(self) -> list[str]:
        return [self._base(), *map(self._pile, range(len(PILES))), *self._heaps()]

    def parts(self) -> list[list[str]]:
        return [
            *([self._pile(index)] for index in range(len(PILES))),
            [*self._heaps(), *(self._open_cards() if self.open_stock else [])],
            [self._foundation(suit) for suit in Suit],
        ]

    def _heaps(self) -> list[str]:
        position = self.position
        reserve = tr("reserve, %n card(s)", "", len(position.reserve))
        if position.reserve:
            reserve = tr("{card}, {place}", card=position.reserve[-1], place=reserve)
        fan = ", ".join(map(say, position.waste[: -FAN - 1 : -1])) or tr("empty")
        return [reserve, tr("Waste: {card}", card=fan), self._stock()]

    def _open_cards(self) -> list[str]:
        position, news = self.position, []
        if position.stock and position.all_seen:
            news.append(tr("Stock, turn by turn: {cards}", cards=self._turns(position.stock[::-1])))
        if position.waste:
            news.append(tr("Waste, from the bottom: {cards}", cards=self._turns(position.waste)))
        return news

    def _turns(self, cards: Cards) -> str:
        turns = packets(cards, self.position.rules.draw)
        return "; ".join(", ".join(map(say, packet)) for packet in turns)

    def part_of(self, spot: Spot) -> int:
        return spot.number if spot.area == "pile" else len(PILES) + (spot.area == "foundation")

    def wants(self) -> list[str]:
        position = self.position
        wanted = [say(position.wanted(suit)) for suit in Suit if position.home[suit] < 13]
        news = [self._pile_wants(index) for index in range(len(PILES))]
        if wanted:
            news.append(tr("The foundations take: {cards}", cards=", ".join(wanted)))
        return news

    def standing(self) -> list[str]:
        position = self.position
        return [
            tr("On the foundations: {count} of 52", count=position.placed),
            self._base(),
            *([tr("Score: {score}", score=self._score())] if self._with_score else []),
            tr("reserve, %n card(s)", "", len(position.reserve)),
            self._stock(),
        ]

    def _pile(self, index: int) -> str:
        cards = ", ".join(map(say, self.position.piles[index])) or tr("empty")
        return tr("Pile {pile}: {cards}", pile=PILES[index], cards=cards)

    def _pile_wants(self, index: int) -> str:
        pile = self.position.piles[index]
        if not pile:
            return self._pile(index)
        rank, red = pile[-1].rank - 1, pile[-1].red
        one, other = (Card.of(rank, suit) for suit in Suit if Card.of(rank, suit).red != red)
        if one.rank == self.position.base:
            return tr("Pile {pile} takes nothing", pile=PILES[index])
        return tr(
            "Pile {pile} takes the {one} or the {other}", pile=PILES[index], one=one, other=other
        )

    def _foundation(self, suit: Suit) -> str:
        position, place = self.position, tr("foundation of {suit}", suit=suit)
        if not position.home[suit]:
            return tr("{place}, empty, takes the {card}", place=place, card=position.wanted(suit))
        return tr("{card}, {place}", card=position.foundation(suit)[-1], place=place)

    def _stock(self) -> str:
        stock = tr("stock, %n card(s)", "", len(self.position.stock))
        return f"{stock}, {self.current_pass()}" if self.position.rules.passes else stock

    def _base(self) -> str:
        return tr("Base rank: {rank}", rank=self._base_name())

    def _base_name(self) -> str:
        return rank_name(Card.of(self.position.base, Suit.CLUBS))

    def _score(self) -> str:
        score = CARD_PAYS * self.position.placed - DEAL_COSTS
        return f"{score:+}".replace("-", "\N{MINUS SIGN}") if score else "0"


def packets(cards: Cards, size: int) -> list[Cards]:
    return [cards[start : start + size] for start in range(0, len(cards), size)]


def _top(heap: Cards) -> str:
    return say(heap[-1]) if heap else tr("empty")
