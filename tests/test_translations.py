import re
import shutil
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator

from pardon_qt.engine.game import GAMES
from pardon_qt.engine.text import Text
from pardon_qt.ui.words import brief, say
from scripts.translate import update
from tests.helpers import ROOT, card

FOLDER = ROOT / "resources" / "translations"
LANGUAGES = ["en", "de", "it"]


def messages(file):
    found = {}
    for message in ElementTree.parse(file).iter("message"):
        translation = message.find("translation")
        forms = [form.text for form in translation] or [translation.text]
        found[message.findtext("source")] = None if translation.get("type") else forms
    return found


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    folder = shutil.copytree(FOLDER, tmp_path_factory.mktemp("t"), dirs_exist_ok=True)
    update(folder)
    return folder


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_translation_is_missing_or_stale(code, fresh):
    assert messages(FOLDER / f"{code}.ts") == messages(fresh / f"{code}.ts")
    compiled = QTranslator()
    assert compiled.load(str(FOLDER / f"{code}.qm"))
    for source, forms in messages(FOLDER / f"{code}.ts").items():
        assert forms, source
        for count, form in enumerate(forms, 1):
            assert compiled.translate("", source, None, count if "%n" in source else -1) == form
            fields = r"{\w+|%n"
            assert set(re.findall(fields, form)) == set(re.findall(fields, source)), source


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_pages_have_the_same_parts_in_every_language(game):
    pages = [(ROOT / f"resources/rules/{c}/{game}.md").read_text("utf-8") for c in LANGUAGES]
    assert len({(page.count("\n\n"), page.count("\n- ")) for page in pages}) == 1
    assert len(set(pages)) == len(LANGUAGES)


def test_an_italian_card_has_its_article(qapp):
    italian = QTranslator()
    italian.load(str(FOLDER / "it.qm"))
    qapp.installTranslator(italian)
    try:
        misfit = Text("the {card} does not go on the {below}", card=card("8H"), below=card("KS"))
        assert say(misfit) == "l’otto di cuori non va sul re di picche"
        assert brief(misfit) == "l’8♥ non va sul K♠"
        covered = Text("the {card} is covered", card=card("QD"))
        assert say(covered) == "la donna di quadri è coperta"
    finally:
        qapp.removeTranslator(italian)
    assert not re.search(r"la carta {", (FOLDER / "it.ts").read_text("utf-8"))
