"""Gives every command to the program and to the reference model, and compares the two.

For a long run: python -m tests.model.state_machine STEPS [SEED]
"""

import sys
import time
from collections import Counter
from contextlib import nullcontext

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    precondition,
    rule,
    run_state_machine_as_test,
)
from PySide6.QtCore import QCoreApplication

from pardon_qt.engine.base import Status
from pardon_qt.model.play.clock import CLOCK_SAVES
from pardon_qt.solver.answers import TurningPoint
from tests.helpers import choose
from tests.model.at_the_table import AtTheTable, pick, picks
from tests.model.known_deals import DAYS, RULES, known_deal, shared, solved

STEPS_A_HOME = 100
names = st.sampled_from(["pardon", "pardon", "canfield", "montana"])
studying = precondition(lambda self: self.reference.study)


class Player(AtTheTable):
    # Other games and tables

    @rule(index=picks, slip=st.booleans())
    def new_game(self, index, slip):
        self.program.next_deal = index
        self.session.new_game()
        with self.reference.leaving_study():
            self.reference.new_game(self.reference.current.name)
        if slip:
            self.all_agrees()
            self.undo()

    @rule(name=names, index=picks)
    def deal_number(self, name, index):
        self.start(known_deal(self.reference.rules[name], index))

    @rule(name=names, index=picks, cursor=st.sampled_from([0, 1, 5, 1000]), own=st.booleans())
    def open_or_paste(self, name, index, cursor, own):
        game = known_deal(self.reference.rules[name], index)
        game = self.reference.game if own else solved(game.rules, game.deal)
        self.start(game.seek(cursor).without_redo())

    def start(self, game):
        self.session.start(game)
        with self.reference.leaving_study():
            self.reference.start(game)

    @rule(name=st.none() | names, index=st.none() | picks, level=st.sampled_from([None, "normal"]))
    def request(self, name, index, level):
        rules = self.reference.rules[name or self.reference.current.name]
        number = None if index is None else known_deal(rules, index).deal
        self.session.request(name, number, level)
        if name or number or level:
            with self.reference.leaving_study():
                self.reference.request(name, number, level)

    @rule(name=names)
    def switch(self, name):
        self.session.switch(name)
        with self.reference.leaving_study():
            self.reference.show((name, False))

    @rule(ago=st.sampled_from([0, 0, 0, 1, 2]), play=st.booleans())
    def daily(self, ago, play):
        day = DAYS[max(0, DAYS.index(self.program.today) - ago)]
        self.session.daily(day if ago else None)
        self.reference.close_study()
        self.reference.daily(self.reference.current.name, day)
        if play:
            self.all_agrees()
            self.move(0, seconds=0)

    @rule(index=picks, then_win=st.booleans())
    def take_up(self, index, then_win):
        if kept := self.old_game(index):
            self.session.take_up(kept.id)
            with self.reference.leaving_study():
                self.reference.take_up(kept)
            if then_win:
                self.all_agrees()
                self.win(seconds=1)

    @rule()
    def back_to_own_game(self):
        self.session.back_to_own_game()
        with self.reference.leaving_study():
            name, _ = table = self.reference.table
            visited = self.reference.visitor.get(table)
            self.reference.take_up(self.reference.own[table if visited else (name, False)])

    def old_game(self, index):
        begun = [kept for kept in reversed(self.reference.games) if kept.begun]
        return pick(begun, index) if begun and index is not None else None

    # The study table

    @rule(index=st.none() | picks)
    def review(self, index):
        kept = self.old_game(index)
        self.save_the_clock()
        with self.changing_no_record():
            self.model.shown.open_review(kept and kept.id)
            self.skip_to_the_win(kept)
            self.reference.open_study(kept)

    @rule(
        index=st.none() | picks, solution=st.booleans(), found=st.sampled_from([True, True, False])
    )
    def ask_where_it_was_lost(self, index, solution, found):
        kept = self.old_game(index)
        self.save_the_clock()
        with self.changing_no_record():
            self.reference.open_study(kept)
            if kept:
                self.model.shown.open_study(kept.id)
                self.skip_to_the_win(kept)
            (self.model.solutions.show if solution else self.model.solutions.go_back)()
            game = self.model.game
            line = solved(game.rules, game.deal)
            cursor = shared(game, line) if found else -1
            moves = line.moves[cursor:] if found else ()
            self.model.solver.answer(TurningPoint(cursor, cursor + 1, moves))
        if found and not solution:
            self.reference.seek(cursor)
        elif moves:
            self.reference.study.lay_out(line.seek(cursor))

    @studying
    @rule(back=st.sampled_from([1, 2, 0, 30, 1000]), then_play_on=st.booleans())
    def step(self, back, then_play_on):
        cursor = len(self.model.game.moves) - back
        with self.changing_no_record():
            self.model.solutions.play_or_pause()
            self.model.shown.study.seek(cursor)
        self.reference.seek(cursor)
        if then_play_on:
            self.all_agrees()
            self.play_on()

    @studying
    @rule(cursor=picks)
    def go_to_own_line(self, cursor):
        with self.changing_no_record():
            self.model.shown.study.go_to_own_line(cursor)
        self.reference.study.go_to_own_line(cursor)

    @studying
    @rule()
    def play_on(self):
        self.model.shown.play_on()
        if self.reference.game.status is not Status.WON:
            with self.reference.leaving_study() as study:
                self.reference.play_on(study)

    @studying
    @rule()
    def close_study(self):
        new_day = self.reference.today != self.reference.followed
        with nullcontext() if new_day else self.changing_no_record():
            self.model.shown.close_study()
        self.reference.close_study()

    @rule(index=st.none() | picks, left=st.integers(1, 2), undos=st.integers(0, 2))
    def play_out_a_solution(self, index, left, undos):
        self.ask_where_it_was_lost(index, solution=True, found=True)
        self.step(left, then_play_on=True)
        for _ in range(undos):
            self.all_agrees()
            self.undo()
        self.all_agrees()
        self.win(seconds=0)

    def skip_to_the_win(self, kept):
        """No rule says at which move the study of a won game opens."""
        if kept and kept.win:
            self.model.shown.study.seek(kept.win.cursor)

    def save_the_clock(self):
        self.session.set_in_view(False)
        self.session.set_in_view(True)

    # Options, time, and the program's life

    @rule(name=names, index=st.integers(0, 1), auto_home=st.booleans())
    def change_options(self, name, index, auto_home):
        choose(self.model, RULES[name][index], auto_home=auto_home)
        self.reference.choose(RULES[name][index])

    @rule(confirmed=st.sampled_from([False, False, False, True]))
    def reset(self, confirmed):
        if confirmed:
            self.session.reset_statistics()
            with self.reference.leaving_study():
                self.reference.reset()
            self.rows = {}

    @rule()
    def look_away(self):
        self.session.set_in_view(False)
        self.program.wait(2)
        self.session.set_in_view(True)

    @rule(days=st.sampled_from([1, 1, 1, 2, -1]))
    def change_the_date(self, days):
        index = max(0, min(DAYS.index(self.program.today) + days, len(DAYS) - 1))
        self.program.today = self.reference.today = DAYS[index]
        with self.harmless_in_study():
            self.session.follow_the_date()
        self.reference.follow_the_date()

    @rule(killed=st.booleans())
    def start_again(self, killed):
        kept = self.reference.current
        if killed:
            saved = self.rows[kept.id]["seconds"]
            assert 0 <= kept.seconds - saved < CLOCK_SAVES
            kept.seconds = saved
        self.program.start_again(killed)
        self.reference.followed = self.reference.before_restart = None
        self.reference.close_study()


def run(steps, number=0, shrink=True):
    """At least so many steps. Returns how often each rare state was reached."""
    reached = Counter()
    options = settings(
        max_examples=10,
        stateful_step_count=STEPS_A_HOME,
        deadline=None,
        database=None,
        phases=[Phase.generate, Phase.shrink] if shrink else [Phase.generate],
        derandomize=False,
        suppress_health_check=list(HealthCheck),
    )
    while reached["steps"] < steps:
        machine = seed(f"{number} {reached['steps']}")(lambda: Player(reached))
        run_state_machine_as_test(machine, settings=options)
    return reached


if __name__ == "__main__":
    application, begun = QCoreApplication([]), time.monotonic()
    print(dict(run(*map(int, sys.argv[1:]))), f"in {time.monotonic() - begun:.0f} s")
