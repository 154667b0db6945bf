"""Two patiences, Pardon! and Canfield."""

__version__ = "0.1.0"
