"""The player's games. Every change to one passes through here, is saved, and is signalled."""

from datetime import date
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from ...engine.base import Status
from ...engine.game import GAMES, Game
from ...engine.text import Text
from ...solver.answers import Findings
from ...store import counting
from ...store.daily import daily_game
from ...store.gentle import gentle_deals
from ...store.history import History
from ...store.merits import losses_up_to
from ...store.record import Figures, Origin, Record, StoredSlip
from ...store.tables import Table, Tables
from ..change import Change
from ..settings.settings import Settings
from ..signals import TypedSignal
from ..study.study import Copy
from . import clock
from .dealing import Dealer, Redealer
from .storage import Storage

LOSSES_BEFORE_AN_OFFER = 3


class Offer(Enum):
    """Something that the player may take or leave. It passes when play goes on."""

    NEW_RULES = auto()  # they were chosen, but the game in progress keeps its own
    NEWER_DAILY = auto()
    GENTLE_DEAL = auto()  # once in a run of losses


class Session(QObject):
    ticked = Signal()

    def __init__(self, settings: Settings, storage: Storage, dealer: Dealer) -> None:
        super().__init__()
        self.changed = TypedSignal[Change](self)
        self.said = TypedSignal[Text](self)
        self.offer: Offer | None = None
        self._settings, self._storage, self._dealer = settings, storage, dealer
        self._tables = Tables(storage, lambda name: dealer.deal(settings.rules[name]), clock.today)
        self._in_view = False
        self._studying = False
        self._time = clock.PlayTime(self._tables, self)
        self._time.ticked.connect(self.ticked)
        self._today: date | None = None
        self._midnight = clock.MidnightTimer(self)
        self._midnight.timeout.connect(self.follow_the_date)
        self._redealer = Redealer(self._tables, settings, dealer, self)
        self._redealer.exchanged.connect(self._signal_deal)
        self._redealer.kept.connect(self._offer_new_rules)
        self.follow_the_date()

    @property
    def table(self) -> Table:
        return self._tables.table

    @property
    def record(self) -> Record:
        return self.table.record

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def newer_daily_is_due(self) -> bool:
        day, today = self.record.daily, clock.today()
        is_past = day is not None and day < today
        return is_past and not self._storage.ask(History.daily, self.table.name, today)

    @property
    def own_game_waits(self) -> bool:
        """Whether `back_to_own_game` leads somewhere."""
        table = self.table
        ordinary_waits = table.daily and self._tables.ordinary(table.name).own.in_progress
        return table.waiting is not None or ordinary_waits

    # The game on the table

    def move_to(self, game: Game) -> None:
        """The game after the player's move."""
        record = self.record
        self.follow_the_date()
        if self.record is record:  # else the move was meant for yesterday's untouched deal
            self._time.catch_up()
            self._tables.move(game, clock.now())
            self._signal(Change.MOVE, self._offer_after_a_loss())

    def seek(self, cursor: int) -> None:
        if self.game.seek(cursor).cursor != self.game.cursor:
            self._tables.seek(cursor)
            self._signal(Change.SEEK)

    @property
    def can_undo(self) -> bool:
        return self.game.cursor > 0 or self._tables.can_bring_back

    def undo(self) -> None:
        if self._tables.can_bring_back:
            self._tables.bring_back()
            self._signal(Change.DEAL)
        else:
            self.seek(self.game.cursor - 1)

    def aid(self) -> None:
        if not self.record.aided:
            self._tables.aid(self.record)

    # Other games and other tables

    def new_game(self, name: str | None = None) -> None:
        self._lay(self._dealer.deal(self._settings.rules[name or self.table.name]))

    def new_gentle_game(self) -> None:
        """Takes the offer of a gentle deal. The options stay as they are."""
        if self.offer is Offer.GENTLE_DEAL:
            self._lay(self._dealer.gentle(self.game.rules))
            self.said.emit(Text("this is a gentle deal; for more of them, see Options"))

    def start(self, game: Game) -> None:
        """Puts a game on its ordinary table.

        If it is an earlier position of the game in progress there, that game is only undone to
        this position, and so is not lost.
        """
        own = self._tables.ordinary(game.rules.game).own
        would_count = not game.moves and game.layout is None
        if own.in_progress and game.is_start_of(own.game) and (own.counts or not would_count):
            self.take_up(own.id)
            self.seek(game.cursor)
        else:
            self._lay(counting.record_of(game, clock.now()))

    def request(self, name: str | None, number: int | None, difficulty: str | None) -> None:
        """Deals what the command line asks for, unless that is the game in progress."""
        if number is None and difficulty is None:
            if name is not None:
                self._show(self._tables.last_shown(name))
            return
        own = self._tables.ordinary(name or self.table.name).own
        rules = own.game.rules
        wanted = rules.of(difficulty) if difficulty else self._settings.rules[rules.game]
        same_deal = number is None or (number == own.game.deal and own.game.layout is None)
        if not own.won and same_deal and (not difficulty or wanted == rules):
            self.take_up(own.id)
        elif number is None:
            self._lay(self._dealer.deal(wanted))
        else:
            self.start(Game.start(wanted, number))

    def switch(self, name: str) -> None:
        """Shows a patience's ordinary table."""
        self._show(self._tables.ordinary(name))

    def daily(self, day: date | None = None) -> None:
        """Shows the daily table, with today's game unless it is told another day."""
        self._studying = False  # This ends any study, so the new date is followed at once.
        self.follow_the_date()
        self._time.stop()
        day, before = day or clock.today(), self.record
        self._tables.lay_daily(day, daily_game(self.table.name, day))
        self._signal_arrival(before)

    def take_up(self, number: int) -> None:
        self._time.stop()
        before = self.record
        self._tables.take_up(number)
        self._signal_arrival(before)

    def back_to_own_game(self) -> None:
        """From a game that was only taken up, or else from the daily table."""
        table = self.table if self.table.waiting else self._tables.ordinary(self.table.name)
        self.take_up(table.own.id)

    # The study table gets copies, and can only give a line back

    def copy_for_study(self, number: int | None = None) -> Copy | None:
        """The game on the table, or one of the history. Before a win, studying it is an aid."""
        if (record := self.find_for_study(number or self.record.id)) is None:
            return None
        if record.origin is Origin.STOPGAP:  # A deal that was studied must not be exchanged.
            record.origin = Origin.DEALT
        game = record.game if number is None else record.decisive_game()
        solver_moves = record.solver_moves if game.moves == record.game.moves else frozenset()
        return Copy(record.id, game, solver_moves)

    def play_on(self, copy: Copy) -> None:
        self._time.stop()
        self._tables.play_on(copy.id, copy.game, copy.solver_moves)
        self._signal(Change.TABLE)
        if self.record.solver_moves and not self.record.won:
            self.said.emit(Text("with the solver's moves in it, this line cannot count as a win"))

    def set_studying(self, studying: bool) -> None:
        self._studying = studying
        self._run_clock()

    # The history

    def find(self, number: int) -> Record | None:
        """A game of the history, to be read only."""
        return self._tables.find(number)

    def find_for_study(self, number: int) -> Record | None:
        """Before a win, studying a game is an aid."""
        if (record := self._tables.find(number)) is not None:
            self._tables.aid(record)
        return record

    def note_findings(self, number: int, game: Game, findings: Findings) -> None:
        """Stores what a review found, unless the game has other moves by now."""
        record = self._tables.find(number)
        if record is None or record.decisive_game().moves != game.moves:
            return
        slips = (
            StoredSlip(slip.cursor, " ".join(map(str, slip.line)), slip.habit.id, slip.cost)
            for slip in findings.slips
        )
        record.stored_figures = Figures(findings.skill, tuple(slips)).written()
        self._tables.save_record(record)

    def reset_statistics(self) -> None:
        self._time.stop()
        if self._storage.forget():
            self._tables.reload()
        self._signal(Change.TABLE)

    # The player's attention, and the date

    def decline_offer(self) -> None:
        self.offer = None
        self.changed.emit(Change.NOTICE)

    def set_in_view(self, in_view: bool) -> None:
        if in_view != self._in_view:
            self._time.stop()
            self._in_view = in_view
            self._run_clock()
            if in_view:  # a machine that slept has missed midnight
                self.follow_the_date()

    def follow_the_date(self) -> None:
        """On a new day, each untouched daily deal becomes today's. During study, that waits."""
        now = clock.now()
        self._midnight.start_from(now)
        if self._today == now.date() or self._studying:
            return
        self._today, before = now.date(), self.record
        for name in GAMES:
            self._tables.settle_dailies(name)
            table = self._tables.daily(name)
            if table and table.own.untouched and table.own.daily != self._today:
                self._tables.renew_daily(table, self._today, daily_game(name, self._today))
        if self.record is not before:
            self._signal(Change.DEAL)
        elif self.newer_daily_is_due:
            self.offer = Offer.NEWER_DAILY
        self.changed.emit(Change.NOTICE)

    # The parts of a change

    def _lay(self, record: Record) -> None:
        self._time.stop()
        left = self._tables.ordinary(record.game.rules.game).own
        was_in_progress = left.in_progress
        self._tables.lay(record)
        self._signal(Change.DEAL)
        if was_in_progress and left.won:
            self.said.emit(Text("the game that you left was as good as won, so it is a win"))
        elif was_in_progress:
            self.said.emit(_way_back(left.game, by_undo=record.untouched))

    def _show(self, table: Table) -> None:
        self._time.stop()
        before = self.record
        self._tables.show(table)
        self._signal_arrival(before)

    def _signal_arrival(self, before: Record) -> None:
        self._signal(Change.TABLE if self.record is before else Change.DEAL)

    def _signal(self, change: Change, offer: Offer | None = None) -> None:
        """`Tables` has saved by now, so a move that was shown is never lost."""
        self.offer = offer
        self._run_clock()
        self.changed.emit(change)

    def _run_clock(self) -> None:
        self._time.run(self._in_view and not self._studying)

    def _signal_deal(self) -> None:
        self._signal(Change.DEAL)

    def _offer_after_a_loss(self) -> Offer | None:
        """None while another game waits, which a new deal would give up."""
        record, rules = self.record, self.game.rules
        if self.game.status is not Status.LOST or record.won or not record.counts:
            return None
        if self._settings.options.gentle_only or self.own_game_waits or not gentle_deals(rules):
            return None
        losses = self._storage.ask(losses_up_to, record, LOSSES_BEFORE_AN_OFFER)
        due = losses.length == LOSSES_BEFORE_AN_OFFER
        is_first = due and self._settings.note_gentle_offer(rules.game, losses.after)
        return Offer.GENTLE_DEAL if is_first else None

    def _offer_new_rules(self) -> None:
        differ = self._settings.rules[self.table.name] != self.game.rules
        self.offer = Offer.NEW_RULES if differ else None
        self.changed.emit(Change.NOTICE)


def _way_back(left: Game, by_undo: bool) -> Text:
    """How a game in progress that was just left can be had again."""
    if not by_undo:
        return Text("the game that you left can be taken up again, under Statistics")
    if left.layout is not None:
        return Text("you have left your layout; Undo brings it back")
    return Text("you have left deal {number}; Undo brings it back", number=left.deal)
