"""Revisions of the rules. A run names its revision, so it takes the same path for ever."""

from typing import NamedTuple


class Revision(NamedTuple):
    """A released revision never changes. A fix is a new value in the next one."""

    # Only the sectors round the bird are awake, so a tick costs the same in a level of any size.
    awake_across: int  # sectors each way
    awake_down: int
    # In pixels. Near the level's edges the awake area stops half of this short, as a camera does.
    screen: tuple[int, int]


REVISIONS = {
    1: Revision(awake_across=5, awake_down=4, screen=(384, 216)),
    2: Revision(awake_across=8, awake_down=6, screen=(704, 512)),
}
FIRST, NEWEST = min(REVISIONS), max(REVISIONS)
