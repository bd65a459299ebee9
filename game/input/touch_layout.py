"""Where the touch buttons go: below the world on an upright screen, else in its corners."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from game.hosts.host import Screen
from game.view.draw import Box
from game.view.viewport import world_area

# Lengths are in CSS pixels.
PIXEL = 2  # of the buttons' art
SMALLEST = 44
# At the usual size. Up and down are small because they are for ladders: most play is sideways.
DIAMETERS = {"across": 76, "climb": 46, "jump": 92, "run": 68}
RUN_DROP = 26  # run sits lower than jump, on the arc that a thumb sweeps
WIDTH_NEEDED, HEIGHT_NEEDED = 360, 190  # by both groups, with their margins
# A size that is too wide for that puts run under jump. The small buttons then grow no more.
STACKED_WIDTH, STACKED_HEIGHT, UNGROWN_HEIGHT = 268, 92, 84
LARGE = ("across", "jump")
OVER_WORLD = 0.82  # buttons that cover the world are smaller
SIDE_MARGINS = (8, 50)  # the least and the most
BOTTOM_MARGIN = 12
HOST_CORNER = 48  # itch.io puts its fullscreen button in the bottom right corner


class TouchLayout(NamedTuple):
    """`area` is in device pixels. The buttons are in pixels of their art, from its corner."""

    area: Box
    scale: int
    below_world: bool
    buttons: dict[str, Box]
    percent: int  # of the usual size, which is less than was asked for if that does not fit


@lru_cache(maxsize=1)
def lay_out(screen: Screen, percent: int, mirror: bool, revision: int) -> TouchLayout:
    world = world_area(screen.width, screen.height, screen.ratio, touch=True, revision=revision)
    below_world = world.height < screen.height
    top = world.height if below_world else 0
    area = Box(0, top, screen.width, screen.height - top)
    scale = max(1, round(PIXEL * screen.ratio))
    css = screen.ratio / scale  # one CSS pixel, in the art's
    room = _in_art_pixels(screen.safe.intersection(area).moved(0, -top), scale)

    usual = (1 if below_world else OVER_WORLD) * css
    wanted = percent / 100 * usual
    small = unit = min(wanted, room.width / WIDTH_NEEDED, room.height / HEIGHT_NEEDED)
    tallest = (room.height - UNGROWN_HEIGHT * css) / STACKED_HEIGHT
    stacked = min(wanted, room.width / STACKED_WIDTH, tallest)
    if is_stacked := below_world and stacked > max(unit, usual):
        unit, small = stacked, min(small, usual)
    smallest, margin = ceil(SMALLEST * css), ceil(BOTTOM_MARGIN * css)
    sizes = {
        name: max(smallest, int(size * (unit if name in LARGE else small)))
        for name, size in DIAMETERS.items()
    }
    actions = (
        _stack(sizes, mirror) if is_stacked else _actions(sizes, round(RUN_DROP * unit), mirror)
    )
    groups = [_arrows(sizes, cross=below_world), actions]
    if mirror:
        groups.reverse()

    widths = [max(box.right for box in group.values()) for group in groups]
    least, most = SIDE_MARGINS
    side = int(min(max((room.width - sum(widths)) / 6, least * css), most * css))
    corner_size = ceil(HOST_CORNER * css)
    corner = (area.width // scale - corner_size, area.height // scale - corner_size)

    buttons: dict[str, Box] = {}
    for group, x in zip(groups, (room.x + side, room.right - side - widths[1]), strict=True):
        depth = max(box.bottom for box in group.values())
        middle = room.y + room.height // 2 if below_world else room.bottom - margin - depth
        placed = {name: box.moved(x, middle) for name, box in group.items()}
        lift = max(
            [0, *(box.bottom - corner[1] for box in placed.values() if box.right > corner[0])]
        )
        buttons |= {name: box.moved(0, -lift) for name, box in placed.items()}
    return TouchLayout(area, scale, below_world, buttons, round(100 * unit / usual))


def _in_art_pixels(box: Box, scale: int) -> Box:
    """The whole pixels inside a box."""
    x, y = ceil(box.x / scale), ceil(box.y / scale)
    return Box(x, y, box.right // scale - x, box.bottom // scale - y)


def _arrows(sizes: dict[str, int], cross: bool) -> dict[str, Box]:
    """Like `_actions`, from the group's left side and its middle line.

    Over the world, a cross would reach up to the bird, so up and down share a row.
    """
    large, small = sizes["across"], sizes["climb"]
    gap, top = large // 12, -(large // 2)
    if cross:
        middle = large + (gap - small) // 2
        up, down = (middle, top - small), (middle, top + large)
    else:
        up, down = (large + gap, top - small), (large - small, top - small)
    return {
        "left": Box(0, top, large, large),
        "right": Box(large + gap, top, large, large),
        "up": Box(*up, small, small),
        "down": Box(*down, small, small),
    }


def _actions(sizes: dict[str, int], drop: int, mirror: bool) -> dict[str, Box]:
    """Jump is nearer the screen's side, and run nearly touches it, so a thumb can roll across."""
    jump, run = sizes["jump"], sizes["run"]
    jump_x, run_x = (0, jump) if mirror else (run, 0)
    return {
        "jump": Box(jump_x, -(jump // 2), jump, jump),
        "run": Box(run_x, drop - run // 2, run, run),
    }


def _stack(sizes: dict[str, int], mirror: bool) -> dict[str, Box]:
    """Run is under jump and away from the side, which leaves the screen's corner free."""
    jump, run = sizes["jump"], sizes["run"]
    top = -((jump + run) // 2)
    return {
        "jump": Box(0, top, jump, jump),
        "run": Box((jump - run) * mirror, top + jump, run, run),
    }
