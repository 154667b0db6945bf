"""Boils any patience's arrangement down to rows and columns of heaps, for a small picture."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from PySide6.QtCore import QSizeF

from ...engine.cards import Card, Cards
from .arrangement import Sign
from .presenter import Presenter

ROOM = QSizeF(1400, 420)  # In a wide, low room, heaps that belong in one row lie side by side.

Place = tuple[int, int]  # a row and a column


class Heap(NamedTuple):
    area: str
    cards: tuple[Card | None, ...]  # those that show, the top one last; None lies face down
    covered: Cards  # the others
    sign: Sign
    in_a_run: bool
    caption: str


Sketch = dict[Place, Heap]


def sketch_of(presenter: Presenter[Any]) -> Sketch:
    table = type(presenter)(presenter.position, presenter.options).arrange(ROOM)
    spots = {spot.heap: spot for spot in reversed(table.spots)}  # the first of each heap
    rows = _numbered((spot.rect.top() for spot in spots.values()), table.card.height())
    columns = _numbered((spot.rect.left() for spot in spots.values()), table.card.width())
    tops = {placement.at.toTuple(): card for card, placement in table.placements.items()}
    sketch = {}
    for heap, spot in spots.items():
        rect, reach = spot.rect, (spot.reach or spot.rect)
        corners = (each.rect.topLeft().toTuple() for each in table.spots if each.heap == heap)
        shown = [tops[corner] for corner in corners if corner in tops]
        faces = tuple(card if table.placements[card].face_up else None for card in shown)
        lying = (card for card, (at, _) in table.placements.items() if reach.contains(at))
        below = (each for each in table.labels if 0 < each.rect.top() - rect.bottom() < 20)
        sketch[rows[rect.top()], columns[rect.left()]] = Heap(
            spot.area,
            faces,
            tuple(card for card in lying if card not in faces),
            next((slot.sign for slot in table.slots if slot.rect == rect), Sign.NONE),
            table.in_a_run(spot),
            next((each.text for each in below if each.rect.left() == rect.left()), ""),
        )
    return sketch


def _numbered(edges: Iterable[float], size: float) -> dict[float, int]:
    """Edges get the same number if cards at them would overlap."""
    numbers, firsts = {}, list[float]()
    for edge in sorted(edges):
        if not firsts or edge - firsts[-1] >= size:
            firsts.append(edge)
        numbers[edge] = len(firsts) - 1
    return numbers
