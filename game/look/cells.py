"""The cells of the sheet, the nouns that a maker may change, and the limits on both."""

from typing import NamedTuple

MAX_COLOURS = 255  # in a whole look, not counting clear
MAX_WORD_LENGTH = 16
MAX_SHEET_BYTES = 2_000_000

WORDS = ("hero", "goal", "berry", "gem", "feather", "seed", "shell", "friend")


class LookError(ValueError):
    """A sheet that cannot be used. The message names the cell, if one is at fault."""


class Cell(NamedTuple):
    name: str
    width: int = 16
    height: int = 16


# Links store a cell's index, so new cells go at the end.
CELLS = (
    Cell("hero"),
    Cell("ground"),
    Cell("goal", 16, 32),
    Cell("snail"),
    Cell("gem"),
    Cell("berry"),
    Cell("spikes"),
    Cell("sky"),
    *(Cell(f"own{number}{frame}") for number in range(1, 13) for frame in ("", ".2")),
)
