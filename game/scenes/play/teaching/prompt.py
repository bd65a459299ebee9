"""What a lesson asks of the player at one moment."""

from typing import NamedTuple

from game.sim.buttons import LEFT

HOLD = "hold "


class Prompt(NamedTuple):
    lesson: str  # names its heading
    step: str  # names the line under the heading
    # From left, right, jump and wing. Each is a tap, unless it has HOLD before it.
    asks: tuple[str, ...] = ()
    waits: bool = False  # whether time stands still until the player answers
    ignores: int = 0  # buttons that would spoil the lesson, and so do nothing for now


def hold_way(way: int) -> str:
    return HOLD + ("left" if way == LEFT else "right")
