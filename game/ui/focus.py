"""Where an arrow key takes the focus."""

from collections.abc import Sequence

from game.ui.widget import Target
from game.view.draw import Box

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
SIDESTEP = 3  # a pixel to the side weighs as much as this many pixels ahead


def neighbour(here: Target, targets: Sequence[Target], direction: str) -> Target | None:
    """The nearest target that way, favouring those in line with this one."""
    across, down = DIRECTIONS[direction]

    def spans(box: Box) -> tuple[int, int, int, int]:
        """Its start and end in the direction of travel, and then at right angles to it."""
        x, y, width, height = box
        start, length, side, breadth = (x, width, y, height) if across else (y, height, x, width)
        start = start if across + down > 0 else -start - length
        return start, start + length, side, side + breadth

    _, end, low, high = spans(here.box)
    ranked = []
    for order, target in enumerate(targets):
        start, _, its_low, its_high = spans(target.box)
        aside = max(0, its_low - high + 1, low - its_high + 1)
        # Targets in one list come first, however far they have scrolled out of sight.
        elsewhere = target.clip != here.clip
        if start >= end and not (across and aside and not elsewhere):
            ranked.append((elsewhere, start - end + SIDESTEP * aside, abs(its_low - low), order))
    return targets[min(ranked)[-1]] if ranked else None
