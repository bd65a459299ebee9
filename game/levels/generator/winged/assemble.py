"""Joins sections into a map, and builds the land round them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.levels.generator.winged.sections import Section
from game.levels.generator.winged.sketch import (
    APRON,
    CHECKPOINT,
    HEADROOM,
    LANDING,
    PIT_DEPTH,
    STOREY,
    Sketch,
)
from game.physics.grid import Cell
from game.sim.level import Hint, Level
from game.sim.properties import Property

# The forms of the land. Pits have spiked bottoms, except between stacks and islands.
LAND, STACKS, ISLANDS, CAVE, TOWER, DESCENT = (
    "land",
    "stacks",
    "islands",
    "cave",
    "tower",
    "descent",
)
LEAD_IN = 3  # tiles before the first section
WALL = 2  # a tower's, in tiles
ROOF_REACH = 7  # columns to each side over which a roof keeps its headroom
SKY, BEDROCK, TOWER_MARGIN = 6, 3, 7  # spare rows above and below, and columns beside a tower

_MIRRORED = str.maketrans("<>()[]", "><)(][")


class Part(NamedTuple):
    """A section, as one level uses it."""

    section: Section
    roofed: bool = False
    checkpoint: bool = True


class PlacedSketch(NamedTuple):
    """A part's sketch, at its offset from the first one. As in a sketch, y counts upwards."""

    part: Part
    sketch: Sketch
    x: int
    y: int
    heading: int  # 1 is to the right

    def at(self, cell: Cell) -> Cell:
        return self.x + self.heading * cell[0], self.y + cell[1]


class Placement(NamedTuple):
    """Where a section lies in the finished map."""

    section: Section
    column: int  # of its checkpoint
    row: int
    heading: int


class Assembly(NamedTuple):
    level: Level  # with back walls, and no other decoration
    placements: tuple[Placement, ...]


class _Span(NamedTuple):
    """The air in one column of a section."""

    x: int
    low: int
    high: int  # the first row of the roof
    is_pit: bool
    roofed: bool


def assemble(
    parts: Sequence[Part], form: str, heading: int = 1, storm: int = 0, spare: int = 0
) -> Assembly:
    """`storm` is the speed of a chasing storm, or 0. `spare` columns are added at the end."""
    placed = _place(parts, heading)
    spans = [span for it in placed for span in _spans(it, form)]
    first = spans[0]
    spans += [first._replace(x=-heading * back) for back in range(1, LEAD_IN + 1)]
    last = max(spans, key=lambda it: it.x * heading)
    if form not in (TOWER, DESCENT):
        spans += [last._replace(x=last.x + heading * on) for on in range(1, spare + 1)]
        spare = 0
    margin = {TOWER: TOWER_MARGIN, DESCENT: 3, CAVE: 1}.get(form, 0)
    left, right = min(it.x for it in spans) - margin, max(it.x for it in spans) + margin
    left, right = left - spare // 2, right + spare - spare // 2
    bottom = min(it.low for it in spans) - BEDROCK - 2 * (form == ISLANDS)
    top = max(it.high for it in spans) + (1 if form == CAVE else SKY)
    width, height = right - left + 1, top - bottom + 1
    front = [["."] * height for _ in range(width)]  # by column, from the bottom up
    back = [["."] * height for _ in range(width)]

    def paint(grid: list[list[str]], x: int, low: int, high: int, glyph: str) -> None:
        low, high = max(low, bottom), min(high, top + 1)
        grid[x - left][low - bottom : high - bottom] = glyph * (high - low)

    def cell_of(cell: Cell) -> Cell:
        return cell[0] - left, top - cell[1]

    surface = _surface(placed, form, top, bottom)
    tops = dict.fromkeys(range(left, right + 1), surface)
    for x, high in (_tower_outline(spans) if form == TOWER else tops).items():
        paint(front, x, bottom, min(high, surface), "#")
    undersides = _undersides(spans) if form == ISLANDS else {}
    for span in spans:
        if not (span.is_pit and form in (STACKS, ISLANDS)):
            paint(front, span.x, undersides.get(span.x, bottom), span.low, "#")
        if span.roofed:
            paint(front, span.x, span.high, span.high + 3 + (span.x // 5 % 3 > 0), "#")
    for span in spans:
        paint(front, span.x, span.low, span.high, ".")
        paint(back, span.x, span.low, span.high if span.roofed else min(span.high, surface), "#")
        if span.is_pit and form not in (STACKS, ISLANDS):
            paint(front, span.x, span.low, span.low + 1, "^")

    properties, hints = [], []
    for it in placed:
        gems = it.part.section.gems
        cells = dict.fromkeys(zip(gems[::2], gems[1::2], strict=True), "*") | it.sketch.cells
        if it is placed[0] or it.part.checkpoint:
            cells[CHECKPOINT, 0] = "P" if it is placed[0] else "C"
        for cell, glyph in cells.items():
            x, y = it.at(cell)
            paint(front, x, y, y + 1, glyph if it.heading > 0 else glyph.translate(_MIRRORED))
        for (cell, name), value in it.sketch.properties.items():
            properties.append(Property(*cell_of(it.at(cell)), name, value))
        hints += [Hint(*cell_of(it.at(cell)), lesson) for cell, lesson in it.sketch.hints.items()]
    if storm:
        paint(front, -heading * 2, 1, 2, "Z")
        mark = cell_of((-heading * 2, 1))
        properties.append(Property(*mark, "speed", storm))
        if heading < 0:
            properties.append(Property(*mark, "direction", "left"))

    level = Level(
        _rows(front),
        rules="winged",
        hints=tuple(hints),
        properties=tuple(sorted(properties)),
        back=_rows(back),
    )
    placements = (
        Placement(it.part.section, *cell_of(it.at((CHECKPOINT, 0))), it.heading) for it in placed
    )
    return Assembly(level, tuple(placements))


def _place(parts: Sequence[Part], heading: int) -> list[PlacedSketch]:
    placed, x, y = [], 0, 0
    for part in parts:
        sketch = part.section.sketch()
        placed.append(PlacedSketch(part, sketch, x, y, heading))
        x, y = placed[-1].at((APRON - 1 - LANDING if sketch.turns else sketch.x, sketch.y))
        heading = -heading if sketch.turns else heading
    return placed


def _spans(it: PlacedSketch, form: str) -> Iterator[_Span]:
    columns = it.sketch.columns
    roofs = [column.floor + column.headroom for column in columns]
    pit_start = pit_floor = 0
    for x, column in enumerate(columns):
        if not column.is_pit:
            pit_start = x + 1
        elif x == pit_start:
            end = next(
                (at for at in range(x, len(columns)) if not columns[at].is_pit), len(columns)
            )
            lips = [each.floor for each in columns[x - 1 : end + 1]]
            pit_floor = max(min(lips), min(0, it.sketch.y)) - PIT_DEPTH
        low = pit_floor if column.is_pit else column.floor
        near = roofs[max(0, x - ROOF_REACH) : x + ROOF_REACH + 1]
        high = roofs[x] if it.sketch.turns else max(near)
        if form in (TOWER, DESCENT) and it.sketch.y == 0:
            high = min(high, STOREY - PIT_DEPTH - 1)  # the pits above keep a bottom
        yield _Span(it.at((x, 0))[0], it.y + low, it.y + high, column.is_pit, it.part.roofed)
    for x in range(APRON - LANDING, APRON) if it.sketch.turns else ():
        across, floor = it.at((x, it.sketch.y))
        yield _Span(across, floor, floor + HEADROOM, False, False)


def _surface(placed: list[PlacedSketch], form: str, top: int, bottom: int) -> int:
    """The row below which there is rock, wherever no section has air."""
    turns = [it for it in placed if it.sketch.turns]
    if form == TOWER:
        return turns[-1].y + turns[-1].sketch.y
    if form == DESCENT:
        return turns[0].y
    return top + 1 if form == CAVE else bottom


def _tower_outline(spans: list[_Span]) -> dict[int, int]:
    """The top of each column. The walls step in where the storeys above are shorter."""
    tops: dict[int, int] = {}
    for span in sorted(spans, key=lambda it: it.high):
        tops.update(dict.fromkeys(range(span.x - WALL, span.x + WALL + 1), span.high + WALL))
    return tops


def _undersides(spans: list[_Span]) -> dict[int, int]:
    """The bottom of each column of an island. Islands are deepest in the middle."""
    floors = {span.x: span.low for span in spans if not span.is_pit}
    undersides = {}
    for x in floors:
        inland = next((far for far in (1, 2, 3) if {x - far, x + far} - floors.keys()), 4)
        lowest = min(floors.get(near, floors[x] + HEADROOM) for near in range(x - 2, x + 3))
        undersides[x] = lowest - 1 - inland + (inland == 4 and x % 5 < 2)
    return undersides


def _rows(columns: list[list[str]]) -> tuple[str, ...]:
    return tuple(map("".join, zip(*columns, strict=True)))[::-1]
