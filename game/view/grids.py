"""Reads sprites from text: a heading, then rows of colour letters, frames side by side.

    ; a comment
    : spark outline mirror
    .y. ...
    ywy .w.

docs/art.md lists the options that a heading may carry. The art builder reads its files with this
module, and the running game reads the art of pieces and creatures, so it uses no picture library.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

Grid = tuple[str, ...]  # one frame, as rows of colour letters
Grids = dict[str, list[Grid]]  # name -> the frames of its animation
Legend = Mapping[str, str]  # letter -> the name of its colour

CLEAR = "."
FLOATING = (0, 0, 0, 0, 1, 1, 1, 1)  # px above its place, frame by frame
PART = "_"  # starts the name of a sprite that only serves to make others
QUARTER_TURNS = {"90": 1, "180": 2, "270": 3}


class ArtError(Exception):
    """A fault in the art's sources, worded for whoever is editing them."""


class Block(NamedTuple):
    place: str  # source and line
    heading: list[str]
    rows: list[tuple[str, list[str]]]  # each row's place, and its part of every frame


def blocks(text: str, source: str) -> Iterator[Block]:
    """An error's place is `source` followed by a line number."""
    block = None
    for number, line in enumerate(text.splitlines(), 1):
        words, place = line.split(), f"{source}{number}"
        if not words or words[0].startswith(";"):
            continue
        if words[0] == ":" and words[1:]:
            if block:
                yield block
            block = Block(place, words[1:], [])
        elif block:
            block.rows.append((place, words))
        else:
            raise ArtError(f"{place}: rows need a heading such as ': name' above")
    if block:
        yield block


def grids_of(block: Block, legend: Legend) -> list[Grid]:
    widths = [[len(part) for part in parts] for _, parts in block.rows]
    for number, (place, parts) in enumerate(block.rows):
        if widths[number] != widths[0]:
            raise ArtError(
                f"{place}: row {number + 1} has widths {widths[number]}, not {widths[0]}"
            )
        if unknown := set("".join(parts)) - {CLEAR, *legend}:
            raise ArtError(f"{place}: {min(unknown)!r} is no colour. Use {' '.join(legend)}")
    return list(zip(*(parts for _, parts in block.rows), strict=True))


def read_grids(found: Iterable[Block], legend: Legend) -> Grids:
    sprites: Grids = {}
    for block in found:
        name, *options = block.heading
        if name in sprites:
            raise ArtError(f"{block.place}: there is already a sprite named {name}")
        frames = grids_of(block, legend)
        for option in options:
            try:
                frames = _apply(option, frames, sprites, legend)
            except (KeyError, ValueError, IndexError):
                raise ArtError(f"{block.place}: cannot apply '{option}'") from None
        if not frames:
            raise ArtError(f"{block.place}: {name} has no rows")
        sprites[name] = frames
        if "mirror" in options:
            sprites[f"{name}.left"] = [mirrored(frame) for frame in frames]
    return {name: frames for name, frames in sprites.items() if not name.startswith(PART)}


def rgba(grid: Grid, legend: Legend, colours: Mapping[str, int]) -> bytes:
    """Four bytes for each pixel, row by row. `colours` holds 0xRRGGBB by name."""
    pixels = {letter: colours[name].to_bytes(3) + b"\xff" for letter, name in legend.items()}
    pixels[CLEAR] = bytes(4)
    return b"".join(pixels[letter] for letter in "".join(grid))


def size_of(grid: Grid) -> tuple[int, int]:
    return len(grid[0]), len(grid)


def mirrored(grid: Grid) -> Grid:
    return tuple(row[::-1] for row in grid)


def placed(grid: Grid, width: int, height: int, x: int, y: int) -> Grid:
    """`grid` at x, y on a clear canvas, and cut to it."""
    if width < 1 or height < 1:
        raise ValueError("a frame needs at least one pixel")
    rows = (grid[row - y] if 0 <= row - y < len(grid) else "" for row in range(height))
    return tuple((CLEAR * x + row[max(0, -x) :]).ljust(width, CLEAR)[:width] for row in rows)


def centred(grid: Grid, width: int, height: int) -> Grid:
    return placed(grid, width, height, (width - len(grid[0])) // 2, (height - len(grid)) // 2)


def standing(grid: Grid, width: int, height: int) -> Grid:
    return placed(grid, width, height, (width - len(grid[0])) // 2, height - len(grid))


def _apply(option: str, frames: list[Grid], earlier: Grids, legend: Legend) -> list[Grid]:
    verb, _, value = option.partition("=")
    values = value.split(",")
    match verb:
        case "from":
            return frames + earlier[value]
        case "order":
            return [frames[int(index)] for index in values]
        case "outline":
            letter = {name: letter for letter, name in legend.items()}[value or "ink"]
            return [_outlined(frame, letter) for frame in frames]
        case "flip" if value == "left_right":
            return [mirrored(frame) for frame in frames]
        case "flip" if value == "top_bottom":
            return [frame[::-1] for frame in frames]
        case "turn":
            return [_turned(frame, QUARTER_TURNS[value]) for frame in frames]
        case "swap":
            table = _swaps(values, legend)
            return [tuple(row.translate(table) for row in frame) for frame in frames]
        case "centre":
            width, height = map(int, values)
            return [centred(frame, width, height) for frame in frames]
        case "stand":
            width, height = map(int, values)
            return [standing(frame, width, height) for frame in frames]
        case "float":
            width, height = map(int, values)
            (frame,) = frames
            x, y = (width - len(frame[0])) // 2, (height - len(frame) + 1) // 2
            return [placed(frame, width, height, x, y - rise) for rise in FLOATING]
        case "unfold":
            return [tuple(row + row[::-1] for row in frame) for frame in frames]
        case "on":
            return [
                _over(centred(frame, *size_of(base)), base)
                for frame in frames
                for base in earlier[value]
            ]
        case "mirror":
            return frames
    raise KeyError(verb)


def _over(upper: Grid, lower: Grid) -> Grid:
    """Two grids of one size, with the lower showing where the upper is clear."""
    return tuple(
        "".join(below if above == CLEAR else above for above, below in zip(*rows, strict=True))
        for rows in zip(upper, lower, strict=True)
    )


def _outlined(grid: Grid, letter: str) -> Grid:
    """The shape is laid over four silhouettes of it, each a pixel to one side."""
    width, height = len(grid[0]) + 2, len(grid) + 2
    silhouette = tuple("".join(it if it == CLEAR else letter for it in row) for row in grid)
    whole = placed(grid, width, height, 1, 1)
    for x, y in ((0, 1), (2, 1), (1, 0), (1, 2)):
        whole = _over(whole, placed(silhouette, width, height, x, y))
    return whole


def _turned(grid: Grid, quarters: int) -> Grid:
    """Anticlockwise."""
    for _ in range(quarters):
        grid = tuple(map("".join, zip(*grid, strict=True)))[::-1]
    return grid


def _swaps(pairs: list[str], legend: Legend) -> dict[int, str]:
    """A table for `str.translate`. It goes by colour, since two letters may share one."""
    colours = {CLEAR: "", **legend}
    if not colours.keys() >= set("".join(pairs)):
        raise KeyError(pairs)
    swaps = {colours[old]: new for old, new in map(tuple, pairs)}
    return {ord(letter): swaps[name] for letter, name in colours.items() if name in swaps}
