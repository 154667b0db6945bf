"""The solver and the coach of Canfield.

Each has a graph of its own. The one in exact/ must keep every win, so that a loss is proved. The
one in coach/ leaves out steps that are seldom needed, to be quick, and keeps the piles as they lie,
to value them and to name each move.
"""
