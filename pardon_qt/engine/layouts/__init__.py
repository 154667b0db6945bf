"""Reads layouts: positions that no deal number gives. Import it late: a start rarely needs it."""
