"""Solves and coaches Montana."""
