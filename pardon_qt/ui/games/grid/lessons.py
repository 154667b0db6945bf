"""What the lessons of Pardon! and Montana share, and the pictures of their habits."""

from ....engine.game import Game
from ....engine.grid import SHUFFLE
from ....engine.text import Text
from ....model.study.practice import Course, Exercise
from ..teaching import Illustration, Reached, exercise, won


def habit_pictures(run: str) -> dict[str, Illustration]:
    """`run` is the picture of a run that ends with the two of hearts."""
    return {
        "runs": Illustration(
            f"{run},to:gap:3H,JC,from:3H;5S,gap:6S",
            Text("Two gaps take a card. The three of hearts is worth more, as it lengthens a run."),
        ),
        "way": Illustration(
            f"{run},from:9C;8C,to:from:QD;JD,to:gap:QD",
            Text(
                "The queen goes to her gap, and the nine to the queen’s place. Then the run has "
                "room for the three of hearts."
            ),
        ),
        "alive": Illustration(
            "6H,yes:9D;6H,gap:7H;KS,no:4C;KS,gap",
            Text(
                "Both cards can move. The nine leaves a gap for the seven of hearts, but the four "
                "leaves a dead one."
            ),
            (Text("Before"), Text("After"), Text("Before"), Text("After")),
        ),
        "onward": Illustration(
            f"{run},gap:3H,from:9C;8C,to:gap:9C",
            Text(
                "The three of hearts has its gap, and the nine can leave the place after it. So "
                "this run grows by two cards."
            ),
        ),
    }


def the_last_moves(before_the_king: Game, goal: Text, before_the_ten: Game) -> tuple[Exercise, ...]:
    """Of a game that ends with the ten, jack, queen and king of clubs."""
    last_card = exercise(
        before_the_king,
        goal,
        won,
        right=Text("All four rows are in order. That is how a game is won."),
    )
    last_row = exercise(
        before_the_ten,
        Text(
            "Cards move one at a time, and only into a gap. Put the clubs in order, starting with "
            "the ten."
        ),
        won,
        right=Text("Each card left a gap for the next one."),
    )
    return last_card, last_row


def reshuffle_lesson(game: Game) -> Course:
    """The game is stuck before its last round, which cannot be lost."""
    stuck = exercise(
        game,
        Text(
            "All four gaps are dead, so this round is over. Reshuffle (key S), and watch the cards "
            "on gold."
        ),
        lambda position: position.shuffles_left == 0,
        right=Text(
            "The runs stayed, each with a gap behind it. A normal game has two reshuffles, so make "
            "the runs long first."
        ),
    )
    finish = exercise(
        game.play(SHUFFLE),
        Text("That was the last reshuffle. Now win the game."),
        won,
        right=Text("Long runs left few cards to shuffle, and that made the last round easy."),
    )
    return Course(Text("The reshuffle"), (stuck, finish))


def run_reaches(length: int, row: int) -> Reached:
    return lambda position: position.runs[row] >= length
