"""Keeps play going, and loses no game, when the history's file is damaged, replaced or blocked."""
