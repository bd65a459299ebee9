"""The dotted path of a run. However long it is, only the part in the window costs anything."""

from collections import defaultdict
from collections.abc import Collection
from functools import partial

from game.physics.grid import Cell, Point
from game.physics.units import TILE
from game.scenes.editor.model.viewport import ZOOMS, Viewport
from game.sim.world import World
from game.ui import style
from game.view.draw import RECT, DrawList, Stamp
from game.view.stamps import StampCache

TICKS_A_DOT = 2
DOT = 2  # pixels a side; dots snap to a grid of this size, which limits their number
SQUARE = 64
KEPT_SQUARES = 200  # more than a window holds


class Trail:
    def __init__(self, colour: int) -> None:
        self._colour = colour
        self.tick = 0  # of the last world that it followed
        self._end = (0, 0)
        self._end_sign = ""
        self._dots: dict[tuple[int, int, int], set[Point]] = defaultdict(set)  # by zoom and square
        self._stamps = StampCache[Stamp](KEPT_SQUARES)

    def follow(self, world: World) -> None:
        player = world.player
        self._end = (
            player.x + player.width // 2,
            min(player.y + player.height // 2, world.compiled.bottom - TILE // 2),
        )
        self._end_sign = "ui.skull" if world.outcome == "dead" else ""
        if world.tick // TICKS_A_DOT != self.tick // TICKS_A_DOT:
            for zoom in ZOOMS:
                (across, x), (down, y) = (divmod(at * zoom // TILE, SQUARE) for at in self._end)
                self._dots[zoom, across, down].add((x - x % DOT, y - y % DOT))
        self.tick = world.tick

    def cross(self, cell: Cell) -> None:
        """Mark the place that it could not get past."""
        self._end = cell[0] * TILE + TILE // 2, cell[1] * TILE + TILE // 2
        self._end_sign = "editor.stuck"

    def draw(self, picture: DrawList, viewport: Viewport) -> None:
        """From the level's corner."""
        zoom, view = viewport.zoom, viewport.shown
        for across in range(view.x // SQUARE, view.right // SQUARE + 1):
            for down in range(view.y // SQUARE, view.bottom // SQUARE + 1):
                if dots := self._dots.get(square := (zoom, across, down)):
                    stamp = self._stamps.get(square, partial(self._stamp, dots), len(dots))
                    picture.stamp(stamp, across * SQUARE, down * SQUARE)
        if self._end_sign:
            style.icon(picture, self._end_sign, *(at * zoom // TILE for at in self._end))

    def _stamp(self, dots: set[Point]) -> Stamp:
        stamp = Stamp(SQUARE + 1, SQUARE + 1)
        stamp.extend(dot_words(dots, self._colour))
        return stamp


def dot_words(points: Collection[Point], colour: int) -> list[int]:
    """Dots with shadows, which show against both sky and ground."""
    words: list[int] = []
    for offset, shade in ((1, style.INK), (0, colour)):
        for x, y in points:
            words += (RECT, x + offset, y + offset, DOT, DOT, shade)
    return words
