"""Every position that a game can come to, by the engine's own moves."""

from dataclasses import replace


def _alike(position):
    """Without a limit on passes, their number changes nothing."""
    return replace(position, current_pass=2) if hasattr(position, "current_pass") else position


def reachable(start):
    """The position after each legal move, for each position. The start comes first."""
    graph, queue = {}, [_alike(start)]
    for position in queue:
        if position not in graph:
            graph[position] = {move: _alike(position.play(move)) for move in position.moves}
            queue += graph[position].values()
    return graph
