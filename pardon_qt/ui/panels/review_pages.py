"""Decides what the review says: its first line, and a page for each move worth a look."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ...engine.base import Move
from ...engine.cards import Cards
from ...engine.game import Game
from ...model.advice.solver_client import NO_ANSWER
from ...model.study.review import Review, end_of_the_round, up_to_the_claim
from ...solver.answers import Findings, GoodMove, Mistake, Slip
from ..table.presenter import Presenter
from ..words import say, sentence, skill_word, tr

LITTLE_LUCK = 0.1  # in chance of winning
MOST_NAMED = 5  # of a line's later cards


class Page(NamedTuple):
    """Its texts name the cards in full, as a screen reader hears them."""

    heading: str
    title: str
    text: str
    cursor: int | None = None  # of the position before the move
    praises: bool = False
    better: tuple[Move, ...] = ()  # With a better line, the page has the two small tables.
    until: int = 0  # the cursor that the table of the game as it went shows
    cards: Cards = ()  # those that the tables mark
    outcome: str = ""


def summary(review: Review) -> str:
    if (found := review.findings) is None:
        return sentence(NO_ANSWER) if review.failed else tr("Reviewing the game…")
    luck = tr("Luck was with you.") if found.luck > 0 else tr("Luck was against you.")
    if abs(found.luck) < LITTLE_LUCK:
        luck = tr("Luck was even.")
    if not found.calibrated:
        luck = ""
    if found.skill is None:
        return luck or tr("Review")
    word = skill_word(found.skill)
    return (tr("Skill: {word}, {skill} of 100.", word=word, skill=found.skill) + " " + luck).strip()


def main_pages(game: Game, found: Findings, presenter: Presenter[Any]) -> list[Page]:
    """The slips, in the order in which they are tried again, and then the praise."""
    count = len(found.slips)
    pages = [_slip(game, slip, n, count) for n, slip in enumerate(found.slips, 1)]
    pages = pages or [_no_slip(found)]
    return [*pages, _praise(game, found.good_move, presenter)] if found.good_move else pages


def folded_pages(game: Game, found: Findings) -> list[Page]:
    """What was hard to see, the costliest first."""
    pages = [_hard(game, mistake) for mistake in found.mistakes if mistake.habit is None]
    if not found.calibrated:
        pages = [page._replace(outcome="") for page in pages]
    told = {page.cursor for page in pages} | {slip.cursor for slip in found.slips}
    if found.lost_by is not None and found.lost_by not in told:
        text = tr("With all cards known, the deal could be won up to this move.")
        outcome = tr("That does not make it a mistake.")
        pages.append(Page("", tr("The last chance"), text, found.lost_by, outcome=outcome))
    return [
        page._replace(heading=tr("{number} of {count}", number=number, count=len(pages)))
        for number, page in enumerate(pages, 1)
    ]


def line_in_words(presenter: Presenter[Any], line: Sequence[Move]) -> str:
    """The first move in full, and of the later ones only the cards."""
    first = presenter.describer.in_words(line[0])
    later = [say(move.card) for move in line[1:] if move.card is not None]
    cards = ", ".join(later[:MOST_NAMED]) + "…" * (len(later) > MOST_NAMED)
    return tr("{move},\nthen {cards}", move=first, cards=cards) if later else first


def _slip(game: Game, slip: Slip, number: int, count: int) -> Page:
    heading = tr("Slip {number} of {count}", number=number, count=count)
    return Page(
        heading,
        say(slip.habit.name),
        say(slip.habit.text),
        slip.cursor,
        better=up_to_the_claim(game, slip),
        until=slip.until,
        cards=slip.cards,
        outcome=" ".join(sentence(each) for each in (slip.harm, slip.reason) if each),
    )


def _no_slip(found: Findings) -> Page:
    if found.skill is None:
        text = tr("This game had few real choices, so there is nothing to blame you for.")
        return Page("", tr("Little to choose"), text, praises=True)
    text = tr("None of your moves clearly went against a habit.")
    rest = tr("The missing points went to moves that cost little, or were hard to see.")
    return Page("", tr("No slip"), text, praises=True, outcome=rest if found.skill < 100 else "")


def _praise(game: Game, good: GoodMove, presenter: Presenter[Any]) -> Page:
    move = presenter.at(game.positions[good.cursor]).describer.in_words(game.moves[good.cursor])
    text = tr("Another move was tempting, but you found a much better one: {move}.", move=move)
    habit = "" if good.habit is None else f"{say(good.habit.name)}: {say(good.habit.text)}"
    return Page(tr("A good move"), tr("Well seen!"), text, good.cursor, True, outcome=habit)


def _hard(game: Game, mistake: Mistake) -> Page:
    cursor, line = mistake.cursor, mistake.rest or mistake.better
    until = end_of_the_round(game, cursor, line)
    outcome = tr("It cost {points} points of your chance to win.", points=round(100 * mistake.cost))
    text = tr("This is no slip: only looking far ahead finds the better move.")
    title = tr("Hard to see")
    return Page("", title, text, cursor, better=line, until=until, outcome=outcome)
