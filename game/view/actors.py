"""Draws creatures and moving platforms. Hundreds may be awake, so their loop is kept plain."""

from functools import cache

from game.physics.units import PIXEL, PIXEL_BITS
from game.sim.burrs import BURR_SIZE
from game.sim.creatures.creature import Creature
from game.sim.creatures.owl import WOUNDS_TO_WIN, Owl
from game.sim.world import World
from game.view.atlas import SPRITES, size
from game.view.draw import Box, DrawList
from game.view.sprites import creature_animation

BEAT_TICKS = 4
BURR_FRAME_TICKS = 3
USUAL_BEATS = 2  # for each frame of a state that is not in its creature's `animations`
BEATS = 240  # animations restart after this many, which most lengths divide, so looks can be kept
OVERHANG = 48  # px: no creature shows further than this from its corner
HEART_GAP, HEART_RISE = 8, 22

Look = tuple[int, int, int]  # a frame, and its offset in px from the corner of the box


def _look(kind: type[Creature], state: str, facing: int, beat: int) -> Look:
    right, left = creature_animation(kind, state)
    frames = left if facing < 0 else right
    _, beats = kind.animations.get(state, ("", USUAL_BEATS))
    frame = frames[beat // max(1, beats) % len(frames)]
    width, height = size(frame)
    return frame, (kind.width // PIXEL - width) // 2, kind.height // PIXEL + 1 - height


@cache
def _looks_on(beat: int) -> dict[type[Creature], dict[str, dict[int, Look]]]:
    """By kind, state and facing. It starts empty, and is filled in as creatures come into sight."""
    return {}


def waking_frame(kind: type[Creature]) -> int:
    """How a creature looks at its spawn point, facing left."""
    return _look(kind, kind.states[0], -1, 0)[0]


def creature_words(world: World, view: Box, lag: int, clock: int) -> list[int]:
    """The sprites of the creatures in sight, as they were `lag` 256ths of a tick ago."""
    beat = clock // BEAT_TICKS % BEATS
    looks = _looks_on(beat)
    west, east = (view.x - OVERHANG) * PIXEL, (view.right + OVERHANG) * PIXEL
    north, south = (view.y - OVERHANG) * PIXEL, (view.bottom + OVERHANG) * PIXEL
    words: list[int] = []
    for creature in world.creatures:
        x, y = creature.x, creature.y
        if x > west and x < east and y > north and y < south:  # quicker than a chain
            try:
                frame, across, down = looks[type(creature)][creature.state][creature.facing]
            except KeyError:  # the first of its sort on this beat; a `try` costs the others nothing
                kind, state, facing = type(creature), creature.state, creature.facing
                frame, across, down = look = _look(kind, state, facing, beat)
                looks.setdefault(kind, {}).setdefault(state, {})[facing] = look
            if creature.dx:
                x -= creature.dx * lag // PIXEL
            if creature.dy:
                y -= creature.dy * lag // PIXEL
            words.append(frame)
            words.append(x // PIXEL + across)
            words.append(y // PIXEL + down)
    return words


def draw_owl_hearts(picture: DrawList, world: World, lag: int) -> None:
    for owl in world.creatures:
        if isinstance(owl, Owl) and (owl.state != "perched" or owl.wounds):
            x = between(owl.x - owl.dx, owl.x, lag) + owl.width // PIXEL // 2
            y = between(owl.y - owl.dy, owl.y, lag)
            for heart in range(WOUNDS_TO_WIN):
                name = "owl.heart" if heart < WOUNDS_TO_WIN - owl.wounds else "owl.heart.lost"
                across = HEART_GAP * (2 * heart - WOUNDS_TO_WIN) // 2
                picture.sprite(SPRITES[name][0], x + across, y - HEART_RISE)


def lift_words(world: World, lag: int) -> list[int]:
    frame = SPRITES["raft"][0]
    words: list[int] = []
    for lift in world.lifts:
        (was_x, was_y), (x, y) = lift.at(max(0, world.tick - 1)), lift.at(world.tick)
        words += (frame, between(was_x, x, lag), between(was_y, y, lag))
    return words


def burr_words(world: World, lag: int, clock: int) -> list[int]:
    frames = SPRITES["burr"]
    frame = frames[clock // BURR_FRAME_TICKS % len(frames)]
    inset = (BURR_SIZE // PIXEL - size(frame)[0]) // 2
    words: list[int] = []
    for burr in world.burrs:
        (was_x, was_y), (x, y) = burr.at(max(0, world.tick - 1)), burr.at(world.tick)
        words += (frame, between(was_x, x, lag) + inset, between(was_y, y, lag) + inset)
    return words


def between(before: int, now: int, lag: int) -> int:
    """The pixel at which something was `lag` 256ths of a tick ago."""
    return (now - ((now - before) * lag >> PIXEL_BITS)) >> PIXEL_BITS
