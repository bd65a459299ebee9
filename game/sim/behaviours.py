"""What pieces do when the bird overlaps or bumps them. Each behaviour names its pieces."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.sim.pieces import BUMPED, BY_CODE, BY_NAME, CODE, LOCKED, Piece
from game.sim.states import launch
from game.sim.terrain import EMPTY, Cell
from game.sim.tuning import SPRING_VELOCITY
from game.sim.units import PIXEL, TILE

if TYPE_CHECKING:
    from game.sim.world import World

Behaviour = Callable[["World", Piece, Cell], None]
Table = dict[int, Behaviour]  # by cell code

ON_TOUCH: Table = {}  # for the pieces that are TOUCHED
ON_BUMP: Table = {}  # and BUMPED

SPIKE_MARGIN = PIXEL
HALF = TILE // 2


def _handles(table: Table, *names: str) -> Callable[[Behaviour], Behaviour]:
    def register(behaviour: Behaviour) -> Behaviour:
        table.update({CODE[name]: behaviour for name in names})
        return behaviour

    return register


# Touching


def touch_cells(world: World) -> None:
    player = world.player
    for cell, code in world.terrain.under(player.x, player.y, player.width, player.height):
        if code in ON_TOUCH:
            ON_TOUCH[code](world, BY_CODE[code], cell)


@_handles(ON_TOUCH, "flag")
def _win(world: World, piece: Piece, cell: Cell) -> None:
    world.end("won")


@_handles(ON_TOUCH, "spring")
def _spring(world: World, piece: Piece, cell: Cell) -> None:
    player = world.player
    if player.dy >= 0 and player.y + player.height > cell[1] * TILE + HALF:
        launch(player, SPRING_VELOCITY)
        player.flapped = False
        world.emit_at("spring", piece.name, cell)


@_handles(ON_TOUCH, "spikes", "thorns")
def _prick(world: World, piece: Piece, cell: Cell) -> None:
    left, top = cell[0] * TILE + SPIKE_MARGIN, cell[1] * TILE
    if piece.name == "spikes":
        top += HALF
    if world.would_hurt(left, top, TILE - 2 * SPIKE_MARGIN, HALF):
        world.hurt()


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
        case "feather":
            world.player.feather, world.player.flapped = True, False
        case "shell":
            world.player.shell = True
    world.emit_at(prize, prize, cell, points=BY_NAME[prize].points, source=source)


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
    if world.layout.rule_values.solids_block_touch:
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
