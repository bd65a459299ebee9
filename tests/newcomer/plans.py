"""The few things that a newcomer thinks of trying, with the moves that it has been taught."""

from itertools import product

from game.sim.buttons import LEFT, RIGHT
from tests.newcomer.hands import TAP, Plan

FULL_JUMP, LONG_DIVE, DEEP_DIVE, WHOLE_DIVE = 16, 12, 22, 70  # ticks of holding
STROLL, PAUSE = 24, 14
NEAR = 50  # ticks of walking: it prepares for nothing that is further off


def stroll(way):
    return Plan(((0, way),), ticks=STROLL)


def on_the_ground(known, clear):
    """`clear` has the ticks of free walking in each direction."""
    yield Plan(((0, 0),), ticks=PAUSE)
    if "jump" in known and "dive" in known:
        yield Plan(((0, 0),), ((6, FULL_JUMP), (28, WHOLE_DIVE)))
    for way in (RIGHT, LEFT) if "move" in known else ():
        on, edge = ((0, way),), clear[way]
        yield stroll(way)
        yield Plan((*on, (8, 0)), ticks=PAUSE)
        if edge <= NEAR:
            yield Plan(on, ticks=edge + 8)
            yield Plan((*on, (edge + 10, 0)), ticks=edge + 8)
            if "swoop" in known:
                yield Plan(on, ((edge + 16, TAP),))
            if "dive" in known:
                yield Plan(on, ((edge + 14, WHOLE_DIVE),))
        if "jump" in known:
            yield from _jumps(known, way, edge)


def _jumps(known, way, edge):
    on = ((0, way),)
    yield Plan(((0, 0), (12, way)), ((0, FULL_JUMP + 6),))
    for lead in {0, *(max(0, edge - early) for early in (5, 13, 24) if edge <= NEAR)}:
        jump = lead, FULL_JUMP
        yield Plan(on, ((lead, FULL_JUMP + 6),))
        yield Plan((*on, (lead + 22, 0)), (jump,))
        for wait in (24, 34) if "swoop" in known else ():
            swoop = jump, (lead + wait, TAP)
            yield Plan(on, swoop)
            yield Plan((*on, (lead + wait + 34, 0)), swoop)
        if "dive" in known:
            yield Plan(on, (jump, (lead + 26, LONG_DIVE)))
            yield Plan(on, (jump, (lead + 26, DEEP_DIVE)))
            yield Plan(on, (jump, (lead + 28, WHOLE_DIVE)))


def in_the_air(known, has_feather):
    yield Plan(((0, 0),), ticks=PAUSE)
    lengths = [TAP] * ("swoop" in known) + [LONG_DIVE, DEEP_DIVE, WHOLE_DIVE] * ("dive" in known)
    for way in (RIGHT, LEFT) if "move" in known else ():
        on = ((0, way),)
        yield Plan(on)
        yield from (Plan((*on, (ticks, 0)), ticks=ticks + PAUSE) for ticks in (8, 18, 32))
        if "kick" in known:
            yield from (Plan(on, ((wait, FULL_JUMP),)) for wait in (0, 10))
        for wait, length in product((0, 10, 20, 30, 42), lengths if has_feather else ()):
            yield Plan(on, ((wait, length),))
            if length == TAP:
                yield Plan((*on, (wait + 30, 0)), ((wait, length),))
    for wait in (0, 14, 28) if has_feather and "dive" in known else ():
        yield Plan(((0, 0),), ((wait, WHOLE_DIVE),))
