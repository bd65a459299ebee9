"""Checkpoints, and where the bird comes back: after a death, or from a pit when invincible."""

from __future__ import annotations

from bisect import bisect_left
from typing import TYPE_CHECKING

from game.physics.grid import ANY_FLOOR, SOLID, Cell
from game.physics.units import TILE
from game.sim import awake
from game.sim.player import Player
from game.sim.shifting import restore_timed_cells
from game.sim.states import launch
from game.sim.traits import SHARP, SHIFTS
from game.sim.tuning import RESCUE_VELOCITY

if TYPE_CHECKING:
    from game.sim.world import World

LONGEST_DROP = 5  # rows: less than the lead that a respawn gives over a flood


def pass_checkpoint(world: World, column: int, bird_row: int) -> None:
    """The bird is in a column that has a checkpoint. Light one, if one is in reach."""
    revision = world.compiled.revision
    cell = world.compiled.checkpoints.get((column, bird_row))
    if cell and revision.solids_block_touch and not _shares_room(world, cell, bird_row):
        cell = None
    if not cell and revision.checkpoints_span_rooms:
        cell = _distant_checkpoint(world, column, bird_row)
    if cell and cell != world.checkpoint:
        world.checkpoint, world.saved, world.lit = cell, None, world.lit | {cell}
        world.saved = world.copy()
        world.emit_at("checkpoint", "checkpoint", cell)


def _distant_checkpoint(world: World, column: int, bird_row: int) -> Cell | None:
    """The nearest below the bird in its room, or else the nearest above.

    It must be new, or a bird that climbs on over an old checkpoint would lose a later one.
    """
    rows = world.compiled.checkpoint_rows[column]
    below = bisect_left(rows, bird_row)
    nearest = [(column, rows[at]) for at in (below, below - 1) if at in range(len(rows))]
    cell = next((cell for cell in nearest if _shares_room(world, cell, bird_row)), None)
    return None if cell in world.lit else cell


def _shares_room(world: World, cell: Cell, bird_row: int) -> bool:
    """No solid lies between. Nor does a platform, if the bird is below: it has yet to climb."""
    column, row = cell
    barrier = SOLID if bird_row <= row else ANY_FLOOR
    between = range(bird_row, row) if bird_row <= row else range(row + 1, bird_row + 1)
    return not any(world.terrain.traits_of((column, at)) & barrier for at in between)


def respawn(dead: World) -> World | None:
    if dead.saved is None or dead.checkpoint is None:
        return None
    world, cell, revision = dead.saved.copy(), dead.checkpoint, dead.compiled.revision
    world.saved, world.tick, world.deaths = dead.saved, dead.tick, dead.deaths + 1
    world.events = []
    if revision.safe_respawns:
        restore_timed_cells(world)
        cell = cell if _is_safe(world, cell) else _go_back_to_ground(world)
    if revision.respawns_refill_timers:
        longest = world.compiled.longest_timers
        world.timers = tuple((bit, max(left, longest.get(bit, 0))) for bit, left in world.timers)
    world.spawn_protection_until = world.tick + revision.spawn_protection_ticks
    _put_back(world, cell)
    awake.wake_afresh(world)
    chasers = zip(world.compiled.chasers, world.fronts, strict=True)
    world.fronts = tuple(chaser.behind(front, world.player) for chaser, front in chasers)
    return world


def rescue(world: World) -> None:
    """Get an invincible bird out of a pit."""
    if world.compiled.revision.safe_respawns:
        held = world.player.held
        _put_back(world, _go_back_to_ground(world))
        world.player.held = held  # a jump that is still held is no new press
        awake.follow_player(world)
    else:
        world.player.y = world.compiled.bottom
        launch(world.player, RESCUE_VELOCITY)
    world.emit("rescue", world.player)


def _put_back(world: World, cell: Cell) -> None:
    old = world.player
    world.player = Player(cell, world.terrain, old.tuning)
    world.player.max_feathers = world.player.feathers = old.max_feathers
    world.player.has_flap, world.player.shell = old.has_flap, old.shell


def _go_back_to_ground(world: World) -> Cell:
    """Give the last safe ground, and undo the switches that the bird has pressed since.

    It is the start if the bird has stood on none, or has since broken or unlocked it.
    """
    compiled = world.compiled
    x, y, channels, timers, fronts = world.last_ground
    cell = _safe_cell_at(world, x, y)
    if cell is None:
        cell, channels, timers = compiled.start, 0, ()
        fronts = tuple(chaser.origin for chaser in compiled.chasers)
    if compiled.revision.respawns_restore_channels:
        world.channels, world.timers, world.fronts = channels, timers, fronts
    return cell


def _safe_cell_at(world: World, x: int, y: int) -> Cell | None:
    row = (y + Player.height - 1) // TILE
    cells = [(foot // TILE, row) for foot in (x, x + Player.width - 1)]
    cells.sort(key=lambda cell: not world.terrain.traits_of((cell[0], row + 1)) & ANY_FLOOR)
    return next((cell for cell in cells if _is_safe(world, cell)), None)


def _is_safe(world: World, cell: Cell) -> bool:
    """Whether a bird dropped in a cell lands, unhurt and dry, on a floor that is always there."""
    terrain, (column, top) = world.terrain, cell
    if terrain.traits_of(cell) & (SOLID | SHIFTS):
        return False
    for row in range(top, min(top + LONGEST_DROP, terrain.height)):
        if terrain.traits_of((column, row)) & SHARP:
            return False
        below = terrain.traits_of((column, row + 1))
        if below & ANY_FLOOR and not below & SHIFTS:
            landed = Player((column, row), terrain, world.tuning)
            return not any(it.has_caught(it.origin, landed) for it in world.compiled.chasers)
    return False
