"""A Tiled map as a level."""

from collections import Counter
from pathlib import Path
from typing import Any

from game.levels.file import make_level
from game.levels.limits import MAX_CELLS, MAX_HEIGHT, MAX_WIDTH, PLAYER, check_size
from game.sim.level import Level
from game.sim.pieces import BY_GLYPH
from game.sim.tuning import ADDITIONS, DIALS
from game.strings import InputError
from game.tools.messages import Refusal
from game.tools.tiled.documents import Map, open_map
from game.tools.tiled.endpoints import EMPTY, Grid, find, missing_endpoints, walls_round_start
from game.tools.tiled.raster import Raster
from game.tools.tiled.tile_data import Budget

HEADROOM = 4  # rows put above a map that has no other place to stand
MOST_NOTES = 30
TEXT_PROPERTIES = ("title", "rules", "theme")


def read_map(content: bytes, folder: Path) -> tuple[Level, list[str]]:
    """The level, and a sentence for each thing that was assumed or left out."""
    budget = Budget()
    try:
        tiled = open_map(content, folder, budget)
        raster = Raster(tiled, budget)
    # The library checks nothing, so a field that is absent or of the wrong kind ends up here.
    except KeyError as error:
        raise Refusal(f"The map is damaged: {error} is missing.") from None
    except (
        ArithmeticError, AttributeError, IndexError, RuntimeError, StopIteration, TypeError,
        ValueError,
    ) as error:  # fmt: skip
        raise Refusal(
            f"The map is damaged: a value is of the wrong kind ({error!s:.200})."
        ) from None

    try:
        level = _as_level(tiled, raster)
    except InputError as error:  # what was left out is often why
        raise Refusal(" ".join([str(error), *_sentences(raster.notes)])) from None
    return level, _sentences(raster.notes)


def _as_level(tiled: Map, raster: Raster) -> Level:
    notes = raster.notes
    columns, rows = _bounds(tiled, raster)
    grid = [[raster.glyphs.pop((x, y), EMPTY) for x in columns] for y in rows]
    notes["Left out pieces beyond the map's edges"] += len(raster.glyphs)
    left, top = columns.start, rows.start - _place_endpoints(grid, notes)
    _note_sealed_start(grid, raster, left, top)
    table = _settings(tiled, notes)
    table["hints"] = [[column - left, row - top, lesson] for column, row, lesson in raster.hints]
    return make_level(tuple(map("".join, grid)), table)


def _note_sealed_start(grid: Grid, raster: Raster, left: int, top: int) -> None:
    """Unless one layer of named pieces holds start and walls alike, so that it is as drawn."""
    walls = ((x + left, y + top) for x, y in walls_round_start(grid))
    layers = {raster.layer_names[cell] for cell in walls if cell in raster.layer_names}
    [(column, row)] = find(grid, PLAYER)
    x, y = column + left, row + top
    if layers - ({raster.layer_names.get((x, y))} - raster.guessed_layers):
        names = " and ".join(f"{name!r:.60}" for name in sorted(layers)[:3])
        raster.notes[
            f"The start at tile {x}, {y} is sealed off from the flag by the layer {names}. Move "
            "the start, or hide the layer if it is scenery"
        ] += 1


def _bounds(tiled: Map, raster: Raster) -> tuple[range, range]:
    """An infinite map keeps its stated size if all fits in that, and is cut to fit if not."""
    if not raster.glyphs:
        raise Refusal("The map is empty, leaving aside its hidden and background layers.")
    columns, rows = range(tiled.width), range(tiled.height)
    if tiled.infinite:
        xs, ys = {x for x, _ in raster.glyphs}, {y for _, y in raster.glyphs}
        is_allowed = (
            tiled.width <= MAX_WIDTH
            and tiled.height <= MAX_HEIGHT
            and tiled.width * tiled.height <= MAX_CELLS
        )
        if not (is_allowed and xs <= set(columns) and ys <= set(rows)):
            check_size(max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
            columns, rows = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
    if not (columns and rows):
        raise Refusal("The map has no width or no height.")
    return columns, rows


def _place_endpoints(grid: Grid, notes: Counter[str]) -> int:
    """Leave the grid with one start and a flag. Gives the number of rows added on top."""
    for column, row in find(grid, PLAYER)[1:]:
        grid[row][column] = EMPTY
        notes["Left out every start but the first"] += 1
    added_rows = 0
    ends = missing_endpoints(grid)
    if ends is None:
        added_rows = HEADROOM
        grid[:0] = [[EMPTY] * len(grid[0]) for _ in range(added_rows)]
        notes[f"Added {added_rows} rows on top, as there was nowhere to stand"] += 1
        ends = missing_endpoints(grid)
    if ends is None:
        raise Refusal("The map lacks a player or a flag, and has no floor to put one on.")
    for glyph, (column, row) in ends.items():
        grid[row][column] = glyph
        notes[f"Found no {BY_GLYPH[glyph].name}, so put one at tile {column}, {row}"] += 1
    return added_rows


def _settings(tiled: Map, notes: Counter[str]) -> dict[str, Any]:
    """The map's custom properties, as the keys of a level file."""
    table: dict[str, Any] = {"tuning": {}}
    for given, value in tiled.properties.items():
        name = str(given).strip().lower()
        if name in TEXT_PROPERTIES:
            table[name] = value
        elif name in DIALS or name in ADDITIONS:
            table["tuning"][name] = _typed(value)
        else:
            notes[f"Left out the map property {given!r:.60}"] += 1
    return table


def _typed(value: object) -> object:
    """A new property in Tiled is text unless its maker picks another type."""
    text = str(value).strip().lower().removesuffix(".0")
    if text.isdecimal() and len(text) < len(str(MAX_CELLS)):
        return int(text)
    return {"true": True, "false": False}.get(text, value)


def _sentences(notes: Counter[str]) -> list[str]:
    told = [f"{note} ({n:,})." if n > 1 else f"{note}." for note, n in notes.items() if n]
    if len(told) > MOST_NOTES:  # the last are kept, as they say where the ends were put
        told[:-MOST_NOTES] = [f"Made {len(told) - MOST_NOTES:,} more assumptions like these."]
    return told
