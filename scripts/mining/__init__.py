"""The parts of scripts/puzzles.py: `graph` rates positions, and each game has a file of its own."""
