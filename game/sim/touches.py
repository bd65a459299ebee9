"""Finds the pieces and creatures that the bird has met, and runs their behaviours."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.grid import ANY_FLOOR, SOLID
from game.physics.mover import FLOOR, WALL
from game.physics.units import PIXEL, TILE
from game.sim.buttons import JUMP, WING
from game.sim.piece import ON_ENTRY, ONCE_A_TICK, Piece
from game.sim.states import DIVING, SWOOPING
from game.sim.traits import BUMPED, SOFT
from game.sim.tuning import BOUNCE_LIFT, HELD_BOUNCE_LIFT, PIERCING_TICKS

if TYPE_CHECKING:
    from game.physics.grid import Cell
    from game.sim.creatures.creature import Creature
    from game.sim.world import World

STOMP_DEPTH = 7 * PIXEL  # feet that were this far below a creature's top still come from above


def touch_cells(world: World) -> None:
    player, terrain = world.player, world.terrain
    touched: list[str] = []
    for cell, code in terrain.under(player.x, player.y, player.width, player.height):
        piece = terrain.registry.by_code[code]
        if piece.on_touch:
            if _is_due(piece, touched, world.touching):
                piece.on_touch(world, piece, cell)
            touched.append(piece.name)
    world.touching = tuple(touched)


def _is_due(piece: Piece, this_tick: list[str], last_tick: tuple[str, ...]) -> bool:
    """Whether a touch counts, given the pieces touched so far in this tick and in the last."""
    if piece.touch_rate == ON_ENTRY:
        return piece.name not in this_tick and piece.name not in last_tick
    if piece.touch_rate == ONCE_A_TICK:
        return piece.name not in this_tick
    return True


def stand_on_floor(world: World) -> None:
    for cell, piece in _pieces_underfoot(world):
        if piece.on_stand:
            piece.on_stand(world, piece, cell)


def bump_ceiling(world: World) -> None:
    """Bump one block: the one over the middle of the head, or else the one over either corner."""
    player = world.player
    for x in (player.x + player.width // 2, player.x, player.x + player.width - 1):
        cell = x // TILE, (player.y - 1) // TILE
        piece = world.terrain.piece_at(cell)
        if piece.on_bump:
            piece.on_bump(world, piece, cell)
            return


def press_floor(world: World, contacts: int) -> int:
    """The bird has met a floor that may give way to a dive. Returns the contacts that are left."""
    state, move = world.player.state, world.player.tuning.move
    pounds = move and move.bumps and world.player.move_ticks and not world.player.ground_flags
    if (state is DIVING or pounds) and contacts & BUMPED:
        return _bump_floor(world, contacts)
    if state in (DIVING, SWOOPING) and contacts & (SOFT | SOLID) == SOFT:
        return _press_soft_floor(world, contacts)
    return contacts


def _press_soft_floor(world: World, contacts: int) -> int:
    """A soft floor holds a dive back, at its speed, until it has lasted long enough to pierce.

    So only the hold decides, and never how near to the floor the dive began.
    """
    player, terrain = world.player, world.terrain
    is_diving = player.state is DIVING
    is_inside = terrain.sample_corners(player.x, player.y, player.width, player.height) & SOFT
    if player.dive_ticks >= PIERCING_TICKS and (is_diving or is_inside):
        if not is_inside:
            world.emit("pierce", player)
        rest_of_move = max(1, player.was_y + player.dy - player.y)
        return contacts & WALL | player.move(terrain, 0, rest_of_move, SOLID)
    if player.y != player.was_y:
        world.emit("dent", player)
    return contacts & WALL if is_diving and player.held & WING else contacts


def _bump_floor(world: World, contacts: int) -> int:
    """Dive onto blocks, and return the contacts that are left. Broken bricks are no floor."""
    player, feet = world.player, world.player.y + world.player.height
    for cell, piece in _pieces_underfoot(world):
        if piece.on_bump:
            piece.on_bump(world, piece, cell)
    underfoot = world.terrain.sample(player.x, feet, player.x + player.width - 1, feet)
    return contacts & WALL | (FLOOR | underfoot if underfoot & ANY_FLOOR else 0)


def meet_creature(world: World, creature: Creature) -> None:
    """Stomp a creature that the bird has come down on, or else be hurt by it."""
    player, reach = world.player, creature.reach
    x, y = creature.x - reach, creature.y - reach
    width, height = creature.width + 2 * reach, creature.height + reach
    if not player.overlaps(x, y, width, height) or creature.is_thrown:
        return
    from_above = player.was_y <= player.y and player.was_y + player.height <= y + STOMP_DEPTH
    if from_above and creature.stomp(world):
        lift = HELD_BOUNCE_LIFT if player.held & JUMP or player.state is DIVING else BOUNCE_LIFT
        player.bounce(player.tuning.jump_velocity * lift // 100)
    elif (
        creature.is_harmful()
        and world.tick > world.spawn_protection_until
        and world.would_hurt(x, y, width, height)
    ):
        world.hurt()


def _pieces_underfoot(world: World) -> list[tuple[Cell, Piece]]:
    player, pieces = world.player, world.terrain.registry.by_code
    cells = world.terrain.under(player.x, player.y + player.height, player.width, 1)
    return [(cell, pieces[code]) for cell, code in cells]
