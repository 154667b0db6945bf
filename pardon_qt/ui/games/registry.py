"""Each patience's presenter, by the name that the engine gives it.

Each is imported when it is first needed, for a quick start.
"""

from collections.abc import Callable
from typing import Any

from ..table.presenter import Presenter


def _pardon() -> type[Presenter[Any]]:
    from .pardon.presenter import PardonPresenter

    return PardonPresenter


def _canfield() -> type[Presenter[Any]]:
    from .canfield.presenter import CanfieldPresenter

    return CanfieldPresenter


_PRESENTERS: dict[str, Callable[[], type[Presenter[Any]]]] = {
    "pardon": _pardon,
    "canfield": _canfield,
}


def presenter_of(name: str) -> type[Presenter[Any]]:
    return _PRESENTERS[name]()
