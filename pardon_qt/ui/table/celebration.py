"""After a win, the cards hop in a wave, open into a turning wheel, and go back to their places."""

from math import cos, radians, sin

from PySide6.QtCore import QPointF, QSizeF

from .arrangement import Placement
from .cards import CardItem, Leg

TURN_STEPS, STEP_DEGREES, STEP_MS = 14, 6, 110
OPENING_MS = 624  # from the first card that flies to the wheel until the last


def dance(item: CardItem, turn: float, card: QSizeF, room: QSizeF, wait: float) -> list[Leg]:
    """The flight of the card whose place in the wheel is `turn`, from 0 to 1.

    The waits are chosen so that the whole wheel turns together.
    """
    home = item.placement
    side = min(room.width(), room.height())
    scale = min(1.15, 0.27 * side / card.height())
    radius = 0.49 * side - card.height() * scale / 2
    middle = QPointF(room.width() - card.width(), room.height() - card.height()) / 2

    def in_the_wheel(step: int, time: float, wait: float = 0) -> Leg:
        angle = turn * 360 - 180 + (step - TURN_STEPS / 2) * STEP_DEGREES
        at = middle + QPointF(sin(radians(angle)), -cos(radians(angle))) * radius
        return Leg(Placement(at), time, wait, angle, scale, steady=step > 0)

    wave, out = 45 * item.card.rank, OPENING_MS * turn
    hop = Placement(home.at - QPointF(0, min(0.16 * card.height(), home.at.y())))
    return [
        Leg(hop, 170, wait + wave),
        Leg(home, 170),
        in_the_wheel(0, 620, wait=45 * 13 - wave + out),
        in_the_wheel(1, STEP_MS, wait=OPENING_MS - out),
        *(in_the_wheel(step, STEP_MS) for step in range(2, TURN_STEPS + 1)),
        Leg(home, 560, wait=250 + out),
    ]
