"""Colours and fonts that follow the desktop's."""

from PySide6.QtGui import QColor, QFont, QPalette


def mix(colour: QColor, other: QColor, share: float) -> QColor:
    """`colour`, with a share of the other."""
    return QColor.fromRgbF(
        colour.redF() + (other.redF() - colour.redF()) * share,
        colour.greenF() + (other.greenF() - colour.greenF()) * share,
        colour.blueF() + (other.blueF() - colour.blueF()) * share,
    )


def css(colour: QColor) -> str:
    return colour.name(QColor.NameFormat.HexArgb)


def is_dark(palette: QPalette) -> bool:
    return palette.base().color().lightness() < 128


def accent(palette: QPalette) -> QColor:
    return QColor("#6fd3a0" if is_dark(palette) else "#1c7549")


def quiet(palette: QPalette) -> QColor:
    """The colour of less important text."""
    return mix(palette.text().color(), palette.base().color(), 0.35)


def scaled(font: QFont, times: float, bold: bool = False) -> QFont:
    font = QFont(font)
    font.setPointSizeF(font.pointSizeF() * times)
    font.setBold(bold)
    return font
