"""Montana without its shifts.

While a first place is open, shifts can arrange the standing twos in any way. So a standing two is
*loose*: it has no row, and its three may go behind any first place that holds no other card. When
the last open first place is filled, the twos must have their rows. That choice is put off as well,
because only the threes can tell: a two is *pinned* to a row when its three goes there. As soon as
a first place opens again, all are loose once more. One state thus stands for up to 24 positions.

A move is *plain* unless it moves a two, or the three of a standing two. A plain move *clashes* only
with moves of the next lower and the next higher card, as in Pardon! (see pardon/state.py). Its gap
takes no other card while the lower card stays. If it opens a first place, it forbids nothing, and
the twos end up loose whether another move comes before it or after it.

A set of places is a number with a bit for each.
"""

from __future__ import annotations

from typing import Final

from ....engine.montana import WIDTH, Montana

ROW: Final = 14  # A row has a spare place at its end, so that a shift of bits stays in its row.
NOWHERE: Final = ROW - 1  # the place of the aces, which never opens
LOOSE: Final = 4 * ROW  # the place of a loose two
FIRSTS: Final = 1 | 1 << ROW | 1 << 2 * ROW | 1 << 3 * ROW
TWOS: Final = (1, 14, 27, 40)

Step = tuple[int, int]  # a card, and the place that it goes to


class State:
    """Where the cards lie, with the search's sleep set and the state that came before."""

    __slots__ = ("asleep", "before", "empty", "place", "spare", "step")

    def __init__(
        self, place: bytes, empty: int, spare: int, asleep: int, before: State | None, step: Step
    ) -> None:
        self.place = place  # of each card, and of a fifth ace to follow the last king
        self.empty = empty  # the gaps, and the first places that the loose twos share
        self.spare = spare  # how many first places are open
        self.asleep = asleep  # the gaps whose plain move is forbidden
        self.before = before
        self.step = step

    @classmethod
    def of(cls, position: Montana) -> State:
        place, empty = bytearray([NOWHERE] * 53), 0
        for index, card in enumerate(position.places):
            at = index + index // WIDTH
            if card is None:
                empty |= 1 << at
            else:
                place[card] = at
        if spare := (empty & FIRSTS).bit_count():
            empty |= _loosen(place)
        return State(bytes(place), empty, spare, 0, None, (0, 0))

    def steps(self) -> list[Step]:
        """The legal moves that do not sleep."""
        place, steps = self.place, []
        gaps = self.empty & ~FIRSTS & ~self.asleep
        while gaps:
            gap = gaps.bit_length() - 1
            gaps ^= 1 << gap
            if (left := place.find(gap - 1)) >= 0:
                if left % 13 != 12:
                    steps.append((left + 1, gap))
            elif gap % ROW == 1:
                steps += [(two + 1, gap) for two in TWOS if place[two] == LOOSE]
        if self.spare:
            steps += [(two, LOOSE) for two in TWOS if place[two] != LOOSE]
        return steps

    def is_plain(self, card: int, gap: int) -> bool:
        return gap != LOOSE and (card % 13 != 2 or gap % ROW != 1)

    def play(self, card: int, gap: int) -> State:
        place, spare = bytearray(self.place), self.spare
        origin = self.place[card]
        place[card] = gap
        empty = self.empty & ~(1 << gap) | 1 << origin
        if gap == LOOSE:
            spare -= 1
        elif not spare and self.place[card - 1] == LOOSE:
            place[card - 1] = gap - 1
            empty ^= 1 << gap - 1
        if origin % ROW == 0:
            spare += 1
            empty |= _loosen(place)
        asleep = self.still_asleep(self.asleep, card)
        return State(bytes(place), empty, spare, asleep, self, (card, gap))

    def still_asleep(self, asleep: int, card: int) -> int:
        """When a card moves, the moves of its higher and of its lower card wake up."""
        return asleep & ~(2 << self.place[card] | 2 << self.place[card - 2])


def _loosen(place: bytearray) -> int:
    """Unpins the twos, and returns the places that they leave."""
    left = 0
    for two in TWOS:
        if place[two] % ROW == 0 and place[two] != LOOSE:
            left |= 1 << place[two]
            place[two] = LOOSE
    return left
