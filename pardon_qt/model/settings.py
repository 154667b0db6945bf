from PySide6.QtCore import QObject, Signal

from ..engine.game import GAMES
from .options import Options


class Settings(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.options = Options()
        self.rules = {name: kind() for name, kind in GAMES.items()}
