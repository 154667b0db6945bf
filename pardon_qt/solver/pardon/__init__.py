"""The solver and the coach of Pardon!"""
