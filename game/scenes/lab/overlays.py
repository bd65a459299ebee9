"""What the mover did in one tick, drawn over the level or enlarged under the lens."""

from collections.abc import Container

from game.physics.grid import ONE_WAY, SOLID
from game.physics.units import PIXEL, TILE, TILE_PIXELS
from game.scenes.lab import charts
from game.scenes.lab.session import Snapshot
from game.sim.probe import Sweep
from game.ui import style
from game.view.draw import Box, DrawList

OVERLAYS = ("box", "points", "tiles", "push")
HIT_OPACITY = 110
SHORTEST_ARROW = 4  # pixels; most corrections are a fraction of one
PLATFORM_DEPTH = 3  # pixels


def draw_overlays(
    picture: DrawList, snapshot: Snapshot, shown: Container[str], zoom: int = 1
) -> None:
    """The picture's origin is the level's."""
    world, player = snapshot.world, snapshot.world.player

    def scaled(units: int) -> int:
        return units * zoom // PIXEL

    if "tiles" in shown:
        _draw_tiles(picture, snapshot, zoom)
    if "box" in shown:
        x, y, width, height = map(scaled, (player.x, player.y, player.width, player.height))
        picture.outline(x, y, width, height, charts.BODY)
        if inset := scaled(world.tuning.hurt_inset):
            picture.outline(*Box(x, y, width, height).inset(inset), charts.FORMULA)
    for sweep in snapshot.sweeps:
        points = [(scaled(x), scaled(y)) for x, y in sweep.points]
        if "push" in shown and sweep.correction:
            x, y = (sum(pair) // 2 for pair in zip(*points, strict=True))
            length = max(scaled(abs(sweep.correction)), SHORTEST_ARROW + zoom)
            back = length if sweep.correction > 0 else -length
            tip = (x + back, y) if sweep.axis == "x" else (x, y + back)
            charts.arrow(picture, ((x, y), tip), charts.PUT_BACK)
        if "points" in shown:
            size = min(zoom + 1, 3)
            charts.dots(picture, points, style.INK, size + 2)
            for point, stopped in zip(points, _stopped(snapshot, sweep), strict=True):
                charts.dots(picture, [point], charts.HIT if stopped else charts.FREE, size)


def draw_lens(
    picture: DrawList, box: Box, snapshot: Snapshot, shown: Container[str], zoom: int
) -> None:
    """The tiles round the bird as the mover sees them."""
    player, terrain = snapshot.world.player, snapshot.world.terrain
    left = (player.x + player.width // 2) * zoom // PIXEL - box.width // 2
    top = (player.y + player.height // 2) * zoom // PIXEL - box.height // 2
    side = TILE_PIXELS * zoom
    charts.background(picture, box)
    picture.clip(*box.inset(1))
    picture.origin(box.x - left, box.y - top)
    for column in range(max(-1, left // side), min(terrain.width, (left + box.width) // side) + 1):
        for row in range(top // side, (top + box.height) // side + 1):
            traits = terrain.traits_at(column * TILE, row * TILE)
            x, y = column * side, row * side
            picture.rect(x, y, side, 1, style.PLATE)
            picture.rect(x, y, 1, side, style.PLATE)
            if traits & (SOLID | ONE_WAY):
                depth = side if traits & SOLID else PLATFORM_DEPTH * zoom
                picture.rect(x + 1, y + 1, side - 1, depth - 1, style.RIM)
    draw_overlays(picture, snapshot, shown, zoom)


def _stopped(snapshot: Snapshot, sweep: Sweep) -> list[bool]:
    """For each point, whether it found a tile that stopped the move."""
    # Only a move down, which is never put back further down, can be stopped by a platform.
    stops = SOLID | ONE_WAY if sweep.axis == "y" and sweep.correction <= 0 else SOLID
    terrain = snapshot.world.terrain
    return [sweep.hit and bool(terrain.traits_at(*point) & stops) for point in sweep.points]


def _draw_tiles(picture: DrawList, snapshot: Snapshot, zoom: int) -> None:
    cells: dict[tuple[int, int], bool] = {}
    for sweep in snapshot.sweeps:
        for (x, y), stopped in zip(sweep.points, _stopped(snapshot, sweep), strict=True):
            cell = x // TILE, y // TILE
            cells[cell] = stopped or cells.get(cell, False)
    side = TILE_PIXELS * zoom
    for (column, row), stopped in cells.items():
        tile = column * side, row * side, side, side
        picture.alpha(HIT_OPACITY)
        if stopped:
            picture.rect(*tile, charts.HIT)
            picture.alpha()
        picture.outline(*tile, charts.HIT if stopped else charts.FREE)
    picture.alpha()
