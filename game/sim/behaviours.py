"""What pieces do when the bird overlaps or bumps them. Each behaviour names its pieces."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.physics.mover import ANY_FLOOR, FLOOR, WALL
from game.physics.units import PIXEL, TICKS_PER_SECOND, TILE
from game.sim.pieces import BUMPED, BY_CODE, BY_NAME, CODE, LOCKED, Piece
from game.sim.properties import CHANNELS
from game.sim.shifting import REGROW_TICKS, press_switch
from game.sim.states import CLIMBING, DIVING, bounce
from game.sim.terrain import EMPTY, Cell
from game.sim.tuning import (
    NO_LIMIT,
    SIDE_SPRING_ACROSS,
    SIDE_SPRING_TICKS,
    SIDE_SPRING_UP,
    SPRING_VELOCITY,
    UPDRAFT_LIFT,
    UPDRAFT_SPEED,
    WIND_SPEED,
)

if TYPE_CHECKING:
    from game.sim.world import World

Behaviour = Callable[["World", Piece, Cell], None]
Table = dict[int, Behaviour]  # by cell code

ON_TOUCH: Table = {}  # for the pieces that are TOUCHED
ON_BUMP: Table = {}  # and BUMPED
# Most pieces act for each cell that is overlapped, in each tick. These act less often:
_ONCE: set[int] = set()  # once a tick
_ON_ENTRY: set[int] = set()  # once, until the bird has left all such cells

_IN_DOOR = 1 << CODE["door"]  # its bit in `World.inside`

SPIKE_MARGIN = PIXEL
HALF = TILE // 2


def _handles(
    table: Table, *names: str, once: set[int] | None = None
) -> Callable[[Behaviour], Behaviour]:
    def register(behaviour: Behaviour) -> Behaviour:
        table.update({CODE[name]: behaviour for name in names})
        if once is not None:
            once.update(CODE[name] for name in names)
        return behaviour

    return register


# Touching


def touch_cells(world: World) -> None:
    player, inside = world.player, 0
    for cell, code in list(world.terrain.under(player.x, player.y, player.width, player.height)):
        if code in ON_TOUCH:
            bit = 1 << code
            done = inside | world.inside if code in _ON_ENTRY else inside * (code in _ONCE)
            if not done & bit:
                ON_TOUCH[code](world, BY_CODE[code], cell)
            inside |= bit
    world.inside = inside


@_handles(ON_TOUCH, "flag")
def _reach_flag(world: World, piece: Piece, cell: Cell) -> None:
    if world.gems >= world.compiled.gems_needed:
        world.end("won")


def _base_half(piece: Piece, cell: Cell, margin: int = 0) -> tuple[int, int, int, int]:
    """The half of a cell that a piece points away from, less a margin at each end."""
    (across, down), x, y = piece.heading, cell[0] * TILE, cell[1] * TILE
    if across:
        return x + HALF * (across < 0), y + margin, HALF, TILE - 2 * margin
    return x + margin, y + HALF * (down < 0), TILE - 2 * margin, HALF


@_handles(ON_TOUCH, "spring", "spring_left", "spring_right", "spring_down")
def _spring(world: World, piece: Piece, cell: Cell) -> None:
    player, (across, down) = world.player, piece.heading
    if player.dx * across + player.dy * down > 0 or not player.overlaps(*_base_half(piece, cell)):
        return
    bounce(player, SIDE_SPRING_UP if across else -down * SPRING_VELOCITY)
    if across:
        player.dx, player.facing = across * SIDE_SPRING_ACROSS, across
        player.kick_ticks, player.drift = SIDE_SPRING_TICKS, 0
    world.emit_at("spring", piece.name, cell)


@_handles(ON_TOUCH, "spikes", "thorns", "spikes_left", "spikes_right")
def _prick(world: World, piece: Piece, cell: Cell) -> None:
    if world.would_hurt(*_base_half(piece, cell, SPIKE_MARGIN)):
        world.hurt()


@_handles(ON_TOUCH, "seed")
def _eat_seed(world: World, piece: Piece, cell: Cell) -> None:
    player = world.player
    if player.flap_spent or player.feathers < player.max_feathers:
        player.refill()
        world.terrain = world.terrain.changed([cell], CODE["seed_gone"])
        world.regrowing += ((world.tick + REGROW_TICKS, cell),)
        world.emit_at("seed", piece.name, cell)


@_handles(ON_TOUCH, "updraft", once=_ONCE)
def _lift(world: World, piece: Piece, cell: Cell) -> None:
    player = world.player
    if player.state is not DIVING and player.dy > -UPDRAFT_SPEED:
        player.dy = max(player.dy - UPDRAFT_LIFT - world.tuning.gravity, -UPDRAFT_SPEED)
        player.cuttable = False


@_handles(ON_TOUCH, "wind_left", "wind_right", once=_ONCE)
def _blow(world: World, piece: Piece, cell: Cell) -> None:
    if world.player.state is not CLIMBING:
        world.player.move(world.terrain, piece.heading[0] * WIND_SPEED, 0)


@_handles(ON_TOUCH, *(f"{channel}_switch" for channel in CHANNELS), once=_ON_ENTRY)
def _press(world: World, piece: Piece, cell: Cell) -> None:
    channel = 1 << CHANNELS.index(piece.name.removesuffix("_switch"))
    seconds = world.compiled.level.number(piece.name, "seconds", [cell])
    press_switch(world, channel, seconds * TICKS_PER_SECOND)
    world.emit_at("press", piece.name, cell)


@_handles(ON_TOUCH, "door")
def _go_through(world: World, piece: Piece, cell: Cell) -> None:
    compiled, player = world.compiled, world.player
    to = compiled.doors.get(cell)
    if to is None or _is_coming_out(world, cell):
        return
    before = player.copy()
    player.stand_in(*to)
    player.dx, player.dy = before.dx, before.dy
    player.was_x, player.was_y, player.lift = player.x, player.y, None
    world.inside, world.way_back = world.inside | _IN_DOOR, compiled.doors[to]
    if compiled.revision.doors_push_back_chasers:
        chasers = zip(compiled.chasers, world.fronts, strict=True)
        world.fronts = tuple(chaser.after_door(front, before, player) for chaser, front in chasers)
    world.emit_at("door", piece.name, to)


def _is_coming_out(world: World, cell: Cell) -> bool:
    """Whether a door's cell must wait for the bird to leave the door that it came out of."""
    if not world.inside & _IN_DOOR:
        return False
    if not world.compiled.revision.doors_work_alone:
        return True
    # Another door has just taken the bird away from this one.
    is_left_behind = not world.player.overlaps(cell[0] * TILE, cell[1] * TILE, TILE, TILE)
    return is_left_behind or world.compiled.doors[cell] == world.way_back


@_handles(ON_TOUCH, "gem", "berry", "key", "feather", "shell")
def _collect(world: World, piece: Piece, cell: Cell) -> None:
    world.terrain = world.terrain.changed([cell], EMPTY)
    give(world, piece.name, cell)


def give(world: World, prize: str, cell: Cell, source: str = "") -> None:
    match prize:
        case "gem":
            world.gems += 1
        case "berry":
            world.berries += 1
        case "key":
            world.keys += 1
        case "feather" if world.player.max_feathers:
            world.player.max_feathers = min(
                world.player.max_feathers + 1, max(world.player.max_feathers, NO_LIMIT - 1)
            )
            world.player.refill()
        case "feather":
            world.player.has_flap, world.player.flap_spent = True, False
        case "shell":
            world.player.shell = True
    world.emit_at(prize, prize, cell, points=BY_NAME[prize].points, source=source)
    if prize == "gem" and world.gems == world.compiled.gems_needed:
        if world.compiled.has_flag:
            world.emit("all_gems", world.player)
        else:
            world.end("won")


# Bumping


def bump_ceiling(world: World) -> None:
    """Bump one block: the one over the middle of the head, or failing that either corner."""
    player, terrain = world.player, world.terrain
    row = (player.y - 1) // TILE
    for x in (player.x + player.width // 2, player.x, player.x + player.width - 1):
        code = terrain.columns[x // TILE][row]
        if terrain.traits[code] & BUMPED:
            ON_BUMP[code](world, BY_CODE[code], (x // TILE, row))
            return


def bump_floor(world: World, contacts: int) -> int:
    """Dive onto blocks. Gives the contacts that are left: broken bricks are no floor."""
    player, feet = world.player, world.player.y + world.player.height
    for cell, code in list(world.terrain.under(player.x, feet, player.width, 1)):
        if world.terrain.traits[code] & BUMPED:
            ON_BUMP[code](world, BY_CODE[code], cell)
    underfoot = world.terrain.sample(player.x, feet, player.x + player.width - 1, feet)
    return contacts & WALL | (FLOOR | underfoot if underfoot & ANY_FLOOR else 0)


@_handles(ON_BUMP, "block", "feather_block", "shell_block")
def _empty_block(world: World, piece: Piece, cell: Cell) -> None:
    world.reshape(world.terrain.changed([cell], CODE["spent_block"]))
    world.emit_at("bump", "spent_block", cell)
    give(world, piece.gives, (cell[0], cell[1] - 1), source=piece.name)


@_handles(ON_BUMP, "brick")
def _break(world: World, piece: Piece, cell: Cell) -> None:
    world.reshape(world.terrain.changed([cell], EMPTY))
    world.emit_at("break", piece.name, cell)


# Locks


def try_key(world: World) -> None:
    """Open a lock that the bird is against, and all that are joined to it."""
    player, terrain = world.player, world.terrain
    around = terrain.under(player.x - 1, player.y - 1, player.width + 2, player.height + 2)
    locks = [cell for cell, code in around if terrain.traits[code] & LOCKED]
    if world.compiled.revision.solids_block_touch:
        locks = [cell for cell in locks if not _is_behind_corner(world, cell)]
    if not locks:
        return
    joined, seen = [locks[0]], {locks[0]}
    for column, row in joined:  # grows as it is read
        for cell in ((column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)):
            if cell not in seen and terrain.traits_of(cell) & LOCKED:
                seen.add(cell)
                joined.append(cell)
    world.keys -= 1
    world.reshape(terrain.changed(joined, EMPTY))
    world.emit_at("unlock", "lock", joined[0], cells=tuple(joined))


def _is_behind_corner(world: World, cell: Cell) -> bool:
    """Whether a cell meets the bird only at a point, between two solid tiles."""
    player, (column, row) = world.player, cell
    own_column = max(player.x // TILE, min(column, (player.x + player.width - 1) // TILE))
    own_row = max(player.y // TILE, min(row, (player.y + player.height - 1) // TILE))
    return all(map(world.terrain.is_solid, ((own_column, row), (column, own_row))))
