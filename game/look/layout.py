"""Where each cell lies on the sheet. Makers keep their sheets, so no cell may ever move."""

from itertools import groupby

from game.look.cells import CELLS, SECOND

MARGIN, TOP = 8, 50  # px; the instructions are at the top
COLUMN, COLUMNS = 72, 7
HEADING, LABEL, GAP = 20, 13, 4  # heights, and the space round a cell
WIDTH = 2 * MARGIN + COLUMNS * COLUMN
SWATCH = MARGIN + 4, 38  # the middle of the patch whose colour means clear

Place = tuple[int, int]


def _lay_out() -> tuple[dict[str, Place], dict[str, int], int]:
    """A picture takes as many columns as it needs for its frames and ours beside them."""
    places, headings, bottom = {}, {}, TOP
    for section, cells in groupby(CELLS, lambda cell: cell.section):
        headings[section] = bottom
        top, column = bottom + HEADING, 0
        for _, group in groupby(cells, lambda cell: cell.name.removesuffix(SECOND)):
            frames = list(group)
            step = frames[0].width + GAP
            span = -(-step * (len(frames) + 1) // COLUMN)
            if column + span > COLUMNS:
                top, column = bottom, 0
            for number, cell in enumerate(frames):
                places[cell.name] = MARGIN + column * COLUMN + number * step, top + LABEL
            column += span
            bottom = max(bottom, top + LABEL + frames[0].height + GAP)
    return places, headings, bottom + GAP


# The top left corner of each cell, the top of each heading, and the sheet's height.
PLACES, HEADINGS, HEIGHT = _lay_out()
