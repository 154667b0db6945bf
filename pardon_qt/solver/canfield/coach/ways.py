"""The ways to play the reserve's top card. They use only cards that are known."""

from __future__ import annotations

from ...budget import stop_if_cancelled
from ..state import State, Step, reserve_size
from .graph import StateGraph
from .turns import Route


def ways(graph: StateGraph, start: State, enough: int, at_most: int) -> list[Route]:
    """Breadth first, the nearest states with a smaller reserve. The list may be empty.

    It stops after `enough` states if it has a way, and else after `at_most`.

    A way is left out if its last step could have been taken one step sooner. The step between can
    wait, and is better decided when the reserve's next card shows.
    """
    size, _, (_, waste, _), _ = start
    top, draw = graph.reserve[size - 1], graph.rules.draw
    if top < 4:  # If a space took this base card, it would go home and a hidden card would follow.
        step, after = next(each for each in graph.all_successors(start) if each[0][0] == top)
        return [Route(start, waste).then(step, after, draw)]
    routes = {start: Route(start, waste)}
    queue: list[tuple[State, list[Step]]] = [(start, [])]
    ends: list[State] = []
    for state, sooner in queue:
        if len(routes) > (enough if ends else at_most):
            break
        stop_if_cancelled()
        successors = graph.successors(state)
        exits = [step for step, after in successors if reserve_size(after) < size]
        for step, after in successors:
            if step in exits and step in sooner:
                continue
            route = routes[state].then(step, after, draw)
            if after not in routes:
                routes[after] = route
                if step in exits:
                    ends.append(after)
                else:
                    queue.append((after, exits))
            elif route.turns < routes[after].turns:
                routes[after] = route
    return [routes[state] for state in ends]
