"""Looks and their sheets for the benchmarks, from the least that a maker draws to the most."""

from io import BytesIO
from random import Random

from PIL import Image

from game.look.cells import CELLS
from game.look.look import NO_LOOK, Look, Picture
from game.look.sheet import MAX_SCALE, write_sheet
from tests.pack_looks import MOON

_DRAWN = {it.name: Image.frombytes("RGBA", (16, 16), it.pixels) for it in MOON.pictures}


def _detailed(cell):
    """Shaded art from edge to edge, which no two cells share."""
    chance, size = Random(cell.name), (cell.width, cell.height)
    image = _DRAWN["ground"].resize(size, Image.Resampling.NEAREST)
    for _ in range(cell.width * cell.height // 100):
        figure = _DRAWN[chance.choice(("hero", "snail"))].rotate(chance.randrange(360))
        image.paste(figure, tuple(chance.randrange(side) - 8 for side in size), figure)
    return Picture(cell.name, *size, image.tobytes())


LOOKS = {
    "no look": NO_LOOK,
    "a hero": Look(tuple(it for it in MOON.pictures if it.name == "hero")),
    "every cell": Look(tuple(sorted(map(_detailed, CELLS))), MOON.words),
}


def _saved(image, scale):
    """Pillow filters each row, as a pixel editor does. Our own template has no filters to undo."""
    image = image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)
    image.save(file := BytesIO(), "PNG")
    return file.getvalue()


def full_sheet(scale):
    return _saved(Image.open(BytesIO(write_sheet(LOOKS["every cell"]))), scale)


def sheets():
    return {
        "a lone hero": _saved(_DRAWN["hero"], 1),
        "a full sheet": full_sheet(1),
        f"a full sheet at {MAX_SCALE}x": full_sheet(MAX_SCALE),
    }
