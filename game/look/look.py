"""A look: the pictures and words that a pack shows in place of ours."""

from typing import NamedTuple


class Picture(NamedTuple):
    name: str  # of its cell on the sheet
    width: int
    height: int
    pixels: bytes  # RGBA, row by row. Each pixel is opaque or all zeros


class Look(NamedTuple):
    pictures: tuple[Picture, ...] = ()  # only the cells that are drawn, sorted by name
    words: tuple[tuple[str, str], ...] = ()  # a noun of ours and the maker's, sorted


NO_LOOK = Look()
