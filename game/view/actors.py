"""Draws creatures and moving platforms. Hundreds may be awake, so their loop is kept plain."""

from functools import cache

from game.physics.units import PIXEL, PIXEL_BITS
from game.sim.burrs import BURR_SIZE
from game.sim.creatures import CREATURES
from game.sim.creatures.acorn import Acorn
from game.sim.creatures.creature import Creature
from game.sim.creatures.owl import WOUNDS_TO_WIN, Owl
from game.sim.world import World
from game.view.atlas import SPRITES, size
from game.view.draw import Box, DrawList

BEAT_TICKS = 4
BURR_FRAME_TICKS = 3
BEATS = 24  # every animation below repeats within this many
OVERHANG = 48  # px: no creature shows further than this from its corner
HEART_GAP, HEART_RISE = 8, 22

Look = tuple[int, int, int]  # a frame, and its offset in px from the corner of the box


def animation_of(kind: type[Creature], state: str) -> tuple[str, int]:
    """The sprite of a state, and the beats for each of its frames."""
    own = f"{kind.name}.{state}"
    return kind.animations.get(state, (own if own in SPRITES else kind.name, 2))


def _look(kind: type[Creature], sprite: str, index: int) -> Look:
    frames = SPRITES[sprite]
    frame = frames[index % len(frames)]
    width, height = size(frame)
    return frame, (kind.width // PIXEL - width) // 2, kind.height // PIXEL + 1 - height


@cache
def _looks(beat: int) -> dict[type[Creature], dict[str, dict[int, Look]]]:
    """How every creature looks on a beat, by kind, state and facing."""
    looks: dict[type[Creature], dict[str, dict[int, Look]]] = {}
    kinds: list[type[Creature]] = [*CREATURES, Acorn]
    for kind in kinds:
        looks[kind] = {}
        for state in kind.states:
            right, beats = animation_of(kind, state)
            left = f"{right}.left" if f"{right}.left" in SPRITES else right
            index = beat // beats
            looks[kind][state] = {1: _look(kind, right, index), -1: _look(kind, left, index)}
    return looks


def waking_frame(kind: type[Creature]) -> int:
    """How a creature looks at its home, facing left."""
    return _looks(0)[kind][kind.states[0]][-1][0]


def creature_words(world: World, view: Box, lag: int, clock: int) -> list[int]:
    """The sprites of the creatures in sight, as they were `lag` 256ths of a tick ago."""
    looks = _looks(clock // BEAT_TICKS % BEATS)
    west, east = (view.x - OVERHANG) * PIXEL, (view.right + OVERHANG) * PIXEL
    north, south = (view.y - OVERHANG) * PIXEL, (view.bottom + OVERHANG) * PIXEL
    words: list[int] = []
    for creature in world.creatures:
        x, y = creature.x, creature.y
        if x > west and x < east and y > north and y < south:  # quicker than a chain
            frame, across, down = looks[type(creature)][creature.state][creature.facing]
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
