"""Tiles that come and go with time: crumbling ones, and the sun and moon blocks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.sim.pieces import CODE, SOLID
from game.sim.terrain import BEATS, Cell, Terrain

if TYPE_CHECKING:
    from game.sim.world import World

CRACK_TICKS = 30
REGROW_TICKS = 150
BEAT_TICKS = 96

_CRUMBLE, _CRACKED, _FALLEN = CODE["crumble"], CODE["cracked"], CODE["fallen"]
_WAITING = {CODE["sun_block"]: CODE["sun_waiting"], CODE["moon_block"]: CODE["moon_waiting"]}
_DONE_WAITING = {waiting: block for block, waiting in _WAITING.items()}


def crack_floor(world: World) -> None:
    player = world.player
    for cell, code in world.terrain.under(player.x, player.y + player.height, player.width, 1):
        if code == _CRUMBLE:
            world.terrain = world.terrain.changed([cell], _CRACKED)
            world.crumbling += ((world.tick + CRACK_TICKS, cell),)
            world.emit_at("crack", "crumble", cell)


def age_crumbling(world: World) -> None:
    """Drop the cracked tiles that are due, and regrow the fallen ones once the bird is clear."""
    waiting = []
    for due, cell in world.crumbling:
        if due > world.tick:
            waiting.append((due, cell))
        elif world.terrain.code_of(cell) == _CRACKED:
            world.reshape(world.terrain.changed([cell], _FALLEN))
            world.emit_at("crumble", "crumble", cell)
            waiting.append((world.tick + REGROW_TICKS, cell))
        elif not world.reshape(world.terrain.changed([cell], _CRUMBLE)):
            waiting.append((due, cell))
    world.crumbling = tuple(waiting)


def mend_crumbling(world: World) -> None:
    """Make every tile whole at once. Only for a world that is about to get a new bird."""
    if world.crumbling:
        world.terrain = world.terrain.changed([cell for _, cell in world.crumbling], _CRUMBLE)
        world.crumbling = ()


def keep_beat(world: World) -> None:
    if world.waiting_blocks:
        world.waiting_blocks = tuple(
            cell for cell in world.waiting_blocks if not _stop_waiting(world, cell)
        )
    beat = world.tick // BEAT_TICKS % len(BEATS)
    if world.terrain.traits is not BEATS[beat]:
        terrain = world.terrain.on_beat(beat)
        if world.layout.rule_values.blocks_wait_alone:
            terrain = _hold_back_blocks(world, terrain)
        if world.reshape(terrain):
            world.emit("switch", world.player)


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
