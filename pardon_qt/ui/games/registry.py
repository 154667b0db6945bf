"""Each patience's presenter, by the name that the engine gives it.

Each is imported when it is first needed, for a quick start.
"""

from typing import Any

from ..table.presenter import Presenter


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
