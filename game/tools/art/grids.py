"""The files of text grids, as pictures. game/view/grids.py reads the format."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from PIL import Image

from game.tools.art.pixels import ART, PALETTE, Sprites
from game.view import grids
from game.view.grids import Block, Grid

LEGEND: dict[str, str] = json.loads((ART / "legend.json").read_bytes())
_COLOURS = {name: int(code[1:], 16) for name, code in PALETTE.items()}


def blocks(file: Path) -> Iterator[Block]:
    return grids.blocks(file.read_text("utf-8-sig"), f"{file.name}:")


def frames_of(block: Block) -> list[Image.Image]:
    return [_picture(grid) for grid in grids.grids_of(block, LEGEND)]


def read_sprites(files: Iterable[Path]) -> Sprites:
    sprites = grids.read_grids((block for file in files for block in blocks(file)), LEGEND)
    return {name: [_picture(grid) for grid in frames] for name, frames in sprites.items()}


def _picture(grid: Grid) -> Image.Image:
    return Image.frombytes("RGBA", grids.size_of(grid), grids.rgba(grid, LEGEND, _COLOURS))
