"""Each patience's presenter, by the name that the engine gives it."""

from typing import Any

from .canfield.presenter import CanfieldPresenter
from .pardon.presenter import PardonPresenter
from .presenter import Presenter

PRESENTERS: dict[str, type[Presenter[Any]]] = {
    "pardon": PardonPresenter,
    "canfield": CanfieldPresenter,
}
