"""Opens every dialog, banner and panel in turn, and finds text that is cut."""

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QScrollArea, QWidget

from pardon_qt.solver.answers import Advice, Findings, Slip
from pardon_qt.solver.habits import HABITS
from pardon_qt.ui.widgets.controls import Choice
from pardon_qt.ui.widgets.pills import Pill, Pills
from pardon_qt.ui.words import say, tr
from tests.helpers import case, deal
from tests.ui.test_review import open_review

DIALOGS = ("learn", "options", "calendar", "statistics", "deal_number", "real_cards")
PAGES = ("rules", "keys", "about", "wish")


def dialogs(player):
    """Gives a name each time that there is something new to see."""
    player.start(deal("pardon", 1))
    player.model.play(player.game.position.moves[0])
    player.start(deal("pardon", 2))  # which gives the statistics a lost game
    for name in DIALOGS + PAGES:
        getattr(player.window.menu_actions, name).trigger()
        player.follow_focus()
        dialog = player.dialog
        yield name
        if name == "options":
            player.pick(dialog.games["canfield"].difficulty, tr("Custom"))
        if name in ("options", "learn"):
            for number, tab in enumerate(dialog.findChild(Pills).findChildren(Pill)[1:], 2):
                tab.click()
                yield f"{name} {number}"
        if name == "statistics":
            dialog.findChild(QScrollArea).ensureWidgetVisible(dialog.lists)
            yield "recent games"
            player.button(tr("&Reset…").replace("&", ""))
            yield "reset"
            player.dialog.reject()
        if name == "real_cards":
            player.keys(*"7h 7h")
            yield "real cards with a fault"
        if name == "learn":
            player.button("Canfield")
            player.button(say(HABITS["canfield"][0].name))
            yield "habit"
            player.button(tr("Back"))
            next(
                b for b in dialog.findChildren(Pill) if b.isVisible() and " 1:" in b.text()
            ).click()
            yield "level"
        dialog.reject()
        player.follow_focus()


def tables(player):
    """The same for the window. It needs the fake solver."""
    player.session.start(deal("pardon", 1))
    yield "welcome"
    for name in ("pardon: stuck", "canfield: lost", "pardon: won"):
        player.start(case(name))
        yield name
    game, habit = case("pardon: won"), HABITS["pardon"][0]
    reason = habit.text  # as long as a real one
    for won in (case("canfield: won"), game):
        player.start(won.seek(2))
        player.model.advisor.hinted_again.emit(Advice(won.moves[2:10], None, reason))
        yield f"second hint in {won.rules.game}"
    played, better = game.moves[0], game.moves[:4]
    slip = Slip(0, played, better, 0.2, habit, reason, (played.card,), until=3)
    open_review(player, game, Findings([], None, [slip, slip], skill=36))
    yield "review"
    player.window.review.sheet.again.click()
    yield "second try"
    player.model.shown.close_study()
    player.window.menu_actions.accessory.trigger()
    player.window.resize(player.window.minimumSize())
    player.start(case("pardon: stuck"))
    yield "accessory"
    player.window.menu_actions.accessory.trigger()


def front(player):
    for _ in range(3):  # Each round lays out one more level of widgets.
        QApplication.processEvents()
    return player.dialog or player.window


def cut_texts(window):
    """The texts that lack room, are covered or reach too far. Only scrolling down is allowed."""
    kinds = QLabel | QPushButton | Choice
    shown = (w for w in window.findChildren(QWidget) if isinstance(w, kinds) and w.isVisible())
    texts = {w: w.currentText() if isinstance(w, Choice) else w.text() for w in shown}
    return [text for w, text in texts.items() if text and not (_has_room(w) and _is_inside(w))]


def _has_room(widget):
    others = (each for each in widget.parentWidget().children() if isinstance(each, QWidget))
    shown = (each for each in others if each.isVisible() and not each.isWindow())
    if any(each is not widget and each.geometry().intersects(widget.geometry()) for each in shown):
        return False
    if isinstance(widget, QLabel) and widget.wordWrap():
        word = max(map(widget.fontMetrics().horizontalAdvance, widget.text().split()))
        return widget.width() >= word and widget.height() >= widget.heightForWidth(widget.width())
    if isinstance(widget, QPushButton) and widget.minimumSize() == widget.maximumSize():
        return widget.width() >= widget.fontMetrics().horizontalAdvance(widget.text())
    least = widget.minimumSizeHint()
    return widget.width() >= least.width() and widget.height() >= least.height()


def _is_inside(widget):
    holder = widget
    while not holder.isWindow():
        holder = holder.parentWidget()
        if isinstance(area := holder.parentWidget(), QScrollArea):
            return area.horizontalScrollBar().maximum() == 0
        place = QRect(widget.mapTo(holder, widget.rect().topLeft()), widget.size())
        if not holder.rect().contains(place):
            return False
    return True
