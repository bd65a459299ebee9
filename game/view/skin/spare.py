"""The spare cells, "own1" to "own12", which a maker's own definitions name as their art.

The game draws such a thing as a placeholder of its own, which a look then replaces.
"""

from functools import cache

from game.look.cells import SPARE
from game.physics.units import TILE_PIXELS as TILE
from game.view import atlas
from game.view.atlas import COLOURS
from game.view.skin import bitmaps
from game.view.skin.rules import FLOOR, Art, Rule

SQUARE = 4  # px
USES = ("", "left", "piece", "off", "icon", "beaten")


@cache
def spare_sprite(cell: str, use: str = "") -> list[int]:
    """Two frames. With no `use` it is a figure that faces right."""
    pixels = _placeholder(is_dotted=use == "off")
    return [atlas.add_frame(TILE, TILE, pixels, f"{cell} {use} {frame}") for frame in range(2)]


@cache
def _placeholder(is_dotted: bool) -> bytes:
    pink, ink = (COLOURS[name].to_bytes(3) + b"\xff" for name in ("pink", "ink"))
    places = [(x, y) for y in range(TILE) for x in range(TILE)]
    return b"".join(
        bytes(4) if is_dotted and (x % 2 or y % 2) else (pink, ink)[(x // SQUARE + y // SQUARE) % 2]
        for x, y in places
    )


def spare_rules(art: Art) -> dict[int, tuple[Rule, int]]:
    """By a placeholder's frame: the rule, and the frame's index."""
    found: dict[int, tuple[Rule, int]] = {}
    for cell in art.keys() & SPARE:
        figure, piece = art.figure(cell), art.frames(cell)
        rules = (
            figure,
            figure.mirrored(),
            piece,
            piece.then(bitmaps.dotted),
            piece.frame(0).anchored(FLOOR),
            figure.then(bitmaps.flipped),
        )
        for use, rule in zip(USES, rules, strict=True):
            found |= {frame: (rule, at) for at, frame in enumerate(spare_sprite(cell, use))}
    return found
