"""Draws the storm and the flood, in the level's pixels, over the part of it that is in view."""

from game.physics.grid import Point
from game.sim.properties import DIRECTIONS
from game.view.atlas import COLOURS, SPRITES, size
from game.view.draw import Box, DrawList

STORM_LIP = 6  # px of cloud ahead of the line that catches the bird
STORM_ROLLS = (-3, 3, -2)  # px in two ticks, for each layer of cloud
BANK_OPACITIES = (70, 40, 22)
GUST_SPACING, GUST_SPEED, GUST_REACH, GUST_OPACITY = 24, 7, 260, 130
GUST_TAPER = 9  # a gust gets 1 px shorter for each this many px that it flies
LIGHTNING_TICKS, LIGHTNING_SHOWS = 50, 14
WAVE_LIP = 3
WATER_OPACITY = 205
DEPTHS = ((0, "azure"), (14, "blue"), (52, "navy"))  # px behind the waves
BUBBLE_SPACING, BUBBLE_DEPTH = 48, 108
# Multiples of a prime scatter things evenly over a length.
SCATTER_X, SCATTER_Y = 149, 83

_NAME_OF = {heading: name for name, heading in DIRECTIONS.items()}


class Front:
    """Draws for any heading. `ahead` runs the way that it travels, and `side` runs along it."""

    def __init__(self, picture: DrawList, heading: Point, view: Box) -> None:
        self.picture, self.name = picture, _NAME_OF[heading]
        self._level, self._sign = bool(heading[0]), sum(heading)
        start, self.side = self._swapped(view.x, view.y)
        length, self.breadth = self._swapped(view.width, view.height)
        self.rear = start if self._sign > 0 else -start - length  # the view's two ends
        self.far = self.rear + length

    def size(self, frame: int) -> Point:
        """Its depth and breadth."""
        return self._swapped(*size(frame))

    def sprite(self, frame: int, ahead: int, side: int) -> None:
        """`ahead` is its leading edge."""
        self.picture.sprite(frame, *self._corner(ahead, self.size(frame)[0], side))

    def line(self, frame: int, ahead: int, slid: int) -> None:
        """A frame repeated right across the view."""
        depth, breadth = self.size(frame)
        if self.rear < ahead < self.far + depth:
            first = self.side - (self.side - slid) % breadth
            for side in range(first, self.side + self.breadth, breadth):
                self.sprite(frame, ahead, side)

    def rect(self, ahead: int, depth: int, side: int, breadth: int, colour: str) -> None:
        corner = self._corner(ahead, depth, side)
        self.picture.rect(*corner, *self._swapped(depth, breadth), COLOURS[colour])

    def fill(self, behind: int, ahead: int, colour: str) -> None:
        ahead = min(ahead, self.far)
        self.rect(ahead, ahead - max(behind, self.rear), self.side, self.breadth, colour)

    def _corner(self, ahead: int, depth: int, side: int) -> Point:
        return self._swapped(ahead - depth if self._sign > 0 else -ahead, side)

    def _swapped(self, first: int, second: int) -> Point:
        return (first, second) if self._level else (second, first)


def draw_storm(front: Front, reached: int, clock: int, calm: bool) -> None:
    picture, layers = front.picture, SPRITES[f"storm.{front.name}"]
    depth, breadth = front.size(layers[0])
    edge = reached + STORM_LIP
    front.fill(front.rear, edge - depth, "night")
    for frame, roll in zip(layers, STORM_ROLLS, strict=True):
        front.line(frame, edge, clock * roll // 2)
    # Fainter copies of the front give the cloud behind it depth.
    for bank, opacity in enumerate(BANK_OPACITIES, 1):
        picture.alpha(opacity)
        front.line(
            layers[1], edge - bank * (depth - 2 * STORM_LIP), bank * SCATTER_Y + clock // bank
        )
    picture.alpha()
    if calm:
        return
    strike, age = divmod(clock, LIGHTNING_TICKS)
    if age < LIGHTNING_SHOWS:
        ahead = edge - depth // 3 - strike * SCATTER_X % (depth // 2)
        side = front.side + strike * SCATTER_Y % max(1, front.breadth - breadth)
        front.sprite(SPRITES["fx.lightning"][0], ahead, side)
    picture.alpha(GUST_OPACITY)
    gusts = front.breadth // GUST_SPACING
    for gust in range(gusts):
        lap, flown = divmod(clock * GUST_SPEED + gust * SCATTER_X, GUST_REACH)
        side = front.side + (gust + lap * gusts) * SCATTER_Y % front.breadth
        front.rect(edge - depth // 2 + flown, (GUST_REACH - flown) // GUST_TAPER, side, 1, "white")
    picture.alpha()


def draw_flood(front: Front, reached: int, clock: int, calm: bool) -> None:
    wave, edge = SPRITES[f"flood.{front.name}"][0], reached + WAVE_LIP
    if edge <= front.rear:
        return
    front.picture.alpha(WATER_OPACITY)
    front.line(wave, edge, -clock * 2 // 3)
    edge -= front.size(wave)[0]
    behind = front.rear
    for depth, colour in reversed(DEPTHS):
        front.fill(behind, edge - depth, colour)
        behind = edge - depth
    for bubble in range(0 if calm else front.breadth // BUBBLE_SPACING):
        side = front.side + (bubble * SCATTER_X - front.side) % front.breadth
        depth = (bubble * SCATTER_Y - clock // 2) % BUBBLE_DEPTH
        front.sprite(SPRITES["fx.bubble"][0], edge - depth, side)
    front.picture.alpha()
