"""Runs a maker's Python: the same way on the command line, on the desktop and in a page."""
