"""Montana without its shifts.

A two *stands* once it lies in a first place, and a *shift* moves it to another first place.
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

from typing import TYPE_CHECKING, Final

from ....engine.montana import WIDTH, Montana

if TYPE_CHECKING:
    from mypy_extensions import i64  # a machine's integer where it is compiled, and else an int

ROW: Final = 14  # Each row ends in an unused place, so the next bit is never in the next row.
NOWHERE: Final = ROW - 1  # the place of the aces, which never opens
LOOSE: Final = 4 * ROW  # the place of a loose two
FIRSTS: Final = 1 | 1 << ROW | 1 << 2 * ROW | 1 << 3 * ROW
TWOS: Final = [1, 14, 27, 40]
_BYTES: Final = [bytes([place]) for place in range(LOOSE + 1)]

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
        state = State(bytes(place), empty, (empty & FIRSTS).bit_count(), 0, None, (0, 0))
        if state.spare:
            state.loosen()
        return state

    def steps(self) -> list[Step]:
        """The legal moves that do not sleep."""
        place, steps = self.place, []
        gaps: i64 = self.empty & ~self.asleep
        card: i64
        for card in range(1, 52):
            lower: i64 = place[card - 1]
            if gaps >> lower & 2 and card % 13 > 1:
                steps.append((int(card), int(lower) + 1))
        for two in TWOS:
            if place[two] != LOOSE:
                if self.spare:
                    steps.append((two, LOOSE))
            elif seconds := self.empty << 1 & self.empty & FIRSTS << 1:
                steps += [(two + 1, gap) for gap in range(1, LOOSE, ROW) if seconds >> gap & 1]
        return steps

    def is_plain(self, card: int, gap: int) -> bool:
        return gap != LOOSE and (card % 13 != 2 or gap % ROW != 1)

    def play(self, card: int, gap: int) -> State:
        origin, spare = self.place[card], self.spare
        place = _moved(self.place, card, gap)
        empty = self.empty & ~(1 << gap) | 1 << origin
        if gap == LOOSE:
            spare -= 1
        elif not spare and place[card - 1] == LOOSE:
            place = _moved(place, card - 1, gap - 1)
            empty ^= 1 << gap - 1
        asleep = self.still_asleep(self.asleep, card)
        following = State(place, empty, spare, asleep, self, (card, gap))
        if origin % ROW == 0:
            following.spare += 1
            following.loosen()
        return following

    def loosen(self) -> None:
        for two in TWOS:
            if FIRSTS >> self.place[two] & 1:
                self.empty |= 1 << self.place[two]
                self.place = _moved(self.place, two, LOOSE)

    def still_asleep(self, asleep: int, card: int) -> int:
        """When a card moves, the moves of its higher and of its lower card wake up.

        The gap of each is behind the card below it: behind `card`, and behind `card - 2`.
        """
        return asleep & ~(2 << self.place[card] | 2 << self.place[card - 2])


def _moved(place: bytes, card: int, to: int) -> bytes:
    return place[:card] + _BYTES[to] + place[card + 1 :]
