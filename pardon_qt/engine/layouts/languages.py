"""The window's German and Italian words for the parts of a table. They are read in any language."""

import re

_WORDS = {
    "de": {
        "shuffles left": "Übrige Mischungen",
        "round": "Runde",
        "pass": "Durchgang",
        "of": "von",
        "row": "Reihe",
        "pile": "Reihe",
        "reserve": "Reserve",
        "stock": "Talon",
        "waste": "Ablage",
        "foundation": "Grundstapel",
        "clubs": "Kreuz",
        "hearts": "Herz",
        "spades": "Pik",
        "diamonds": "Karo",
    },
    "it": {
        "shuffles left": "Rimescolate rimaste",
        "round": "Giro",
        "pass": "Giro",
        "of": "di",
        "row": "Fila",
        "pile": "Pila",
        "reserve": "Riserva",
        "stock": "Mazzo",
        "waste": "Scarti",
        "foundation": "Raccolta finale",
        "foundations": "Raccolte finali",
        "clubs": "fiori",
        "hearts": "cuori",
        "spades": "picche",
        "diamonds": "quadri",
    },
}
# Where one word has two meanings, the first is taken. A reader's `borrowed` gives the second.
_ENGLISH = {
    word.lower(): english for words in _WORDS.values() for english, word in reversed(words.items())
}


def in_english(line: str) -> str:
    known = rf"\b(?:{'|'.join(_ENGLISH)})\b"
    return re.sub(known, lambda at: _ENGLISH.get(at[0].lower(), at[0]), line, flags=re.IGNORECASE)


def in_language(table: str, code: str) -> str:
    """A table as `str` writes it, in the words of a language and with the letters on its cards."""
    words = _WORDS.get(code, {})
    table = re.sub("shuffles left|[a-z]+", lambda at: words.get(at[0], at[0]), table)
    if code == "de":
        return re.sub(r"\b[JQ](?=[CHSD]\b)", lambda at: "B" if at[0] == "J" else "D", table)
    return table
