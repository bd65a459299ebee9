"""Finds the lanes of moving air in a level: unbroken runs of one kind, along the way it blows."""

import re
from typing import NamedTuple

from game.sim.pieces import CODE
from game.view.draw import Box
from game.view.joins import SIDES

WAYS = {CODE[name]: name for name in ("updraft", "wind_left", "wind_right")}
UPDRAFT, WIND_RIGHT = CODE["updraft"], CODE["wind_right"]
FILL_REACH = 4  # air flows on behind a cluster of things up to this many cells thick

_AIRS = re.escape(bytes(WAYS))
_STOPS_AIR = bytes(CODE[name] for name in ("empty", "ground", "bough", "false_wall", "ice"))
_ANY_AIR = re.compile(b"[%b]" % _AIRS)
_RISING = re.compile(b"%b+" % re.escape(bytes([UPDRAFT])))
_BLOWING = re.compile(b"([%b])\\1*" % re.escape(bytes(WAYS.keys() - {UPDRAFT})))
_THING = re.compile(b"[^%b%b]" % (_AIRS, re.escape(_STOPS_AIR)))


class Lane(NamedTuple):
    code: int
    line: int  # the column of an updraft, or the row of a wind
    first: int  # the topmost or leftmost cell
    end: int  # one past the last cell

    @property
    def cells(self) -> Box:
        if self.code == UPDRAFT:
            return Box(self.line, self.first, 1, self.end - self.first)
        return Box(self.first, self.line, self.end - self.first, 1)


def lanes_in(columns: list[bytes], level: Box, area: Box) -> list[Lane]:
    """The lanes within an area, cut off at its edges. Both boxes are in cells."""
    area = area.intersection(level)
    near = area.inset(-FILL_REACH).intersection(level)
    top, bottom = near.y, near.bottom
    airy = [x for x in range(near.x, near.right) if _ANY_AIR.search(columns[x], top, bottom)]
    if not airy:
        return []
    # Outside these columns, air reaches a thing from one side at most.
    area = area.intersection(area._replace(x=airy[0], width=airy[-1] + 1 - airy[0]))
    filled = []
    for column in range(area.x, area.right):
        cells = bytearray(columns[column][area.y : area.bottom])
        for thing in _THING.finditer(columns[column], area.y, area.bottom):
            cells[thing.start() - area.y] = _air_behind(columns, level, column, thing.start())
        filled.append(bytes(cells))
    rising = [
        Lane(UPDRAFT, column, area.y + run.start(), area.y + run.end())
        for column, cells in enumerate(filled, area.x)
        for run in _RISING.finditer(cells)
    ]
    by_column = b"".join(filled)
    return rising + [
        Lane(run[0][0], row, area.x + run.start(), area.x + run.end())
        for row in range(area.y, area.bottom)
        for run in _BLOWING.finditer(by_column[row - area.y :: area.height])
    ]


def _air_behind(columns: list[bytes], level: Box, column: int, row: int) -> int:
    """A gem or any other thing stands in the air that is on at least two of its sides."""
    found = set()
    for across, down in SIDES:
        for step in range(1, FILL_REACH + 1):
            x, y = column + across * step, row + down * step
            if not level.holds(x, y) or (code := columns[x][y]) in _STOPS_AIR:
                break
            if code in WAYS:
                if code in found:
                    return code
                found.add(code)
                break
    return CODE["empty"]
