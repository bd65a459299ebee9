"""Follows the bird. Positions are pixels in the level, and speeds are pixels a tick."""

from math import floor
from typing import NamedTuple

from game.view.draw import HEIGHT, WIDTH

# How far the middle of the picture may be from the bird. Creatures sleep not far beyond
# the edge that this gives.
LEASH_X, LEASH_Y = 52, 70
EASE_X, EASE_Y = 0.12, 0.11  # the share of the gap that closes each tick
CREEP = 0.15  # the slowest speed, so that the picture comes to a clean stop
OVERTAKING = 1.001  # times the bird's speed; any less counts as keeping pace

LEAD, LEAD_TICKS = 16, 16  # looks this far ahead, plus where the bird will be by then
LEAD_EASE = 0.035
HEADROOM = 20  # shows more above the bird than below
JUMP_ZONE = 58  # a jump lower than this leaves the picture still
FAST_FALL, FALL_PEEK = 4.0, 84
PEEK, PEEK_TICKS = 76, 20  # holding down for this long looks below
PEEK_EASE = 0.14

JOLTS = ((0, 1), (1, -1), (-1, 1), (0, -1), (-1, 0), (1, 1), (1, 0), (-1, -1))
SHAKE_FADE = 0.8
LARGEST_SHAKE = 4


class Focus(NamedTuple):
    """What the camera needs to know of the bird."""

    x: float  # of its centre
    y: float
    dx: float
    dy: float
    settled: bool  # on a floor or a ladder
    looking_down: bool


class Axis:
    """The picture's near edge along one direction."""

    def __init__(self, span: int, lowest: int, highest: int, leash: int, ease: float) -> None:
        self.half = span // 2
        self.lowest, self.highest = lowest, highest
        self.leash, self.ease = leash, ease
        self.jump_to(0, 0)

    def jump_to(self, middle: float, bird: float) -> None:
        self.edge = self.before = self._allowed(middle - self.half, bird)
        self.pixel = round(self.edge)
        self._bird, self._flown = bird, 0.0  # where it is, and how far it came in the last tick
        self._bird_pixel = floor(bird)

    def follow(self, middle: float, bird: float) -> None:
        self.before = self.edge
        self._bird, self._flown = bird, bird - self._bird
        gap = self._within_level(middle - self.half) - self.edge
        step = min(abs(gap), max(abs(gap) * self.ease, CREEP))
        self.edge = self._allowed(self.edge + (step if gap > 0 else -step), bird)

    def settle_on_pixel(self, blend: float, bird_pixel: int) -> int:
        """The whole pixel to draw from.

        Rounding the bird and the picture separately would make the bird tremble while both
        move. So the picture's step is held to one that keeps the bird from slipping back.
        """
        moved = self.edge - self.before
        step = nearest = round(self.before + moved * blend) - self.pixel
        stride, self._bird_pixel = bird_pixel - self._bird_pixel, bird_pixel
        if moved * self._flown > 0:
            if moved / self._flown > OVERTAKING:
                step = max(step, stride) if moved > 0 else min(step, stride)
            else:
                step = sorted((0, step, stride))[1]
        if abs(step - nearest) > 1:  # several ticks have passed since the last frame
            step = nearest
        self.pixel = int(self._within_level(self.pixel + step))
        return self.pixel

    def _allowed(self, edge: float, bird: float) -> float:
        centred = bird - self.half
        return self._within_level(min(max(edge, centred - self.leash), centred + self.leash))

    def _within_level(self, edge: float) -> float:
        return min(max(edge, self.lowest), self.highest)


class Camera:
    """`left` and `top` are the corner of the picture as last drawn."""

    def __init__(self, level_width: int, level_height: int, focus: Focus) -> None:
        spare_x, spare_y = level_width - WIDTH, level_height - HEIGHT
        # A small level is centred, and sits on the bottom of the picture.
        sides = (0, spare_x) if spare_x >= 0 else (spare_x // 2, spare_x // 2)
        self._across = Axis(WIDTH, *sides, LEASH_X, EASE_X)
        self._down = Axis(HEIGHT, min(0, spare_y), spare_y, LEASH_Y, EASE_Y)
        self.snap(focus)

    def snap(self, focus: Focus) -> None:
        self._lead = self._peek = self._shake = 0.0
        self._ticks = self._down_ticks = 0
        self._level = self._footing = focus.y
        self._across.jump_to(focus.x, focus.x)
        self._down.jump_to(focus.y - HEADROOM, focus.y)
        self.left, self.top = self._across.pixel, self._down.pixel

    def shake(self, pixels: float) -> None:
        self._shake = min(max(self._shake, pixels), LARGEST_SHAKE)

    def follow(self, focus: Focus) -> None:
        self._ticks += 1
        self._shake *= SHAKE_FADE
        if focus.dx:
            ahead = (LEAD if focus.dx > 0 else -LEAD) + focus.dx * LEAD_TICKS
            self._lead += (ahead - self._lead) * LEAD_EASE
        self._across.follow(focus.x + self._lead, focus.x)

        if focus.settled:
            self._level = self._footing = focus.y
        self._level = min(max(self._level, focus.y), focus.y + JUMP_ZONE)
        self._down_ticks = self._down_ticks + 1 if focus.looking_down else 0
        if focus.dy > FAST_FALL and focus.y > self._footing:
            self._peek += (FALL_PEEK - self._peek) * PEEK_EASE
        elif self._down_ticks > PEEK_TICKS:
            self._peek += (PEEK - self._peek) * PEEK_EASE
        else:
            self._peek = 0
        self._down.follow(self._level - HEADROOM + self._peek, focus.y)

    def aim(self, blend: float, x: int, y: int) -> None:
        """Set `left` and `top` for a frame in which the bird's centre is drawn at x, y."""
        jolt_x, jolt_y = JOLTS[self._ticks % len(JOLTS)]
        size = round(self._shake)
        self.left = self._across.settle_on_pixel(blend, x) + jolt_x * size
        self.top = self._down.settle_on_pixel(blend, y) + jolt_y * size
