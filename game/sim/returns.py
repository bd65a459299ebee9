"""Checkpoints, and where the bird comes back: after a death, or from a pit when invincible."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.sim.mover import ANY_FLOOR
from game.sim.pieces import SHARP, SHIFTS, SOLID
from game.sim.player import Player
from game.sim.shifting import regrow_all
from game.sim.states import launch
from game.sim.terrain import Cell
from game.sim.tuning import RESCUE_VELOCITY
from game.sim.units import TILE

if TYPE_CHECKING:
    from game.sim.world import World

LONGEST_DROP = 5  # rows: less than the lead that a return gives over a flood


def pass_checkpoint(world: World, cell: Cell, bird_row: int) -> None:
    """Light a checkpoint that the bird is at or above."""
    column, row = cell
    between = ((column, above) for above in range(bird_row, row))
    if world.layout.rule_values.solids_block_touch and any(map(world.terrain.is_solid, between)):
        return
    world.checkpoint, world.saved = cell, None
    world.saved = world.copy()
    world.emit_at("checkpoint", "checkpoint", cell)


def respawn(dead: World) -> World | None:
    if dead.saved is None or dead.checkpoint is None:
        return None
    world, cell, values = dead.saved.copy(), dead.checkpoint, dead.layout.rule_values
    world.saved, world.tick, world.deaths = dead.saved, dead.tick, dead.deaths + 1
    world.events = []
    if values.safe_returns:
        regrow_all(world)
        cell = cell if _is_safe(world, cell) else _last_safe_ground(world)
    world.truce_until = world.tick + values.truce_ticks
    _put_back(world, cell)
    world.wake_afresh()
    chasers = zip(world.layout.chasers, world.fronts, strict=True)
    world.fronts = tuple(chaser.behind(front, world.player) for chaser, front in chasers)
    return world


def rescue(world: World) -> None:
    """Get an invincible bird out of a pit."""
    if world.layout.rule_values.safe_returns:
        held = world.player.held
        _put_back(world, _last_safe_ground(world))
        world.player.held = held  # a jump that is still held is no new press
        world.follow_player()
    else:
        world.player.y = world.layout.bottom
        launch(world.player, RESCUE_VELOCITY)
    world.emit("rescue", world.player)


def _put_back(world: World, cell: Cell) -> None:
    old = world.player
    world.player = Player(cell, world.terrain, old.wings)
    world.player.feather, world.player.shell = old.feather, old.shell


def _last_safe_ground(world: World) -> Cell:
    """Or the start, if the bird has stood on none, or has since broken or unlocked it."""
    x, y = world.last_ground
    row = (y + Player.height - 1) // TILE
    cells = [(foot // TILE, row) for foot in (x, x + Player.width - 1)]
    cells.sort(key=lambda cell: not world.terrain.traits_of((cell[0], row + 1)) & ANY_FLOOR)
    return next((cell for cell in cells if _is_safe(world, cell)), world.layout.start)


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
            landed = Player((column, row), terrain)
            return not any(it.has_caught(it.origin, landed) for it in world.layout.chasers)
    return False
