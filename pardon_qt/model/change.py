"""What has happened to the game that is shown."""

from enum import Enum, auto


class Change(Enum):
    DEAL = auto()  # other cards are on the table
    MOVE = auto()
    SEEK = auto()  # undo, redo or restart
    TABLE = auto()  # the study table has opened or closed
    NOTICE = auto()  # no card has moved, but there is something else to show
