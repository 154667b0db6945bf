"""Whether a game can be won with all cards known, and the best move from what a player knows."""
