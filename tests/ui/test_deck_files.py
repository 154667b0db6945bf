import gzip
from base64 import b64encode
from pathlib import Path

import pytest
from PySide6.QtCore import QSizeF
from PySide6.QtGui import QImage

from pardon_qt.engine.cards import Card
from pardon_qt.model.problems import Problems
from pardon_qt.model.settings.options import Options
from pardon_qt.model.settings.settings import Settings
from pardon_qt.ui.art import installed, svg_file
from pardon_qt.ui.art.chosen import deck_fault, deck_of
from pardon_qt.ui.art.deck import PAPER
from pardon_qt.ui.table.cards import CardPictures
from tests.decks import BACK, colour, drawing, write_deck
from tests.helpers import card

pytestmark = pytest.mark.usefixtures("qapp")
PACKED = gzip.compress(drawing().encode())


def picture(side, **options):
    return CardPictures(deck_of(Options(**options)), QSizeF(40, 60), 1).side(side).toImage()


def middle(path, side=None):
    return picture(side, deck=path).pixelColor(20, 30).name()


@pytest.mark.parametrize("name", ["deck.svg", "deck.svgz"])
@pytest.mark.parametrize("naming", ["{rank}_{suit}", "{suit}_{rank}"])
def test_each_card_gets_its_own_picture(tmp_path, name, naming):
    path = write_deck(tmp_path / name, drawing(naming, height=73))
    assert deck_of(Options(deck=path)).proportion == pytest.approx(0.73)
    assert middle(path) == BACK
    assert all(middle(path, each) == colour(each) for each in map(Card, range(52)))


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
    "nested too deeply": [drawing(back="<g>" * 200 + "</g>" * 200)],
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_bad_file_is_refused_by_name(tmp_path, cause):
    for number, content in enumerate(FAULTS[cause]):
        path = write_deck(tmp_path / f"{number}.svg", content)
        assert cause in str(deck_fault(path))
        assert path in str(deck_fault(path))
        assert deck_of(Options(deck=path)) == deck_of(Options())


def test_what_is_no_file_is_refused(tmp_path):
    for path in (tmp_path, tmp_path / "gone.svg", "a\0b"):
        assert "no such file" in str(deck_fault(str(path)))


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
    assert "over 50 MB" in str(deck_fault(write_deck(tmp_path / "large.svg", large)))


@pytest.mark.qt_log_ignore("Image filename is empty", extend=True)
def test_a_deck_shows_its_own_pictures_and_reads_no_other_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    red = QImage(4, 4, QImage.Format.Format_RGB32)
    red.fill("red")
    for name in ("red.png", "#red.png"):
        assert red.save(name)
    Path("red.css").write_text("rect { fill: red }")

    def image(link):
        return drawing(back=f'<image width="100" height="150" xlink:href="{link}"/>')

    def embedded(data):
        return image(f"data:image/png;base64,{b64encode(data).decode()}")

    assert middle(write_deck(tmp_path / "own.svg", embedded(Path("red.png").read_bytes()))) == (
        "#ff0000"
    )
    outside = image(tmp_path / "red.png")
    linked = [
        outside,
        image("#red.png"),
        embedded(outside.encode()),
        drawing(before='<?xml-stylesheet type="text/css" href="red.css"?>'),
    ]
    for number, content in enumerate(linked):
        path = write_deck(tmp_path / f"{number}.svg", content)
        assert b"href" not in svg_file.read_svg(Path(path))
        assert middle(path) == BACK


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
        cards = map(Card, range(52))
        return {c.rank for c in cards if picture(c, language=language) != picture(c, language="en")}

    assert (changed("de"), changed("it")) == ({11, 12}, set())


@pytest.mark.no_qt_log
def test_a_part_that_contains_itself_is_refused(tmp_path):
    path = write_deck(tmp_path / "loop.svg", drawing(back='<use xlink:href="#back"/>'))
    assert "cannot be drawn" in str(deck_fault(path))


def test_a_card_without_a_ground_hides_what_it_lies_on(tmp_path):
    hollow = drawing().replace(f'fill="{BACK}"', f'fill="none" stroke="{BACK}"')
    assert middle(write_deck(tmp_path / "hollow.svg", hollow)) == PAPER.name()
