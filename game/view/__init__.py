"""Turns the world into a draw list."""
