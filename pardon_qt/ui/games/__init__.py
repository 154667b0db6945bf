"""What each patience brings to the window, in a folder under its name."""
