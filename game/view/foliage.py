"""Draws the back map's masses of leaves, as clumps that are lighter towards the top of a mass."""

from functools import cache

from game.physics.grid import Cell
from game.physics.units import TILE_PIXELS as TILE
from game.view.atlas import COLOURS, SPRITES, size
from game.view.draw import INK, NO_INK, DrawList
from game.view.light import lit, mix
from game.view.tiles import scatter

# By the scenery's name: a clump's layers from the back, in full light and in the deepest shade.
TONES = {
    "leaves": (("pine", "leaf", "grass"), ("night", "deep", "pine")),
    "snowy_leaves": (("pine", "cloud", "white"), ("pine", "slate", "cloud")),
    "blossom": (("plum", "pink", "white"), ("wine", "plum", "pink")),
}
DEPTH = 4  # the cells below the top of a mass at which it is darkest
JITTER = 6  # px each way
HAZE = 0.1


def lay_foliage(
    picture: DrawList, kinds: dict[Cell, str], shown: list[Cell], corner: Cell, time_of_day: str
) -> None:
    """`kinds` names the scenery in each cell of foliage, up to DEPTH above those that are shown."""
    backs, middles, fronts = (SPRITES[f"foliage.{layer}"] for layer in range(3))
    inset = (TILE - size(backs[0])[0]) // 2 - JITTER
    words: list[int] = []
    for x, y in sorted(shown, key=lambda cell: -cell[1]):  # higher clumps hang over lower ones
        column, row = corner[0] + x, corner[1] + y
        # A clump covers the cells beside it, so only every other cell of a mass needs one.
        if (column + row) % 2 and ((x + 1, y) in kinds or (x, y + 1) in kinds):
            continue
        noise = scatter(column, row)
        depth = next((it for it in range(DEPTH) if (x, y - it - 1) not in kinds), DEPTH)
        if (x, y + 1) in kinds:  # patches of light keep a large mass from looking flat
            depth = min(depth, 1 + scatter(column // 3, (row + column // 3) // 2) % DEPTH)
        back, middle, front = _tones(kinds[x, y], depth, time_of_day)
        take, noise = noise % len(backs), noise // len(backs)
        down, across = divmod(noise % (2 * JITTER) ** 2, 2 * JITTER)
        left, top = x * TILE + inset + across, y * TILE + inset + down
        words += (INK, back, backs[take], left, top, INK, middle, middles[take], left, top)
        words += (INK, front, fronts[take], left, top)
    picture.extend([*words, INK, NO_INK])


@cache
def _tones(kind: str, depth: int, time_of_day: str) -> list[int]:
    share = (depth / DEPTH) ** 1.5
    tones = (mix(COLOURS[a], COLOURS[b], share) for a, b in zip(*TONES[kind], strict=True))
    return [lit(mix(it, COLOURS["slate"], HAZE), time_of_day) for it in tones]
