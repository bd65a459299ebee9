"""The still marks that go over a patch's scenery: tracks and cracks."""

from game.physics.units import TILE_PIXELS as TILE
from game.sim.pieces import CODE
from game.view.atlas import SPRITES
from game.view.draw import DrawList
from game.view.joins import SIDES
from game.view.tiles import FALSE_WALL, GROUND, ICE, MARGIN, scatter

CRACK_OPACITY = 190
BURR = CODE["burr"]
TRACKS = (CODE["track"], BURR)
_ROCK = frozenset((GROUND, FALSE_WALL, ICE))
_MARKED = frozenset((*TRACKS, FALSE_WALL))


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
            elif plan:
                picture.sprite(SPRITES["false_wall.marked"][0], x, y)
            elif not _ROCK.issuperset(beside):  # the way in, which a curious player should notice
                cracks = SPRITES["false_wall.entrance"]
                picture.sprite(cracks[scatter(left + column, top + row) % len(cracks)], x, y)
            else:
                cracks = SPRITES["false_wall.crack"]
                picture.alpha(CRACK_OPACITY)
                picture.sprite(cracks[scatter(left + column, top + row) % len(cracks)], x, y)
                picture.alpha()
