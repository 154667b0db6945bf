"""A game's rules and its habits, with pictures."""

import re
from collections.abc import Iterator

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QWidget

from ...model.model import Model
from ...paths import resource
from ...solver.habits import HABITS
from ..art.chosen import deck_of
from ..games.lessons import HABIT_PICTURES
from ..games.registry import presenter_of
from ..table.felt import felt_colour
from ..words import say, tr
from .pages import Page
from .pictures import Picture

# ![What it shows](cards:NOTATION "One caption|for each group"), where captions may be left out.
_PICTURE = re.compile(
    r'!\[(?P<words>[^]]+)]\((?P<address>cards:(?P<notation>[^\s)]+))(?:\s+"(?P<captions>[^"]+)")?\)'
)
_NARROWEST = 240  # pixels; in less room, the page scrolls sideways


class RulesPage(Page):
    def __init__(self, window: QWidget, model: Model) -> None:
        self._options, rules = model.options, model.game.rules
        self._deck = deck_of(model.options, presenter_of(rules.game).colours_count)
        super().__init__(window, tr("Rules of {game}", game=rules.title), 740, 680)
        #: The folder of resources/rules that holds this language's pages.
        folder = tr("en")
        # A game's page ends with its own marks, which those of all games follow.
        files = (resource(f"rules/{folder}/{name}.md") for name in (rules.game, "marks"))
        page = "\n\n".join([*(file.read_text("utf-8") for file in files), *_habits(rules.game)])
        self._pictures = list(_PICTURE.finditer(page))
        # Repeat each picture's alt text under it, because Qt hides alt text from screen readers.
        self.text.setMarkdown(_PICTURE.sub(r"![-](\g<address>)\n\n*\g<words>*", page))
        # Always show the scroll bar, so that the pictures' width does not depend on their height.
        self.text.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        changes = (QEvent.Type.Show, QEvent.Type.Resize, QEvent.Type.DevicePixelRatioChange)
        if event.type() in changes and self.isVisible():
            self._draw_pictures()
        return handled

    def _draw_pictures(self) -> None:
        """Draws the pictures for the page's width and the screen's scale, to keep them sharp."""
        document = self.text.document()
        width = max(_NARROWEST, self.text.viewport().width() - 2 * int(document.documentMargin()))
        felt = felt_colour(self._options.felt, self.palette())
        for found in self._pictures:
            captions = found["captions"].split("|") if found["captions"] else []
            picture = Picture(found["notation"], captions, self._deck, width)
            image = picture.image(felt, self.devicePixelRatioF())
            document.addResource(
                QTextDocument.ResourceType.ImageResource, QUrl(found["address"]), image
            )
        document.markContentsDirty(0, document.characterCount())


def _habits(game: str) -> Iterator[str]:
    """Paragraphs of Markdown, from the same words and pictures as the habits' lessons."""
    yield "## " + tr("Habits")
    yield tr("These rules of thumb win more games. Study → Learn has a lesson and drills for each.")
    for habit in HABITS[game]:
        notation, words, captions = HABIT_PICTURES[game][habit.id]
        title = ' "{}"'.format("|".join(map(say, captions))) if captions else ""
        yield f"### {say(habit.name)}"
        yield say(habit.text)
        yield f"![{say(words)}](cards:{notation}{title})"
