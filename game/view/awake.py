"""How far from the bird the picture may reach before creatures would be seen to wake.

The awake area belongs to the rules, so that the window's size never changes a run. The picture
has to fit inside it. Lengths are in the level's pixels.
"""

from game.sim.layout import SECTOR_BITS
from game.sim.revisions import REVISIONS
from game.sim.units import PIXEL_BITS

SECTOR = 1 << SECTOR_BITS - PIXEL_BITS
# Allows for a sprite that overhangs its home, for a shake, and for the bird's own size.
MARGIN = 32
LEAST_LEAD = 16  # even the largest view can be this far off centre


def reach(revision: int) -> tuple[int, int]:
    """Across and down, each way from the bird."""
    rules = REVISIONS[revision]
    return rules.awake_across * SECTOR - MARGIN, rules.awake_down * SECTOR - MARGIN


def largest_view(revision: int) -> tuple[int, int]:
    across, down = reach(revision)
    return 2 * (across - LEAST_LEAD), 2 * (down - LEAST_LEAD)
