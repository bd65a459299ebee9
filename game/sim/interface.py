"""All that a piece or a creature may ask of the world. Ours use nothing else."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

if TYPE_CHECKING:
    from game.physics.grid import Cell
    from game.sim.compiled_level import CompiledLevel
    from game.sim.creatures.creature import Creature
    from game.sim.piece import Piece
    from game.sim.player import Player
    from game.sim.terrain import Terrain

ValueT = TypeVar("ValueT", bound=Hashable)


def unchanging(value: ValueT) -> ValueT:
    """Refuses a list or a dict, which copies of the world would share by mistake."""
    try:
        hash(value)
    except TypeError as error:
        raise TypeError(f"A Variable holds numbers, text and tuples, not {value!r}.") from error
    return value


class Variable(Generic[ValueT]):
    """State that a piece adds to the world, such as whether a lever has been pulled.

    Its value is copied with the world, saved at checkpoints and seen by the solver. The value must
    not change in place: use numbers, text and tuples, and `set` a new one.
    """

    def __init__(self, default: ValueT, seen_by_solver: bool = True) -> None:
        self.default = unchanging(default)
        self.seen_by_solver = seen_by_solver


class WorldInterface(Protocol):
    """Lengths are in units of 1/256 pixel, and times are in ticks."""

    # Reading

    @property
    def tick(self) -> int:
        """How many ticks have been played. It is the only clock that a behaviour may read."""

    @property
    def player(self) -> Player:
        """The bird. A behaviour may change its speed, `move` it and `bounce` it."""

    @property
    def terrain(self) -> Terrain:
        """The cells as they are now."""

    @property
    def compiled(self) -> CompiledLevel:
        """What never changes: the level with its properties, its size and its revision."""

    def was_touching(self, piece: Piece) -> bool:
        """Whether the bird overlapped a piece with `on_touch` in the tick before this one."""

    def option(self, piece: Piece, cell: Cell, name: str) -> Any:
        """The value that the level gives one of a piece's `options` at a cell, or its default."""

    # State of a piece's own

    def get(self, variable: Variable[ValueT]) -> ValueT: ...

    def set(self, variable: Variable[ValueT], value: ValueT) -> None: ...

    # Cells

    def set_cell(self, cell: Cell, piece: Piece | str) -> bool:
        """Put a piece in a cell. False, with no change, outside the level or round the bird."""

    def start_timer(self, cell: Cell, ticks: int) -> None:
        """After some ticks, run `on_timer` of the piece that is then in the cell.

        If it has none, or the bird respawns first, the cell goes back to what the level began with.
        """

    def switch(self, channel: str, ticks: int = 0) -> None:
        """Turn a channel on for some ticks. With no ticks, turn it on if off and off if on."""

    # The bird

    def would_hurt(self, x: int, y: int, width: int, height: int) -> bool:
        """Whether a box overlaps the bird's hurt box, which may be smaller than its body."""

    def hurt(self) -> None:
        """Break the bird's eggshell or, if it has none, end the attempt."""

    def give(self, prize: str, cell: Cell, source: str = "") -> None:
        """Give a "gem", "berry", "key", "feather" or "shell", which is shown at a cell."""

    def teleport(self, cell: Cell) -> None:
        """Put the bird in a cell, at the speed that it has."""

    def win(self) -> None:
        """End the attempt as won, unless a lost chick or a gem that the goal needs is left."""

    def say(self, line: str | Mapping[str, str]) -> None:
        """Show the player a short line for a moment. It may be by language, as {"en": "Full!"}."""

    # Creatures

    def creatures_near(self, body: Player | Creature, reach: int = 0) -> list[Creature]:
        """The others within `reach` of a body's box, apart from those that the bird threw."""

    def throw(self, kind: type[Creature], dx: int, dy: int = 0) -> Creature:
        """Add a creature at the bird, which it cannot touch. `dx` is the way the bird faces."""

    def spawn(self, creature: Creature) -> None:
        """Add a creature, such as `Spark(thrower.spawn_point)`. It first moves in the next tick."""

    def remove(self, creature: Creature) -> None:
        """Take a creature away. It comes back if the bird leaves the area and returns."""

    def defeat(self, creature: Creature) -> None:
        """Take a creature away for good, and score for it."""

    # Events, which the view turns into particles and sounds

    def emit(self, type: str, body: Player | Creature, **details: Any) -> None:
        """Report that something happened to a body. The details are fields of `Event`."""

    def emit_at(self, type: str, piece: Piece | str, cell: Cell, **details: Any) -> None:
        """Report that something happened to a piece."""
