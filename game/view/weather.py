"""Draws the storm and the flood, in level pixels, for a camera at `left`, `top`."""

from game.view.atlas import COLOURS, SPRITES, size
from game.view.draw import HEIGHT, WIDTH, DrawList

STORM_FRAME_TICKS, WAVE_FRAME_TICKS = 4, 6
STORM_LIP = 6  # px of cloud ahead of the line that catches the bird
BANK_OPACITIES = (255, 70, 40, 22)
GUSTS, GUST_SPEED, GUST_REACH, GUST_OPACITY = 9, 7, 260, 130
LIGHTNING_TICKS, LIGHTNING_SHOWS = 50, 14
WAVE_LIP = 3
WATER_OPACITY = 205
DEPTHS = ((0, "azure"), (14, "blue"), (52, "navy"))  # px below the waves
BUBBLES = 8
# Multipliers with no common factor with the picture's size scatter things evenly over it.
SCATTER_X, SCATTER_Y = 149, 83


def draw_storm(picture: DrawList, front: int, left: int, top: int, clock: int, calm: bool) -> None:
    frames = SPRITES["storm"]
    frame = frames[clock // STORM_FRAME_TICKS % len(frames)]
    width, height = size(frame)
    x = front + STORM_LIP - width
    picture.rect(left, top, min(WIDTH, x - left), HEIGHT, COLOURS["night"])
    # Fainter copies of the front give the cloud behind it depth.
    for bank, opacity in enumerate(BANK_OPACITIES):
        picture.alpha(opacity)
        for y in range(top - (top + bank * SCATTER_Y) % height, top + HEIGHT, height):
            picture.sprite(frame, x - bank * (width - STORM_LIP), y)
    picture.alpha()
    if calm:
        return
    strike, age = divmod(clock, LIGHTNING_TICKS)
    if age < LIGHTNING_SHOWS:
        across, down = strike * SCATTER_X % (width // 2), strike * SCATTER_Y % (HEIGHT - height)
        picture.sprite(SPRITES["fx.lightning"][0], x + across, top + down)
    picture.alpha(GUST_OPACITY)
    for gust in range(GUSTS):
        lap, flown = divmod(clock * GUST_SPEED + gust * SCATTER_X, GUST_REACH)
        y = top + (gust + lap * GUSTS) * SCATTER_Y % HEIGHT
        picture.rect(x + flown, y, (GUST_REACH - flown) // GUSTS, 1, COLOURS["white"])
    picture.alpha()


def draw_flood(
    picture: DrawList, surface: int, left: int, top: int, clock: int, calm: bool
) -> None:
    frames = SPRITES["flood"]
    frame = frames[clock // WAVE_FRAME_TICKS % len(frames)]
    width, height = size(frame)
    y, bottom = surface - WAVE_LIP, top + HEIGHT
    if y >= bottom:
        return
    picture.alpha(WATER_OPACITY)
    for x in range(left - left % width, left + WIDTH, width):
        picture.sprite(frame, x, y)
    y += height
    for depth, colour in reversed(DEPTHS):
        start = max(top, y + depth)
        picture.rect(left, start, WIDTH, bottom - start, COLOURS[colour])
        bottom = min(bottom, start)
    for bubble in range(0 if calm else BUBBLES):
        x = left + (bubble * SCATTER_X - left) % WIDTH
        depth = (bubble * SCATTER_Y - clock // 2) % (HEIGHT // 2)
        picture.sprite(SPRITES["fx.bubble"][0], x, y + depth)
    picture.alpha()
