"""The state machine's base: its checks, and the commands for the table that is shown."""

from contextlib import contextmanager, nullcontext

from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    rule,
)

from pardon_qt.engine.game import GAMES
from pardon_qt.solver.answers import Advice
from pardon_qt.solver.worker.questions import BestMove
from pardon_qt.store.daily import daily_game
from tests.model import invariants
from tests.model.known_deals import along, botched, shared, solved
from tests.model.program import Program
from tests.model.reference import Reference

picks = st.integers(0, 15)


def pick(items, index):
    return items[index % len(items)]


class AtTheTable(RuleBasedStateMachine):
    def __init__(self, reached):
        super().__init__()
        self.program = Program()
        self.reference = Reference(self.program.today, self.program.deal, daily_game, reached)
        self.rows = {}
        for name in GAMES:
            self.session.switch(name)
            self.reference.show((name, False))
            self.reference.current.id = self.session.record.id

    def teardown(self):
        self.program.close()

    @property
    def model(self):
        return self.program.model

    @property
    def session(self):
        return self.model.session

    @invariant()
    def count_the_step(self):
        self.reference.reached["steps"] += 1

    @invariant()
    def all_agrees(self):
        reference, before, self.rows = self.reference, self.rows, self.program.rows()
        reference.current.id = reference.current.id or self.session.record.id
        assert reference.current.id == self.session.record.id
        assert self.model.problems.unread == []
        invariants.ended_games_stay(before, self.rows, reference.current.id)
        invariants.the_same_is_shown(self.model, reference)
        invariants.the_file_holds_the_same_games(self.program, reference, self.rows)
        invariants.the_statistics_are_the_same(self.model, reference)
        for kept in reference.games:
            if kept is reference.current or (kept.id and before.get(kept.id) != self.rows[kept.id]):
                invariants.the_file_holds_the_same_lines(self.program, kept)

    @contextmanager
    def changing_no_record(self):
        before = self.program.rows()
        yield
        after = self.program.rows()
        assert before.keys() == after.keys()
        for number, row in before.items():
            invariants.only_aided_differs(row, after[number])

    def harmless_in_study(self):
        return self.changing_no_record() if self.reference.study else nullcontext()

    @rule(index=picks, seconds=st.integers(0, 3))
    def move(self, index, seconds):
        self.wait(seconds)
        if moves := self.model.game.position.moves:
            self.play(pick(moves, index))

    @rule(seconds=st.integers(0, 3))
    def win(self, seconds):
        self.follow(solved, short=0, seconds=seconds)

    @rule(short=st.integers(1, 2))
    def nearly_win(self, short):
        self.follow(solved, short, seconds=1)

    @rule()
    def lose(self):
        self.follow(botched, short=0, seconds=1)

    @rule()
    def finish(self):
        with self.harmless_in_study():
            self.model.shown.finish()
        self.reference.finish()

    @rule()
    def undo(self):
        with self.harmless_in_study():
            self.model.shown.undo()
        self.reference.undo()

    @rule()
    def redo(self):
        with self.harmless_in_study():
            self.model.shown.redo()
        self.reference.redo()

    @rule()
    def restart(self):
        with self.harmless_in_study():
            self.model.shown.restart()
        self.reference.restart()

    @rule()
    def hint(self):
        moves = self.model.game.position.moves
        with self.harmless_in_study():
            self.model.advisor.hint()
            # Along a way to win that was found, a hint needs no question.
            if isinstance(self.model.solver.question, BestMove):
                self.model.solver.answer(Advice(moves[:1]))
        if len(moves) > 1 and not self.reference.study:
            self.reference.current.aid()

    def play(self, move):
        with self.harmless_in_study():
            self.model.play(move)
        self.reference.play(move, self.model.options.auto_home)

    def follow(self, line_of, short, seconds):
        """Undoes to a known line and plays it. All but its last move go at once, for speed."""
        game = self.model.game
        line = line_of(game.rules, game.deal)
        table, last = self.model.shown.study or self.session, line.cursor - short - 1
        cursor = min(shared(game, line), last)
        with self.harmless_in_study():
            table.seek(cursor)
            self.reference.seek(cursor)
            if cursor < last:
                table.move_to(along(self.model.game, line, last))
                self.reference.move(along(self.reference.game, line, last))
        self.wait(seconds)
        self.play(line.moves[last])

    def wait(self, seconds):
        with self.harmless_in_study():
            self.program.wait(seconds)
        self.reference.pass_time(seconds)
