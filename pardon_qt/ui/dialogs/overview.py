"""The top of the statistics: large figures and charts, for one game and difficulty."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QLocale, Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...engine.game import GAMES
from ...model.model import Model
from ...model.play.storage import Storage
from ...store.figures import skill_trend
from ...store.statistics import Summary, last_losses, trend
from ..table.felt import GOLD
from ..widgets.boxes import column
from ..widgets.flow import Flow
from ..widgets.invitation import Invitation
from ..widgets.label import coloured_label
from ..widgets.loss_bars import LossBars
from ..widgets.pills import Pills, game_pills
from ..widgets.sheets import Felt, LargeFigure, Sheet
from ..widgets.style import quiet
from ..widgets.time_chart import TimeChart
from ..words import DIFFICULTIES, duration, percent, say, skill_in_short, tr

NONE = "–"


class Headline(Felt):
    """It opens on the game at hand, and tells `chosen` each summary that it shows."""

    def __init__(self, model: Model, chosen: Callable[[Summary], None]) -> None:
        super().__init__(model.options.felt)
        self._chosen = chosen
        self._summaries: dict[tuple[str, str], Summary] = {}
        self._game, self._difficulty = model.game.rules.game, model.game.rules.difficulty
        self._games = game_pills(self._choose_game, self._game)
        self._difficulties = Pills(self._choose_difficulty, on_felt=True)
        self._difficulties.offer({key: say(name) for key, name in DIFFICULTIES.items()}, "normal")
        self.rate, self.won = LargeFigure(tr("Win rate"), GOLD), LargeFigure(tr("Won"))
        self.streak, self.time = LargeFigure(tr("Streak")), LargeFigure(tr("Best time"))
        self.daily = LargeFigure(tr("Daily deals"))
        self._figures = (self.rate, self.won, self.streak, self.time, self.daily)
        choices = Flow(self._games, self._difficulties, right=self._difficulties)
        figures = Flow(*self._figures, spacing=16)
        self.setLayout(column(choices, figures, margins=(14, 12, 14, 16), spacing=8))
        # The focus starts here, so that a screen reader begins with the figures.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def fill(self, summaries: list[Summary]) -> None:
        self._summaries = {(row.game, row.difficulty): row for row in summaries}
        self._choose_game(self._game)

    def _choose_game(self, game: str) -> None:
        played = {key: row.played for (name, key), row in self._summaries.items() if name == game}
        if played and self._difficulty not in played:
            self._difficulty = max(played, key=lambda key: played[key])
        elif not played and self._difficulty not in GAMES[game].difficulties:
            self._difficulty = "normal"
        self._game = game
        offered = {key: say(DIFFICULTIES[key]) for key in played or [self._difficulty]}
        self._difficulties.offer(offered, self._difficulty)
        self._difficulties.setHidden(not played)
        self._choose_difficulty(self._difficulty)

    def _choose_difficulty(self, difficulty: str) -> None:
        self._difficulty = difficulty
        unplayed = Summary(self._game, difficulty, 0, 0, 0, 0, 0, 0, 0, None, None, None)
        row = self._summaries.get((self._game, difficulty), unplayed)
        number = QLocale().toString
        self.rate.present(
            percent(row.win_rate) if row.won + row.lost else NONE,
            tr("{number} played", number=number(row.played)),
        )
        self.won.present(number(row.won), tr("{number} unaided", number=number(row.unaided)))
        self.streak.present(
            number(row.current_streak), tr("best: {number}", number=number(row.best_streak))
        )
        self.time.present(
            NONE if row.best_seconds is None else duration(row.best_seconds),
            tr("fewest moves: {number}", number=row.fewest_moves or NONE),
        )
        daily = self._summaries.get((self._game, "normal"), unplayed).daily_streak
        self.daily.present(number(daily or 0), tr("won in a row"))
        figures = "; ".join(figure.accessibleName() for figure in self._figures)
        self.setAccessibleName(
            f"{GAMES[self._game].title}, {say(DIFFICULTIES[difficulty])}. {figures}"
        )
        self._chosen(row)


class ChartSheet(Sheet):
    """A chart under its title and a remark. Tab stops here, for a screen reader to speak it."""

    def __init__(self, title: str, chart: QWidget) -> None:
        super().__init__()
        self._title = title
        ink = self.palette().text().color()
        self._heading = coloured_label(title, ink, 1.15, bold=True, wrap=True)
        self.remark = coloured_label("", quiet(self.palette()), wrap=True)
        parts = self._heading, self.remark, (chart, 1)
        self.setLayout(column(*parts, margins=(16, 12, 16, 10), spacing=2))
        chart.setMinimumHeight(7 * self.fontMetrics().height())
        self.setMinimumWidth(max(13 * self.fontMetrics().height(), chart.minimumWidth() + 32))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def describe(self, remark: str, spoken: str = "") -> None:
        self.remark.setText(remark)
        self.setAccessibleName(f"{self._title}. {remark} {spoken}".strip())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            font = self._heading.font()
            font.setUnderline(event.type() == QEvent.Type.FocusIn)
            self._heading.setFont(font)
        return super().event(event)


class Charts(QWidget):
    def __init__(self, storage: Storage) -> None:
        super().__init__()
        self._storage = storage
        self.trend, self.losses = TimeChart(), LossBars()
        self.trend_sheet = ChartSheet(tr("Win rate over time"), self.trend)
        self.loss_sheet = ChartSheet(tr("How close the last losses were"), self.losses)
        self.skill = TimeChart(full_marks=100)
        self.skill_sheet = ChartSheet(tr("Skill over time"), self.skill)
        self.invitation = Invitation()
        self.invitation.setSizePolicy(self.loss_sheet.sizePolicy())
        sheets = self.trend_sheet, self.skill_sheet, self.loss_sheet, self.invitation
        self.setLayout(Flow(*sheets, spacing=12))

    def plot(self, summary: Summary) -> None:
        game, difficulty = summary.game, summary.difficulty
        self.invitation.setHidden(summary.played > 0)
        for sheet in (self.trend_sheet, self.skill_sheet, self.loss_sheet):
            sheet.setHidden(not summary.played)
        points = self._storage.ask(trend, game, difficulty)
        self.trend.plot(points)
        self.trend_sheet.describe(
            tr("Lately you have won {share} of your games.", share=percent(points[-1].value))
            if points
            else tr("The line begins when you have won or left a game.")
        )
        self.plot_skill(summary)
        placed = self._storage.ask(last_losses, game, difficulty)
        cards = GAMES[game].cards_to_place
        self.losses.plot(placed, cards)
        self.loss_sheet.describe(
            tr("At best, {number} of {all} cards were in place.", number=max(placed), all=cards)
            if placed
            else tr("A game counts as lost only when you leave it for another deal."),
            ", ".join(map(str, placed)),
        )

    def plot_skill(self, summary: Summary) -> None:
        points = self._storage.ask(skill_trend, summary.game, summary.difficulty)
        self.skill.plot(points)
        self.skill_sheet.describe(
            tr("Your choices lately: {skill}.", skill=skill_in_short(round(points[-1].value)))
            if points
            else tr("The line begins when a game has been reviewed.")
        )
