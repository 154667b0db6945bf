"""The lessons of Canfield."""

from ....engine.canfield import CanfieldRules
from ....engine.cards import ACE, QUEEN, Card, Suit
from ....engine.game import Game
from ....engine.text import Text
from ....model.study.practice import Course
from ..teaching import Illustration, Reached, exercise, numbered

# The moves that lead to the positions, by the number of their deal.
_LINES = {
    71: """
        2H-4 turn turn JC-1 turn turn 4D-2 3S-2 8H-4 turn turn 7D-F turn AC-2 turn turn 8S-F 7C-F
        3D-3 turn turn turn turn turn turn turn 8D-F turn turn 9S-F 10H-1 9C-1 KD-2 9D-F turn 8C-F
        turn 10D-F 10S-F JD-F QC-2 JH-2 turn 10C-2 turn turn turn turn turn 5H-4 JS-F 4S-4 4H-3
        turn turn turn turn turn turn turn turn turn 9H-2 2S-4 turn QS-F AH-4 turn turn turn turn
        turn KS-F KC-4 QD-4 turn AS-F turn turn turn 4C-1 7H-F 8H-F 9H-F 9C-F 10C-F 10H-F JH-F
        JC-F QC-F QD-F KD-F KC-F AC-F turn 3H-1 2C-F turn turn turn turn
    """,
    86: "KH-F turn 3H-3 turn turn 9S-2 turn turn KS-F turn turn turn turn turn 8H-2 turn turn",
    107: "4S-4",
    405: "turn turn turn turn turn",
    415: """
        7D-1 6S-1 turn turn turn turn turn turn turn turn turn turn turn 7S-4 6H-4 5D-1 5C-4 8C-2
        10S-3 9H-3
    """,
}

HABIT_PICTURES = {
    "reserve": Illustration(
        "from:4S;to:5D;no:4C",
        Text(
            "Both black fours fit on the red five. Play the reserve’s, as the waste’s comes round "
            "again."
        ),
        (Text("Reserve"), Text("Pile"), Text("Waste")),
    ),
    "back": Illustration(
        "6H,KH,no:AD;QH,2D,6D;9C,4S,yes:8S",
        Text(
            "The ace and the eight can both be played. Take the eight first, and the ace still "
            "comes up in the next pass."
        ),
        (Text("First turn"), Text("Second turn"), Text("Third turn")),
    ),
    "reach": Illustration(
        "10H;yes:9S,yes:8D;7C",
        Text(
            "The nine and the eight lead from one pile to the other. With both in reach, the seven "
            "can follow, and its pile takes a card from the reserve."
        ),
        (Text("Pile"), Text("In reach"), Text("Pile")),
    ),
    "level": Illustration(
        "8H,7D,4C,4S;to:9H;from:8S",
        Text(
            "The nine of hearts could go home, but the black foundations are far behind. On its "
            "pile, it still takes the eight of spades."
        ),
        (Text("Foundations"), Text("Pile"), Text("Waste")),
    ),
}


def lessons() -> list[Course]:
    """Only the last lesson shows the open stock and explains it. It would puzzle a beginner."""
    basics = _foundations(), _piles(), _stock(), _reserve()
    return numbered([*(each._replace(shows_seen_cards=False) for each in basics), _threes()])


def _foundations() -> Course:
    first = exercise(
        _game(304),
        Text(
            "You win when all cards lie on the four foundations at the top, each suit counting up. "
            "Click the six of diamonds, then the five of diamonds."
        ),
        _home(6, Suit.DIAMONDS),
        right=Text(
            "The six follows the five. In this deal every foundation starts with a five: that is "
            "the base rank."
        ),
    )
    round_the_corner = exercise(
        _game(179),
        Text(
            "Here the foundations start with kings, and the ace follows the king. Put the king and "
            "the ace of clubs on their foundation."
        ),
        _home(ACE, Suit.CLUBS),
        right=Text("King, ace, two, and so on: this foundation will end with the queen."),
    )
    return Course(Text("The foundations"), (first, round_the_corner))


def _piles() -> Course:
    build = exercise(
        _game(753),
        Text(
            "The four piles count down, red and black by turns. Put the five of hearts on a pile."
        ),
        lambda position: position.pile_of(Card.of(5, Suit.HEARTS)) is not None,
        right=Text(
            "A red five goes on a black six. Cards wait on the piles until their foundation takes "
            "them."
        ),
    )
    whole = exercise(
        _game(107),
        Text(
            "A pile moves onto another only as a whole. Move the pile that starts with the five of "
            "hearts."
        ),
        lambda position: Card.of(5, Suit.HEARTS) not in position.piles[3],
        right=Text(
            "Both cards moved together, and the empty place was filled from the reserve at once."
        ),
    )
    return Course(Text("The piles"), (build, whole))


def _stock() -> Course:
    turn = exercise(
        _game(167),
        Text(
            "A click on the stock turns three cards onto the waste, where only the top one plays. "
            "Turn until the queen of clubs is on top, and put it on its foundation."
        ),
        _home(QUEEN, Suit.CLUBS),
        right=Text(
            "The queen has started her foundation. Turn the stock whenever nothing else moves."
        ),
    )
    again = exercise(
        _game(86),
        Text(
            "The stock is used up: click its empty place to go through it again. Find the ace of "
            "hearts, and put it on its foundation."
        ),
        _home(ACE, Suit.HEARTS),
        right=Text(
            "Once through the stock is a pass. A normal game has as many passes as you like."
        ),
    )
    return Course(Text("The stock"), (turn, again))


def _reserve() -> Course:
    choose = exercise(
        _game(415),
        Text(
            "The reserve’s cards are the hardest to reach. Two black fours fit on the red five: "
            "choose the one that uncovers a card of the reserve."
        ),
        lambda position: len(position.reserve) < 4,
        right=Text(
            "The waste’s cards come round again. The reserve’s only come out one by one, so play "
            "them first."
        ),
        wrong=Text(
            "The four of clubs took the only place for the reserve’s four, which now blocks the "
            "cards under it."
        ),
    )
    dig = exercise(
        _game(2),
        Text(
            "Each pile that you empty takes a card from the reserve. Bring the reserve down to ten "
            "cards; a king may go on an ace."
        ),
        lambda position: len(position.reserve) <= 10,
        right=Text(
            "Three cards have left the reserve. Look for such moves before you turn the stock."
        ),
        wrong=Text(
            "The ace of spades took the red two, which the pile with the ace of clubs needed."
        ),
    )
    return Course(Text("The reserve comes first"), (choose, dig))


def _threes() -> Course:
    uncover = exercise(
        _game(405),
        Text(
            "The small cards at the top show the waste and the stock in their threes. The three of "
            "spades lies covered in the waste. Free it, and put it on its foundation."
        ),
        _home(3, Suit.SPADES),
        right=Text("Taking the waste’s top card frees the one under it."),
        wrong=Text("That turn buried the three of spades, and it will not come on top again."),
    )
    regroup = exercise(
        _game(71),
        Text(
            "Each pass brings the same cards on top, and never the queen of hearts. Take a card "
            "from the waste, then turn until the queen can go to her foundation."
        ),
        _home(QUEEN, Suit.HEARTS),
        right=Text(
            "With the ace gone, the later cards moved up by one, and the queen became the top of a "
            "three."
        ),
    )
    return Course(Text("The threes"), (uncover, regroup))


def _game(deal: int) -> Game:
    return Game.start(CanfieldRules(), deal, _LINES.get(deal, "").split())


def _home(rank: int, suit: Suit) -> Reached:
    return lambda position: Card.of(rank, suit) in position.foundation(suit)
