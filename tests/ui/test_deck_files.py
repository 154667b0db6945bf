import gzip
import os
import sys
from base64 import b64encode
from functools import partial
from pathlib import Path
from xml.etree.ElementTree import tostring

import pytest
from PySide6.QtCore import QBuffer, QEventLoop, QSizeF
from PySide6.QtGui import QImage

from pardon_qt.decks import svg_file
from pardon_qt.decks.protocol import Request
from pardon_qt.engine.cards import Card
from pardon_qt.engine.text import Refused
from pardon_qt.model.problems import Problems
from pardon_qt.model.settings.options import Options
from pardon_qt.model.settings.settings import Settings
from pardon_qt.ui.art import installed, svg_deck
from pardon_qt.ui.art.chosen import DeckLoader, deck_of
from pardon_qt.ui.art.deck import PAPER
from pardon_qt.ui.table.cards import CardPictures
from tests.decks import BACK, colour, drawing, endless, nested, write_deck
from tests.helpers import ROOT, card

pytestmark = pytest.mark.usefixtures("qapp")
PACKED = gzip.compress(drawing().encode())


def load(path):
    """The deck and the fault, once the drawing has ended."""
    loader, loop = DeckLoader(None), QEventLoop()
    loader.finished.connect(loop.quit)
    loader.load(str(path))
    if loader.drawing:
        loop.exec()
    return deck_of(Options(deck=str(path))), loader.fault


def deck_fault(path):
    return load(path)[1]


def picture(side, deck):
    return CardPictures(deck, QSizeF(40, 60), 1).side(side).toImage()


def image(link):
    return drawing(back=f'<image width="100" height="150" xlink:href="{link}"/>')


def embedded(data):
    return image(f"data:image/png;base64,{b64encode(data).decode()}")


def middle(path):
    return picture(None, load(path)[0]).pixelColor(20, 30).name()


@pytest.mark.parametrize("name", ["deck.svg", "deck.svgz"])
@pytest.mark.parametrize("naming", ["{rank}_{suit}", "{suit}_{rank}"])
def test_each_card_gets_its_own_picture(tmp_path, name, naming):
    path = write_deck(tmp_path / name, drawing(naming, height=73))
    deck, _ = load(path)
    assert deck.proportion == pytest.approx(0.73, abs=0.01)
    assert middle(path) == BACK
    for each in map(Card, range(52)):
        assert picture(each, deck).pixelColor(20, 30).name() == colour(each)


@pytest.mark.parametrize("name", ["deck-clip.svg", "deck-symbol.svg"])
@pytest.mark.soak
def test_clips_and_the_sizes_of_symbols_are_obeyed(name):
    deck, _ = load(ROOT / "tests/data" / name)
    image = picture(card("7H"), deck)
    assert image.pixelColor(20, 36).lightness() < 200
    assert {image.pixelColor(x, y).name() for x, y in ((4, 50), (35, 55), (35, 20))} == {"#ffffff"}


def test_a_card_is_found_in_the_definitions_and_off_the_page_with_what_it_links_to(tmp_path):
    parts = f"""<style>.a {{ fill: url('#b') }}</style><linearGradient id="b" xlink:href="#c"/>
        <linearGradient id="c"><stop stop-color="{BACK}"/></linearGradient>
        <rect id="d" class="a" width="100" height="150"/>
        <defs><g transform="translate(-300 400)"><use id="back" xlink:href="#d"/></g></defs>"""
    content = drawing().replace('"back"', '"rear"').replace("</svg>", f"{parts}</svg>")
    assert middle(write_deck(tmp_path / "far.svg", content)) == BACK


FAULTS = {
    "not an SVG": [b"", b"\x89PNG", "<html/>", '<?xml version="1.0" encoding="odd"?><svg/>'],
    "packed data is damaged": [PACKED[:200], PACKED[:20] + bytes(50) + PACKED[70:]],
    "line 3 is damaged": [drawing().replace("<rect id", "<rect & id", 1)],
    "no cards": [drawing("c{rank}{suit}")],
    f"lacks a card: {card('QH')}": [
        drawing().replace("queen_heart", "joker"),
        drawing().replace('<rect id="queen_heart"', '<g id="queen_heart"'),
    ],
    "lacks the cards' back": [drawing().replace('"back"', '"rear"')],
    "too narrow or too wide": [drawing(height=5), drawing(height=900)],
    "cannot be drawn": [nested()],
    "nested too deeply": [drawing(back="<g>" * 200 + "</g>" * 200)],
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_bad_file_is_refused_by_name(tmp_path, cause):
    for number, content in enumerate(FAULTS[cause]):
        path = write_deck(tmp_path / f"{number}.svg", content)
        deck, fault = load(path)
        assert cause in str(fault)
        assert path in str(fault)
        assert deck == deck_of(Options())


def test_what_is_no_file_is_refused(tmp_path):
    for path in (tmp_path / "gone.svg", "a\0b"):
        assert "no such file" in str(deck_fault(path))
    assert "not an ordinary file" in str(deck_fault(tmp_path))
    if sys.platform != "win32":
        os.mkfifo(tmp_path / "pipe")
        for path in (tmp_path / "pipe", os.devnull):
            assert "not an ordinary file" in str(deck_fault(path))


def test_a_deck_that_takes_too_long_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(svg_deck, "Request", partial(Request, seconds=1))
    assert "too much time" in str(deck_fault(write_deck(tmp_path / "slow.svg", endless())))


@pytest.mark.skipif(sys.platform != "linux", reason="The limit was tried only on Linux.")
@pytest.mark.soak
def test_a_deck_that_takes_too_much_memory_is_refused(tmp_path, monkeypatch):
    image, png = QImage(6000, 6000, QImage.Format.Format_Mono), QBuffer()
    image.fill(0)
    assert image.save(png, "PNG")
    path = write_deck(tmp_path / "big.svg", embedded(png.data().data()))
    with monkeypatch.context() as patch:
        patch.setattr(svg_deck, "Request", partial(Request, memory=250_000_000))
        assert deck_fault(write_deck(tmp_path / "small.svg")) is None
        assert "or memory" in str(deck_fault(path))
    assert deck_fault(path) is None


def test_a_drawing_process_that_cannot_start_is_a_refusal(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    assert "cannot be drawn" in str(deck_fault(write_deck(tmp_path / "deck.svg")))


def test_no_more_than_50_mb_are_unpacked(tmp_path):
    # Unpacking to the end would find the damage there.
    path = write_deck(tmp_path / "big.svg", gzip.compress(b" " * 1_000_000) * 51 + PACKED[:200])
    assert "over 50 MB" in str(deck_fault(path))


def test_entities_work_and_count_towards_the_size(tmp_path, monkeypatch):
    monkeypatch.setattr(svg_file, "MOST_BYTES", 20_000)
    before = f'<!DOCTYPE svg [<!ENTITY ink "{BACK}"><!ENTITY long "{"x" * 1000}">]>'
    small = drawing(before=before, back="<desc>&lt;&amp;</desc>").replace(f'l="{BACK}', 'l="&ink;')
    assert middle(write_deck(tmp_path / "small.svg", small)) == BACK
    large = drawing(before=before, back=f"<desc>{'&long;' * 30}</desc>")
    with pytest.raises(Refused, match="over 50 MB"):
        svg_file.read_svg(Path(write_deck(tmp_path / "large.svg", large)))


@pytest.mark.soak
def test_a_deck_shows_its_own_pictures_and_reads_no_other_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    red = QImage(4, 4, QImage.Format.Format_RGB32)
    red.fill("red")
    for name in ("red.png", "#red.png"):
        assert red.save(name)
    Path("red.css").write_text("rect { fill: red }")

    assert middle(write_deck(tmp_path / "own.svg", embedded(Path("red.png").read_bytes()))) == (
        "#ff0000"
    )
    jpeg = QBuffer()
    assert red.save(jpeg, "JPEG")
    photo = embedded(jpeg.data().data()).replace("image/png", "image/jpeg")
    assert middle(write_deck(tmp_path / "photo.svg", photo)) in ("#fe0000", "#ff0000")
    outside = image(tmp_path / "red.png")
    linked = [
        outside,
        outside.replace("xlink:href", "href"),
        outside.replace("xlink:", "other:").replace("xmlns:xlink", "xmlns:other"),
        image("#red.png"),
        embedded(outside.encode()),
        drawing(before='<?xml-stylesheet type="text/css" href="red.css"?>'),
    ]
    for number, content in enumerate(linked):
        path = write_deck(tmp_path / f"{number}.svg", content)
        assert middle(path) == BACK
        assert b"href" not in tostring(svg_file.read_svg(Path(path)))


@pytest.mark.soak
def test_the_decks_that_are_installed_here_can_be_used():
    decks = installed.installed_decks("en")
    if not decks:
        pytest.skip("neither KPat's nor Aisleriot's decks are installed")
    assert [str(fault) for path in decks if (fault := deck_fault(path))] == []


@pytest.mark.parametrize(
    "path",
    ["", r"C:\New\Träume.SVG", "/a;b#c=%41", "/a ;b", "/'a' ", "/a\nb\u2028", "/\udcff", "file:a"],
    ids=ascii,
)
def test_the_settings_keep_any_path(tmp_path, path):
    problems = Problems()
    Settings(tmp_path / "s.ini", problems).change(Options(deck=path))
    assert Settings(tmp_path / "s.ini", problems).options == Options(deck=path)
    assert not problems.unread


def test_a_path_may_be_typed_into_the_settings(tmp_path):
    (tmp_path / "s.ini").write_text('[Options]\nDeck = "/My;Deck.svg" ; mine\nBack=RED')
    options = Settings(tmp_path / "s.ini", Problems()).options
    assert options == Options(deck="/My;Deck.svg", back="red")


def test_only_jacks_and_queens_change_in_german():
    def changed(language):
        ours, english = (deck_of(Options(language=code)) for code in (language, "en"))
        return {c.rank for c in map(Card, range(52)) if picture(c, ours) != picture(c, english)}

    assert (changed("de"), changed("it")) == ({11, 12}, set())


def test_a_part_that_contains_itself_is_drawn_once(tmp_path):
    path = write_deck(tmp_path / "loop.svg", drawing(back='<use xlink:href="#back"/>'))
    assert middle(path) == BACK


def test_a_card_without_a_ground_hides_what_it_lies_on(tmp_path):
    hollow = drawing().replace(f'fill="{BACK}"', f'fill="none" stroke="{BACK}"')
    assert middle(write_deck(tmp_path / "hollow.svg", hollow)) == PAPER.name()
