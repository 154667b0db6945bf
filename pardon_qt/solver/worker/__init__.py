"""The process in which the solver works for the window, and how to talk to it."""
