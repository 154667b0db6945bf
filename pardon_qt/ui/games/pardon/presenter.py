"""What Pardon! adds to the grid in the window."""

from typing import ClassVar

from ....engine.pardon import Pardon
from ....engine.text import Text
from ..grid.presenter import GridPresenter


class PardonPresenter(GridPresenter[Pardon]):
    welcome = Text("Put each row in order, from its ace to its king.")
    how_to_type = Text(
        "Type four rows like 7H 10S . QD, with a dot for each gap. The aces may be left out."
    )
    difficulties: ClassVar = {
        "easy": Text("The deal and three reshuffles."),
        "normal": Text("The deal and two reshuffles, as in the original."),
        "hard": Text("The deal and one reshuffle."),
        "expert": Text("No reshuffle. One deal in four can be won."),
    }
