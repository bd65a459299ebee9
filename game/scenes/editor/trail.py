"""The dotted path of a run. However long it is, only the part in the window costs anything."""

from collections import defaultdict
from collections.abc import Collection

from game.scenes.editor.viewport import WINDOW, ZOOMS, Viewport
from game.sim.terrain import Cell, Point
from game.sim.units import TILE
from game.sim.world import World
from game.ui import style
from game.view.draw import RECT, DrawList, Stamp

TICKS_A_DOT = 2
DOT = 2  # pixels a side; dots keep to a grid of this, which bounds how many a square holds
SQUARE = 64


class Trail:
    def __init__(self, colour: int) -> None:
        self._colour = colour
        self.tick = 0  # of the last world that it followed
        self._end = (0, 0)
        self._end_sign = ""
        self._dots: dict[tuple[int, int, int], set[Point]] = defaultdict(set)  # by zoom and square
        self._stamps: dict[tuple[int, int, int], Stamp] = {}

    def follow(self, world: World) -> None:
        player = world.player
        self._end = (
            player.x + player.width // 2,
            min(player.y + player.height // 2, world.layout.bottom - TILE // 2),
        )
        self._end_sign = "ui.skull" if world.outcome == "dead" else ""
        if world.tick // TICKS_A_DOT != self.tick // TICKS_A_DOT:
            for zoom in ZOOMS:
                (across, x), (down, y) = (divmod(at * zoom // TILE, SQUARE) for at in self._end)
                self._dots[zoom, across, down].add((x - x % DOT, y - y % DOT))
                self._stamps.pop((zoom, across, down), None)
        self.tick = world.tick

    def cross(self, cell: Cell) -> None:
        """Mark the place that it could not get past."""
        self._end = cell[0] * TILE + TILE // 2, cell[1] * TILE + TILE // 2
        self._end_sign = "editor.stuck"

    def draw(self, picture: DrawList, viewport: Viewport) -> None:
        """In level pixels."""
        zoom, left, top = viewport.zoom, viewport.left + WINDOW.x, viewport.top + WINDOW.y
        for across in range(left // SQUARE, (left + WINDOW.width) // SQUARE + 1):
            for down in range(top // SQUARE, (top + WINDOW.height) // SQUARE + 1):
                if (zoom, across, down) in self._dots:
                    picture.stamp(self._stamp((zoom, across, down)), across * SQUARE, down * SQUARE)
        if self._end_sign:
            style.icon(picture, self._end_sign, *(at * zoom // TILE for at in self._end))

    def _stamp(self, square: tuple[int, int, int]) -> Stamp:
        if square not in self._stamps:
            self._stamps[square] = stamp = Stamp(SQUARE + 1, SQUARE + 1)
            stamp.words.fromlist(dot_words(self._dots[square], self._colour))
        return self._stamps[square]


def dot_words(points: Collection[Point], colour: int) -> list[int]:
    """Dots with shadows, which show against both sky and ground."""
    words: list[int] = []
    for offset, shade in ((1, style.INK), (0, colour)):
        for x, y in points:
            words += (RECT, x + offset, y + offset, DOT, DOT, shade)
    return words
