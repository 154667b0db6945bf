"""The solver and the coach of Canfield."""
