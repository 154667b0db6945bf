"""Canfield in the window: its options, and what clicks, drags and keys mean."""

from typing import ClassVar

from PySide6.QtCore import QSizeF

from ....engine.base import Move
from ....engine.canfield import HOME, PILES, TURN, Canfield
from ....engine.cards import Card, Cards, Suit
from ....engine.text import Text
from ...table.arrangement import Arrangement, Spot
from ...table.presenter import Intent, OptionsPage, Presenter, Switch
from .arrangement import CanfieldArrangement, top_spot
from .describer import CanfieldDescriber


class CanfieldPresenter(Presenter[Canfield]):
    welcome = Text("Bring all cards to the four foundations at the top, suit by suit.")
    how_to_type = Text(
        "Type a line for each heap, top card last, like reserve: 7H 10S QD."
        " The others are foundation, pile 1 to pile 4, stock and waste."
    )
    keys = (
        ("T", Text("Turn the stock")),
        ("R, W, 1 – 4", Text("Take from the reserve, the waste or a pile")),
        ("1 – 4, F", Text("Then: put on a pile, or on the foundation")),
        ("5 – 8", Text("Read pile 1 to 4")),
        ("9", Text("Read the reserve, the waste and the stock")),
        ("0", Text("Read the foundations")),
    )
    colours_count = True
    difficulties: ClassVar = {
        "easy": Text(
            "Turn one card at a time, move parts of piles, and choose what fills a space."
        ),
        "normal": Text("Turn three cards at a time, as often as you like. Piles move as a whole."),
        "hard": Text("As normal, but with only five passes through the stock."),
        "classic": Text(
            "The rule of the books: as normal, but after the reserve you fill the spaces yourself."
        ),
        "casino": Text("As classic, but one card at a time, and only once through the stock."),
    }
    rule_labels: ClassVar = {
        "draw": (Text("Cards per turn:"), {}),
        "passes": (Text("Passes:"), {0: Text("No limit")}),
        "spaces": (
            Text("After the reserve, spaces:"),
            {
                "auto": Text("Fill by themselves"),
                "waste": Text("Take the waste's card"),
                "any": Text("Also take part of a pile"),
            },
        ),
        "partial": (Text("Piles move:"), {True: Text("Also in part"), False: Text("As a whole")}),
    }
    switches = (
        Switch(
            OptionsPage.HANDLING, "one_click", Text("Canfield: one click plays the obvious move")
        ),
        Switch(
            OptionsPage.HANDLING,
            "auto_home",
            Text("Canfield: cards that no pile needs go home by themselves"),
            Text("Never from a waste turned in threes. This can cost a rare win."),
        ),
        Switch(
            OptionsPage.TABLE,
            "casino_score",
            Text("Canfield: show the casino score"),
            Text("The deal costs 50, and each card on a foundation pays 5."),
        ),
        Switch(
            OptionsPage.AIDS,
            "show_seen_cards",
            Text("Canfield: show the stock cards that I have seen"),
            Text("They lie in a strip along the top, in their threes."),
        ),
        Switch(OptionsPage.HANDLING, "left_handed", Text("Canfield: left-handed layout")),
    )

    def arrange(self, room: QSizeF, covered: int = 0) -> Arrangement:
        """The cards keep their size, and shrink only as far as the banner would cover one."""

        def without(height: int) -> CanfieldArrangement:
            smaller = QSizeF(room.width(), max(100, room.height() - height))
            return CanfieldArrangement(self.describer, self.options, smaller, covered - height)

        tries = map(without, range(0, covered, 8))
        fitting = next((t for t in tries if t.bottom <= room.height() - covered), None)
        return fitting or without(covered)

    def worth_marking(self, move: Move) -> bool:
        """Idle moves to a space are not marked, because nearly every card of a pile has one."""
        to_space = move.to in PILES and not self.position.piles[PILES.index(move.to)]
        return not (to_space and self.position.is_idle(move))

    def uncovers(self, move: Move) -> bool:
        return len(self.position.play(move).hidden) < len(self.position.hidden)

    def pick(self, spot: Spot, spots: list[Spot]) -> Spot:
        """Where only whole piles move, picks the whole pile, unless this card can go home."""
        if spot.area != "pile" or not spot.hand or self.position.rules.partial:
            return spot
        if Move(spot.hand[0], HOME) in self.position.moves:
            return spot
        return next(s for s in spots if s.heap == spot.heap)

    def click(self, spot: Spot, selected: Spot | None) -> Intent:
        if spot.area == "stock":
            return TURN
        if selected is not None and selected.heap == spot.heap:
            return None if selected.key == spot.key else spot
        if selected is not None and spot.area in ("pile", "foundation"):
            return self.drop(selected, spot)
        if not spot.hand:
            return _nothing_to_take(spot)
        if self.options.one_click and isinstance(move := self.obvious(spot), Move):
            return move
        return spot

    def obvious(self, spot: Spot) -> Intent:
        if not spot.hand:
            return TURN if spot.area == "stock" else _nothing_to_take(spot)
        card = spot.hand[0]
        tries = [Move(card, to) for to in (HOME, *PILES)]
        if spot.area == "pile":
            tries += [Move(self.position.piles[spot.number][0], to) for to in PILES]
        legal = (move for move in tries if move in self.position.moves)
        return next(legal, Text("the {card} has nowhere to go", card=card))

    def drop(self, source: Spot, target: Spot) -> Intent:
        card = source.hand[0]
        if target.area not in ("pile", "foundation"):
            return Text("a card goes on a pile or a foundation only")
        if target.area == "foundation":
            return Move(source.hand[-1], HOME)
        if card.rank == self.position.base:
            return Move(card, HOME)
        if not self.position.piles[target.number] and self.position.rules.partial:
            return Move(card, PILES[target.number])
        # Whichever card of a pile was picked, the player means the one that fits.
        pile = self.position.piles[source.number] if source.area == "pile" else ()
        tries = [Move(each, PILES[target.number]) for each in (card, *pile)]
        meant = tries[1] if pile and not self.position.rules.partial else tries[0]
        return next((move for move in tries if move in self.position.moves), meant)

    def press(self, key: str, spots: list[Spot], selected: Spot | None) -> Intent:
        if key == "T":
            return TURN
        if key == "F":
            if selected is None:
                return Text("first choose a card, with R, W or 1 to 4")
            return Move(selected.hand[-1], HOME)
        if key in PILES:
            spot = top_spot(spots, "pile", PILES.index(key))
            if selected is not None:
                return self.click(self.pick(spot, spots), selected)
        elif key in ("R", "W"):
            spot = top_spot(spots, "reserve" if key == "R" else "waste")
        else:
            return None
        return spot if spot.hand else _nothing_to_take(spot)

    def to_shake(self, spot: Spot) -> Cards:
        if spot.area == "foundation":
            return self.position.foundation(Suit(spot.number))[-1:]
        return spot.hand

    def next_in_suit(self, spot: Spot, step: int, spots: list[Spot]) -> Spot | Text:
        shown = self.to_shake(spot)
        if not shown:
            return Text("there is no card here")
        card = Card.of(shown[0].rank + step, shown[0].suit)
        if card in self.position.foundation(card.suit):
            return top_spot(spots, "foundation", card.suit)
        found = (each for each in spots if each.hand[:1] == (card,))
        return next(found, Text("the {card} is covered", card=card))

    @property
    def describer(self) -> CanfieldDescriber:
        return CanfieldDescriber(self.position, self.options.casino_score, self.shows_seen_cards)


def _nothing_to_take(spot: Spot) -> Text:
    if spot.area == "foundation":
        return Text("first choose the card that should go there")
    return Text("there is no card here")
