"""How long to wait so that lifts, burrs, beats and creatures are out of the way."""

from math import lcm

from game.levels.solver.pacing.route import Attempt, Edit

SHORTEST_PAUSE = 12  # ticks: a shorter one looks like a stumble
LONGEST_COMMON_PERIOD = 720
SCAN_STEP, SCANS_A_SETBACK = 9, 5


def pause(ticks: int) -> Edit:
    return Edit(0, ((0, ticks),), is_pause=True)


def waits_near(attempt: Attempt, wanted: int, setbacks: int) -> list[int]:
    """Those that put a moving thing where the route found it. After setbacks, others too."""
    world = attempt.world
    periods = {lift.period for lift in world.lifts} | {burr.period for burr in world.burrs}
    if world.compiled.has_beat:
        periods.add(2 * world.compiled.beat_ticks)
    waits = set()
    if periods and lcm(*periods) <= LONGEST_COMMON_PERIOD:
        periods.add(lcm(*periods))
    for period in periods:
        longer = wanted + (attempt.at - world.tick - wanted) % period
        waits |= {longer, longer - period}
    if periods or world.creatures:
        scans = SCANS_A_SETBACK * setbacks
        waits.update(wanted + SCAN_STEP * step for step in range(-scans, scans + 1))
    return sorted(ticks for ticks in waits if ticks >= SHORTEST_PAUSE)
