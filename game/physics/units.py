"""Lengths are whole units of 1/256 pixel, and time is whole ticks, so every machine agrees."""

PIXEL_BITS = 8
TILE_BITS = 12
PIXEL = 1 << PIXEL_BITS
TILE = 1 << TILE_BITS
TILE_PIXELS = TILE // PIXEL
TICKS_PER_SECOND = 60


def speed(pixels_per_second: int) -> int:
    """In units a tick."""
    return round(pixels_per_second * PIXEL / TICKS_PER_SECOND)


def acceleration(pixels_per_second_squared: int) -> int:
    """In units a tick, each tick."""
    return round(pixels_per_second_squared * PIXEL / TICKS_PER_SECOND**2)


def pixels_per_second(units_a_tick: int) -> float:
    return units_a_tick * TICKS_PER_SECOND / PIXEL
