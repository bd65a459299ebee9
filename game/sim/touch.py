"""What pieces do when the bird overlaps, bumps or stands on them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.sim.pieces import BUMPED, BY_CODE, CODE, LOCKED, TOUCHED
from game.sim.terrain import EMPTY, Cell
from game.sim.tuning import SPRING_VELOCITY
from game.sim.units import PIXEL, TILE, TILE_BITS

if TYPE_CHECKING:
    from game.sim.world import World

CRACK_TICKS = 30
REGROW_TICKS = 150
SPIKE_MARGIN = PIXEL
HALF = TILE // 2


def touch_cells(world: World) -> None:
    player, terrain = world.player, world.terrain
    for cell, code in terrain.under(player.x, player.y, player.width, player.height):
        if not terrain.traits[code] & TOUCHED:
            continue
        name = BY_CODE[code].name
        x, y = cell[0] * TILE, cell[1] * TILE
        if name == "flag":
            world.end("won")
        elif name == "spring":
            if player.dy >= 0 and player.y + player.height > y + HALF:
                player.launch(SPRING_VELOCITY)
                player.flapped = False
                world.emit_at("spring", cell)
        elif name in ("spikes", "thorns"):
            top = y + HALF if name == "spikes" else y
            if world.would_hurt(x + SPIKE_MARGIN, top, TILE - 2 * SPIKE_MARGIN, HALF):
                world.hurt()
        else:
            world.terrain = world.terrain.changed([cell], EMPTY)
            give(world, name, cell)


def give(world: World, name: str, cell: Cell) -> None:
    match name:
        case "gem":
            world.gems += 1
        case "berry":
            world.berries += 1
        case "key":
            world.keys += 1
        case "feather":
            world.player.feather, world.player.flapped = True, False
        case "shell":
            world.player.shell = True
    world.emit_at(name, cell)


def bump_ceiling(world: World) -> None:
    """Bump one block: the one over the middle of the head, or failing that either corner."""
    player, terrain = world.player, world.terrain
    row = (player.y - 1) >> TILE_BITS
    for x in (player.x + player.width // 2, player.x, player.x + player.width - 1):
        cell = column, _ = x >> TILE_BITS, row
        piece = BY_CODE[terrain.columns[column][row]]
        if not piece.traits & BUMPED:
            continue
        if piece.gives:
            world.reshape(terrain.changed([cell], CODE["spent_block"]))
            world.emit_at("bump", cell)
            give(world, piece.gives, (column, row - 1))
        else:
            world.reshape(terrain.changed([cell], EMPTY))
            world.emit_at("break", cell)
        return


def try_key(world: World) -> None:
    """Open a lock that the bird is against, and all that are joined to it."""
    player, terrain = world.player, world.terrain
    around = terrain.under(player.x - 1, player.y - 1, player.width + 2, player.height + 2)
    locks = [cell for cell, code in around if terrain.traits[code] & LOCKED][:1]
    if not locks:
        return
    seen = set(locks)
    for column, row in locks:  # grows as it is read
        for cell in ((column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)):
            if cell not in seen and terrain.traits[terrain.columns[cell[0]][cell[1]]] & LOCKED:
                seen.add(cell)
                locks.append(cell)
    world.keys -= 1
    world.reshape(terrain.changed(locks, EMPTY))
    world.emit_at("unlock", locks[0])


def crack_floor(world: World) -> None:
    player = world.player
    for cell, code in world.terrain.under(player.x, player.y + player.height, player.width, 1):
        if code == CODE["crumble"]:
            world.terrain = world.terrain.changed([cell], CODE["cracked"])
            world.crumbling += ((world.tick + CRACK_TICKS, cell),)
            world.emit_at("crack", cell)


def age_crumbling(world: World) -> None:
    """Drop the cracked tiles that are due, and regrow the fallen ones once the bird is clear."""
    waiting = []
    for due, cell in world.crumbling:
        if due > world.tick:
            waiting.append((due, cell))
        elif world.terrain.columns[cell[0]][cell[1]] == CODE["cracked"]:
            world.reshape(world.terrain.changed([cell], CODE["fallen"]))
            world.emit_at("crumble", cell)
            waiting.append((world.tick + REGROW_TICKS, cell))
        elif not world.reshape(world.terrain.changed([cell], CODE["crumble"])):
            waiting.append((due, cell))
    world.crumbling = tuple(waiting)
