"""What the statistics count, as plainly as it can be said: all in memory, and no shortcuts."""

from contextlib import contextmanager

from pardon_qt.engine.base import Status
from pardon_qt.engine.game import GAMES, Game
from tests.model.reference_games import Kept, Studied


class Reference:
    def __init__(self, today, deal, daily_deal, reached):
        self.today, self.deal, self.daily_deal = today, deal, daily_deal
        self.rules = {name: kind() for name, kind in GAMES.items()}
        self.games = []
        self.results = []  # the games in the order of their first results
        self.own = {}  # by table, which is a patience's name and whether it is the daily one
        self.visitor = {}
        self.last_left = {}
        self.shown = []  # the tables, the latest last
        self.study = self.before_restart = None
        self.followed = today  # the date that the daily tables have followed
        self.reached = reached  # counts the rare states
        for name in GAMES:
            self.new_game(name)

    @property
    def table(self):
        return self.shown[-1]

    @property
    def current(self):
        return self.on(self.table)

    @property
    def game(self):
        return (self.study or self.current).game

    def on(self, table):
        return self.visitor.get(table) or self.own[table]

    def show(self, table):
        self.shown = [each for each in self.shown if each != table] + [table]

    # Play

    def play(self, move, auto_home):
        game, self.before_restart = self.game.play(move), None
        while auto_home and (safe := game.position.safe_move()):
            game = game.play(safe)
        self.move(game)
        if auto_home and game.rules.game == "canfield":
            self.finish()

    def finish(self):
        for move in self.game.position.finish():
            self.move(self.game.play(move))

    def move(self, game):
        (self.study or self.current).move(game)
        if not self.study:
            self._play(self.current)
            self._see_if_won(self.current)

    def seek(self, cursor):
        game, before = self.game.seek(cursor), self.game
        (self.study or self.current).game = game
        if not self.study and game != before:
            self.current.aid()
            self._see_if_won(self.current)

    def restart(self):
        self.before_restart = self.game if self.game.cursor else self.before_restart
        self.seek(0)

    def redo(self):
        before, self.before_restart = self.before_restart, None
        self.seek(before.cursor if before and before.seek(0) == self.game else self.game.cursor + 1)

    def undo(self):
        if self.study or not self.current.untouched or self.table not in self.last_left:
            self.seek(self.game.cursor - 1)
            return
        kept = self.last_left.pop(self.table)
        if kept.lost:
            self.reached["loss taken back"] += 1
            self._take_back_the_loss(kept)
        self._put(kept)

    def pass_time(self, seconds):
        if self.current.in_progress and not self.current.game.is_over and not self.study:
            self.current.seconds += seconds

    def _play(self, kept):
        if kept.begun is None:
            same = (kept.name, kept.game.deal)
            kept.repeated |= any(g.begun and (g.name, g.game.deal) == same for g in self.games)
            kept.begun = self.today
        if kept.lost:
            kept.lost, kept.reopened = False, True
        if not kept.win:
            self._put(kept)

    def _see_if_won(self, kept):
        if kept.game.status is not Status.WON or not kept.in_progress:
            return
        if kept.by_solver:
            self.reached["solver's line played out"] += 1
            return
        kept.win, kept.win_seconds = kept.game, kept.seconds
        self.reached["reopened, then won" if kept.reopened else "won"] += 1
        self._end(kept)

    def _end(self, kept):
        kept.lost = not kept.win
        if kept not in self.results:
            self.results.append(kept)

    # Study

    def open_study(self, kept):
        """Without a game of the history, an open study table stays as it is."""
        if kept:
            self.study = Studied(kept, kept.win or kept.game)
        elif not self.study:
            self.study = Studied(self.current, self.current.game)
        self.study.kept.aid()

    def play_on(self, study):
        kept, game = study.kept, study.game.without_redo()
        self.take_up(kept)
        if not kept.win and game.moves != kept.game.moves[: game.cursor]:
            kept.repeated = True  # no clock ran for those moves
        kept.aside = {kept.game.moves, *kept.aside} - {game.moves, ()}
        kept.game = game
        kept.by_solver = frozenset(n for n in study.by_solver if n < game.cursor)

    def close_study(self):
        self.study = None
        self.follow_the_date()

    @contextmanager
    def leaving_study(self):
        study, self.study = self.study, None
        yield study
        self.follow_the_date()

    # Tables

    def new_game(self, name):
        self.lay(self.deal(self.rules[name]))

    def lay(self, game, daily=None):
        kept, own = Kept(game, daily=daily), self.own.get((game.rules.game, False))
        if game.moves:
            kept.may_count, kept.begun = False, self.today
            kept.win = game if game.status is Status.WON else None
        if not daily and own and not own.begun and own.game.deal == game.deal:
            kept.aided = own.aided  # the same cards, so the help still holds
        self.games.append(kept)
        self._put(kept)

    def start(self, game):
        own = self.own[game.rules.game, False]
        if own.in_progress and game.is_start_of(own.game) and (game.moves or own.counts):
            self.take_up(own)
            self.seek(game.cursor)
        else:
            self.lay(game)

    def request(self, name, number, difficulty):
        if number is None and difficulty is None:
            self.show([table for table in self.shown if name in (None, table[0])][-1])
            return
        name = name or self.table[0]
        own = self.own[name, False]
        rules = GAMES[name].of(difficulty) if difficulty else self.rules[name]
        same_deal = number in (None, own.game.deal)
        if same_deal and difficulty in (None, own.game.rules.difficulty) and not own.win:
            self.take_up(own)
        else:
            self.start(Game.start(rules, number) if number else self.deal(rules))

    def daily(self, name, day):
        kept = next((g for g in self.games if (g.name, g.daily) == (name, day)), None)
        if kept is None:
            self.lay(self.daily_deal(name, day), day)
        elif kept.lost:
            self.take_up(kept)
        else:
            self._put(kept)

    def take_up(self, kept):
        self.visitor[kept.table] = None if kept is self.own[kept.table] else kept
        self.show(kept.table)
        self._overtake()

    def _put(self, kept):
        """It becomes its table's own game."""
        left, self.own[kept.table] = self.own.get(kept.table), kept
        self.visitor.pop(kept.table, None)
        self.show(kept.table)
        if left and left is not kept:
            if left.begun:
                self.last_left[left.table] = left
            elif not (left.daily and left.aided):
                self.games.remove(left)
            self._finish_what_is_left(left)
            if left.in_progress and not left.daily:
                self._end(left)
        self._overtake()

    def _finish_what_is_left(self, kept):
        rest = kept.game.position.finish() if kept.in_progress else []
        if rest and all(n >= kept.game.cursor for n in kept.by_solver):
            self.reached["left as good as won"] += 1
            kept.game, kept.by_solver = kept.game.play_all(rest), frozenset()
            self._see_if_won(kept)

    def _overtake(self):
        dailies = [kept for kept in self.games if kept.daily and kept.counts]
        for kept in sorted(dailies, key=lambda kept: kept.daily):
            later = any(g.name == kept.name and kept.daily < g.daily <= self.today for g in dailies)
            if (
                later
                and kept.in_progress
                and kept not in (self.own[kept.table], self.on(kept.table))
            ):
                self.reached["daily overtaken"] += 1
                self._finish_what_is_left(kept)
                self._end(kept)

    # The rest

    def follow_the_date(self):
        if self.study or self.followed == self.today:
            return
        self.followed, shown = self.today, self.shown
        for name in GAMES:
            self._forgive_a_wrong_clock(name)
        self._overtake()
        for table in shown:
            own, visitor = self.own[table], self.visitor.get(table)
            if own.daily and own.untouched and own.daily != self.today:
                self.daily(own.name, self.today)
                if visitor:
                    self.take_up(visitor)
        self.shown = shown

    def _forgive_a_wrong_clock(self, name):
        played = {g.daily: g for g in self.games if g.name == name and g.daily and g.counts}
        past = [day for day in played if day <= self.today]
        if past and max(played) > self.today and played[max(past)].lost:
            self.reached["wrong clock forgiven"] += 1
            self._take_back_the_loss(played[max(past)])

    def _take_back_the_loss(self, kept):
        kept.lost = False
        if not kept.reopened:
            self.results.remove(kept)

    def choose(self, rules):
        own = self.own[rules.game, False]
        if rules != self.rules[rules.game] and own.untouched:
            before, own.game = own.game, Game.start(rules, own.game.deal)
            own.repeated = False
            # The study of another game goes on, as its cards have not changed.
            if own is self.current and own.game != before and self.study and self.study.kept is own:
                self.close_study()
        self.rules[rules.game] = rules

    def reset(self):
        on_tables = [*self.own.values(), *self.visitor.values()]
        self.games = [kept for kept in self.games if kept in on_tables]
        self.results, self.last_left = [], {}
        for kept in self.games:
            kept.may_count = kept.may_count and kept.outcome == "open"
            kept.reopened = False
