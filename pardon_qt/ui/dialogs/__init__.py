"""The dialogs that commands open. Each takes the window and the session."""

from .deal import DealDialog
from .options import OptionsDialog
from .pages import AboutPage, KeysPage, RulesPage
from .statistics import StatisticsDialog
from .wish import WishDialog

__all__ = [
    "AboutPage",
    "DealDialog",
    "KeysPage",
    "OptionsDialog",
    "RulesPage",
    "StatisticsDialog",
    "WishDialog",
]
