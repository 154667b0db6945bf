"""The words for Montana's twos and first places."""

from ....engine.base import Move
from ....engine.montana import TWOS, Montana
from ...words import tr
from ..grid.describer import GridDescriber


class MontanaDescriber(GridDescriber[Montana]):
    def in_words(self, move: Move) -> str:
        if move.card in TWOS:
            return tr("{card} to row {row}", card=move.card, row=move.to)
        return super().in_words(move)

    def briefly(self, move: Move) -> str:
        return self.in_words(move) if move.card in TWOS else super().briefly(move)

    def _gap(self, place: int) -> str:
        if self.position.takes(place) != TWOS:
            return super()._gap(place)
        gap = self._numbered(place)
        return tr("{gap}, {place}, takes any two", gap=gap, place=self._place(place))
