"""Jump arcs, found by jumping: each is the path of a real bird in the real simulation."""

from collections.abc import Generator, Iterator
from functools import cache
from typing import NamedTuple

from game.physics.units import PIXEL, TILE
from game.sim.buttons import JUMP, RIGHT, RUN, WING
from game.sim.compiled_level import CompiledLevel
from game.sim.level import Level
from game.sim.states import DIVING, FALLING
from game.sim.tuning import Tuning
from game.sim.world import World

RUN_UP_TICKS = 45  # enough to reach top speed, whatever the dials say
DIVE_TICKS = 9  # about the longest that stays above the take-off
SLICE_TICKS = 4  # between two pauses of `trace_arcs`
# In tiles. There is room for the longest and the deepest flight that the dials allow.
_FIELD_WIDTH, _CLIFF_HEIGHT = 512, 64

Offset = tuple[float, float]  # pixels right of and below the take-off
Arc = tuple[Offset, ...]  # at the take-off, and after each tick


class Arcs(NamedTuple):
    """Jumps to the right. All but the last are on level ground, and end with the landing."""

    tapped: Arc  # at a walk, with jump held for one tick
    held: Arc  # at a walk
    running: Arc  # held, at a run; the same as `held` under rules with no running
    # A full jump, with the wing pressed at its top. These are empty without feathers.
    swooped: Arc = ()  # a tap
    dived: Arc = ()  # held for DIVE_TICKS
    deep: Arc = ()  # off a cliff, and held until the dive is at its top speed


def trace_arcs(tuning: Tuning) -> Generator[None, None, Arcs]:
    """Pauses every few ticks, since all the arcs together can take longer than a frame."""
    if tuning.move:  # it may need its own level's pieces, so only plain jumps are traced
        tuning = tuning._replace(move=None, feathers=0)
    walking = yield from run_up(tuning, RIGHT)
    running = yield from run_up(tuning, RIGHT | RUN)
    flights = [
        jumping(walking.copy(), RIGHT, 0),
        jumping(walking.copy(), RIGHT, JUMP),
        jumping(running, RIGHT | RUN, JUMP),
    ]
    if tuning.feathers:
        flights += [jumping(walking.copy(), RIGHT, JUMP, ticks) for ticks in (1, DIVE_TICKS)]
        flights.append(_diving_deep(tuning))
    arcs = []
    for flight in flights:
        arc = [(0.0, 0.0)]
        for offset in flight:
            arc.append(offset)
            if len(arc) % SLICE_TICKS == 0:
                yield
        arcs.append(tuple(arc))
    return Arcs(*arcs)


def height(arc: Arc) -> float:
    """Of its highest point, above the take-off."""
    return -min(down for _, down in arc)


def run_up(tuning: Tuning, moving: int) -> Generator[None, None, World]:
    """A world whose bird is at full speed on level ground."""
    world = _world(_level_ground(), tuning)
    for tick in range(RUN_UP_TICKS):
        speed = world.player.dx
        world.step(moving)
        if world.player.dx == speed:
            break
        if tick % SLICE_TICKS == 0:
            yield
    return world


def jumping(world: World, moving: int, kept: int, wing_ticks: int = 0) -> Iterator[Offset]:
    """Jump, and give the bird's place after each tick, to the landing.

    `kept` is held after the first tick. The wing is pressed at the top of the jump.
    """
    player = world.player
    x, y, buttons = player.x, player.y, JUMP
    while True:
        world.step(moving | buttons)
        yield (player.x - x) / PIXEL, (player.y - y) / PIXEL
        if player.ground_flags:
            return
        diving = wing_ticks > 0 and player.dy >= 0
        wing_ticks -= diving
        buttons = kept | WING * diving


def _diving_deep(tuning: Tuning) -> Iterator[Offset]:
    """It ends as the bird falls back to the take-off's height, or at the top of a lower climb."""
    world = _world(_cliff(), tuning)
    player = world.player
    player.x, player.dx = TILE - 1, tuning.walk_speed  # on the very edge
    x, y, buttons = player.x, player.y, JUMP
    while True:
        world.step(RIGHT | buttons)
        across, down = (player.x - x) / PIXEL, (player.y - y) / PIXEL
        yield across, down
        if buttons == JUMP:
            buttons = WING if player.dy >= 0 else JUMP
        elif player.state is DIVING:
            buttons = WING if player.dy < tuning.dive_speed else 0
        elif player.state is FALLING and down >= 0:
            return


def _world(field: CompiledLevel, tuning: Tuning) -> World:
    """Only the bird takes the tuning. The field keeps its open top, so that no arc meets a roof."""
    world = World(field)
    world.player.tuning, world.player.max_feathers = tuning, tuning.feathers
    world.player.refill()
    return world


@cache
def _level_ground() -> CompiledLevel:
    return CompiledLevel(Level(("P".ljust(_FIELD_WIDTH, "."), "#" * _FIELD_WIDTH)))


@cache
def _cliff() -> CompiledLevel:
    rows = ("P", "#", *[""] * _CLIFF_HEIGHT)
    return CompiledLevel(Level(tuple(row.ljust(_FIELD_WIDTH, ".") for row in rows)))
