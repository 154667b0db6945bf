"""Gives the whole program the text size and the colour scheme that the options ask for."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from ...model.settings.settings import Settings
from ..widgets.style import is_dark, mix
from ..zoom import TEXT_SCALE, text_scale

_SCHEMES = {
    "system": Qt.ColorScheme.Unknown,
    "light": Qt.ColorScheme.Light,
    "dark": Qt.ColorScheme.Dark,
}
_SCHEME = "scheme"  # the application's property that holds the one in use


def own_palette(dark: bool) -> QPalette:
    window, base, ink = map(
        QColor, ("#323634", "#232625", "#f0f2f0") if dark else ("#efefef", "#ffffff", "#000000")
    )
    palette, roles = QPalette(window, window), QPalette.ColorRole
    palette.setColor(roles.Base, base)
    palette.setColor(roles.AlternateBase, window)
    palette.setColor(roles.PlaceholderText, mix(ink, base, 0.45))
    palette.setColor(roles.Highlight, QColor("#1c7549"))
    palette.setColor(roles.HighlightedText, QColor("#ffffff"))
    for role in (roles.Text, roles.WindowText, roles.ButtonText):
        palette.setColor(role, ink)
        palette.setColor(QPalette.ColorGroup.Disabled, role, mix(ink, window, 0.55))
    return palette


class Looks(QObject):
    text_size_changed = Signal()

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        settings.changed.connect(self._apply)
        self._apply()

    def _apply(self) -> None:
        options, application = self._settings.options, QApplication.instance()
        assert application is not None
        if (scale := options.text_size / 100) != text_scale():
            font = QApplication.font()
            font.setPointSizeF(font.pointSizeF() / text_scale() * scale)
            application.setProperty(TEXT_SCALE, scale)
            QApplication.setFont(font)
            self.text_size_changed.emit()
        if options.scheme != (application.property(_SCHEME) or "system"):
            application.setProperty(_SCHEME, options.scheme)
            _take_scheme(options.scheme)


def _take_scheme(scheme: str) -> None:
    """Asks the desktop first. Many on Linux cannot switch, and then our own colours stand in."""
    QApplication.setPalette(QPalette())  # An empty palette brings the desktop's back.
    QApplication.styleHints().setColorScheme(_SCHEMES[scheme])
    if scheme != "system" and is_dark(QApplication.palette()) != (scheme == "dark"):
        QApplication.setPalette(own_palette(scheme == "dark"))
