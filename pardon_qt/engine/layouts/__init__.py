"""Reads a table of cards that no deal number gives. Import it late: a start rarely needs it."""
