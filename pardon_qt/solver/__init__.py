"""Whether a game can be won with all cards known, and the best move from what a player knows."""


def is_compiled() -> bool:
    """Whether the searches that run are those of the compiled build."""
    from .pardon import rounds

    return not rounds.__file__.endswith(".py")
