"""Each patience's presenter, by the name that the engine gives it.

Each is imported when it is first needed, for a quick start.
"""

from typing import Any

from ...engine.text import Text
from ..table.presenter import Presenter

# What each is, for the first start and the toolbar. They stand here so that no presenter is loaded.
IN_A_LINE = {
    "pardon": Text("Pardon!: sort four rows from ace to king."),
    "canfield": Text("Canfield: build up four foundations in suit."),
    "montana": Text("Montana (Addiction): sort rows from any two."),
}


def presenter_of(name: str) -> type[Presenter[Any]]:
    if name == "pardon":
        from .pardon.presenter import PardonPresenter

        return PardonPresenter
    if name == "canfield":
        from .canfield.presenter import CanfieldPresenter

        return CanfieldPresenter
    if name == "montana":
        from .montana.presenter import MontanaPresenter

        return MontanaPresenter
    raise KeyError(name)
