"""Platformer physics that knows no game."""
