"""Turns real time into whole ticks, so that the game is the same at any frame rate."""

from game.physics.units import TICKS_PER_SECOND

MOST_TICKS_A_FRAME = 5  # enough for 12 frames a second; after a longer stall, time is dropped
# Frame times jitter. Without some slack, a 60 Hz display would now and then get 0 or 2 ticks.
SLACK = 0.1


class Clock:
    def __init__(self) -> None:
        self._accumulator = 0.0  # real time that has not been simulated yet, in ticks

    def ticks(self, seconds: float, rate: float = 1.0) -> int:
        """How many ticks to run for a frame that took this long. Slow motion lowers the rate."""
        self._accumulator += min(seconds * TICKS_PER_SECOND, MOST_TICKS_A_FRAME) * rate
        whole = int(self._accumulator + SLACK)
        self._accumulator -= whole
        return whole

    @property
    def blend(self) -> float:
        """How far to draw between the last two ticks, from 0 to 1."""
        return min(1.0, self._accumulator + SLACK)
