"""Opens false walls round the bird. The terrain draws them as ground, and this draws over it."""

from math import hypot

from game.physics.grid import Cell
from game.physics.units import TILE_BITS
from game.physics.units import TILE_PIXELS as TILE
from game.sim.world import World
from game.view.atlas import COLOURS, SPRITES
from game.view.draw import OPAQUE, DrawList
from game.view.joins import PHASES, SIDES
from game.view.tiles import FALSE_WALL, GROUND, outline_side

CLEAR_CELLS, SEEN_CELLS = 2.5, 5.5  # from the bird: wholly open, and where it has faded to shut
FADE = 20  # of the opacity, in each tick


class FalseWalls:
    def __init__(self, world: World, high_contrast: bool) -> None:
        self._tiles = SPRITES[f"{world.compiled.level.theme}.wall"]
        self._high_contrast = high_contrast
        self._edge = COLOURS["white" if high_contrast else "ink"]
        self._floor = COLOURS["white" if high_contrast else "mist"]
        self._touched: list[Cell] = []
        self._known: set[Cell] = set()
        self._wanted: dict[Cell, int] = {}
        self.opened: dict[Cell, int] = {}  # how far, as an opacity
        self._picture = DrawList()

    def tick(self, world: World) -> bool:
        """Whether the bird has just found a wall that it had not been in."""
        player, terrain = world.player, world.terrain
        under = terrain.under(player.x, player.y, player.width, player.height)
        touched = [cell for cell, code in under if code == FALSE_WALL]
        found = False
        if touched != self._touched:
            found = bool(touched) and self._known.isdisjoint(touched)
            self._touched, self._wanted = touched, _in_sight(world, touched)
            self._known.update(self._wanted)
        if self.opened != self._wanted:
            opened = {}
            for cell in self.opened | self._wanted:
                now = self.opened.get(cell, 0)
                if now := min(max(self._wanted.get(cell, 0), now - FADE), now + FADE):
                    opened[cell] = now
            self.opened = opened
            self._redraw(world)
        return found

    def draw(self, picture: DrawList) -> None:
        picture.include(self._picture)

    def _redraw(self, world: World) -> None:
        self._picture = picture = DrawList()
        for (column, row), opacity in self.opened.items():
            picture.alpha(opacity)
            if self._high_contrast:
                picture.rect(column * TILE, row * TILE, TILE, TILE, COLOURS["night"])
            else:
                picture.sprite(self._tiles[(column + row) % PHASES], column * TILE, row * TILE)
            for across, down in SIDES:
                if world.terrain.code_of((column + across, row + down)) == GROUND:
                    if down > 0:
                        picture.rect(column * TILE, (row + 1) * TILE, TILE, 1, self._floor)
                    outline_side(picture, column * TILE, row * TILE, across, down, self._edge)
        picture.alpha()


def _in_sight(world: World, touched: list[Cell]) -> dict[Cell, int]:
    """The false walls that are joined to those touched, and near, with how open each should be."""
    player = world.player
    x, y = player.x + player.width // 2 >> TILE_BITS, player.y + player.height // 2 >> TILE_BITS
    found, seen = list(touched), dict.fromkeys(touched, OPAQUE)
    for column, row in found:  # grows as it is read
        for across, down in SIDES:
            cell = column + across, row + down
            nearness = (SEEN_CELLS - hypot(cell[0] - x, cell[1] - y)) / (SEEN_CELLS - CLEAR_CELLS)
            if cell not in seen and nearness > 0 and world.terrain.code_of(cell) == FALSE_WALL:
                seen[cell] = int(OPAQUE * min(nearness, 1))
                found.append(cell)
    return seen
