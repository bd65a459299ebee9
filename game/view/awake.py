"""How far from the bird the picture may reach before creatures would be seen to wake.

The awake area belongs to the rules, so that the window's size never changes a run. The picture
has to fit inside it. Lengths are in the level's pixels.
"""

from typing import NamedTuple

from game.physics.units import PIXEL
from game.sim.compiled_level import SECTOR, CompiledLevel
from game.sim.revisions import REVISIONS

SECTOR_PIXELS = SECTOR // PIXEL
# Allows for a sprite that overhangs its spawn point, for a shake, and for the bird's own size.
MARGIN = 32
LEAST_LEAD = 16  # even the largest view can be this far off centre


class AwakeSpan(NamedTuple):
    """Along one axis. Near the level's ends, the awake area stops following the bird."""

    reach: int  # each way from the bird
    first: int  # where it stops
    last: int

    def around(self, bird: float) -> tuple[float, float]:
        """The ends of what is sure to be awake."""
        return min(bird, self.last) - self.reach, max(bird, self.first) + self.reach


def awake_spans(compiled: CompiledLevel) -> tuple[AwakeSpan, AwakeSpan]:
    """Across and down."""
    firsts = compiled.focus((0, 0))
    lasts = compiled.focus((compiled.right // SECTOR, compiled.bottom // SECTOR))
    across, down = (
        AwakeSpan(reach, (first + 1) * SECTOR_PIXELS, last * SECTOR_PIXELS)
        for reach, first, last in zip(_reach(compiled.revision.number), firsts, lasts, strict=True)
    )
    return across, down


def largest_view(revision: int) -> tuple[int, int]:
    across, down = _reach(revision)
    return 2 * (across - LEAST_LEAD), 2 * (down - LEAST_LEAD)


def _reach(revision: int) -> tuple[int, int]:
    rules = REVISIONS[revision]
    return rules.awake_across * SECTOR_PIXELS - MARGIN, rules.awake_down * SECTOR_PIXELS - MARGIN
