"""Where on the screen the world is shown, and how many times it is enlarged.

Boxes are in device pixels. A scale is a whole number, so that every pixel of the art is the same
size and nothing shimmers as it scrolls. What varies instead is how much of the level shows.
"""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from game.sim.revisions import NEWEST
from game.view.awake import largest_view
from game.view.draw import Box

# Sizes of the view, in the level's pixels.
PREFERRED = (352, 200)  # the scale is the largest that shows this much
IN_PLAY = (352, 240)  # the same for a level, where a drop of ten tiles must fit under the HUD
SMALL = (288, 176)  # a small screen shows only this, since at scale 1 the art is hard to read
SMALLEST, SMALLEST_UPRIGHT = (256, 144), (288, 144)  # a bar is better than less than this

WIDE = 1.3  # width over height; the world on an upright phone is narrower
CONTROLS_HEIGHT = 200  # CSS pixels that thumbs need below the world on an upright screen
LEAST_CONTROLS_HEIGHT = 160  # the minimum, if the world needs the room for WORLD_SHARE
ENOUGH_SKY = 416  # pixels of the level: past its share, the world grows no taller than this
WORLD_SHARE = 0.62  # of an upright screen's height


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


def world_area(width: int, height: int, ratio: float, touch: bool, revision: int = NEWEST) -> Box:
    """The whole screen, except on an upright one with touch controls, which go below."""
    if not touch or height <= width:
        return Box(0, 0, width, height)
    scale = _usual_scale(width, height)
    share = min(ceil(height * WORLD_SHARE), height - round(LEAST_CONTROLS_HEIGHT * ratio))
    # What is awake may not fill so much, as under an old revision. The controls get the rest.
    share = min(share, largest_view(revision)[1] * scale)
    spare = min(height - round(CONTROLS_HEIGHT * ratio), ENOUGH_SKY * scale)
    return Box(0, 0, width, max(share, spare, -(-height // 2)))


@lru_cache(maxsize=8)
def fit(area: Box, revision: int = NEWEST, preferred: tuple[int, int] = PREFERRED) -> Viewport:
    """Fill an area, never showing more than the rules' revision keeps awake.

    What is left over is at the sides, or at the top, behind the HUD. Only an extreme shape leaves
    any, or a tall one under the first revision.
    """
    most_across, most_down = largest_view(revision)
    to_stay_awake = max(-(-area.width // most_across), -(-area.height // most_down))
    smallest = SMALLEST if area.width > area.height * WIDE else SMALLEST_UPRIGHT
    largest_scale = _scale_to_show(smallest, area.width, area.height)
    usual = _usual_scale(area.width, area.height, preferred)
    scale = max(usual, min(to_stay_awake, largest_scale))
    width, height = min(area.width, most_across * scale), min(area.height, most_down * scale)
    x, y = area.x + (area.width - width) // 2, area.bottom - height
    return Viewport(Box(x, y, width, height), scale)


def _usual_scale(width: int, height: int, preferred: tuple[int, int] = PREFERRED) -> int:
    small = min(2, _scale_to_show(SMALL, width, height))
    return max(1, small, _scale_to_show(preferred, width, height))


def _scale_to_show(size: tuple[int, int], width: int, height: int) -> int:
    return min(width // size[0], height // size[1])
