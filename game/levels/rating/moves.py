"""The moves that the model player tries: plain ones first, then random ones and variations."""

from collections.abc import Iterator

from game.levels.rating.playing import (
    UNTIL_LANDING,
    Hold,
    Holds,
    Move,
    can_fly,
    is_held_up,
    joined,
    play,
)
from game.levels.rng import Rng
from game.levels.runs.script import HUMAN_HOLD
from game.levels.solver.moves import has_room_to_dive_deep, is_at_rest
from game.levels.solver.work import Counted
from game.physics.grid import ONE_WAY
from game.physics.units import TILE
from game.sim.buttons import DOWN, JUMP, LEFT, RIGHT, RUN, UP, WING
from game.sim.states import CLIMBING
from game.sim.traits import BUMPED, LADDER, SOFT
from game.sim.world import World

TAP = HUMAN_HOLD
LONGEST_WALK = 90  # ticks
RUN_UP = 26  # ticks: a plain walk stops this far short of trouble
RISE = 12  # ticks after a swoop, when a player with another feather chooses the next move
LONG_FLIGHT = 60  # ticks, after which a player in the air chooses the next move
# Each is three numbers of ticks: how long before the edge to take off, the jump, and the dive.
PLAIN_SWOOPS = ((8, 26, TAP), (4, 34, TAP), (14, 20, TAP), (8, 34, TAP), (2, 38, TAP), (3, 30, 10))
DEEP_DIVE_AHEAD = 6 * TILE
LADDER_RANGE = 5 * TILE
MOVER_RANGE = 10 * TILE


def steering(world: World, side: int) -> int:
    """The buttons for full speed to a side."""
    return (RIGHT if side > 0 else LEFT) | (RUN if world.tuning.run_bonus else 0)


def is_near_movers(world: World) -> bool:
    """Whether waiting could change anything."""
    x, y = world.player.x, world.player.y
    places = [(it.x, it.y) for it in world.creatures] + [it.at(world.tick) for it in world.burrs]
    for left, top, right, bottom in (lift.track() for lift in world.lifts):
        places.append((min(max(x, left), right), min(max(y, top), bottom)))
    return world.compiled.has_beat or any(
        abs(x - across) < MOVER_RANGE and abs(y - down) < MOVER_RANGE for across, down in places
    )


def clear_ticks(world: World, side: int) -> Counted[int]:
    """How long the bird can run to a side before an edge, a wall or harm."""
    if not world.player.ground_flags:
        return 0
    run, ticks = Move(((steering(world, side), TAP),)), 0
    while ticks < LONGEST_WALK + RUN_UP:
        played = yield from play(world, run)
        if played.world.outcome == "won":
            return LONGEST_WALK + RUN_UP
        if played.take_off >= 0:
            return ticks + played.take_off
        if played.world.outcome or played.hurt or not played.world.player.dx:
            return ticks + len(played.inputs) // 2
        world, ticks = played.world, ticks + TAP
    return ticks


def plain_moves(world: World, side: int, clear: int) -> Iterator[Move]:
    """What anyone would try first."""
    way = steering(world, side)
    if not world.player.ground_flags:
        yield from _plain_flights(world, way)
        return
    if world.player.ground_flags & (BUMPED | SOFT) and world.player.feathers:
        yield Move(((0, TAP), (JUMP, 2 * TAP), (WING, UNTIL_LANDING)))
    if clear >= RUN_UP + 2 * TAP:
        yield Move(((way, clear - RUN_UP),))
    yield Move(((way, clear + UNTIL_LANDING),))
    if world.timers and world.player.feathers and clear > RUN_UP:  # a skim is quicker than a run
        yield Move(((way, TAP), (way | JUMP, TAP), (way | WING, TAP), (way, UNTIL_LANDING)))
    for early in (8, 16):
        lead = way, max(TAP, clear - early)
        yield Move((lead, (way | JUMP, UNTIL_LANDING)))
        yield Move((lead, (way | JUMP, 24), (0, UNTIL_LANDING)))
    if world.tuning.move and world.tuning.move.on_ground:
        yield Move(((way | WING, _wing_ticks(world, TAP)), (way, RUN_UP)))
    for early, rise, dive in PLAIN_SWOOPS if world.player.feathers else ():
        wing = way | WING, _wing_ticks(world, dive)
        swoop = (way, max(TAP, clear - early)), (way | JUMP, rise), wing
        yield Move((*swoop, (way, UNTIL_LANDING)))
        if world.player.feathers > 1:
            yield Move((*swoop, (way, RISE)))


def _wing_ticks(world: World, dive: int) -> int:
    """A maker's move that lasts while it is held is held to its end, and any other as a dive is."""
    move = world.tuning.move
    return max(TAP, move.ticks) if move and move.held else dive


def _plain_flights(world: World, way: int) -> Iterator[Move]:
    if is_held_up(world):
        yield Move(((0, LONG_FLIGHT // 2),))
    yield Move(((way, UNTIL_LANDING),))
    for wait in (14, 22, TAP, 30, 40, 50) if world.player.feathers else ():
        then = RISE if world.player.feathers > 1 else UNTIL_LANDING
        yield Move(((way, wait), (way | WING, _wing_ticks(world, TAP)), (way, then)))
    for steer in (8, 16, 28, 40):
        yield Move(((way, steer), (0, UNTIL_LANDING)))


def random_move(rng: Rng, world: World, side: int, clear: int) -> Move:
    way = steering(world, side)
    if world.tuning.run_bonus and rng.chance(25):
        way &= ~RUN
    holds = _from_rest(rng, world, way, clear) if is_at_rest(world) else _from_air(rng, world, way)
    if rng.chance(30) and _is_near_ladder(world):
        holds[-1] = holds[-1][0] & ~JUMP | UP, holds[-1][1]
    return Move(
        joined(tuple(holds)),
        bool(world.tuning.wall_reach) and not can_fly(world) and rng.chance(40),
    )


def varied(rng: Rng, move: Move) -> Move:
    """With one change of buttons moved, or one hold left out, or a stop added at the end."""
    holds = list(move.holds)
    at = rng.randint(0, max(0, len(holds) - 2))
    shift = rng.choice((-8, -5, -3, -2, 2, 3, 5, 8))
    if len(holds) > 1 and rng.chance(10):
        del holds[at]
    elif rng.chance(10):
        holds[-1:] = (holds[-1][0], rng.randint(TAP, 40)), (0, UNTIL_LANDING)
    else:
        holds[at] = holds[at][0], holds[at][1] + shift
        if at + 1 < len(holds) and rng.chance(50):
            holds[at + 1] = holds[at + 1][0], holds[at + 1][1] - shift
    return move._replace(holds=at_human_rate(tuple(holds)))


def at_human_rate(holds: Holds) -> Holds:
    return joined(tuple((buttons, max(TAP, ticks)) for buttons, ticks in holds))


def _from_rest(rng: Rng, world: World, way: int, clear: int) -> list[Hold]:
    player, holds = world.player, []
    if rng.chance(50) and is_near_movers(world):
        holds.append((0, rng.randint(TAP, rng.choice((30, 60, 150)))))
        if rng.chance(25):
            return holds
        clear = rng.choice((clear, clear + 4, rng.randint(TAP, 40)))
    if (player.state is CLIMBING or rng.chance(25)) and _is_near_ladder(world) and rng.chance(60):
        climb = rng.choice((UP, UP, DOWN)) | rng.choice((0, way))
        return [*holds, (climb, rng.randint(TAP, LONGEST_WALK))]
    if (player.lift or player.ground_flags & ONE_WAY) and rng.chance(12):
        return [*holds, (DOWN | JUMP, TAP), *_flight(rng, world, way, 0)]
    if rng.chance(15):
        walk = way, rng.randint(TAP, max(2 * TAP, clear))
        return [*holds, walk, (0, 2 * TAP)] if rng.chance(60) else [*holds, walk]
    if rng.chance(12):  # off the edge
        return [*holds, (way, max(TAP, clear + rng.randint(-2, 8))), *_flight(rng, world, way, 0)]
    if rng.chance(15):  # straight up at first
        holds += (0, TAP), (JUMP, rng.randint(TAP, 20))
    else:
        lead = clear - rng.randint(-2, 20) if rng.chance(65) else rng.randint(0, max(clear, 20))
        holds.append((way, max(TAP, lead)))
    if rng.chance(25):  # a low jump
        return [*holds, (way | JUMP, rng.randint(TAP, 14)), *_flight(rng, world, way, 0)]
    return [*holds, *_flight(rng, world, way, JUMP)]


def _from_air(rng: Rng, world: World, way: int) -> list[Hold]:
    player = world.player
    if player.wall_beside(world.terrain, world.tuning.wall_reach) and rng.chance(80):
        return [(player.held & ~JUMP, TAP), *_flight(rng, world, way, JUMP)]
    if is_held_up(world) and rng.chance(30):
        return [(rng.choice((0, way)), rng.randint(TAP, 12)), (0, rng.randint(TAP, LONG_FLIGHT))]
    holds = [(rng.choice((0, _reversed(way))), rng.randint(TAP, 30))] if rng.chance(25) else []
    return [*holds, *_flight(rng, world, way, player.held & JUMP if rng.chance(70) else 0)]


def _flight(rng: Rng, world: World, way: int, jump: int) -> list[Hold]:
    """Steer one way, perhaps swoop or flap, and perhaps stop or turn to land."""
    player, holds = world.player, []
    if rng.chance(85 if can_fly(world) else 55) and player.feathers:
        holds.append((way | jump, rng.randint(TAP, 44 if is_at_rest(world) else 64)))
        way, jump = _reversed(way) if rng.chance(10) else way, 0
        if rng.chance(12):  # all the way down
            return [*holds, (rng.choice((0, way)) | WING, UNTIL_LANDING)]
        is_deep = has_room_to_dive_deep(world, DEEP_DIVE_AHEAD) and rng.chance(30)
        dive = rng.randint(18, 31) if is_deep else rng.choice((TAP, TAP, rng.randint(TAP, 18)))
        if world.tuning.move and world.tuning.move.held:
            dive = rng.randint(TAP, min(_wing_ticks(world, dive), UNTIL_LANDING) + RISE)
        holds.append((way | WING, dive))
        if player.feathers > 1 and rng.chance(65):  # the next swoop is a move of its own
            return [*holds, (way, rng.randint(8, 22))]
    elif player.has_flap and not player.flap_spent and rng.chance(55):
        holds += (way | jump, rng.randint(TAP, 30)), (way, rng.randint(TAP, 20))
        jump = JUMP
    if rng.chance(45):
        return [*holds, (way | jump, rng.choice((LONG_FLIGHT, UNTIL_LANDING, UNTIL_LANDING)))]
    holds.append((way | jump, rng.randint(TAP, 48)))
    if rng.chance(25):
        return [*holds, (_reversed(way) | jump, UNTIL_LANDING)]
    return [*holds, (rng.choice((0, jump)), rng.choice((LONG_FLIGHT, UNTIL_LANDING)))]


def _reversed(way: int) -> int:
    return way ^ (LEFT | RIGHT)


def _is_near_ladder(world: World) -> bool:
    player, terrain = world.player, world.terrain
    left = max(0, player.x - LADDER_RANGE)
    width = min(2 * LADDER_RANGE, world.compiled.right - left)
    around = terrain.under(left, player.y - 3 * TILE, width, 5 * TILE)
    return any(terrain.traits[code] & LADDER for _, code in around)
