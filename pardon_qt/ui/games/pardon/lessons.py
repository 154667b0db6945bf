"""The lessons of Pardon!"""

from ....engine.cards import QUEEN, Suit
from ....engine.game import Game
from ....engine.pardon import WIDTH, PardonRules
from ....engine.text import Text
from ....model.study.practice import Course
from ..grid.lessons import reshuffle_lesson, run_reaches, the_last_moves
from ..teaching import exercise, numbered

# The moves that lead to the positions, by the number of their deal.
_LINES = {
    16: """
        6H 4C 7C JS 3H 8D 10D QS JC 6C 4S 4D 9S JD QD 3S KS shuffle 2S 2H 2D 2C 9D 3H 5H 9C 7D 10C
        7H 5C 6H 5S 3D JD 4C 10H 8C JH 7C 4D QS 8S 7H 6S 7S KC JS 9H QS 10H KS 6D 7D 8D 8H KD 9C
        QH 10C JC 9S KH JH 9D 9H QH 10D 3S 8C 5D 4H QC 3C 9C 6D 5H KC 4C 10C 7D 6H KH JD 4S QD 10S
        JC 8D 7H shuffle 5C 5S 8H 9D 9H 8S 7S 9S JD 10S 6C 7C 10C QC JH JC 8C KS QS 10D QC 9C 10H
        6S QH KS JD KC 10C JH 7S KD JC
    """,
    34: """
        7C QH KD 4H 6S 8C 3H 2D 10D 9D 5H 10H QC 4H 3D 7H 10S KH 5H 4D 6H JH 10C 8S QD 3C JD 5C QS
        9S 3S 7D JS JC 2S 7S 2H QS QC 3S 8S 3H KS 10D 5D JD 8D 4S 6D 7D 8D 9D 5S 2C 10S 9S 4H QH
        shuffle 3C 6S 5H 8C 7S 10D 6H KC JS JD 10C 5C 9H JH JC 10H QD 8H 4C QC QS QH 9H 5C KS KH
        7H JH 8H 9H QH 10H 6C KC KH JH 7C KD 8S 9S QH 8C KH 9C 10C JC QC
    """,
    36: """
        5C 6D JD 4S 2S 6H 9D 7C JH 4H 5H 3C 7H 2H 6H 4C 9H KC 7S 8S 10C 9C 7H 5C 10H KS JS QS QD
        10C KD 6S 8H 7S 5D QC 2D KS KC 3D 3H 2C 4D 7D 5S 8C 4H 9S 3C 6S 10S 9C 5H 4C 6C 5D JC 8D
        10C 6H 5C JC 7H 6C JH QC shuffle 7C 6D 9S 8H 8D 7S 7D 9H QC 8S QS 9S KD QH JC QC KC KH 8C
        9D KS QD 9C KD 10S 10C 10H JC JH 8D
    """,
    526: """
        2S 6C 6H 9S 7D 9H 3C 10D 4D 7H 3D QH 3S 4S 7C 10H QD 3H 8C 8H 6S QS 8S 2D 9S 3D KH 5C 6C
        7C KD shuffle 2C 2H 4D 4H 5S 10H KD KC 5C KS 8D 6H 4C 3H 9D 10D JH JC JS 5C 6C 4H 7C JD 9H
        KH 10H QH 7S QC 9C 5H 6S 6H 7S 7H JH KH 8H 9H QS 10H KS shuffle 3C 5D 4C 9S 9D 6D 6C JH QC
        8D 9D 9C
    """,
    567: """
        7C 6S 7D 9H 3H 2C KD QS 10H KC 8D QH 6H 3D 3C 7H 9S 5C 10C 2S KH 3S 5H JC KS 4D 5D 6D 4C
        8H 8C 10S 4H 7S JH 6H QD 6C 2H 7D 5C QC 5S 2D 9D JS QH 7H KC 6S 3D 10D 4S shuffle 3H 5S 4D
        6C JD 8S JC 6D 9D 10S QH 6H 7H 7C 9H QD 4H
    """,
}


def lessons() -> list[Course]:
    return numbered([_goal(), _gaps(), _dead_gaps(), _order(), reshuffle_lesson(_game(36))])


def _goal() -> Course:
    goal = Text(
        "Each row must run from ace to king in one suit. Click the king of clubs to close the last "
        "gap."
    )
    return Course(Text("The goal"), the_last_moves(_game(34), goal, _game(34, 103)))


def _gaps() -> Course:
    fill = exercise(
        _game(34, 52),
        Text(
            "A gap takes one card only: the next higher one in the suit of the card on its left. "
            "Fill the gap behind the four of spades."
        ),
        run_reaches(5, Suit.SPADES),
        right=Text(
            "The five follows the four. Cards in order from their ace are a run, and lie on gold."
        ),
    )
    make_room = exercise(
        _game(34, 55),
        Text(
            "The run of hearts needs the four of hearts, but another card lies in its place. Move "
            "that card away, then bring the four."
        ),
        run_reaches(4, Suit.HEARTS),
        right=Text("The nine of spades left a gap just where you needed one."),
    )
    chain = exercise(
        _game(34, 93),
        Text("Add the seven of clubs to its run. The jack that is in its way needs a gap first."),
        run_reaches(7, Suit.CLUBS),
        right=Text(
            "The king made room for the jack, and the jack for the seven. Plan backwards from the "
            "card that you want."
        ),
    )
    return Course(Text("Filling gaps"), (fill, make_room, chain))


def _dead_gaps() -> Course:
    revive = exercise(
        _game(34, 84),
        Text(
            "No card follows a king, so the gap behind the king of hearts is dead. Bring it to "
            "life: move that king, and fill its place."
        ),
        lambda position: position.gaps.get(WIDTH + 7) is not None,
        right=Text("The gap now lies behind the seven of hearts, and takes the eight."),
    )
    avoid = exercise(
        _game(526),
        Text(
            "Add the five of clubs to its run. Two cards can move: look at the gap that each would "
            "leave."
        ),
        run_reaches(5, Suit.CLUBS),
        right=Text(
            "The ten left a live gap for the queen. A card behind a king leaves a dead one, so let "
            "it wait."
        ),
        wrong=Text(
            "The jack of diamonds left a dead gap behind the king, and the queen of diamonds can "
            "no longer make room."
        ),
    )
    return Course(Text("Dead gaps"), (revive, avoid))


def _order() -> Course:
    king_first = exercise(
        _game(16),
        Text("When a card moves, the gap behind it dies. Add the queen of clubs to its run."),
        run_reaches(QUEEN, Suit.CLUBS),
        right=Text("The king used the gap behind the queen of hearts while she still lay there."),
        wrong=Text(
            "The queen of hearts moved too soon: her king has lost its gap, and stays in the way."
        ),
    )
    queen_first = exercise(
        _game(567),
        Text("Add the eight of clubs to its run. It takes three moves, and the first one decides."),
        run_reaches(8, Suit.CLUBS),
        right=Text(
            "The queen went before her jack could leave, and that made room for the king of "
            "diamonds."
        ),
        wrong=Text(
            "The jack of spades moved too soon: its queen has lost her gap, so the king of "
            "diamonds stays in the way."
        ),
    )
    return Course(Text("Which card first?"), (king_first, queen_first))


def _game(deal: int, moves: int | None = None) -> Game:
    """The deal after the first `moves` of its moves in `_LINES`, or after all of them."""
    return Game.start(PardonRules(), deal, _LINES[deal].split()[:moves])
