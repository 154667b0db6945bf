"""Sentences that the command line prints in English and the window translates."""


class Text:
    """A template and its values, kept apart until the language is known."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and vars(self) == vars(other)


class Refused(ValueError):
    """Bad input or an illegal move. The message names the cause."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.text = Text(template, **values)
        super().__init__(template)

    def __str__(self) -> str:
        return str(self.text)


def quoted(value: object) -> str:
    """Foreign text, made safe for a message of one line."""
    text = "".join(c if c.isprintable() else " " for c in str(value)[:41])
    return text[:40] + "..." if len(text) > 40 else text


# What the system and SQLite most often say. They say it in English, whatever the window's language.
_USUAL_CAUSES = (
    Text("No such file or directory"),
    Text("Is a directory"),
    Text("Permission denied"),
    Text("No space left on device"),
    Text("Read-only file system"),
    Text("database is locked"),
    Text("database or disk is full"),
    Text("attempt to write a readonly database"),
    Text("unable to open database file"),
    Text("disk I/O error"),
)


def cause_of(error: Exception) -> Text | str:
    """The error's own words, as a `Text` if they are among those that are translated."""
    if isinstance(error, Refused):
        return error.text
    words = getattr(error, "strerror", None) or str(error)
    return next((cause for cause in _USUAL_CAUSES if cause.template == words), words)
