"""Loads the translations, ours and Qt's, that the options ask for."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from ..model.settings.options import CHOICES
from ..model.settings.settings import Settings
from ..paths import resource


def _locale(chosen: str) -> QLocale:
    return QLocale.system() if chosen == "system" else QLocale(chosen)


@cache
def language_code(chosen: str) -> str:
    """The code of the translation to use for a value of the option `language`."""
    codes = (name.split("-")[0] for name in _locale(chosen).uiLanguages())
    return next((code for code in codes if code in CHOICES["language"]), "en")


class Language(QObject):
    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._chosen = ""
        self._ours, self._qts = QTranslator(self), QTranslator(self)
        settings.changed.connect(self._apply)
        self._apply()

    def _apply(self) -> None:
        if self._chosen == self._settings.options.language:
            return
        self._chosen = self._settings.options.language
        QLocale.setDefault(_locale(self._chosen))
        code = language_code(self._chosen)
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for translator, file in (
            (self._ours, str(resource(f"translations/{code}.qm"))),
            (self._qts, f"{qt_folder}/qtbase_{code}.qm"),
        ):
            QCoreApplication.removeTranslator(translator)
            if translator.load(file):
                QCoreApplication.installTranslator(translator)
