"""The trail between the map's stops, and the trees, bushes and rocks that stand clear of it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist

from game.physics.grid import Point
from game.view.atlas import COLOURS, SPRITES, size
from game.view.draw import Box, Stamp
from game.view.tiles import scatter

# By theme: the trail, its edge, and the shadow under what stands on the land.
TONES = {
    "meadow": ("sand", "clay", "leaf"),
    "hollow": ("slate", "night", "night"),
    "frost": ("white", "mist", "mist"),
    "canopy": ("clay", "peat", "deep"),
}
# The sprites of each round of planting, and the side of the square in which it tries once.
PLANTINGS = (
    (("tree",), 44),
    (("prop", "bush", "prop", "rock", "prop", "bush"), 34),
    (("flowers", "mushroom"), 40),
)
TRAIL, TRAIL_STEP = 12, 4  # its breadth, and the distance between its patches
HEADROOM = 80  # for the trees on the land's far edge
FOOT = 14  # the height of the part of a sprite that no other may share


def dress_land(theme: str, land: Box, stops: Sequence[Box]) -> Stamp:
    """A picture of the land, and of the HEADROOM above it."""
    stops = [it.moved(-land.x, HEADROOM - land.y) for it in stops]
    land = land._replace(x=0, y=HEADROOM)
    stamp = Stamp(land.right, land.bottom)
    trail, edge, shadow = (COLOURS[it] for it in TONES[theme])
    patches = [Box(x, y, 0, 0).inset(-TRAIL // 2) for x, y in _trail(stops)]
    for colour, margin in ((edge, -1), (trail, 0)):
        for patch in patches:
            _blob(stamp, patch.inset(margin), colour)
    for frame, box in plant(theme, land, stops):
        width = min(box.width, 2 * FOOT) - 4
        _blob(stamp, Box(box.x + (box.width - width) // 2, box.bottom - 3, width, 5), shadow)
        stamp.sprite(frame, box.x, box.y)
    return stamp


def plant(theme: str, land: Box, stops: Sequence[Box]) -> list[tuple[int, Box]]:
    """Frames and their boxes, from the back to the front. A layout always gets the same ones."""
    planted: list[tuple[int, Box]] = []
    taken = list(stops)
    for (x, y), (to_x, to_y) in _stretches(stops):
        span = Box(min(x, to_x), min(y, to_y), abs(to_x - x), abs(to_y - y))
        taken.append(span.inset(-TRAIL // 2 - 2))
    for kinds, spacing in PLANTINGS:
        for row, top in enumerate(range(land.y, land.bottom, spacing)):
            for column, left in enumerate(range(land.x, land.right, spacing)):
                noise, kind = divmod(scatter(column + spacing, row), len(kinds))
                frames = SPRITES[f"{theme}.{kinds[kind]}"]
                frame = frames[(column + row) % len(frames)]
                width, height = size(frame)
                down, across = divmod(noise % spacing**2, spacing)
                box = Box(left + across - width // 2, top + down - height, width, height)
                shared = (box.intersection(it) for it in taken)
                if box.bottom + 2 < land.bottom and not any(
                    it.width and it.height for it in shared
                ):
                    planted.append((frame, box))
                    taken.append(box._replace(y=box.bottom - FOOT, height=FOOT))
    return sorted(planted, key=lambda it: it[1].bottom)


def _stretches(stops: Sequence[Box]) -> Iterator[tuple[Point, Point]]:
    return pairwise((it.x + it.width // 2, it.y + it.height // 2) for it in stops)


def _trail(stops: Sequence[Box]) -> Iterator[Point]:
    """It wanders by a pixel, so that it has no ruled edge."""
    for (x, y), (to_x, to_y) in _stretches(stops):
        steps = round(dist((x, y), (to_x, to_y)) / TRAIL_STEP)
        for step in range(steps):
            down, across = divmod(scatter(x + step // 2, y) % 4, 2)
            yield x + (to_x - x) * step // steps + across, y + (to_y - y) * step // steps + down


def _blob(stamp: Stamp, box: Box, colour: int) -> None:
    x, y, width, height = box
    stamp.rect(x + 2, y, width - 4, height, colour)
    stamp.rect(x, y + 1, width, height - 2, colour)
