"""Hints, verdicts and figures, and the way to the solver that works them out."""
