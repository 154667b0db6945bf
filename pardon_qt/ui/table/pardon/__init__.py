"""Pardon! in the window: its presenter and its words."""
