"""Paints a theme's ground: every shape of edge, and the dark inside of a large mass.

The ground is a pattern of stones that runs on from tile to tile. Each stone is shaded whole, by
how deep its seed lies, so the bands of light and dark follow the stones and not the grid.
"""

import math
from collections.abc import Sequence
from itertools import product
from typing import Any

from PIL import Image

from game.physics.units import TILE_PIXELS as TILE
from game.tools.art.scenery.canvas import CLEAR, Canvas, tones
from game.view.joins import CORNERS, DOWN, LEFT, PHASES, RIGHT, SHAPES, UP

LAST = TILE - 1
PERIOD = TILE * PHASES
SURFACE, SHALLOW, DEEP = range(3)
ROUNDING = (3, 1, 1)  # pixels cut from each row of an outer corner
MORTAR = 1.1  # the gap between stones
TURF_TAPER = (0, 1, 3)  # how much thinner the turf gets with each pixel into an inner corner

Seed = tuple[int, int]


class Ground:
    def __init__(self, recipe: dict[str, Any]) -> None:
        self.bands = [tones(band) for band in recipe["bands"]]
        self.turf = tones(recipe["turf"])
        (self.outline,) = tones(recipe["outline"])
        self.fringe = [int(depth) for depth in recipe["fringe"]]
        self.stones = _lay_stones(recipe["seeds"], recipe["stretch"])

    def edges(self) -> list[Image.Image]:
        return [self._edge(shape, phase).image() for shape in SHAPES for phase in range(PHASES)]

    def insides(self) -> list[Image.Image]:
        """Buried tiles, numbered by which of their corners lie deep."""
        return [
            self._fill([SHALLOW + (deep >> corner & 1) for corner in range(4)], phase).image()
            for deep in range(1 << len(CORNERS))
            for phase in range(PHASES)
        ]

    def _fill(self, depths: Sequence[int], phase: int) -> Canvas:
        canvas = Canvas(TILE, TILE)
        top_left, bottom_left, top_right, bottom_right = depths
        for y, x in product(range(TILE), repeat=2):
            (seed_x, seed_y), part = self.stones[x + phase * TILE, y]
            across = min(1, max(0, seed_x / TILE - phase))
            down = min(1, max(0, seed_y / TILE))
            left = top_left + (bottom_left - top_left) * down
            right = top_right + (bottom_right - top_right) * down
            band = math.floor(left + (right - left) * across + 0.45)
            canvas.rows[y][x] = self.bands[band][part]
        return canvas

    def _edge(self, shape: int, phase: int) -> Canvas:
        canvas = self._fill([SHALLOW if shape & c == c else SURFACE for c in CORNERS], phase)
        for x in range(TILE):
            depth = self._turf_depth(shape, x, self.fringe[x + phase * TILE])
            if depth:
                hem, body, light, rim = self.turf
                column = [rim, light, *[body] * (depth - 3), hem, self.bands[SHALLOW][0]]
                for y, tone in enumerate(column):
                    canvas.rows[y][x] = tone
        for y, x in product(range(TILE), repeat=2):
            if _is_air(shape, x, y):
                canvas.rows[y][x] = CLEAR
            elif any(
                _is_air(shape, x + dx, y + dy) for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))
            ):
                on_turf = not shape & UP and y < self.fringe[x + phase * TILE]
                canvas.rows[y][x] = self.turf[0] if on_turf else self.outline
        return canvas

    def _turf_depth(self, shape: int, x: int, fringe: int) -> int:
        if not shape & UP:
            return fringe
        for side, corner, inset in ((LEFT, CORNERS[0], x), (RIGHT, CORNERS[2], LAST - x)):
            if shape & side and shape & corner != corner and inset < len(TURF_TAPER):
                return fringe - TURF_TAPER[inset]
        return 0


def _is_air(shape: int, x: int, y: int) -> bool:
    """Whether a pixel in the tile, or just beside it, lies outside the ground."""
    across = min(TILE if shape & LEFT else x, TILE if shape & RIGHT else LAST - x)
    down = min(TILE if shape & UP else y, TILE if shape & DOWN else LAST - y)
    return across < 0 or down < 0 or (down < len(ROUNDING) and across < ROUNDING[down])


def _lay_stones(seeds: list[list[int]], stretch: float) -> dict[Seed, tuple[Seed, int]]:
    """For each pixel of the pattern: its stone's seed, and 0 for a gap, 1 a face, 2 a highlight.

    A stone that crosses between tiles needs its seed on their border, where both agree on depth.
    """
    spread = [
        (x + column * PERIOD + row * TILE, y + row * TILE)
        for x, y in seeds
        for column, row in product((-2, -1, 0, 1), (-1, 0, 1))
    ]

    def nearest(x: int, y: int) -> tuple[Seed, bool]:
        (first, seed), (second, _), (third, _) = sorted(
            (math.hypot((x + 0.5 - a) / stretch, y + 0.5 - b), (a, b)) for a, b in spread
        )[:3]
        # The gap widens where three stones meet, which rounds their corners.
        return seed, second - first > MORTAR and third - first > MORTAR * 2.2

    found = {(x, y): nearest(x, y) for x in range(PERIOD) for y in range(-1, TILE)}
    return {
        (x, y): (seed, is_stone * (1 + (not found[x, y - 1][1] and x <= seed[0])))
        for (x, y), (seed, is_stone) in found.items()
        if y >= 0
    }
