"""Shows what is wired to what: switches to their channels, door to door, and each burr's way."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice, pairwise
from math import ceil, dist, floor
from typing import NamedTuple

from game.physics.grid import Cell, Point
from game.physics.units import TILE_PIXELS
from game.scenes.editor.model.cells import find
from game.scenes.editor.model.content import EditableLevel
from game.scenes.editor.model.doors import doors_of, exits_of
from game.scenes.editor.model.viewport import Viewport
from game.scenes.editor.view.trail import dot_words
from game.sim.burrs import find_burrs
from game.sim.pieces import CODE
from game.sim.properties import CHANNELS
from game.ui import style
from game.view import text
from game.view.atlas import COLOURS
from game.view.draw import Box, DrawList
from game.view.signals import door_poses

CHANNEL_COLOURS = {"red": COLOURS["red"], "green": COLOURS["lime"], "yellow": COLOURS["yellow"]}
DOOR_COLOUR, BURR_COLOUR = COLOURS["lilac"], COLOURS["orange"]
ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}
SEEN = ("pair", "text")  # properties that show without a tag
DOT_GAP = 3  # so close that a wire is not taken for a run's trail
REGION = 128  # pixels; the picture is made again when the view has moved about this far
# A level that has more is shown in part, so that no edit is slow.
MOST_SWITCHES, MOST_GATES, MOST_TRACK, MOST_DOTS, MOST_TAGS = 32, 400, 3000, 800, 80
# Only our own pieces have wires drawn between them.
_WIRED = {CODE[name] for name in ("door", "burr", "track")} | {
    CODE[f"{channel}_{part}"] for channel in CHANNELS for part in ("switch", "gate", "bridge")
}
_ONLY_WIRED = bytes(code * (code in _WIRED) for code in range(256))


class Wire(NamedTuple):
    start: Cell
    end: Cell
    colour: int


def find_wires(content: EditableLevel) -> list[Wire]:
    wires = [wire for channel in CHANNELS for wire in _channel_wires(content, channel)]
    wires += [Wire(door, to, DOOR_COLOUR) for door, to in exits_of(content).items() if door < to]
    return wires + list(_burr_wires(content))


def find_tags(content: EditableLevel) -> dict[Cell, tuple[str, int]]:
    """A short word and its colour, for each lone door and each piece that has been adjusted."""
    tags = {it[:2]: ("+", style.BRIGHT) for it in content.properties if it.name not in SEEN}
    for it in content.properties:
        if it.name in ("direction", "seconds"):
            tags[it[:2]] = ARROWS.get(str(it.value), f"{it.value}s"), style.BRIGHT
    lone = set(doors_of(content)) - exits_of(content).keys()
    return tags | dict.fromkeys(lone, ("?", style.BAD))


def _channel_wires(content: EditableLevel, channel: str) -> set[Wire]:
    """Each switch is joined to its nearest target, and each target to its nearest switch."""
    switches = list(islice(find(content.columns, [CODE[f"{channel}_switch"]]), MOST_SWITCHES))
    if not switches:
        return set()
    blocks = find(content.columns, [CODE[f"{channel}_gate"], CODE[f"{channel}_bridge"]])
    kinds = {cell: content.at(cell) for cell in islice(blocks, MOST_GATES)}
    # Joined blocks need only one wire.
    ends = [
        (column, row)
        for (column, row), kind in kinds.items()
        if kind not in (kinds.get((column - 1, row)), kinds.get((column, row - 1)))
    ]
    ends += [it[:2] for it in content.properties if it[2:] == ("channel", channel)]
    joined = [(_nearest(switches, end), end) for end in ends]
    joined += [(switch, _nearest(ends, switch)) for switch in switches if ends]
    return {Wire(*pair, CHANNEL_COLOURS.get(channel, style.TEXT)) for pair in joined}


def _nearest(cells: Iterable[Cell], to: Cell) -> Cell:
    return min(cells, key=lambda cell: dist(cell, to))


def _burr_wires(content: EditableLevel) -> Iterator[Wire]:
    codes = b"".join(content.columns)
    burr, track = CODE["burr"], CODE["track"]
    if burr not in codes or codes.count(burr) + codes.count(track) > MOST_TRACK:
        return
    for burrs in find_burrs(content.level()):
        route = burrs[0].route
        # An open track's way back is the same line.
        steps = list(pairwise([*route, route[0]]))
        if len(set(route)) < len(route):
            steps = steps[: len(steps) // 2]
        for _, straight in groupby(steps, lambda it: (it[1][0] - it[0][0], it[1][1] - it[0][1])):
            run = list(straight)
            yield Wire(run[0][0], run[-1][1], BURR_COLOUR)


class WiringView:
    def __init__(self) -> None:
        self._content: EditableLevel | None = None
        self._source: object = None
        self.door_poses: dict[Cell, tuple[int, int]] = {}  # each pair in the colour that play gives
        self._wires: list[Wire] = []
        self._tags: dict[Cell, tuple[str, int]] = {}
        self._picture = DrawList()
        self._drawn_for: object = None

    def follow(self, content: EditableLevel) -> None:
        """Most edits touch nothing that is wired, and then nothing is worked out again."""
        if content is self._content:
            return
        self._content = content
        source = content.area, content.properties, b"".join(content.columns).translate(_ONLY_WIRED)
        if source != self._source:
            self._source, self._drawn_for = source, None
            self._wires, self._tags = find_wires(content), find_tags(content)
            self.door_poses = door_poses(content.level()) if doors_of(content) else {}

    def draw(self, picture: DrawList, viewport: Viewport) -> None:
        """From the level's corner."""
        x, y, width, height = viewport.shown
        region = Box(x - x % REGION, y - y % REGION, width + REGION, height + REGION)
        if self._drawn_for != (region, viewport.zoom):
            self._drawn_for = region, viewport.zoom
            self._picture = self._paint(region, viewport.zoom)
        picture.include(self._picture)

    def _paint(self, region: Box, zoom: int) -> DrawList:
        picture, room = DrawList(), MOST_DOTS
        for wire in self._wires:
            dots = list(islice(_dots(wire, region, zoom), room))
            picture.extend(dot_words(dots, wire.colour))
            room -= len(dots)
        tags = (it for it in self._tags.items() if region.holds(it[0][0] * zoom, it[0][1] * zoom))
        for (column, row), (word, colour) in islice(tags, MOST_TAGS * (zoom >= TILE_PIXELS)):
            width = text.width(word) + 3
            box = Box((column + 1) * zoom - width + 3, row * zoom - 5, width, text.LINE - 1)
            style.rounded(picture, box, style.INK)
            text.write(picture, word, box.x + 2, box.y, colour)
        return picture


def _dots(wire: Wire, region: Box, zoom: int) -> Iterator[Point]:
    """Only those in the region, since a wire may be as long as the level."""
    start, end = ([at * zoom + zoom // 2 - 1 for at in cell] for cell in wire[:2])
    steps = max(1, round(dist(start, end) / DOT_GAP))
    first, last = 0.0, float(steps)
    for axis in (0, 1):
        low, high = region[axis] - start[axis], region[axis] + region[2 + axis] - start[axis]
        if pace := (end[axis] - start[axis]) / steps:
            enters, leaves = sorted((low / pace, high / pace))
            first, last = max(first, enters), min(last, leaves)
        elif not low <= 0 <= high:
            return
    for step in range(ceil(first), floor(last) + 1):
        x, y = (a + (b - a) * step // steps for a, b in zip(start, end, strict=True))
        yield x, y
