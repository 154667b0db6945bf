"""Text in the player's language. Qt's lupdate collects each `tr`, `Text` and `Refused`."""

from datetime import date

from PySide6.QtCore import QCoreApplication, QDate, QLocale

from ..engine.base import Rules
from ..engine.cards import DECK, Card, Suit
from ..engine.game import Game
from ..engine.text import Text
from .card_name import CardName

_RANKS = (
    *(Text("ace"), Text("two"), Text("three"), Text("four"), Text("five"), Text("six")),
    *(Text("seven"), Text("eight"), Text("nine"), Text("ten")),
    *(Text("jack"), Text("queen"), Text("king")),
)
_SUITS = (Text("clubs"), Text("hearts"), Text("spades"), Text("diamonds"))
_SKILL_WORDS = (
    (95, Text("Excellent")),
    (75, Text("Good")),
    (40, Text("Fair")),
    (0, Text("Shaky")),
)
DIFFICULTIES = {
    "easy": Text("Easy"),
    "normal": Text("Normal"),
    "hard": Text("Hard"),
    "expert": Text("Expert"),
    "addiction": Text("Addiction"),
    "classic": Text("Classic"),
    "casino": Text("Casino"),
    "custom": Text("Custom"),
}


def tr(template: str, comment: str = "", n: int = -1, /, **values: object) -> str:
    """Translates a template and fills it in. With `n`, it takes the plural form for `%n`."""
    text = QCoreApplication.translate("", template, comment or None, n)
    return text.format(**{name: say(value) for name, value in values.items()})


def say(value: object) -> str:
    if isinstance(value, CardName):
        return value
    if isinstance(value, Text):
        return tr(value.template, **value.values)
    if isinstance(value, Card):
        return CardName(tr("{rank} of {suit}", rank=rank_name(value), suit=value.suit), value)
    if isinstance(value, date):
        #: How a day is written, with the letters of Qt's QLocale.toString.
        return QLocale().toString(QDate(value.year, value.month, value.day), tr("MMMM d"))
    return say(_SUITS[value]) if isinstance(value, Suit) else str(value)


def brief(value: object) -> str:
    """As `say`, but for the eye: with cards as 7♥."""
    if isinstance(value, Text):
        return tr(value.template, **{name: brief(each) for name, each in value.values.items()})
    if isinstance(value, Card):
        #: The letters on the cards, from ace to king.
        letters = tr("A 2 3 4 5 6 7 8 9 10 J Q K").split()
        return CardName(letters[value.rank - 1] + "♣♥♠♦"[value.suit], value)
    return say(value)


def shortened(text: str) -> str:
    """With each card's name as 7♥."""
    for card in DECK:
        text = text.replace(say(card), brief(card))
    return text


def skill_word(skill: int) -> str:
    return say(next(word for least, word in _SKILL_WORDS if skill >= least))


def skill_in_short(skill: int | None) -> str:
    return "–" if skill is None else f"{skill} ({skill_word(skill)})"


def rank_name(card: Card) -> str:
    return say(_RANKS[card.rank - 1])


def sentence(value: object) -> str:
    text = say(value)
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?", "…")) else ".")


def game_name(game: Game) -> str:
    if game.layout is not None:
        return tr("{game}, Layout", game=game.rules.title)
    return tr("{game}, deal {number}", game=game.rules.title, number=game.deal)


def difficulty_name(rules: Rules) -> str:
    return say(DIFFICULTIES[rules.difficulty])


def duration(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"


def percent(share: float) -> str:
    return tr("{number}%", number=QLocale().toString(round(share * 100)))


def odds(chance: float) -> str:
    """A chance in percent. It is never rounded to 0% or 100%, which mean certainty."""
    return percent(chance if chance in (0, 1) else min(0.99, max(0.01, chance)))
