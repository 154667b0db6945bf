import os
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QSizeF

from pardon_qt.engine.cards import DECK
from pardon_qt.model import log
from pardon_qt.ui.art.deck import Deck
from pardon_qt.ui.table import card_cache
from pardon_qt.ui.table.cards import CardPictures

pytestmark = pytest.mark.usefixtures("qapp")

LOOK = {"deck": Deck(), "size": QSizeF(41, 60), "ratio": 1.25}


def sides(pictures):
    pixmaps = map(pictures.side, (*DECK, None))
    return [(pixmap.toImage(), pixmap.devicePixelRatio()) for pixmap in pixmaps]


@pytest.fixture
def is_drawn(monkeypatch):
    """Whether a deck's pictures have to be drawn."""

    def is_drawn(**changes):
        painted = []
        with monkeypatch.context() as patch:
            patch.setattr(Deck, "paint_side", lambda *_: painted.append(True))
            CardPictures(**LOOK | changes).side(DECK[0])
        return bool(painted)

    return is_drawn


def test_kept_cards_come_back_to_the_pixel_and_are_not_written_again(home, is_drawn):
    drawn = CardPictures(**LOOK)
    drawn.keep()
    (file,) = home.iterdir()
    os.utime(file, (1, 1))
    kept = CardPictures(**LOOK)
    kept.keep()
    assert not is_drawn()
    assert sides(kept) == sides(drawn)
    assert file.stat().st_mtime == 1


@pytest.mark.parametrize(
    "change",
    [{"deck": Deck(four_colours=True)}, {"size": QSizeF(40.9, 60)}, {"ratio": 1.245}],
    ids=["deck", "size", "ratio"],
)
def test_another_look_is_drawn(is_drawn, change):
    CardPictures(**LOOK).keep()
    assert is_drawn(**change)
    CardPictures(**LOOK | change).keep()
    assert not is_drawn(**change)


def test_only_the_last_two_looks_are_kept(home, is_drawn):
    for ratio in (1, 2, 3):
        for file in home.glob("*"):
            os.utime(file, (0, file.stat().st_mtime - 10))
        CardPictures(**LOOK | {"ratio": ratio}).keep()
    assert [is_drawn(ratio=ratio) for ratio in (1, 2, 3)] == [True, False, False]


def test_the_table_keeps_its_first_size_and_its_last(player, is_drawn):
    sizes = [player.scene.pictures.size]
    for width in (900, 700):
        player.window.resize(width, 500)
        player.qtbot.waitUntil(lambda: player.scene.pictures.size not in sizes)
        sizes.append(player.scene.pictures.size)
    player.scene.keep_pictures()
    look = {"deck": player.scene.pictures.deck, "ratio": player.scene.pictures.ratio}
    assert [is_drawn(size=size, **look) for size in sizes] == [False, True, False]


@pytest.mark.parametrize(
    ("name", "value"), [("__version__", "99"), ("_last_edit_of_the_art", lambda: 1)]
)
def test_the_cards_of_other_code_are_not_taken(monkeypatch, is_drawn, name, value):
    CardPictures(**LOOK).keep()
    monkeypatch.setattr(card_cache, name, value)
    assert is_drawn()


@pytest.mark.parametrize(
    "damage",
    [
        lambda _: b"",
        lambda _: bytes(4),
        lambda data: data[:20000],
        lambda data: data[:9000] + b"oops" + data[9004:],
    ],
    ids=["empty", "a true checksum of nothing", "cut", "changed"],
)
def test_a_damaged_file_is_passed_over_and_mended(home, is_drawn, damage):
    CardPictures(**LOOK).keep()
    (file,) = home.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert is_drawn()
    CardPictures(**LOOK).keep()
    assert not is_drawn()


def test_without_a_place_for_the_file_the_cards_are_drawn(home, is_drawn):
    home.write_text("a file in the way")
    CardPictures(**LOOK).keep()
    assert is_drawn()


def test_a_deck_that_is_not_ours_is_not_kept(home):
    class Foreign(Deck):
        pass

    CardPictures(**LOOK | {"deck": Foreign()}).keep()
    assert not home.exists()


def test_cache_and_log_leave_a_nearly_full_disk_to_the_history(home, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=3_000_000))
    CardPictures(**LOOK).keep()
    log.write("an error")
    assert not list(home.iterdir())


def test_a_failed_write_leaves_no_file(home, monkeypatch):
    def write_half(path, data, write=Path.write_bytes):
        write(path, data[: len(data) // 2])
        raise OSError("the quota is used up")

    monkeypatch.setattr(Path, "write_bytes", write_half)
    monkeypatch.setattr("logging.StreamHandler.emit", lambda *_: None)
    CardPictures(**LOOK).keep()
    log.write("an error")
    assert not list(home.iterdir())
