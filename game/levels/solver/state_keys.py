"""When two worlds are alike enough that only one of them need be searched from."""

from game.levels.solver.grid import SKY, Grid
from game.physics.units import PIXEL, PIXEL_BITS, TILE, TILE_BITS
from game.sim.buttons import JUMP, WING
from game.sim.states import CLIMBING, DIVING, SWOOPING
from game.sim.world import World

PLACE_BITS = TILE_BITS - 1  # half a tile
FALL_BITS = PIXEL_BITS + 1  # two pixels a tick
MOMENT = 24  # ticks
LIFT_RANGE, BURR_RANGE = 6 * TILE, 4 * TILE
MOMENTUM_TICKS = 6
MOVE_STAGES = 4  # that a maker's move is told apart by

NEW, FINER, SEEN = range(3)
StateKey = tuple[object, ...]


def switches_key(world: World) -> object:
    """The channels that are on, with the values of the variables that pieces have set."""
    if not world.variables:
        return world.channels
    seen = frozenset(item for item in world.variables.items() if item[0].seen_by_solver)
    return (world.channels, seen) if seen else world.channels


def movers_key(world: World, grid: Grid) -> StateKey:
    """Roughly how things stand with whatever moves near the bird. Empty if nothing does."""
    x, y, tick = world.player.x, world.player.y, world.tick
    near: list[object] = []
    for creature in world.creatures:
        reach = creature.solver_range
        if abs(creature.x - x) < reach and abs(creature.y - y) < reach:
            near += creature.state_key(MOMENT)
    for lift in world.lifts:
        left, top, right, bottom = lift.track()
        if (
            left - LIFT_RANGE < x < right + LIFT_RANGE
            and top - LIFT_RANGE < y < bottom + LIFT_RANGE
        ):
            near.append(tick % lift.period // MOMENT)
    for burr in world.burrs:
        burr_x, burr_y = burr.at(tick)
        if abs(burr_x - x) < BURR_RANGE and abs(burr_y - y) < BURR_RANGE:
            near.append(tick % burr.period * burr.speed // TILE)
    if world.compiled.has_beat:
        row = max(-SKY, min(y >> TILE_BITS, world.terrain.height))
        if grid.beat_near[grid.index(x >> TILE_BITS, row)]:
            near.append(
                (tick + world.compiled.beat_phase) % (2 * world.compiled.beat_ticks) // MOMENT
            )
    for due, (column, row) in world.cell_timers:
        if abs(column * TILE - x) < TILE and abs(row * TILE - y) < 2 * TILE:
            near.append(max(0, due - tick) // MOMENT)
            break
    return tuple(near)


def _move_key(world: World) -> StateKey:
    """A move may defeat creatures that are too far away for `movers_key`, or throw something."""
    player = world.player
    assert player.tuning.move
    stage = -(-MOVE_STAGES * player.move_ticks // player.tuning.move.ticks)
    return stage, world.defeated, *(it.facing for it in world.creatures if it.is_thrown)


class Visited:
    """Groups worlds by their keys.

    The first world with a key is NEW. A later one is FINER if it is headed further left, further
    right or higher than all before it with that key. Any other is SEEN.
    """

    def __init__(self, grid: Grid) -> None:
        self._pace = grid.pace
        self._speed_step = max(1, grid.pace // 2)
        self.extremes: dict[StateKey, tuple[int, int, int]] = {}

    def state_key(self, world: World, setting: object) -> StateKey:
        player, speed_step = world.player, self._speed_step
        x, y, dx, dy = player.x, player.y, player.dx + player.drift, player.dy
        columns = world.terrain.columns
        key: StateKey = (
            setting,
            switches_key(world),
            x >> PLACE_BITS,
            y >> PLACE_BITS,
            (dx + speed_step // 2) // speed_step,
            dy >> FALL_BITS,
            player.held & JUMP,
            abs(dx) >= self._pace,  # on ice, speed that is lost is not won back
            bool(player.ground_flags),
            player.state is CLIMBING,
            player.flap_spent,
            bool(player.kick_ticks),
            bool(player.coyote_ticks),
            player.invulnerable_ticks // MOMENT,
            columns[x >> TILE_BITS],
            columns[(x >> TILE_BITS) + 1],
        )
        if player.max_feathers:
            in_swoop = player.state if player.state in (DIVING, SWOOPING) else None
            key += (
                player.feathers,
                player.facing,
                in_swoop,
                player.held & WING,
                player.kicked_wall,
            )
            if player.tuning.move:
                key += _move_key(world)
        if world.timers:
            key += tuple(ticks // MOMENT for _, ticks in world.timers)
        if world.fronts:
            chasers = zip(world.compiled.chasers, world.fronts, strict=True)
            key += tuple((chaser.progress(player) - at) // (2 * TILE) for chaser, at in chasers)
        return key

    def add(self, world: World, key: StateKey) -> int:
        # Compare where the bird will be in a few ticks, so that speed counts as well as place.
        player = world.player
        across = (player.x + (player.dx + player.drift) * MOMENTUM_TICKS) // PIXEL
        down = (player.y + player.dy * MOMENTUM_TICKS) // PIXEL
        known = self.extremes.get(key)
        if known is None:
            self.extremes[key] = across, across, down
            return NEW
        left, right, top = known
        further = (across < left and player.dx <= 0) or (across > right and player.dx >= 0)
        if not further and down >= top:
            return SEEN
        self.extremes[key] = min(left, across), max(right, across), min(top, down)
        return FINER
