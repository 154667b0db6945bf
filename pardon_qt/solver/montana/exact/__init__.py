"""Decides whether a round of Montana can be won."""
