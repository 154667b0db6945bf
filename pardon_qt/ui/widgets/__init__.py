"""Small widgets that dialogs and panels share."""
