"""Pardon! in the window: its words and its lessons."""
