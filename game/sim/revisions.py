"""Revisions of the rules. A run names its revision, so it takes the same path for ever."""

from typing import NamedTuple


class Revision(NamedTuple):
    """A released revision never changes. A fix is a new value here, on the same code path."""

    number: int
    # Only the sectors round the bird are awake, so a tick costs the same in a level of any size.
    awake_across: int  # sectors each way
    awake_down: int
    # In pixels. Near the level's edges the awake area stops half of this short, as a camera does.
    screen: tuple[int, int]

    solids_block_touch: bool = False  # a checkpoint or lock cannot be reached through a solid
    safe_respawns: bool = False  # after a death, or a pit while invincible, the bird is on a floor
    spawn_protection_ticks: int = 0  # after a respawn, creatures do no harm for this long
    blocks_wait_alone: bool = False  # a block that would bury the bird holds up no other
    spares_needed_creatures: bool = False  # blocks wait for the owl and moths, as for the bird
    floors_carry_creatures: bool = False

    checkpoints_span_rooms: bool = False  # one is lit from any height, short of a floor or ceiling
    respawns_restore_channels: bool = False  # to what they were where the bird is put back
    respawns_refill_timers: bool = False  # a channel that is counting down starts its time again
    doors_stack: bool = False  # cells one above another are one door
    doors_work_alone: bool = False  # coming out of one door holds up no other
    doors_push_back_chasers: bool = False  # one that leads backwards leaves the bird a fair lead
    deep_dives: bool = False  # a dive goes on gaining speed, up to the level's `dive_speed`


REVISIONS = {
    1: Revision(number=1, awake_across=5, awake_down=4, screen=(384, 216)),
    2: Revision(
        number=2,
        awake_across=8,
        awake_down=6,
        screen=(704, 512),
        solids_block_touch=True,
        safe_respawns=True,
        spawn_protection_ticks=60,
        blocks_wait_alone=True,
        spares_needed_creatures=True,
        floors_carry_creatures=True,
    ),
}
REVISIONS[3] = REVISIONS[2]._replace(
    number=3,
    checkpoints_span_rooms=True,
    respawns_restore_channels=True,
    respawns_refill_timers=True,
    doors_stack=True,
    doors_work_alone=True,
    doors_push_back_chasers=True,
    deep_dives=True,
)
FIRST, NEWEST = min(REVISIONS), max(REVISIONS)
