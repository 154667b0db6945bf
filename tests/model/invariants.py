"""What must hold after each step of the state machine."""

from pardon_qt.model.play import clock
from pardon_qt.store import statistics
from tests.model import reference_statistics


def words(moves):
    return tuple(map(str, moves))


def the_same_is_shown(model, reference):
    kept, study = reference.current, reference.study
    assert model.session.game == kept.game
    assert model.session.record.daily == kept.daily
    assert model.session.record.seconds == kept.seconds
    assert (model.shown.study is None) == (study is None)
    assert model.game == (study or kept).game


def the_file_holds_the_same_games(program, reference, rows):
    entries = {entry.id: entry for entry in statistics.recent(program.history, count=10_000)}
    assert set(entries) == {kept.id for kept in reference.games if kept.begun}
    for kept in reference.games:
        if kept.begun:
            entry, row = entries[kept.id], rows[kept.id]
            assert (entry.outcome, entry.counts) == (kept.outcome, kept.counts)
            assert (row["cursor"], row["aided"]) == (kept.game.cursor, kept.aided)


def the_file_holds_the_same_lines(program, kept):
    lines = [tuple(line) for line in statistics.lines(program.history, kept.id)]
    assert lines[0] == words(kept.game.moves)
    expected = {kept.game.moves, (kept.win or kept.game).moves, *kept.aside}
    assert set(lines) == set(map(words, expected))


def the_statistics_are_the_same(model, reference):
    assert set(
        model.storage.ask(statistics.summaries, clock.today())
    ) == reference_statistics.summaries(reference)


def only_aided_differs(before, after):
    assert {**before, "aided": after["aided"]} == after
    assert after["aided"] >= before["aided"]


def ended_games_stay(before, after, played):
    """But for the one that the player has returned to. Even in that, a win stays.

    A daily game's loss goes when the clock is set back, which the reference model checks.
    """
    for number, row in before.items():
        forgiven = row["daily"] and after.get(number, row)["open"]
        if not row["open"] and number != played and not forgiven:
            only_aided_differs(row, after[number])
        if row["win_moves"] is not None:
            assert _win(row) == _win(after[number])


def _win(row):
    figures = ("win_moves", "win_seconds", "ended", "open", "aided", "counts")
    return row["winning_line"] or row["moves"], [row[name] for name in figures]
