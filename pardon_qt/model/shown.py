"""The table that the window shows: the study table while it is open, and else the player's."""

from PySide6.QtCore import QObject

from ..engine.base import Move, Status
from ..engine.game import Game
from .advice.solver_client import SolverClient
from .change import Change
from .play.session import Session
from .settings.settings import Settings
from .signals import TypedSignal
from .study.practice import Course, Practice, open_exercise, slips_course
from .study.review import Review
from .study.study import Copy, Study


class Shown(QObject):
    """Moves go to that table, and its changes come from here as one signal."""

    def __init__(self, session: Session, settings: Settings, solver: SolverClient) -> None:
        super().__init__()
        self.changed = TypedSignal[Change](self)
        self.study: Study | None = None
        # What the study table is used for. Without a mode, it holds free tries or a solution.
        self.mode: Review | Practice | None = None
        self._session, self._settings, self._solver = session, settings, solver
        self._record_before_study = session.record
        self._before_restart: Game | None = None
        session.changed.connect(self._follow_the_session)

    @property
    def practice(self) -> Practice | None:
        return self.mode if isinstance(self.mode, Practice) else None

    @property
    def review(self) -> Review | None:
        """The open review, also while one of its mistakes is tried again."""
        return self.mode.review if isinstance(self.mode, Practice) else self.mode

    @property
    def game(self) -> Game:
        return self._table.game

    @property
    def can_undo(self) -> bool:
        return self._table.can_undo

    @property
    def can_play_on(self) -> bool:
        """A win on the study table counts for nothing, so there is no way on from it."""
        of_a_game = self.study is not None and self.study.copy.id != 0
        return of_a_game and self.game.status is not Status.WON

    @property
    def shows_seen_cards(self) -> bool:
        """On the study table, the player need not remember what they have seen."""
        if self.practice is not None:
            return self.practice.course.shows_seen_cards
        return self.study is not None or self._settings.options.show_seen_cards

    def play(self, move: Move) -> None:
        """The player's move, and what the options make follow. Raises `Refused`."""
        game = self.game.play(move)
        if self._settings.options.auto_home and game.rules.plays_itself and not self.practice:
            while safe := game.position.safe_move():
                game = game.play(safe)
            game = game.play_all(game.position.finish())
        self._before_restart = None
        self._table.move_to(game)

    def finish(self) -> None:
        if rest := self.game.position.finish():
            self._table.move_to(self.game.play_all(rest))

    def undo(self) -> None:
        self._table.undo()

    def redo(self) -> None:
        """Makes the next move again, or takes a whole Restart back."""
        before, self._before_restart = self._before_restart, None
        restarted = before is not None and before.seek(0) == self.game
        self._table.seek(before.cursor if before and restarted else self.game.cursor + 1)

    def restart(self) -> None:
        if self.practice is not None:
            self.practice.begin()
        elif self.game.cursor:
            self._before_restart = self.game
            self._table.seek(0)

    def new_game(self) -> None:
        """Deals the patience in view. On the study table, that may differ from the session's."""
        self._session.new_game(self.game.rules.game)

    def daily(self) -> None:
        if (name := self.game.rules.game) != self._session.table.name:
            self._session.switch(name)
        self._session.daily()

    def aid(self) -> None:
        """Marks the player's game as aided. A studied game was marked when the study began."""
        if self.study is None:
            self._session.aid()

    def open_study(self, number: int | None = None) -> Study | None:
        """Studies the game in view, or this game of the history. None if it cannot be read."""
        if self.study is None or number is not None:
            if (copy := self._session.copy_for_study(number)) is None:
                return None
            self._new_study(copy)
            self.changed.emit(Change.TABLE)
        return self.study

    def open_review(self, number: int | None = None) -> None:
        if (study := self.open_study(number)) is not None and self.mode is None:
            self.mode = Review(study.original.game, self._solver)
            self.changed.emit(Change.NOTICE)

    def practise(self, course: Course, index: int | None = None) -> None:
        """Begins this exercise, or else the open one, on a study table of its own."""
        if index is None:
            index = open_exercise(course, self._settings)
        study = self._new_study(Copy(0, course.exercises[index].game, frozenset()))
        study.exercise_start = study.game.cursor
        self.mode = Practice(course, study, self._settings, self._solver, index=index)
        self.changed.emit(Change.TABLE)

    def try_again(self, index: int) -> None:
        """Practises the review's slips, from this one on, and then returns to the review."""
        if self.study is not None and (review := self.review) is not None:
            course = slips_course(review.game, review.slips)
            self.mode = Practice(course, self.study, self._settings, self._solver, review, index)
            self.mode.begin()

    def close_study(self) -> None:
        if self.study is not None:
            self._follow_the_session(Change.TABLE)

    def play_on(self) -> None:
        """Takes the studied position into play. Nothing else from a study reaches a record."""
        if self.study is not None and self.can_play_on:
            self._session.play_on(self.study.copy)

    @property
    def _table(self) -> Session | Study:
        return self.study or self._session

    def _new_study(self, copy: Copy) -> Study:
        self._drop_study()
        self.study, self._record_before_study = Study(copy), self._session.record
        self.study.changed.connect(self._follow_the_study)
        self._session.set_studying(True)
        return self.study

    def _follow_the_study(self, change: Change) -> None:
        if self.study is None or self.study.exercise_start is None:
            self._end_practice()
        if self.practice is not None and change is not Change.NOTICE:
            self.practice.judge()
        self.changed.emit(change)

    def _end_practice(self) -> None:
        if (practice := self.practice) is not None:
            practice.stop()
            self.mode = practice.review

    def _follow_the_session(self, change: Change) -> None:
        """A change on the ordinary or daily table closes the study table, so that it is seen."""
        if change is Change.DEAL and self._was_dealt_out_of_sight():
            return
        closing = self.study is not None and change is not Change.NOTICE
        if closing:
            self._drop_study()
            self._session.set_studying(False)
        self.changed.emit(change)
        if closing:
            self._session.follow_the_date()

    def _was_dealt_out_of_sight(self) -> bool:
        """Whether an untouched deal was exchanged while the player studies something else."""
        record = self._session.record
        studies_another = self.study is not None and self.study.copy.id != record.id
        return studies_another and record is self._record_before_study

    def _drop_study(self) -> None:
        self._end_practice()
        for part in (self.study, self.mode):
            if part is not None:
                part.stop()
        self.study = self.mode = None
