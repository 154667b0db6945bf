"""The options, on a few short pages beside a sample. Nothing changes until OK."""

from collections.abc import Iterable, Mapping
from typing import Any

from PySide6.QtWidgets import QWidget

from ...engine.base import Rules
from ...engine.game import GAMES
from ...model.model import Model
from ...model.settings.options import CHOICES, Deals, Options
from ...store.gentle import gentle_deals
from ..desktop.system import largest_window
from ..games.registry import presenter_of
from ..i18n import language_code
from ..table.presenter import OptionsPage
from ..widgets.boxes import STRETCH, column, row, widget_of
from ..widgets.controls import Choice, Row, Toggle
from ..widgets.flow import Flow
from ..widgets.label import coloured_label
from ..widgets.pills import Pill, Pills
from ..widgets.scrolling import Scrolling
from ..widgets.sheets import Sheet
from ..widgets.style import accent
from ..words import percent, say, tr
from ..zoom import text_scale
from .base import Dialog
from .deck_box import DeckBox
from .preview import Preview
from .rules_box import RulesBox

TEXT_SIZES = (100, 125, 150, 175, 200)


class OptionsDialog(Dialog):
    def __init__(self, window: QWidget, model: Model) -> None:
        super().__init__(window, tr("Options"))
        self._settings = model.settings
        self.switches: dict[str, Toggle] = {}
        self.choices: dict[str, Choice] = {}
        self.games = {name: RulesBox(kind) for name, kind in GAMES.items()}
        self.deals = Choice()
        self.deals_row = Row(tr("Deals"), self.deals)
        self.preview = Preview()
        self.cards = DeckBox(language_code(model.options.language))
        self.cards.chosen.connect(self._show_preview)
        self.finished.connect(self.cards.loader.stop)
        self._sheets: dict[str, Sheet] = {}
        self._lay_out(
            {
                tr("Easy to read"): self._reading(),
                tr("Table"): self._table(),
                tr("Difficulty"): self._difficulty(),
                tr("Assistance"): self._assistance(),
                tr("Handling"): self._own_switches(OptionsPage.HANDLING),
            }
        )
        self._fill(self._settings.options, self._settings.rules)
        self.choices["text_size"].setFocus()

    def accept(self) -> None:
        super().accept()
        self._settings.change(self._chosen(), {n: box.rules() for n, box in self.games.items()})

    def _lay_out(self, pages: Mapping[str, Iterable[QWidget]]) -> None:
        for title, rows in pages.items():
            self._sheets[title] = Sheet()
            lines = column(*rows, STRETCH, margins=(20, 16, 16, 16), spacing=12)
            self._sheets[title].setLayout(lines)
        tabs, first = Pills(self._turn_to, on_felt=True), next(iter(pages))
        tabs.offer({title: title for title in pages}, first)
        page, room = Scrolling(widget_of(column(*self._sheets.values()))), largest_window(self)
        beside = room.width() > self.preview.minimumWidth() + 360 * text_scale()
        both = row((page, 1), self.preview) if beside else column(self.preview, (page, 1))
        defaults = Pill(tr("Restore defaults"), self._restore_defaults, on_felt=True)
        cancel = Pill(tr("Cancel"), self.reject, on_felt=True)
        ok = Pill(tr("OK"), self.accept, on_felt=True, main=True)
        ok.setMinimumWidth(4 * self.fontMetrics().height())
        buttons = Flow(defaults, cancel, ok, right=cancel)
        whole = column(tabs, (both, 1), buttons, margins=(18, 14, 18, 14), spacing=12)
        self._felt = self.cover_with_felt(self._settings.options.felt, whole)
        self.preview.setVisible(beside or room.height() > 3 * self.preview.minimumHeight())
        ok.setDefault(True)
        self._turn_to(first)
        self.prefer_size(860, 480 if beside else 740)

    def _turn_to(self, title: str) -> None:
        """Hiding the focused control would pass the focus on to Restore defaults."""
        self._sheets[title].show()
        if isinstance(self.focusWidget(), Choice | Toggle):
            self._sheets[title].findChildren(Row)[0].setFocus()
        for each, sheet in self._sheets.items():
            sheet.setHidden(each != title)

    def _reading(self) -> list[QWidget]:
        # The settings file may hold a size between the usual ones.
        sizes = sorted({*TEXT_SIZES, self._settings.options.text_size})
        system = tr("As the system")
        return [
            self._choice(
                "text_size", tr("Text size"), *(percent(n / 100) for n in sizes), of=sizes
            ),
            self._choice("scheme", tr("Light or dark"), system, tr("Light"), tr("Dark")),
            Row(tr("Cards"), self.cards),
            self.cards.remark,
            self._switch("four_colours", tr("A colour for each suit")),
            self._choice("language", tr("Language"), system, "English", "Deutsch", "Italiano"),
        ]

    def _table(self) -> list[QWidget]:
        blue, green, red = tr("Blue"), tr("Green"), tr("Red")
        speeds = tr("Off"), tr("Fast"), tr("Normal"), tr("Slow")
        return [
            self._choice("felt", tr("Table colour"), green, blue, red, tr("Grey")),
            self._choice("back", tr("Card backs"), blue, red, green),
            self._choice("speed", tr("Animation"), *speeds),
            self._switch("sound", tr("Sound")),
            self._switch("show_clock", tr("Show the clock")),
            *self._own_switches(OptionsPage.TABLE),
        ]

    def _difficulty(self) -> list[QWidget]:
        self.deals.addItem(tr("Any"), Deals.ANY)
        self.deals.addItem(tr("Winnable"), Deals.WINNABLE)
        self.deals.addItem(tr("Gentle"), Deals.GENTLE)
        self.deals.currentIndexChanged.connect(self._explain_deals)
        for box in self.games.values():
            for rule in box.single.values():
                rule.currentIndexChanged.connect(self._explain_deals)
        return [self.deals_row, *self.games.values()]

    def _explain_deals(self) -> None:
        deals = self.deals.currentData()
        remark = {
            Deals.ANY: tr("The cards fall as they may."),
            Deals.WINNABLE: tr("There is a way to win, but it may be hard to find."),
            Deals.GENTLE: tr("These deals can be won, and forgive many slips."),
        }[deals]
        for rules in (box.rules() for box in self.games.values()):
            if deals is Deals.GENTLE and not gentle_deals(rules):
                remark += " " + tr(
                    "{game} has none with these rules, and gets winnable deals.", game=rules.title
                )
        self.deals_row.explain(remark)

    def _assistance(self) -> list[QWidget]:
        aids = tr("With any of these, a win does not count as unaided:")
        heading = coloured_label(aids, accent(self.palette()), bold=True, wrap=True)
        knows = tr(
            "It knows the hidden cards. While a reshuffle is left, it judges only this round."
        )
        return [
            self._switch("mark_movable", tr("Mark the cards that can move")),
            *self._own_switches(OptionsPage.MARKS),
            heading,
            self._switch("show_verdict", tr("Tell me if I can still win"), knows),
            *self._own_switches(OptionsPage.AIDS),
        ]

    def _own_switches(self, page: OptionsPage) -> list[QWidget]:
        # Games share some, which are shown once.
        own = {each.name: each for name in GAMES for each in presenter_of(name).switches}
        return [
            self._switch(each.name, say(each.label), say(each.remark or ""))
            for each in own.values()
            if each.page is page
        ]

    def _switch(self, name: str, text: str, remark: str = "") -> Row:
        box = self.switches[name] = Toggle(text)
        box.toggled.connect(self._show_preview)
        return Row(text, box, remark)

    def _choice(self, name: str, text: str, *names: str, of: Iterable[object] = ()) -> Row:
        box = self.choices[name] = Choice()
        for shown, value in zip(names, of or CHOICES[name], strict=True):
            box.addItem(shown, value)
        box.currentIndexChanged.connect(self._show_preview)
        return Row(text, box)

    def _fill(self, options: Options, rules: Mapping[str, Rules]) -> None:
        for name, switch in self.switches.items():
            switch.setChecked(getattr(options, name))
        for name, choice in self.choices.items():
            choice.setCurrentIndex(choice.findData(getattr(options, name)))
        self.cards.show_options(options)
        for name, box in self.games.items():
            box.set_rules(rules[name])
        self.deals.setCurrentIndex(self.deals.findData(options.deals))
        self._explain_deals()

    def _restore_defaults(self) -> None:
        self._fill(Options(), {name: kind() for name, kind in GAMES.items()})

    def _chosen(self) -> Options:
        values: dict[str, Any] = {name: box.isChecked() for name, box in self.switches.items()}
        values |= {name: box.currentData() for name, box in self.choices.items()}
        # Options that are set elsewhere stay as they are.
        options = self._settings.options.with_deals(self.deals.currentData())
        return options._replace(face=self.cards.face, deck=self.cards.deck, **values)

    def _show_preview(self) -> None:
        options = self._chosen()
        self.preview.show_options(options)
        self._felt.show_sample(options.felt, options.scheme)
        for only_for_ours in (self.choices["back"], self.switches["four_colours"]):
            only_for_ours.setEnabled(not self.cards.deck)
