"""Pardon! in the window: its arrangement, its input, its describer and its lessons."""
