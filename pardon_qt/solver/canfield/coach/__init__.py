"""The coach of Canfield, which knows only what the player knows."""
