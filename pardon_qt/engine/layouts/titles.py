"""The lines around a table. They may name its game and difficulty, but must hide no count."""

import re

from ..text import Refused, Text, quoted
from .languages import in_english
from .registry import READERS

# Dates, times and a deal's number are no counts.
_NO_COUNT = r"\d+([-./:]\d+){2}|\d\d+|\b(deal|game|spiel|partita|no\.|nr\.)\s*\d|#\d"
_AMOUNT = (
    r"(\d(st|nd|rd|th|x)?|no|none|zero|one|two|three|four|five|once|twice|first|second|third|fourth"
    r"|fifth|last|final|single|unlimited|kein\w*|eine?|eins|zwei\w*|drei\w*|(erst|dritt|letzt)e\w?"
    r"|einmal|nessun\w*|una?|due|tre|prim[ao]|second[ao]|terz[ao]|ultim[ao])"
)
_LEFT = r"(left|remaining|used|übrig\w*|rimast\w)"
_SHUFFLES = r"\b(\w*shuf+l|re-?deal|(ge)?misch(en|t|ung)|\w*mescol)"
_HOW_MANY = rf"\b({_AMOUNT}|{_LEFT}|not|cannot|t|all|out|without|ohne|nicht|alle|senza|non)\b"
_COUNTED = r"(rounds?|pass(es)?|draw|turn|runden|durchgänge|giri|cards? per turn|aufdecken|volta)"
_COUNTS = (
    rf"^(?=.*{_SHUFFLES}).*{_HOW_MANY}",
    # "Round 2 of our contest" is a title.
    rf"\b({_COUNTED}|{_LEFT})[-\s:=]*{_AMOUNT}\b(?! of (?!{_AMOUNT}\b))",
    rf"\b{_AMOUNT}[-\s.]+(more |cards? )?({_COUNTED}\b(?! of (?!{_AMOUNT}\b))|at a time)",
)
_RULES = {rule: each.rules for each in READERS.values() for rule in each.rules.choices}
_VALUES = "|".join(
    f"{rule}\\W+({'|'.join(map(str, kind.choices[rule]))})\\b" for rule, kind in _RULES.items()
)
# "Gaps: please help" is a title, though a rule has that name too.
_NAMED = "|".join(rule for rule in _RULES if rule != "gaps")
_A_RULE = rf"^\W*(difficulty|schwierigkeit|difficoltà|rules|{_NAMED})\s*[:=]|\b({_VALUES})"


def check_title(number: int, line: str) -> None:
    """Refuses a line that is about to be passed over, if it could change the answer."""
    told = re.sub(_NO_COUNT, "~", in_english(line).lower())
    # A comma before a digit parts a spreadsheet's cells, and any other parts a sentence.
    clauses = re.split(r"[,;!?]|\. (?<!\d\. )", re.sub(r"""[,;"']{1,3}(?=\d)""", " ", told))
    if re.search(_A_RULE, told):
        reason = Text("the rules are chosen apart from the cards")
    elif any(re.search(count, clause) for count in _COUNTS for clause in clauses):
        reason = Text(
            "'{words}' could change the answer; leave it out, or give the count a line of its own,"
            " like 'shuffles left: 1' or 'pass 2 of 5'",
            words=quoted(line.strip()),
        )
    else:
        return
    raise Refused("line {number}: {reason}", number=number, reason=reason)


def games_in(title: str) -> list[str]:
    """The patiences, in the order in which the title names them."""
    found = {name: _search(reader.names, title) for name, reader in READERS.items()}
    return [name for _, name in sorted((at.start(), name) for name, at in found.items() if at)]


def difficulty_in(title: str, game: str) -> str | None:
    """A variant's name counts anywhere. Another counts if it stands alone, as `show` prints it."""
    reader = READERS[game]
    parts = re.split(rf"[,;:()\n]|{reader.names}", title, flags=re.IGNORECASE)
    alone = (part.strip(" !.#>-").lower() for part in parts)
    named = [each for each in reader.variants if _search(each, title)]
    return next((each for each in (*named, *alone) if each in reader.rules.difficulties), None)


def _search(words: str, title: str) -> re.Match[str] | None:
    return re.search(rf"(?<![a-z])(?:{words})(?![a-z])", title, re.IGNORECASE | re.MULTILINE)
