"""Angles that the painter and the view share, in degrees clockwise from right."""

from math import cos, sin, tau

DIRECTIONS = 12  # of a worn feather, a streak of wind or a pointer, in a whole turn
STEPS = [(cos(tau * step / DIRECTIONS), sin(tau * step / DIRECTIONS)) for step in range(DIRECTIONS)]
# Pose -> how far the beak points down in each of its frames.
PITCHES = {
    "tuck": (30, 50, 70, 90),
    "plunge": (70, 80, 90),
    "snap": (30, 60),
    "soar": (-60, -40, -20, 0, 20, 45),
}


def direction(degrees: float) -> int:
    return round(degrees * DIRECTIONS / 360) % DIRECTIONS


def nearest_frame(pose: str, pitch: float) -> int:
    gaps = [abs(drawn - pitch) for drawn in PITCHES[pose]]
    return gaps.index(min(gaps))
