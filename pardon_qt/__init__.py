"""Pardon!, Montana and Canfield. `pardon_qt.api` is the part for other programs."""

__version__ = "1.2.0"
