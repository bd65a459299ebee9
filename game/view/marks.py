"""The still marks that go over a patch's scenery: tracks, the haze of moving air, and cracks."""

from game.physics.units import TILE_PIXELS as TILE
from game.sim.pieces import CODE
from game.view.atlas import COLOURS, SPRITES
from game.view.draw import DrawList
from game.view.joins import SIDES
from game.view.tiles import AIRS, FALSE_WALL, MARGIN, outline_side, scatter

AIR_OPACITY, AIR_EDGE_OPACITY, CRACK_OPACITY = 62, 80, 190
BURR = CODE["burr"]
TRACKS = (CODE["track"], BURR)
_MARKED = frozenset((*TRACKS, *AIRS, FALSE_WALL))


def lay_marks(picture: DrawList, patch: list[bytes], left: int, top: int, plan: bool) -> None:
    """On a `plan` of the level, burrs are at home and false walls are plain to see."""
    for column, cells in enumerate(patch[MARGIN:-MARGIN]):
        if _MARKED.isdisjoint(cells):
            continue
        for row, code in enumerate(cells[MARGIN:-MARGIN]):
            if code not in _MARKED:
                continue
            x, y = column * TILE, row * TILE
            beside = [patch[column + MARGIN + dx][row + MARGIN + dy] for dx, dy in SIDES]
            if code in TRACKS:
                joined = sum((other in TRACKS) << bit for bit, other in enumerate(beside))
                picture.sprite(SPRITES["track"][joined], x, y)
                if plan and code == BURR:
                    picture.sprite(SPRITES["icon.burr"][0], x, y)
            elif code in AIRS:
                _lay_air(picture, x, y, [other != code for other in beside])
            elif plan:
                picture.sprite(SPRITES["false_wall.marked"][0], x, y)
            else:
                cracks = SPRITES["false_wall.crack"]
                picture.alpha(CRACK_OPACITY)
                picture.sprite(cracks[scatter(left + column, top + row) % len(cracks)], x, y)
                picture.alpha()


def _lay_air(picture: DrawList, x: int, y: int, ends: list[bool]) -> None:
    picture.alpha(AIR_OPACITY)
    picture.rect(x, y, TILE, TILE, COLOURS["azure"])
    picture.alpha(AIR_EDGE_OPACITY)
    for is_end, side in zip(ends, SIDES, strict=True):
        if is_end:
            outline_side(picture, x, y, *side, COLOURS["white"])
    picture.alpha()
