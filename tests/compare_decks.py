"""Compares each installed deck of KPat and Aisleriot with librsvg's drawing, card by card.

    python -m tests.compare_decks FOLDER [--download dist/pardon-qt] [--only WORD ...]

It needs rsvg-convert. FOLDER gets a contact sheet of each deck, with librsvg's cards below ours,
and keeps librsvg's cards for the next run. The status is 1 if a deck is refused or a card differs.

Look at the sheets of those that differ. Asked for one card, librsvg 2.54 leaves out some of the
parts that it links to, such as the ornaments of Ancient Egyptians, Jolly Royal and Oxygen Air.
"""

import argparse
import gzip
import re
import subprocess
import sys
import time
from pathlib import Path

from PySide6.QtCore import QEventLoop, QRect, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from pardon_qt.engine.cards import DECK
from pardon_qt.model.settings.options import Options
from pardon_qt.ui.art.chosen import DeckLoader, deck_of
from pardon_qt.ui.art.installed import installed_decks
from pardon_qt.ui.art.svg_deck import _card_in
from tests.decks import name_of

MOST_DIFFERENCE = 8  # the mean over a card's pixels and colours, of 255
WIDTH, HEIGHT = 60, 90


def rsvg_convert(data, name, height):
    command = ["rsvg-convert", "--unlimited", "-a", "-h", str(height), "-i", name]
    return subprocess.run(command, input=data, capture_output=True).stdout


def by_librsvg(path, folder):
    data = Path(path).read_bytes()
    data = gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data
    # librsvg finds no size for a card that is a bare picture, so each gets a clear rectangle.
    framed = rb'<g id=\2><rect\1\3 fill-opacity="0"/><image\1\3/></g>'
    data = re.sub(rb'<image([^>]*?)\sid=("[^"]+")([^>]*)/>', framed, data)
    naming = "{suit}_{rank}" if b'"club_1"' in data else "{rank}_{suit}"
    folder.mkdir(parents=True, exist_ok=True)
    for side in (*DECK, None):
        name = "back" if side is None else name_of(side, naming)
        if not (file := folder / f"{name}.png").exists():
            png = rsvg_convert(data, name, 400)
            # librsvg takes some cards for far larger than they are, and so draws them too small.
            if 0 < (height := _card_in(png).height()) < 250:
                png = rsvg_convert(data, name, 400 * 250 // height)
            file.write_bytes(png)
        yield name, _card_in(file.read_bytes())


def shrunk(image, width, height):
    modes = Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    return image.scaled(width, height, *modes)


def difference(*images):
    small = [shrunk(image, 20, 30) for image in images]
    ours, theirs = (bytes(image.constBits()) for image in small)
    return sum(abs(a - b) for a, b in zip(ours, theirs, strict=True)) / len(ours)


def compare(path, title, folder):
    loader, loop, start = DeckLoader(None), QEventLoop(), time.monotonic()
    loader.finished.connect(loop.quit)
    loader.load(path)
    loop.exec()
    seconds = time.monotonic() - start
    if loader.fault:
        print(loader.fault)
        return False
    sheet = QImage(14 * WIDTH, 8 * HEIGHT, QImage.Format.Format_RGB32)
    sheet.fill("darkgreen")
    differences = {}
    drawn = deck_of(Options(deck=path)).sides.values()
    pairs = zip(drawn, by_librsvg(path, folder / title), strict=True)
    with QPainter(sheet) as painter:
        for n, (ours, (name, theirs)) in enumerate(pairs):
            differences[name] = 255 if theirs.isNull() else difference(ours, theirs)
            for row, image in ((n // 14, ours), (n // 14 + 4, theirs)):
                place = QRect(n % 14 * WIDTH, row * HEIGHT, WIDTH - 2, HEIGHT - 2)
                painter.drawImage(place, shrunk(image, place.width(), place.height()))
    sheet.save(str(folder / f"{title}.png"))
    unlike = [name for name, value in differences.items() if value > MOST_DIFFERENCE]
    worst = max(differences.values())
    print(f"{title}: {seconds:.1f} s, worst {worst:.1f}, {len(unlike)} differ", *unlike[:4])
    return not unlike


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("--download", type=Path, help="let this bundle draw the decks")
    parser.add_argument("--only", nargs="+", default=[""], help="words of the decks' names")
    args = parser.parse_args()
    _application = QGuiApplication(["compare", "-platform", "offscreen"])
    if args.download:
        sys.frozen, sys.executable = True, str(args.download.absolute() / "pardon-qt")
    decks = [deck for deck in installed_decks("en").items() if any(w in deck[1] for w in args.only)]
    alike = [compare(path, title, args.folder) for path, title in decks]
    print(f"{sum(alike)} of {len(alike)} decks are drawn alike.")
    return not (alike and all(alike))


if __name__ == "__main__":
    sys.exit(main())
