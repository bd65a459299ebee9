"""Undoes the filters of a PNG file quickly, for pictures that are mostly flat colour.

A filter stores each byte as its difference from a prediction. pypng adds these up a byte at a
time, which takes seconds for an enlarged sheet. In pixel art nearly every difference is zero, so
this visits only the edges and copies what lies between them.
"""

import re

import png

SUB, UP, PAETH = 1, 2, 4  # predict from the left; from above; from those or the upper left

_BYTES = [bytes([value]) for value in range(256)]
_ONE_UNLESS_ZERO = bytes([0] + [1] * 255)


class PixelArtReader(png.Reader):  # type: ignore[misc]
    def undo_filter(self, kind: int, line: bytearray, previous: bytearray | None) -> object:
        if kind not in (SUB, UP, PAETH):
            return super().undo_filter(kind, line, previous)
        # With nothing above, Paeth predicts from the left.
        above = previous if previous and kind != SUB else bytearray(len(line))
        if line == bytes(len(line)):
            return above[:]
        if kind == UP:
            return _undo_up(line, above)
        step = max(1, self.psize)  # bytes from one pixel to the next
        for channel in range(step):
            line[channel::step] = _undo_paeth(line[channel::step], above[channel::step])
        return line


def _undo_up(differences: bytearray, above: bytearray) -> bytearray:
    row = above[:]
    for at in _where_not_zero(differences):
        row[at] = (row[at] + differences[at]) & 255
    return row


def _undo_paeth(differences: bytearray, above: bytearray) -> bytearray:
    """For one channel. A byte repeats its left unless it has a difference, or `above` changes."""
    if differences == bytes(len(differences)):
        return above
    corners = b"\0" + above[:-1]
    edges = int.from_bytes(differences) | (int.from_bytes(above) ^ int.from_bytes(corners))
    row, left = bytearray(), 0
    for at in _where_not_zero(edges.to_bytes(len(above))):
        row += _BYTES[left] * (at - len(row))
        up, corner = above[at], corners[at]
        # Whichever of the three is nearest to left + up - corner.
        from_left, from_up = abs(up - corner), abs(left - corner)
        from_corner = abs(left + up - 2 * corner)
        if from_left > from_up or from_left > from_corner:
            left = up if from_up <= from_corner else corner
        left = (left + differences[at]) & 255
        row.append(left)
    return row.ljust(len(above), _BYTES[left])


def _where_not_zero(values: bytes | bytearray) -> list[int]:
    # A pattern that is one literal byte is searched for several times faster than "[^\0]".
    return [found.start() for found in re.finditer(b"\1", values.translate(_ONE_UNLESS_ZERO))]
