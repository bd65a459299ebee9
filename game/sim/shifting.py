"""Tiles that come and go: those with a timer, and those that the beat or a channel turns."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.grid import SOLID, Cell
from game.sim.registry import WAITING
from game.sim.terrain import Terrain

if TYPE_CHECKING:
    from game.sim.world import World

Timers = tuple[tuple[int, int], ...]  # each a channel's bit, and its ticks left

TICK_TOCK_TICKS = 30


def run_cell_timers(world: World) -> None:
    if min(world.cell_timers)[0] > world.tick:
        return
    timers, world.cell_timers = world.cell_timers, ()
    for due, cell in timers:
        piece = world.terrain.piece_at(cell)
        if due > world.tick:
            world.cell_timers += ((due, cell),)
        elif piece.on_timer:
            piece.on_timer(world, piece, cell)
        elif not world.reshape(_restored(world, cell)):
            world.cell_timers += ((due, cell),)  # the bird is in the way, so try again


def restore_timed_cells(world: World) -> None:
    """This does not wait for the bird to be clear, so it is only for a world that is respawning."""
    for _, cell in world.cell_timers:
        world.terrain = _restored(world, cell)
    world.cell_timers = ()


def _restored(world: World, cell: Cell) -> Terrain:
    return world.terrain.changed([cell], world.compiled.terrain.piece_at(cell).name)


def shift_blocks(world: World) -> None:
    """Bring the beat blocks and gates into step with the tick and the channels."""
    if world.timers:
        _count_down(world)
    if world.waiting_blocks:
        world.waiting_blocks = tuple(
            cell for cell in world.waiting_blocks if not _stop_waiting(world, cell)
        )
    compiled, beat = world.compiled, 0
    if compiled.has_beat:
        beat = (world.tick + compiled.beat_phase) // compiled.beat_ticks % 2
    traits = world.terrain.registry.traits_when(beat, world.channels)
    if traits is not world.terrain.traits:
        terrain = world.terrain.with_traits(traits)
        if compiled.revision.blocks_wait_alone:
            terrain = _hold_back_blocks(world, terrain)
        if world.reshape(terrain):
            world.emit("switch", world.player)


def _count_down(world: World) -> None:
    for channel, ticks in world.timers:
        if ticks == 1:
            world.channels &= ~channel
        elif ticks % TICK_TOCK_TICKS == 0:
            world.emit("tick", world.player)
    world.timers = tuple((channel, ticks - 1) for channel, ticks in world.timers if ticks > 1)


def _hold_back_blocks(world: World, terrain: Terrain) -> Terrain:
    """Keep open each block that would bury a body that must not be buried."""
    for body in world.spared_bodies():
        for cell, code in terrain.under(body.x, body.y, body.width, body.height):
            if terrain.traits[code] & SOLID:
                terrain = terrain.changed([cell], terrain.registry.by_code[code].name + WAITING)
                world.waiting_blocks += (cell,)
    return terrain


def _stop_waiting(world: World, cell: Cell) -> bool:
    block = world.terrain.piece_at(cell).name.removesuffix(WAITING)
    return world.reshape(world.terrain.changed([cell], block))
