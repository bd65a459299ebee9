"""When two worlds are alike enough that only one of them need be searched from."""

from game.levels.solver.chart import SKY, Chart
from game.sim.buttons import JUMP
from game.sim.states import CLIMBING
from game.sim.units import PIXEL, PIXEL_BITS, TILE, TILE_BITS
from game.sim.world import BEAT_TICKS, World

PLACE_BITS = TILE_BITS - 1  # half a tile
FALL_BITS = PIXEL_BITS + 1  # two pixels a tick
MOMENT = 24  # ticks
CREATURE_RANGE, LIFT_RANGE = 3 * TILE, 6 * TILE
FAR_SIGHTED = {"owl": 24 * TILE, "squirrel": 5 * TILE, "moth": 6 * TILE}
MOMENTUM_TICKS = 6

NEW, FINER, SEEN = range(3)
Hole = tuple[object, ...]


def company(world: World, chart: Chart) -> tuple[object, ...]:
    """Roughly how things stand with whatever moves near the bird. Empty if nothing does."""
    x, y, tick = world.player.x, world.player.y, world.tick
    near: list[object] = []
    for creature in world.creatures:
        reach = FAR_SIGHTED.get(creature.name, CREATURE_RANGE)
        if abs(creature.x - x) < reach and abs(creature.y - y) < reach:
            near += (creature.x >> TILE_BITS, creature.y >> TILE_BITS, creature.state)
            if creature.name == "owl":
                near.append(max(0, creature.timer) // MOMENT)
            elif creature.timer > tick or not creature.dx:
                near.append(creature.coast // MOMENT)
            else:
                near.append(creature.facing)
    for lift in world.lifts:
        left, top, right, bottom = lift.track()
        if (
            left - LIFT_RANGE < x < right + LIFT_RANGE
            and top - LIFT_RANGE < y < bottom + LIFT_RANGE
        ):
            near.append(tick % lift.period // MOMENT)
    if world.layout.has_beat:
        row = max(-SKY, min(y >> TILE_BITS, world.terrain.height))
        if chart.beat_near[chart.index(x >> TILE_BITS, row)]:
            near.append(tick % (2 * BEAT_TICKS) // MOMENT)
    for due, (column, row) in world.crumbling:
        if abs(column * TILE - x) < TILE and abs(row * TILE - y) < 2 * TILE:
            near.append(max(0, due - tick) // MOMENT)
            break
    return tuple(near)


class Seen:
    """Sorts worlds into pigeonholes. The first in each is new, and a later one is still kept,
    as finer, if it is further left, further right or higher than all before it there."""

    def __init__(self, chart: Chart) -> None:
        self._gear = max(1, chart.pace // 2)
        self.extremes: dict[Hole, tuple[int, int, int]] = {}

    def pigeonhole(self, world: World, setting: object) -> Hole:
        player, gear = world.player, self._gear
        x, y, dx, dy = player.x, player.y, player.dx + player.drift, player.dy
        columns = world.terrain.columns
        hole: Hole = (
            setting,
            x >> PLACE_BITS,
            y >> PLACE_BITS,
            (dx + gear // 2) // gear,
            dy >> FALL_BITS,
            player.held & JUMP,
            bool(player.footing),
            player.state is CLIMBING,
            player.flapped,
            bool(player.kick),
            bool(player.coyote_ticks),
            player.invulnerable_ticks // MOMENT,
            columns[x >> TILE_BITS],
            columns[(x >> TILE_BITS) + 1],
        )
        if world.fronts:
            chasers = zip(world.layout.chasers, world.fronts, strict=True)
            hole += tuple((chaser.progress(player) - at) // (2 * TILE) for chaser, at in chasers)
        return hole

    def judge(self, world: World, hole: Hole) -> int:
        # Where it is about to be tells a fast bird from a slow one.
        player = world.player
        across = (player.x + (player.dx + player.drift) * MOMENTUM_TICKS) // PIXEL
        down = (player.y + player.dy * MOMENTUM_TICKS) // PIXEL
        known = self.extremes.get(hole)
        if known is None:
            self.extremes[hole] = across, across, down
            return NEW
        left, right, top = known
        further = (across < left and player.dx <= 0) or (across > right and player.dx >= 0)
        if not further and down >= top:
            return SEEN
        self.extremes[hole] = min(left, across), max(right, across), min(top, down)
        return FINER
