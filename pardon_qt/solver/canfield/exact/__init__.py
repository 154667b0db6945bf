"""The solver of Canfield. It knows every card, and proves a loss."""
