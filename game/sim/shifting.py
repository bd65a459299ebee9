"""Tiles that come and go: crumbling ones, seeds, beat blocks and gates."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.sim.pieces import CODE, SOLID, WAITING
from game.sim.terrain import Cell, Terrain, traits_when

if TYPE_CHECKING:
    from game.sim.world import World

Timers = tuple[tuple[int, int], ...]  # each a channel's bit, and its ticks left

CRACK_TICKS = 30
REGROW_TICKS = 150
TICK_TOCK_TICKS = 30

_CRUMBLE, _CRACKED, _FALLEN = CODE["crumble"], CODE["cracked"], CODE["fallen"]
_REGROWN = {_CRACKED: _CRUMBLE, _FALLEN: _CRUMBLE, CODE["seed_gone"]: CODE["seed"]}
_WAITING = {CODE[block]: CODE[waiting.name] for block, waiting in WAITING.items()}
_DONE_WAITING = {waiting: block for block, waiting in _WAITING.items()}


def crack_floor(world: World) -> None:
    player = world.player
    for cell, code in world.terrain.under(player.x, player.y + player.height, player.width, 1):
        if code == _CRUMBLE:
            world.terrain = world.terrain.changed([cell], _CRACKED)
            world.regrowing += ((world.tick + CRACK_TICKS, cell),)
            world.emit_at("crack", "crumble", cell)


def age_tiles(world: World) -> None:
    """Drop the cracked tiles that are due, and regrow what has gone once the bird is clear."""
    waiting = []
    for due, cell in world.regrowing:
        if due > world.tick:
            waiting.append((due, cell))
        elif world.terrain.code_of(cell) == _CRACKED:
            world.reshape(world.terrain.changed([cell], _FALLEN))
            world.emit_at("crumble", "crumble", cell)
            waiting.append((world.tick + REGROW_TICKS, cell))
        elif not world.reshape(_regrown(world.terrain, cell)):
            waiting.append((due, cell))
    world.regrowing = tuple(waiting)


def regrow_all(world: World) -> None:
    """Make every tile whole at once. Only for a world that is about to get a new bird."""
    for _, cell in world.regrowing:
        world.terrain = _regrown(world.terrain, cell)
    world.regrowing = ()


def _regrown(terrain: Terrain, cell: Cell) -> Terrain:
    return terrain.changed([cell], _REGROWN[terrain.code_of(cell)])


def press_switch(world: World, channel: int, ticks: int) -> None:
    """Turn a channel's bit on for some ticks or, with none, turn it over."""
    world.timers = tuple(timer for timer in world.timers if timer[0] != channel)
    if ticks:
        world.channels |= channel
        world.timers += ((channel, ticks),)
    else:
        world.channels ^= channel


def shift_blocks(world: World) -> None:
    """Bring the beat blocks and gates into step with the tick and the channels."""
    if world.timers:
        _count_down(world)
    if world.waiting_blocks:
        world.waiting_blocks = tuple(
            cell for cell in world.waiting_blocks if not _stop_waiting(world, cell)
        )
    compiled = world.compiled
    beat = (world.tick + compiled.beat_phase) // compiled.beat_ticks % 2 if compiled.has_beat else 0
    traits = traits_when(beat, world.channels)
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
                terrain = terrain.changed([cell], _WAITING[code])
                world.waiting_blocks += (cell,)
    return terrain


def _stop_waiting(world: World, cell: Cell) -> bool:
    terrain = world.terrain
    return world.reshape(terrain.changed([cell], _DONE_WAITING[terrain.code_of(cell)]))
