"""Montana in the window: the twos, and its lessons."""
