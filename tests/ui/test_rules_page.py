"""The pictures of the rules pages."""

import re

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QColor, QTextDocument

from pardon_qt.engine.game import GAMES
from pardon_qt.solver.habits import HABITS
from pardon_qt.ui.art.deck import PAPER, Deck
from pardon_qt.ui.dialogs.pictures import Picture
from pardon_qt.ui.games.lessons import HABIT_PICTURES
from pardon_qt.ui.words import say
from tests.helpers import ROOT, deal


def pictures(game, language="en"):
    """The words, the address and the captions of each."""
    page = (ROOT / f"resources/rules/{language}/{game}.md").read_text("utf-8")
    found = re.findall(r'!\[(.+)]\((\S+)(?:\n"(.+)")?\)', page)
    assert len(found) == page.count("![") >= 2
    return found


def shown(player, address):
    document = player.dialog.text.document()
    return document.resource(QTextDocument.ResourceType.ImageResource, QUrl(address))


@pytest.mark.parametrize("game", GAMES)
def test_each_picture_is_drawn_and_told_in_words(player, game):
    player.start(deal(game, 1))
    player.keys("F1")
    text = player.dialog.text.toPlainText()
    of_habits = [HABIT_PICTURES[game][habit.id] for habit in HABITS[game]]
    every = [picture[:2] for picture in pictures(game) + pictures("marks")]
    every += [(say(picture.words), f"cards:{picture.notation}") for picture in of_habits]
    assert text.count("\N{OBJECT REPLACEMENT CHARACTER}") == len(every)
    assert all(say(habit.name) in text and say(habit.text) in text for habit in HABITS[game])
    for words, address in every:
        image = shown(player, address)
        assert PAPER in [image.pixelColor(x, image.height() // 2) for x in range(image.width())]
        assert words in text


def test_the_pictures_shrink_with_the_page(player):
    player.start(deal("canfield", 1))
    player.keys("F1")
    player.dialog.resize(420, 400)
    player.follow_focus()
    assert player.dialog.text.horizontalScrollBar().maximum() == 0
    assert 300 < shown(player, pictures("canfield")[0][1]).width() < 420


def test_a_picture_has_the_pixels_of_the_screen(qapp):
    picture = Picture("6H,to:gap:7H,from:7H", [], Deck(), 400)
    plain, fine = (picture.image(QColor("green"), ratio) for ratio in (1, 2))
    assert fine.size() == plain.size() * 2
    assert fine.deviceIndependentSize() == plain.deviceIndependentSize()


@pytest.mark.parametrize("game", [*GAMES, "marks"])
@pytest.mark.parametrize("language", ["de", "it"])
def test_every_language_has_the_same_pictures(game, language):
    for ours, theirs in zip(pictures(game), pictures(game, language), strict=True):
        assert ours[1] == theirs[1]
        assert (bool(ours[2]), ours[2].count("|")) == (bool(theirs[2]), theirs[2].count("|"))
