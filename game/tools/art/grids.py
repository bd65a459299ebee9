"""Reads sprites from text: a heading, then rows of colour letters, frames side by side.

    ; a comment
    : spark outline mirror
    .y. ...
    ywy .w.

docs/art.md lists the options that a heading may carry.
"""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from game.tools.art.pixels import ART, CLEAR, RGBA, Sprites, mirrored, outlined, placed

FLOATING = (0, 0, 0, 0, 1, 1, 1, 1)  # px above its place, frame by frame
PART = "_"  # starts the name of a sprite that only serves to make others
LEGEND: dict[str, str] = json.loads((ART / "legend.json").read_bytes())
_PIXELS = {".": bytes(CLEAR)} | {letter: bytes(RGBA[name]) for letter, name in LEGEND.items()}


class ArtError(Exception):
    """A fault in the art's sources, worded for whoever is editing them."""


class Block(NamedTuple):
    place: str  # file and line
    heading: list[str]
    rows: list[list[str]]  # each holds one row of every frame


def blocks(file: Path) -> Iterator[Block]:
    block = None
    for number, line in enumerate(file.read_text("utf-8-sig").splitlines(), 1):
        words = line.split()
        if not words or line.startswith(";"):
            continue
        if words[0] == ":" and words[1:]:
            if block:
                yield block
            block = Block(f"{file.name}:{number}", words[1:], [])
        elif block:
            block.rows.append(words)
        else:
            raise ArtError(f"{file.name}:{number}: rows need a heading such as ': name' above")
    if block:
        yield block


def frames_of(block: Block) -> list[Image.Image]:
    widths = [[len(part) for part in row] for row in block.rows]
    for number, row in enumerate(widths, 1):
        if row != widths[0]:
            raise ArtError(f"{block.place}: row {number} has widths {row}, not {widths[0]}")
    try:
        return [
            Image.frombytes(
                "RGBA", (len(grid[0]), len(grid)), b"".join(_PIXELS[c] for c in "".join(grid))
            )
            for grid in zip(*block.rows, strict=True)
        ]
    except KeyError as letter:
        raise ArtError(f"{block.place}: {letter} is not in legend.json") from None


def read_sprites(files: Iterable[Path]) -> Sprites:
    sprites: Sprites = {}
    for block in (block for file in files for block in blocks(file)):
        name, *options = block.heading
        if name in sprites:
            raise ArtError(f"{block.place}: there is already a sprite named {name}")
        frames = frames_of(block)
        for option in options:
            try:
                frames = _apply(option, frames, sprites)
            except (KeyError, ValueError, IndexError):
                raise ArtError(f"{block.place}: cannot apply '{option}'") from None
        if not frames:
            raise ArtError(f"{block.place}: {name} has no rows")
        sprites[name] = frames
        if "mirror" in options:
            sprites[f"{name}.left"] = [mirrored(frame) for frame in frames]
    return {name: frames for name, frames in sprites.items() if not name.startswith(PART)}


def _apply(option: str, frames: list[Image.Image], earlier: Sprites) -> list[Image.Image]:
    verb, _, value = option.partition("=")
    values = value.split(",")
    match verb:
        case "from":
            return frames + earlier[value]
        case "order":
            return [frames[int(index)] for index in values]
        case "outline":
            return [outlined(frame, value or "ink") for frame in frames]
        case "flip":
            return [frame.transpose(Image.Transpose[f"FLIP_{value.upper()}"]) for frame in frames]
        case "turn":
            return [frame.transpose(Image.Transpose[f"ROTATE_{value}"]) for frame in frames]
        case "swap":
            swaps = {_PIXELS[old]: _PIXELS[new] for old, new in map(tuple, values)}
            return [_recoloured(frame, swaps) for frame in frames]
        case "centre" | "stand":
            width, height = map(int, values)
            share = 2 if verb == "centre" else 1
            return [
                placed(f, width, height, (width - f.width) // 2, (height - f.height) // share)
                for f in frames
            ]
        case "float":
            width, height = map(int, values)
            (f,) = frames
            x, y = (width - f.width) // 2, (height - f.height + 1) // 2
            return [placed(f, width, height, x, y - rise) for rise in FLOATING]
        case "unfold":
            return [_unfolded(frame) for frame in frames]
        case "on":
            return [_laid_on(base, frame) for frame in frames for base in earlier[value]]
        case "mirror":
            return frames
    raise KeyError(verb)


def _recoloured(frame: Image.Image, swaps: dict[bytes, bytes]) -> Image.Image:
    data, depth = frame.tobytes(), len(CLEAR)
    pixels = (data[start : start + depth] for start in range(0, len(data), depth))
    return Image.frombytes("RGBA", frame.size, b"".join(swaps.get(p, p) for p in pixels))


def _unfolded(half: Image.Image) -> Image.Image:
    whole = placed(half, half.width * 2, half.height, 0, 0)
    whole.paste(mirrored(half), (half.width, 0))
    return whole


def _laid_on(base: Image.Image, frame: Image.Image) -> Image.Image:
    x, y = (base.width - frame.width) // 2, (base.height - frame.height) // 2
    return Image.alpha_composite(base, placed(frame, *base.size, x, y))
