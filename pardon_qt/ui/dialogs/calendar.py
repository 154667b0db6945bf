"""The daily deals of a month: which were won, the streak, and a way to play a past day."""

from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QLocale, QSize
from PySide6.QtWidgets import QLayout, QPushButton, QWidget

from ...model.model import Model
from ...model.play import clock
from ...store.history import History
from ...store.statistics import Day, DayState, daily_streak, month
from ..desktop.speech import announce
from ..desktop.system import largest_window
from ..table.felt import CHALK, GHOST, GOLD
from ..widgets.boxes import STRETCH, column, row, widget_of
from ..widgets.chance_chart import BACK, ONWARD
from ..widgets.flow import Flow
from ..widgets.label import centred, coloured_label
from ..widgets.month import FIRST_DAY, WON, Month, months_later, state_of
from ..widgets.pills import FINGER, Pill, game_pills
from ..widgets.scrolling import Scrolling
from ..widgets.sheets import LargeFigure
from ..widgets.style import scaled
from ..words import say, sentence, tr
from ..zoom import text_scale
from .base import Dialog

ROOMY_HEIGHT = 560  # on a lower screen, the figures are smaller


class CalendarDialog(Dialog):
    def __init__(self, window: QWidget, model: Model) -> None:
        super().__init__(window, tr("Daily deals"))
        self._model, self._game = model, model.session.table.name
        self._day = self._today = clock.today()
        self._streak: set[date] = set()
        self._dead_ends: set[date] = set()
        self._roomy = self.screen().availableSize().height() >= ROOMY_HEIGHT * text_scale()
        games = game_pills(self._choose_game, self._game)
        self._play_button = Pill("", self._play, on_felt=True, main=True)
        self._play_button.setFont(scaled(self.font(), 1, bold=True))
        close = Pill(tr("Close"), self.reject, on_felt=True)
        buttons = Flow(games, self._play_button, close, right=self._play_button)
        margin = 20 if self._roomy else 12
        both = row((self._make_side(), 3), (self._make_month(), 7), spacing=margin)
        page = Scrolling(widget_of(both))
        whole = column((page, 1), buttons, margins=(margin, margin, margin, margin))
        self.cover_with_felt(model.options.felt, whole)
        self._play_button.setDefault(True)
        self._choose_game(self._game)
        self.month.current.setFocus()
        tall = both.minimumSize().width() + 3 * margin > largest_window(self).width()
        if tall:
            both.setDirection(both.Direction.BottomToTop)
        self.prefer_size(800, 880 if tall else ROOMY_HEIGHT)

    def _make_side(self) -> QLayout:
        self.streak = LargeFigure(tr("Streak"), GOLD, 2.2 if self._roomy else 1)
        self.won = LargeFigure(tr("Won this month"), CHALK, 0.8 if self._roomy else 0.6)
        self.won.remark.hide()
        self._date = centred(coloured_label("", CHALK, 1.3, bold=True))
        self.state = centred(coloured_label("", GHOST, wrap=True))
        # There is room for its longest text, so that nothing jumps while the player moves.
        self.state.setMinimumHeight(3 * self.fontMetrics().lineSpacing() + 2)
        figures = Flow(self.streak, self.won, spacing=30 if self._roomy else 16)
        return column(STRETCH, figures, STRETCH, self._date, self.state, spacing=4)

    def _make_month(self) -> QLayout:
        self.month = Month(self._today)
        self.month.wanted.connect(self._show)
        self.month.activated.connect(self._play)
        self.title = coloured_label("", CHALK, 1.8 if self._roomy else 1.3, bold=True)
        self.earlier = self._arrow(BACK, tr("Previous month"), -1)
        self.later = self._arrow(ONWARD, tr("Next month"), 1)
        heading = row((self.title, 1), self.earlier, self.later, margins=(5, 0, 5, 0), spacing=6)
        return column(heading, (self.month, 1), spacing=10 if self._roomy else 2)

    def _arrow(self, sign: str, name: str, months: int) -> QPushButton:
        button = Pill(sign, partial(self._turn, months), on_felt=True)
        button.setFixedSize(QSize(FINGER, FINGER - 6) * (1 + text_scale()) / 2)
        button.setFont(scaled(self.font(), 1 + 0.8 / text_scale() ** 2, bold=True))
        button.setAccessibleName(name)
        button.setToolTip(name)
        return button

    def _turn(self, months: int) -> None:
        self.month.go_to(months_later(self._day, months))
        announce(self, f"{self.title.text()}. {self.won.accessibleName()}")

    def _choose_game(self, name: str) -> None:
        self._game, storage, today = name, self._model.storage, self._today
        length = storage.ask(daily_streak, name, today)
        result = storage.ask(month, name, today.replace(day=1)).get(today)
        last = today if result and result.state is DayState.WON else today - timedelta(1)
        self._streak = {last - timedelta(n) for n in range(length)}
        open_games = filter(
            None, map(self._model.session.find, storage.ask(History.open_dailies, name))
        )
        self._dead_ends = {each.daily for each in open_games if each.daily and each.game.is_over}
        self.streak.present(str(length), tr("daily deals won in a row"))
        self.setAccessibleDescription(self.streak.accessibleName())
        announce(self, self.streak.accessibleName() if self.isVisible() else "")
        self._show(self._day)

    def _show(self, day: date) -> None:
        self._day, first = day, day.replace(day=1)
        results = self._model.storage.ask(month, self._game, first)
        for each in self._dead_ends & results.keys():
            results[each] = results[each]._replace(no_move_left=True)
        self.month.present(day, results, self._streak)
        name = QLocale().standaloneMonthName(day.month)
        self.title.setText(f"{name[:1].upper()}{name[1:]} {day.year}")
        self.earlier.setEnabled(first > FIRST_DAY)
        self.later.setEnabled(months_later(first, 1) <= self._today)
        days = (min(months_later(first, 1), self._today + timedelta(1)) - first).days
        won = sum(result.state in WON for each, result in results.items() if each <= self._today)
        self.won.present(tr("{won} of {days}", won=won, days=days))
        self._describe(day, results.get(day))

    def _describe(self, day: date, result: Day | None) -> None:
        self._date.setText(tr("Today") if day == self._today else say(day))
        text = sentence(state_of(day, result, self._today))
        if day < self._today and (result is None or result.state is DayState.LOST):
            text += " " + tr("A late win mends no streak.")
        self.state.setText(text)
        if result is None:
            self._play_button.setText(tr("Play this deal"))
        else:
            over = result.state in WON or result.no_move_left
            self._play_button.setText(tr("Show") if over else tr("Play on"))

    def _play(self) -> None:
        self.accept()
        session = self._model.session
        if self._game != session.table.name:
            session.switch(self._game)
        session.daily(self._day)
