"""Runs the whole game on a maker's code. Ledgeling's own site holds none of this package."""
