"""The lessons of Montana."""

from ....engine.game import Game
from ....engine.montana import MontanaRules
from ....engine.text import Text
from ....model.study.practice import Course
from ..grid.lessons import reshuffle_lesson, run_reaches, the_last_moves
from ..teaching import Reached, exercise, numbered

# The moves that lead to the positions, by the number of their deal.
_LINES = {
    1: "2C-2 JC 9S 5D 10S JH 8D JD 9D",
    5: """
        10H 8C 5S QH 9C KH 2D-3 9D QS 3S 3H 4H 6C 10S JC QC JD KD 2D-2 3D QD JH 10D 2S-4 4D 5C 7D
        3C 7H 9H 4C 10C 6C 8D 9D 10D JD 3S 5D 8H KD QH QD 4S 6H 9S 7S 2H-3 8S 5H KH KD 5S 10S 7H JS
        9H 6S shuffle 3H 2C-1 KC 7S 4H 8S 8H JH QH 10C KH 9C 4C 6C JS KS QC QS KC KS 9S 10S 9H 7H
        6H 5H 8H 10C 7H JC JS 6H 9H 3C 8H QC QS 5C 4C KS 7H 8H 10H 9H KC 7C 5C 6C JH 8C 7C 10H JH
        shuffle 8C QH QC KC KH 9C 10C JC QC
    """,
    6: """
        JS KC 7H 6H 6C 5S QH 3H 6D 10S 2H-2 7S QS 5H 10C QD 8C JH 2C-1 7H 8S KS 10D 4H 9H 2D-3 2S-4
        4S 4C 9D KD 9S QC 8D QH 6S JD KH 7C 10H 3S 7D QD 8C 8D 9D 10D JH 5D 3D 6D KD 10S
    """,
    20: """
        4C 10H 6D 7H 10D 9S 6C 4H 5S JC 8S 9S 2H-4 QS KH 8H QC KC 10C 5H 3D JC 9D 8D 10D 7D JS 4D
        QH 7S 9D 8D QS 5D 9C 3S QC JD
    """,
    37: """
        9S 7C 4D 7H 8S 2H-2 10S 2D-3 QH JH 7D 10D KH 9S QS 3D QH 6H 7H QD 10C 5D 5H KC 6H 6S 8D 7H
        9D 2S-4 KS 10D 6D 3H 3S 7S 8S 9S 8H 10S KH JD QD JC QC 7D 4H 6C 7C JS
    """,
    842: "2C-2 10H KD 8D 5C 3C KS 5S JH JS QC 5D 4S 2H-4 6D 10C 9S 9D 6H 5S 10D",
    1223: """
        5H 4S 2S-3 JD 2H-2 3D KC 10H KD 4D 4C KS 8S 8H 5S QC 5C 9S JS 10S KC JS 6C JH 7C 10D 10C 8C
        4H KH
    """,
    1996: """
        3C 10S 4D 9H 4C 9C 10H 8D 10C 7S 2H-3 JH QD JS 7H JC 5C 4S 9D KS QS 2D-1 KS 9S 3D 6D 5S 6S
        5D 2C-4 8S 6H JD 5H
    """,
}


def lessons() -> list[Course]:
    return numbered([_goal(), _twos(), _shifts(), _dead_gaps(), reshuffle_lesson(_game(5, 112))])


def _goal() -> Course:
    goal = Text(
        "Each row must run from two to king in one suit. Click the king of clubs to close the last "
        "gap."
    )
    fill = exercise(
        _game(6),
        Text(
            "A gap takes the next higher card in the suit of the card on its left. Fill the gap "
            "behind the three of diamonds."
        ),
        run_reaches(3, row=2),
        right=Text("Cards in order from a two in a row’s first place are a run, and lie on gold."),
    )
    return Course(Text("The goal"), (*the_last_moves(_game(5), goal, _game(5, 119)), fill))


def _twos() -> Course:
    begin = exercise(
        _game(20),
        Text(
            "The first place of row 2 is open, and takes any two. Click a two to begin a second "
            "run."
        ),
        _runs_begun(2),
        right=Text("The two that you choose decides the suit of its row."),
    )
    make_room = exercise(
        _game(1),
        Text("Begin a second run. No first place is open, so the six of clubs must leave its own."),
        _runs_begun(2),
        right=Text(
            "The eight made room for the six, and the six for a two. Plan backwards from the place "
            "that you want."
        ),
    )
    return Course(Text("The twos"), (begin, make_room))


def _shifts() -> Course:
    to_its_three = exercise(
        _game(1223),
        Text(
            "A two may also move from one first place to another. Make a run of three cards in row "
            "4."
        ),
        run_reaches(3, row=3),
        right=Text(
            "The three and the four were waiting for their two. Look at the second card of a row "
            "before you choose."
        ),
        wrong=Text("The two of clubs took the last open first place, so no two can move any more."),
    )
    out_of_the_way = exercise(
        _game(1996),
        Text("Four spades lie in order in row 3, but behind the wrong two. Make them a run."),
        run_reaches(5, row=2),
        right=Text(
            "The two of hearts made room. Twos can change rows only while a first place is open."
        ),
        wrong=Text(
            "The two of spades took the last open first place, so no two can move any more."
        ),
    )
    return Course(Text("Shifting a two"), (to_its_three, out_of_the_way))


def _dead_gaps() -> Course:
    revive = exercise(
        _game(37),
        Text(
            "No card follows a king, so the gap behind the king of diamonds is dead. Bring it to "
            "life: move that king, and fill its place."
        ),
        lambda position: position.gaps.get(2) is not None,
        right=Text("The gap now lies behind the three of clubs, and takes the four."),
    )
    avoid = exercise(
        _game(842),
        Text(
            "Add the three of hearts to its run. Two cards can move: look at the gap that each "
            "would leave."
        ),
        run_reaches(2, row=3),
        right=Text(
            "The eight left a live gap for the four. A card behind a king leaves a dead one, so "
            "let it wait."
        ),
        wrong=Text(
            "The seven of spades left a dead gap behind the king, and the eight of spades can no "
            "longer make room."
        ),
    )
    return Course(Text("Dead gaps"), (revive, avoid))


def _game(deal: int, moves: int | None = None) -> Game:
    """The deal after the first `moves` of its moves in `_LINES`, or after all of them."""
    return Game.start(MontanaRules(), deal, _LINES[deal].split()[:moves])


def _runs_begun(count: int) -> Reached:
    return lambda position: sum(map(bool, position.runs)) >= count
