"""What some creatures show besides their sprite: a thread, a lily pad, the aim of a strike."""

from game.physics.grid import ANY_FLOOR
from game.physics.units import PIXEL, TILE
from game.physics.units import TILE_PIXELS as CELL
from game.sim.creatures.frog import Frog
from game.sim.creatures.hunting_owl import STRIKE_TICKS, WARNING_TICKS, HuntingOwl
from game.sim.creatures.spider import Spider
from game.sim.world import World
from game.view.actors import between
from game.view.atlas import COLOURS, SPRITES, size
from game.view.draw import Box, DrawList

MARKED = (Frog, Spider, HuntingOwl)
LONGEST_THREAD = 24  # rows
SHADOW_ROWS, SHADOW_OPACITY = 4, 150
WIDEST_AIM, NARROWEST_AIM = 24, 9  # px from the middle to each corner
CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))  # in the order of the frames of "owl.aim"
PEEK = 10  # px from the picture's edge to the face of an owl that is out of view


def draw_creature_marks(picture: DrawList, world: World, room: Box, lag: int) -> None:
    """`room` is the part of the level that is in view, below the HUD and above the thumbs."""
    for creature in world.creatures:
        _, _, column, row = creature.spawn_point
        if isinstance(creature, Spider):
            top = (row - _rows_to_floor(world, column, row, -1, LONGEST_THREAD)) * CELL
            y = between(creature.y - creature.dy, creature.y, lag)
            for across, colour in enumerate(("cloud", "slate"), CELL // 2 - 1):
                picture.rect(column * CELL + across, top, 1, y - top + 2, COLOURS[colour])
        elif isinstance(creature, Frog) and _rows_to_floor(world, column, row, 1, 1):
            _draw_centred(picture, "frog.pad", 0, column * CELL + CELL // 2, (row + 1) * CELL + 1)
        elif isinstance(creature, HuntingOwl) and creature.state != "perched":
            _draw_hunt(picture, world, creature, room.inset(PEEK), lag)


def _draw_hunt(picture: DrawList, world: World, owl: HuntingOwl, room: Box, lag: int) -> None:
    x, y = owl.x // PIXEL + CELL // 2, owl.y // PIXEL
    if not room.inset(-2 * PEEK).holds(x, y):
        face = "icon.owl" if owl.state == "gliding" else "icon.hunting_owl"
        x, y = min(max(x, room.x), room.right), min(max(y, room.y), room.bottom)
        _draw_centred(picture, face, 0, x, y)
    if owl.state == "warning":
        player, to_come = world.player, owl.ticks_left + STRIKE_TICKS
        x = between(player.was_x, player.x, lag) + player.width // PIXEL // 2
        y = between(player.was_y, player.y, lag) + player.height // PIXEL - CELL // 2
    elif owl.state == "striking":
        x, y = ((place + TILE // 2) // PIXEL for place in owl.target)
        to_come = owl.ticks_left
    else:
        return
    whole = WARNING_TICKS + STRIKE_TICKS
    if (rows := _rows_to_floor(world, x // CELL, y // CELL, 1, SHADOW_ROWS)) < SHADOW_ROWS:
        growth = (whole - to_come) * len(SPRITES["owl.shadow"]) // (whole + 1)
        picture.alpha(SHADOW_OPACITY)
        _draw_centred(picture, "owl.shadow", growth, x, (y // CELL + rows + 1) * CELL + 1)
        picture.alpha()
    spread = NARROWEST_AIM + (WIDEST_AIM - NARROWEST_AIM) * to_come // whole
    for frame, (across, down) in enumerate(CORNERS):
        _draw_centred(picture, "owl.aim", frame, x + across * spread, y + down * spread)


def _rows_to_floor(world: World, column: int, row: int, down: int, most: int) -> int:
    """How many open cells lie between a cell and the next floor or roof."""
    for rows in range(most):
        if world.terrain.traits_of((column, row + down * (rows + 1))) & ANY_FLOOR:
            return rows
    return most


def _draw_centred(picture: DrawList, sprite: str, index: int, x: int, y: int) -> None:
    frame = SPRITES[sprite][index]
    width, height = size(frame)
    picture.sprite(frame, x - width // 2, y - height // 2)
