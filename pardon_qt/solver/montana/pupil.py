"""The pupil of Montana. It shifts a two only to lengthen the runs, so it never goes in circles."""

from __future__ import annotations

from ...engine.montana import TWOS
from ..grid.pupil import EDGE, GAP, GridPupil, State, Step, moved
from .habits import HABITS


class MontanaPupil(GridPupil):
    habits = HABITS

    def steps(self, state: State) -> list[tuple[Step, State]]:
        (cards, places), found = state, super().steps(state)
        for index in range(GAP, GAP + 4):
            for two in TWOS if cards[places[index] - 1] == EDGE else ():
                step, after = moved(state, two, index)
                if cards[places[two] - 1] != EDGE or self.points(after)[0] > self.points(state)[0]:
                    found.append((step, after))
        return found
