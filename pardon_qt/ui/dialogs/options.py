"""The options. Nothing changes until OK."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QTabWidget, QVBoxLayout, QWidget

from ...engine.base import Rules
from ...engine.game import GAMES
from ...model.model import Model
from ...model.settings.options import CHOICES, Deals, Options
from ...store.gentle import gentle_deals
from ..games.registry import presenter_of
from ..i18n import language_code
from ..table.presenter import OptionsTab
from ..widgets.label import add_labelled, plain_label
from ..words import say, tr
from .base import Button, Dialog, Scrolling
from .deck_box import DeckBox
from .preview import Preview
from .rules_box import RulesBox


class OptionsDialog(Dialog):
    def __init__(self, window: QWidget, model: Model) -> None:
        super().__init__(window, tr("Options"))
        self._settings = model.settings
        self.switches: dict[str, QCheckBox] = {}
        self.choices: dict[str, QComboBox] = {}
        self.games = {name: RulesBox(kind) for name, kind in GAMES.items()}
        self.deals = QComboBox()
        self.deals_remark = plain_label(wrap=True)
        self.preview = Preview()
        self.cards = DeckBox(language_code(model.options.language))
        self.cards.chosen.connect(self._show_preview)
        self.finished.connect(self.cards.loader.stop)
        self.tabs = QTabWidget()
        self._add_difficulty(self._tab(tr("&Difficulty")))
        self._add_play(self._tab(tr("&Play")))
        self._add_solver(self._tab(tr("&Solver")))
        self._add_looks(self._tab(tr("&Looks")))
        buttons = self.buttons(Button.Ok | Button.Cancel | Button.RestoreDefaults)
        buttons.button(Button.RestoreDefaults).clicked.connect(self._restore_defaults)
        column = QVBoxLayout(self)
        column.addWidget(self.tabs)
        column.addWidget(buttons)
        self._fill(self._settings.options, self._settings.rules)

    def accept(self) -> None:
        super().accept()
        self._settings.change(self._chosen(), {n: box.rules() for n, box in self.games.items()})

    def _add_difficulty(self, form: QFormLayout) -> None:
        self.deals.addItem(tr("Any"), Deals.ANY)
        self.deals.addItem(tr("Winnable"), Deals.WINNABLE)
        self.deals.addItem(tr("Gentle"), Deals.GENTLE)
        add_labelled(form, tr("Deals:"), self.deals)
        form.addRow(self.deals_remark)
        self.deals.currentIndexChanged.connect(self._explain_deals)
        for box in self.games.values():
            form.addRow(box)
            for rule in box.single.values():
                rule.currentIndexChanged.connect(self._explain_deals)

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
        self.deals_remark.setText(remark)
        self.deals.setAccessibleDescription(f"{tr('Deals:')} {remark}")

    def _add_play(self, form: QFormLayout) -> None:
        self._switch(form, "mark_movable", tr("Mark the cards that can move"))
        self._switch(form, "show_clock", tr("Show the clock"))
        self._add_own_switches(form, OptionsTab.PLAY)

    def _add_solver(self, form: QFormLayout) -> None:
        self._switch(
            form,
            "show_verdict",
            tr("Tell me if I can still win"),
            tr("It knows the hidden cards. While a reshuffle is left, it judges only this round."),
        )
        self._add_own_switches(form, OptionsTab.SOLVER)
        form.addRow(
            plain_label(tr("With any of these, a win does not count as unaided."), wrap=True)
        )

    def _add_looks(self, form: QFormLayout) -> None:
        blue, green, red = tr("Blue"), tr("Green"), tr("Red")
        form.addRow(self.preview)
        add_labelled(form, tr("Cards:"), self.cards)
        form.addRow(self.cards.remark)
        self._choice(form, "back", tr("Card backs:"), blue, red, green)
        self._choice(form, "felt", tr("Table colour:"), green, blue, red, tr("Grey"))
        speeds = tr("Off"), tr("Fast"), tr("Normal"), tr("Slow")
        self._choice(form, "speed", tr("Animation:"), *speeds)
        languages = tr("As the system"), "English", "Deutsch", "Italiano"
        self._choice(form, "language", tr("Language:"), *languages)
        self._switch(form, "four_colours", tr("A colour for each suit"))
        self._add_own_switches(form, OptionsTab.LOOKS)

    def _add_own_switches(self, form: QFormLayout, tab: OptionsTab) -> None:
        for presenter in map(presenter_of, GAMES):
            for switch in presenter.switches:
                if switch.tab is tab and switch.name not in self.switches:  # games share some
                    self._switch(form, switch.name, say(switch.label), say(switch.remark or ""))

    def _tab(self, title: str) -> QFormLayout:
        page = QWidget()
        form = QFormLayout(page, verticalSpacing=10)
        self.tabs.addTab(Scrolling(page), title)
        return form

    def _switch(self, form: QFormLayout, name: str, text: str, remark: str = "") -> None:
        box = self.switches[name] = QCheckBox(text)
        box.toggled.connect(self._show_preview)
        form.addRow(box)
        if remark:
            box.setAccessibleDescription(remark)
            label = plain_label(remark, wrap=True)
            label.setIndent(24)
            form.addRow(label)

    def _choice(self, form: QFormLayout, name: str, text: str, *names: str) -> None:
        box = self.choices[name] = QComboBox()
        for shown, value in zip(names, CHOICES[name], strict=True):
            box.addItem(shown, value)
        box.currentIndexChanged.connect(self._show_preview)
        add_labelled(form, text, box)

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
        self.preview.show_options(self._chosen())
        for only_for_ours in (self.choices["back"], self.switches["four_colours"]):
            only_for_ours.setEnabled(not self.cards.deck)
