"""pardon-cli: the games without a window."""
