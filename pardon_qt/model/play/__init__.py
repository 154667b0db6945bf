"""The player's own games: the session, dealing, the clock and storage."""
