"""What levels and runs are usually like, told to the coder. Part of the link format."""

from game.levels.jobs import Steps
from game.levels.links.coder import Coder

GLYPH_BITS = 7  # a glyph is stored as its ASCII code, so a new piece moves no other
LISTED_BITS = 8  # for a map that has a list of names beside it
_OUTSIDE = ord(".")
_JUMP = 16
_CELLS_A_STEP, _HOLDS_A_STEP, _BYTES_A_STEP = 64, 16, 32  # each is a few hundred choices at most

Hold = tuple[int, int]  # buttons, and for how many ticks


def code_columns(coder: Coder, columns: list[bytes], glyph_bits: int) -> Steps[list[bytes]]:
    """A cell is most often like the one to its left, and if not, like the one above."""
    coded: list[bytes] = []
    last = before_last = bytes([_OUTSIDE]) * len(columns[0])
    count = 0
    for column in columns:
        cells = bytearray()
        above = above_left = _OUTSIDE
        for row, cell in enumerate(column):
            left, far_left = last[row], before_last[row]
            below_left = last[min(row + 1, len(last) - 1)]
            shape = above == above_left, above == left, left == below_left, left == far_left
            around = left, above, above_left, below_left
            if coder.choice((("left", shape), (shape, left), (shape, around)), cell == left):
                cell = left
            elif above != left and coder.choice(("above", ("above", left, above)), cell == above):
                cell = above
            else:
                cell = coder.bits(("glyph", ("glyph", left, above)), glyph_bits, cell)
            cells.append(cell)
            above, above_left = cell, left
            if (count := count + 1) % _CELLS_A_STEP == 0:
                yield
        last, before_last = bytes(cells), last
        coded.append(last)
    return coded


def code_holds(coder: Coder, holds: list[Hold], button_bits: int) -> Steps[list[Hold]]:
    """Players fall into patterns, such as letting go of jump and then pressing it again."""
    coded = []
    last = before_last = 0
    for buttons, ticks in holds:
        contexts = "change", ("change", last), ("change", last, before_last)
        buttons = last ^ coder.bits(contexts, button_bits, last ^ buttons)
        ticks = 1 + coder.number(("ticks", ("ticks", buttons & _JUMP)), ticks - 1)
        coded.append((buttons, ticks))
        last, before_last = buttons, last
        if len(coded) % _HOLDS_A_STEP == 0:
            yield
    return coded


def code_text(coder: Coder, text: bytes) -> Steps[bytes]:
    coded = bytearray()
    for byte in text:
        coded.append(coder.bits(("text",), 8, byte))
        if len(coded) % _BYTES_A_STEP == 0:
            yield
    return bytes(coded)
