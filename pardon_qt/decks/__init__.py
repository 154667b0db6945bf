"""Draws the SVG decks of KPat and Aisleriot with resvg, in a process of its own and without Qt."""
