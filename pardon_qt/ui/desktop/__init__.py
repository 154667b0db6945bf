"""The world outside the window: the pointer's leaving, sound, speech, keyboards and files."""
