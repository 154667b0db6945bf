"""pardon-cli: the games without a window."""

MOST_JOBS = 60  # Windows can wait for no more processes
