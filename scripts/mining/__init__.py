"""The parts of the miners: `graph` and `players` rate positions, and each game has a file."""
