"""The dialogs that commands open. Each takes the window and the session."""

from .deal import DealDialog
from .pages import AboutPage, KeysPage, RulesPage
from .wish import WishDialog

__all__ = ["AboutPage", "DealDialog", "KeysPage", "RulesPage", "WishDialog"]
