"""Draws the storm and the flood, in the level's pixels, over the part of it that is in view."""

from game.view.atlas import COLOURS, SPRITES, size
from game.view.draw import Box, DrawList

STORM_FRAME_TICKS, WAVE_FRAME_TICKS = 4, 6
STORM_LIP = 6  # px of cloud ahead of the line that catches the bird
BANK_OPACITIES = (255, 70, 40, 22)
GUST_SPACING, GUST_SPEED, GUST_REACH, GUST_OPACITY = 24, 7, 260, 130
GUST_TAPER = 9  # px flown for each that a gust shortens by
LIGHTNING_TICKS, LIGHTNING_SHOWS = 50, 14
WAVE_LIP = 3
WATER_OPACITY = 205
DEPTHS = ((0, "azure"), (14, "blue"), (52, "navy"))  # px below the waves
BUBBLE_SPACING, BUBBLE_DEPTH = 48, 108
# Multiples of a prime scatter things evenly over a length.
SCATTER_X, SCATTER_Y = 149, 83


def draw_storm(picture: DrawList, front: int, view: Box, clock: int, calm: bool) -> None:
    frames = SPRITES["storm"]
    frame = frames[clock // STORM_FRAME_TICKS % len(frames)]
    width, height = size(frame)
    x, top = front + STORM_LIP - width, view.y
    picture.rect(view.x, top, min(view.width, x - view.x), view.height, COLOURS["night"])
    # Fainter copies of the front give the cloud behind it depth.
    for bank, opacity in enumerate(BANK_OPACITIES):
        picture.alpha(opacity)
        for y in range(top - (top + bank * SCATTER_Y) % height, view.bottom, height):
            picture.sprite(frame, x - bank * (width - STORM_LIP), y)
    picture.alpha()
    if calm:
        return
    strike, age = divmod(clock, LIGHTNING_TICKS)
    if age < LIGHTNING_SHOWS:
        across = strike * SCATTER_X % (width // 2)
        down = strike * SCATTER_Y % max(1, view.height - height)
        picture.sprite(SPRITES["fx.lightning"][0], x + across, top + down)
    picture.alpha(GUST_OPACITY)
    gusts = view.height // GUST_SPACING
    for gust in range(gusts):
        lap, flown = divmod(clock * GUST_SPEED + gust * SCATTER_X, GUST_REACH)
        y = top + (gust + lap * gusts) * SCATTER_Y % view.height
        picture.rect(x + flown, y, (GUST_REACH - flown) // GUST_TAPER, 1, COLOURS["white"])
    picture.alpha()


def draw_flood(picture: DrawList, surface: int, view: Box, clock: int, calm: bool) -> None:
    frames = SPRITES["flood"]
    frame = frames[clock // WAVE_FRAME_TICKS % len(frames)]
    width, height = size(frame)
    left, y, bottom = view.x, surface - WAVE_LIP, view.bottom
    if y >= bottom:
        return
    picture.alpha(WATER_OPACITY)
    for x in range(left - left % width, view.right, width):
        picture.sprite(frame, x, y)
    y += height
    for depth, colour in reversed(DEPTHS):
        start = max(view.y, y + depth)
        picture.rect(left, start, view.width, bottom - start, COLOURS[colour])
        bottom = min(bottom, start)
    for bubble in range(0 if calm else view.width // BUBBLE_SPACING):
        x = left + (bubble * SCATTER_X - left) % view.width
        depth = (bubble * SCATTER_Y - clock // 2) % BUBBLE_DEPTH
        picture.sprite(SPRITES["fx.bubble"][0], x, y + depth)
    picture.alpha()
