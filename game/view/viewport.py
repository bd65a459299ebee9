"""Where on the screen the world is shown, and how many times it is enlarged.

Boxes are in device pixels. A scale is a whole number, so that every pixel of the art is the same
size and nothing shimmers as it scrolls. What varies instead is how much of the level shows.
"""

from functools import lru_cache
from typing import NamedTuple

from game.sim.revisions import NEWEST
from game.view.awake import largest_view
from game.view.draw import Box

# Sizes of the view, in the level's pixels.
PREFERRED = (352, 200)  # the scale is the largest that shows this much
SMALL = (288, 176)  # a small screen shows only this, since at scale 1 the art is hard to read
SMALLEST = (288, 144)  # bars are better than less than this

CONTROLS_HEIGHT = 200  # CSS pixels that thumbs need below the world on an upright screen
TALLEST = 1.15  # height over width; a taller view would only add sky


class Viewport(NamedTuple):
    box: Box
    scale: int  # device pixels for each of the level's

    @property
    def width(self) -> int:
        """In the level's pixels, counting one that is cut off at the edge."""
        return -(-self.box.width // self.scale)

    @property
    def height(self) -> int:
        return -(-self.box.height // self.scale)


def world_area(width: int, height: int, ratio: float, touch: bool) -> Box:
    """The whole screen, except on an upright one with touch controls, which go below."""
    if touch and height > width:
        above_controls = min(height - round(CONTROLS_HEIGHT * ratio), round(width * TALLEST))
        height = max(above_controls, -(-height // 2))
    return Box(0, 0, width, height)


@lru_cache(maxsize=8)
def fit(area: Box, revision: int = NEWEST) -> Viewport:
    """Fill an area, never showing more than the rules' revision keeps awake.

    Only an area of an extreme shape is left with bars.
    """

    def scale_to_show(size: tuple[int, int]) -> int:
        return min(area.width // size[0], area.height // size[1])

    most_across, most_down = largest_view(revision)
    to_stay_awake = max(-(-area.width // most_across), -(-area.height // most_down))
    scale = max(
        1,
        scale_to_show(PREFERRED),
        min(2, scale_to_show(SMALL)),
        min(to_stay_awake, scale_to_show(SMALLEST)),
    )
    width, height = min(area.width, most_across * scale), min(area.height, most_down * scale)
    x, y = area.x + (area.width - width) // 2, area.y + (area.height - height) // 2
    return Viewport(Box(x, y, width, height), scale)
