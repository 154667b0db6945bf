"""Small SVG decks, in which each card is a rectangle of its own colour."""

import gzip

from pardon_qt.engine.cards import Card

RANKS = [*range(1, 11), "jack", "queen", "king"]
BACK = "#123456"


def colour(card):
    return f"#{card.rank * 16:02x}{card.suit * 64:02x}80"


def name_of(card, naming):
    return naming.format(rank=RANKS[card.rank - 1], suit=card.suit.name.lower()[:-1])


def drawing(naming="{rank}_{suit}", height=150, back="", before=""):
    """`back` is drawn over the back, and `before` stands before the root element."""
    parts = [f'<g id="back"><rect width="100" height="{height}" fill="{BACK}"/>{back}</g>']
    for card in map(Card, range(52)):
        name = name_of(card, naming)
        parts.append(f'<rect id="{name}" width="100" height="{height}" fill="{colour(card)}"/>')
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return "\n".join([f'{before}<svg {spaces} width="100" height="{height}">', *parts, "</svg>"])


def write_deck(path, content=None):
    content = drawing() if content is None else content
    data = content.encode() if isinstance(content, str) else content
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(data, 1) if path.suffix == ".svgz" else data)
    return str(path)


def endless():
    """A small file whose back takes minutes to draw."""
    noise = '<filter id="f"><feTurbulence numOctaves="9999999" baseFrequency=".1"/></filter>'
    return drawing(back=f'{noise}<rect width="100" height="150" filter="url(#f)"/>')


def nested():
    """A small file whose back has a billion parts."""
    parts = ['<rect id="n0" width="9" height="9"/>']
    for n in range(9):
        parts += f'<g id="n{n + 1}">', f'<use xlink:href="#n{n}"/>' * 10, "</g>"
    return drawing(back="".join(parts))
