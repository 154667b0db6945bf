"""The figures that the reference model's games add up to."""

from datetime import timedelta

from pardon_qt.store.statistics import Summary


def summaries(reference):
    rows = {_row(kept) for kept in reference.games if kept.counts}
    return {_summary(reference, row) for row in rows}


def _row(kept):
    return kept.name, kept.game.rules.difficulty


def _summary(reference, row):
    games = [kept for kept in reference.games if kept.counts and _row(kept) == row]
    won = sum(kept.outcome == "won" for kept in games)
    lost = sum(kept.outcome == "lost" for kept in games)
    never_lost = [kept for kept in games if kept.win and not kept.reopened]
    first_tries = [kept for kept in never_lost if not kept.repeated]
    streak = best_streak = 0
    for kept in reference.results:
        if kept in games:
            streak = streak + 1 if kept in never_lost else 0
            best_streak = max(best_streak, streak)
    return Summary(
        *row,
        played=len(games),
        won=won,
        lost=lost,
        unaided=sum(not kept.aided for kept in never_lost),
        win_rate=round(won / (won + lost), 4) if won else 0,
        current_streak=streak,
        best_streak=best_streak,
        best_seconds=min((kept.win_seconds for kept in first_tries), default=None),
        fewest_moves=min((kept.win.cursor for kept in first_tries), default=None),
        daily_streak=_daily_streak(never_lost, reference.today) if row[1] == "normal" else None,
    )


def _daily_streak(wins, today):
    """Today's deal may still be open."""
    days = {kept.daily for kept in wins if kept.daily == kept.begun}
    streak, day = 0, today if today in days else today - timedelta(1)
    while day in days:
        streak, day = streak + 1, day - timedelta(1)
    return streak
