"""The deck that the options ask for. QtSvg is imported only when they name a file."""

from __future__ import annotations

from ...engine.text import Text
from ...model.settings.options import Options
from ..i18n import language_code
from .deck import Deck
from .glyphs import ENGLISH_COURTS, GERMAN_COURTS


def deck_of(options: Options) -> Deck:
    """Ours stands in for a file that cannot be used."""
    if options.deck:
        from .svg_deck import Sheet, SvgDeck, sheet_at

        if isinstance(sheet := sheet_at(options.deck), Sheet):
            return SvgDeck(sheet=sheet)
    courts = GERMAN_COURTS if language_code(options.language) == "de" else ENGLISH_COURTS
    return Deck(options.face == "large", options.four_colours, options.back, courts)


def deck_fault(path: str, afresh: bool = False) -> Text | None:
    """Why a file cannot be played with. `afresh` reads it again, as it may have been mended."""
    if not path:
        return None
    from .svg_deck import sheet_at

    if afresh:
        sheet_at.cache_clear()
    if isinstance(reason := sheet_at(path), Text):
        return Text("the deck {file} cannot be used: {reason}", file=path, reason=reason)
    return None
