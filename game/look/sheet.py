"""Reads a maker's sheet, and writes the labelled template."""

from game.look.look import NO_LOOK, Look, Picture


def read_sheet(content: bytes) -> tuple[Picture, ...]:
    """The cells that are drawn, sorted by name. A fault raises `LookError`."""
    raise NotImplementedError


def write_sheet(look: Look = NO_LOOK) -> bytes:
    """The template as a PNG file, with the look's pictures in their cells."""
    raise NotImplementedError
