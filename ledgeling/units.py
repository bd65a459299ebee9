"""Lengths are whole units of 1/256 pixel, and times are whole ticks."""

from game.physics.units import PIXEL, TICKS_PER_SECOND, TILE, acceleration, pixels_per_second, speed

__all__ = ["PIXEL", "TICKS_PER_SECOND", "TILE", "acceleration", "pixels_per_second", "speed"]
