"""Switches and what they turn, one-way gates, and doors."""

from game.physics.grid import SOLID, STOPS_LEFTWARD, STOPS_RIGHTWARD, Cell
from game.physics.units import TICKS_PER_SECOND, TILE
from game.sim.interface import Variable, WorldInterface
from game.sim.piece import ON_ENTRY, Piece
from game.sim.properties import CHANNELS, Option
from game.sim.traits import KEEPS_WALLS, UNSTEADY

# With a time, a switch turns its channel on for that long. Without, each touch turns it over.
_SWITCH_OPTIONS = {"seconds": Option(0, range(31), unit="s")}
# The tick in which the bird last went through a door, and the exit that would lead it back.
_LAST_DOOR = Variable[tuple[int, Cell | None]]((0, None), seen_by_solver=False)


def _press(world: WorldInterface, piece: Piece, cell: Cell) -> None:
    seconds = world.option(piece, cell, "seconds")
    world.switch(piece.name.removesuffix("_switch"), seconds * TICKS_PER_SECOND)
    world.emit_at("press", piece, cell)


def _go_through(world: WorldInterface, piece: Piece, cell: Cell) -> None:
    doors = world.compiled.doors
    if cell in doors and not _is_coming_out(world, piece, cell):
        to = doors[cell]
        world.teleport(to)
        world.set(_LAST_DOOR, (world.tick, doors[to]))
        world.emit_at("door", piece, to)


def _is_coming_out(world: WorldInterface, piece: Piece, cell: Cell) -> bool:
    """Whether a door's cell must wait for the bird to leave the door that it came out of."""
    tick, way_back = world.get(_LAST_DOOR)
    if tick != world.tick and not world.was_touching(piece):
        return False
    if not world.compiled.revision.doors_work_alone:
        return True
    # Another door has just taken the bird away from this one.
    is_left_behind = not world.player.overlaps(cell[0] * TILE, cell[1] * TILE, TILE, TILE)
    return is_left_behind or world.compiled.doors[cell] == way_back


PIECES = (
    *(Piece(f"{channel}_switch", glyph, "wiring", UNSTEADY | KEEPS_WALLS,
            f"A touch turns the {channel} channel on or off.",
            on_touch=_press, touch_rate=ON_ENTRY, options=_SWITCH_OPTIONS)
      for channel, glyph in zip(CHANNELS, "345", strict=True)),
    *(Piece(f"{channel}_gate", glyph, "wiring", SOLID, f"Solid until {channel} is on.",
            turned_by=channel)
      for channel, glyph in zip(CHANNELS, "RGY", strict=True)),
    *(Piece(f"{channel}_bridge", glyph, "wiring", 0, f"Solid only while {channel} is on.",
            turned_by=channel)
      for channel, glyph in zip(CHANNELS, "678", strict=True)),
    Piece("one_way_left", "{", "wiring", STOPS_RIGHTWARD, "Can be passed only to the left."),
    Piece("one_way_right", "}", "wiring", STOPS_LEFTWARD, "Can be passed only to the right."),
    Piece("door", "D", "wiring", UNSTEADY | KEEPS_WALLS,
          "A touch leads to its pair, at the same speed.",
          on_touch=_go_through, options={"pair": Option(0, range(100))}),
)  # fmt: skip
