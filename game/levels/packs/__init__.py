"""Packs: levels in order, shipped or made by anyone."""
