"""Draws cloud as heaps of round puffs, which sink under the bird and part round its dive."""

from itertools import product
from typing import NamedTuple

from game.physics.units import PIXEL, speed
from game.physics.units import TILE_PIXELS as TILE
from game.sim.pieces import CODE
from game.sim.states import DIVING
from game.sim.traits import SOFT
from game.sim.world import World
from game.view.atlas import COLOURS, SPRITES
from game.view.draw import Box, Stamp
from game.view.tiles import MARGIN, scatter

CLOUD = CODE["cloud"]
# Each layer draws every puff, with a change to its radius and a move right and down.
LAYERS = ((1, 0, 0), (0, 0, 0), (-1, 0, -1), (-3, -1, -3))
# The layers' colours, by time of day. The rim sets these clouds apart from the backdrop's.
TONES = {
    "day": ("blue", "mist", "cloud", "white"),
    "dawn": ("plum", "lilac", "cloud", "white"),
    "dusk": ("wine", "pink", "cream", "white"),
    "night": ("ink", "slate", "mist", "cloud"),
    "high contrast": ("white", "dusk", "slate", "slate"),
}
REACH, HOLE_DEPTH = 26, 6 * TILE  # px from a hollow's middle, within which puffs give way
DEEPEST = 9
BILLOW_RADIUS = 12  # puffs of this size, which lie below the top, show a fold
# A hollow's depth in each tick, last first.
SOFT_DENT = (1, 1, 2, 2, 3, 3, 3, 3, 2)
HARD_DENT = (1, 1, 2, 2, 4, 4, 6, 6, 7, 7, 7, 7, 7, 7, 6, 4)
HOLE = tuple(min(DEEPEST, 1 + tick // 4) for tick in range(54))
HARD_LANDING = speed(330)

Puff = tuple[int, int, int]  # x, y and radius, in px


class Hollow(NamedTuple):
    """Where the bird has pressed on a cloud, in the level's pixels."""

    x: int
    y: int
    depth: int
    is_hole: bool


class CloudChunk:
    """The cloud of one chunk of the terrain, with what hangs into it from the next."""

    def __init__(self, patch: list[bytes], cells: Box, tones: str) -> None:
        self._box, self._tones = Box(*(TILE * length for length in cells)), TONES[tones]
        self._puffs: list[Puff] = []
        for x, y in product(range(-1, cells.width + 1), range(-1, cells.height + 1)):
            above, here, below = patch[x + MARGIN][y + MARGIN - 1 : y + MARGIN + 2]
            if here == CLOUD:
                joins_right = patch[x + MARGIN + 1][y + MARGIN] == CLOUD
                ends = above != CLOUD, below != CLOUD
                self._puffs += _puffs_of(cells.x + x, cells.y + y, *ends, joins_right)
        self._whole = self._paint(self._puffs)
        self._pressed: tuple[Hollow | None, Stamp] = None, self._whole

    def placed(self, hollow: Hollow | None) -> tuple[Stamp, int, int]:
        stamp = self._whole
        if hollow and self._box.inset(-2 * REACH).moved(0, -REACH).holds(hollow.x, hollow.y):
            if self._pressed[0] != hollow:
                puffs = [_pressed(puff, hollow) for puff in self._puffs]
                self._pressed = hollow, stamp if puffs == self._puffs else self._paint(puffs)
            stamp = self._pressed[1]
        return stamp, self._box.x, self._box.y

    def _paint(self, puffs: list[Puff]) -> Stamp:
        left, top, width, height = self._box
        stamp = Stamp(width, height)
        for tone, (swell, across, down) in zip(self._tones, LAYERS, strict=True):
            stamp.ink(COLOURS[tone])
            for x, y, radius in puffs:
                if radius > 1:
                    stamp.extend(disc_words(x + across - left, y + down - top, radius + swell))
        stamp.ink(COLOURS[self._tones[-2]])
        for x, y, radius in puffs:
            if radius == BILLOW_RADIUS:
                stamp.sprite(SPRITES["cloud.billow"][0], x - radius // 2 - left, y - 4 - top)
        stamp.ink()
        return stamp


def disc_words(x: int, y: int, radius: int) -> list[int]:
    return [SPRITES["disc"][radius - 1], x - radius, y - radius] if radius > 0 else []


def _puffs_of(column: int, row: int, is_top: bool, is_base: bool, joins_right: bool) -> list[Puff]:
    """Those on top all reach about the same height, so that the floor is plain to see."""
    noise, x, y = scatter(column, row), column * TILE + TILE // 2, row * TILE
    radius = 8 + noise % 4 if is_top else 11 + noise % 3
    puffs = [(x + noise // 4 % 3 - 1, y + (radius - 1 - noise // 12 % 3 if is_top else 6), radius)]
    if joins_right:
        radius = 6 + noise // 36 % 5 if is_base else 11
        puffs.append((x + TILE // 2, y + (9 + radius // 3 if is_base else 12), radius))
    return puffs


def _pressed(puff: Puff, hollow: Hollow) -> Puff:
    x, y, radius = puff
    nearness, below = REACH - abs(x - hollow.x), y - hollow.y
    if nearness <= 0 or not 0 <= below < (HOLE_DEPTH if hollow.is_hole else REACH):
        return puff
    push = hollow.depth * min(REACH, nearness * 4 // 3) // REACH
    if hollow.is_hole:
        return x + (push if x > hollow.x else -push), y, radius - radius * push // DEEPEST
    return x, y + push, radius


class CloudHollow:
    """Follows the bird's last dent in a cloud, or its hole through one, until that has healed."""

    def __init__(self) -> None:
        self.now: Hollow | None = None
        self.sink = 0  # px by which the bird is drawn lower
        self._depths: tuple[int, ...] = ()

    def tick(self, world: World) -> None:
        player, events = world.player, {event.type: event for event in world.events}
        x, feet = (player.x + player.width // 2) // PIXEL, (player.y + player.height) // PIXEL
        is_pressing = player.state is DIVING and player.y == player.was_y and not world.outcome
        self._depths = self._depths[:-1]
        if "pierce" in events:
            self.now, self._depths = Hollow(x, feet - feet % TILE, 0, True), HOLE
        elif is_pressing or "dent" in events:
            depth = min(self.sink + 2, DEEPEST)
            self.now, self._depths = Hollow(x, feet, 0, False), (*HARD_DENT[:-2], depth)
        elif "land" in events and player.ground_flags & SOFT:
            is_hard = events["land"].speed > HARD_LANDING or self.sink > 0
            self.now, self._depths = Hollow(x, feet, 0, False), HARD_DENT if is_hard else SOFT_DENT
        self.sink = 0
        if not (self.now and self._depths):
            self.now = None
            return
        self.now = self.now._replace(depth=self._depths[-1])
        if feet == self.now.y and not self.now.is_hole:
            self.now, self.sink = self.now._replace(x=x), self.now.depth
