"""Each patience's style, by the name that the engine gives it."""

from typing import Any

from .canfield import CanfieldStyle
from .layout import Style
from .pardon import PardonStyle

STYLES: dict[str, type[Style[Any]]] = {"pardon": PardonStyle, "canfield": CanfieldStyle}
