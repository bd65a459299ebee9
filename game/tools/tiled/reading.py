"""A Tiled map as a level."""

from collections import Counter
from pathlib import Path
from typing import Any

from game.levels.files.level_file import make_level
from game.levels.files.limits import MAX_CELLS, MAX_HEIGHT, MAX_WIDTH, PLAYER, CellError, check_size
from game.levels.files.piece_names import Rows
from game.sim.level import Level
from game.sim.pieces import BUILT_IN
from game.sim.registry import Registry
from game.strings import InputError
from game.tools.messages import CommandError
from game.tools.tiled import Admit, admit_any
from game.tools.tiled.documents import Map, open_map
from game.tools.tiled.endpoints import EMPTY, Grid, find, missing_endpoints, walls_round_start
from game.tools.tiled.raster import Raster
from game.tools.tiled.settings import key, map_settings
from game.tools.tiled.tile_data import Budget

HEADROOM = 4  # rows put above a map that has no other place to stand
MOST_NOTES = 30
_SHARED_KEYS = ("goal", "author", "music", "time_of_day", "properties")


def read_map(
    content: bytes, folder: Path, admit: Admit = admit_any, registry: Registry = BUILT_IN
) -> tuple[Level, list[str]]:
    """The level, and a sentence for each thing that was assumed or left out."""
    budget = Budget()
    try:
        tiled = open_map(content, folder, budget, admit)
        raster = Raster(tiled, budget, registry)
    # The library checks nothing, so a field that is absent or of the wrong kind ends up here.
    except KeyError as error:
        raise CommandError(f"The map is damaged: {error} is missing.") from None
    except (
        ArithmeticError, AttributeError, IndexError, RuntimeError, StopIteration, TypeError,
        ValueError,
    ) as error:  # fmt: skip
        raise CommandError(
            f"The map is damaged: a value is of the wrong kind ({error!s:.200})."
        ) from None

    try:
        level = _as_level(tiled, raster)
    except InputError as error:  # what was left out is often why
        raise CommandError(" ".join([str(error), *_sentences(raster.notes)])) from None
    return level, _sentences(raster.notes)


def _as_level(tiled: Map, raster: Raster) -> Level:
    notes, registry = raster.notes, raster.registry
    columns, rows = _bounds(tiled, raster)
    grid = [[raster.glyphs.pop((x, y), EMPTY) for x in columns] for y in rows]
    notes["Left out pieces beyond the map's edges"] += len(raster.glyphs)
    table = map_settings(tiled, notes)
    gems = {
        registry.character(it.name) for it in registry.placeable if "gem" in (it.name, it.gives)
    }
    wins_by_gems = key(table.get("goal")) == "gems" and any(gems.intersection(row) for row in grid)
    left, top = (
        columns.start,
        rows.start - _place_endpoints(grid, notes, not wins_by_gems, registry),
    )
    _note_sealed_start(grid, raster, left, top)
    table["hints"] = [[column - left, row - top, lesson] for column, row, lesson in raster.hints]
    table["properties"] = [
        values | {"at": [x - left, y - top]}
        for (x, y), values in raster.values.items()
        if x in columns and y in rows
    ]
    front = tuple(map("".join, grid))
    back = ("".join(raster.back.get((x, y), EMPTY) for x in columns) for y in range(top, rows.stop))
    if not raster.is_winged:
        _leave_out_foreign(front, table, notes, registry)
    try:
        return make_level(front, table, registry, back=tuple(back) if raster.back else ())
    except CellError as error:
        column, row = error.cell
        if error.key != "level.lone_door":
            raise
        raise CommandError(f"At tile {column + left}, {row + top}: {error}") from None


def _note_sealed_start(grid: Grid, raster: Raster, left: int, top: int) -> None:
    """Unless one layer of named pieces holds start and walls alike, so that it is as drawn."""
    walls = ((x + left, y + top) for x, y in walls_round_start(grid, raster.registry))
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
        raise CommandError("The map is empty, leaving aside its hidden and background layers.")
    columns, rows = range(tiled.width), range(tiled.height)
    if tiled.infinite:
        drawn = raster.glyphs.keys() | raster.back.keys()
        xs, ys = {x for x, _ in drawn}, {y for _, y in drawn}
        is_allowed = (
            tiled.width <= MAX_WIDTH
            and tiled.height <= MAX_HEIGHT
            and tiled.width * tiled.height <= MAX_CELLS
        )
        if not (is_allowed and xs <= set(columns) and ys <= set(rows)):
            check_size(max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
            columns, rows = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
    if not (columns and rows):
        raise CommandError("The map has no width or no height.")
    return columns, rows


def _place_endpoints(grid: Grid, notes: Counter[str], needs_flag: bool, registry: Registry) -> int:
    """Leave the grid with one start and a flag. Gives the number of rows added on top."""
    for column, row in find(grid, PLAYER)[1:]:
        grid[row][column] = EMPTY
        notes["Left out every start but the first"] += 1
    added_rows = 0
    ends = missing_endpoints(grid, needs_flag, registry)
    if ends is None:
        added_rows = HEADROOM
        grid[:0] = [[EMPTY] * len(grid[0]) for _ in range(added_rows)]
        notes[f"Added {added_rows} rows on top, as there was nowhere to stand"] += 1
        ends = missing_endpoints(grid, needs_flag, registry)
    if ends is None:
        raise CommandError("The map lacks a player or a flag, and has no floor to put one on.")
    for glyph, (column, row) in ends.items():
        grid[row][column] = glyph
        notes[f"Found no {registry.by_glyph[glyph].name}, so put one at tile {column}, {row}"] += 1
    return added_rows


def _leave_out_foreign(
    rows: Rows, table: dict[str, Any], notes: Counter[str], registry: Registry
) -> None:
    """In another game's map, `music` may name a file, and `speed` may be in any unit."""
    tuning = table["tuning"]
    given = {name: {name: table.pop(name)} for name in _SHARED_KEYS if table.get(name)}
    if "feathers" in tuning:
        given["feathers"] = {"tuning": tuning.copy()}
        del tuning["feathers"]
    for name in _SHARED_KEYS:
        table.pop(name, None)
    for name, more in given.items():
        try:
            make_level(rows, table | more, registry)
        except InputError as error:
            make_level(rows, table, registry)  # raises if the fault is not this key's
            what = "pieces' properties" if name == "properties" else f"map property {name!r}"
            notes[f"Left out the {what}: {str(error).rstrip('.')}"] += 1
        else:
            table |= more


def _sentences(notes: Counter[str]) -> list[str]:
    told = [f"{note} ({n:,})." if n > 1 else f"{note}." for note, n in notes.items() if n]
    if len(told) > MOST_NOTES:  # the last are kept, as they say where the ends were put
        told[:-MOST_NOTES] = [f"Made {len(told) - MOST_NOTES:,} more assumptions like these."]
    return told
