"""Names the usual mistakes in a piece or a creature, where they are made.

Left alone, each would fail much later, deep in the mover or the solver, or would pass unseen.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import wraps
from typing import TYPE_CHECKING, Any

from game.physics.grid import SOLID
from game.physics.units import PIXEL, TILE
from game.sim.piece import BEAT, EACH_CELL, GROUPS, MADE_IN_PLAY, ON_ENTRY, ONCE_A_TICK, Piece
from game.sim.properties import CHANNELS, Option

if TYPE_CHECKING:
    from game.physics.mover import Body
    from game.sim.creatures.creature import Creature
    from game.sim.interface import WorldInterface

BEHAVIOURS = ("on_touch", "on_bump", "on_stand", "on_timer")
_CHOICES = {
    "group": (*GROUPS, MADE_IN_PLAY),
    "touch_rate": (EACH_CELL, ONCE_A_TICK, ON_ENTRY),
    "turned_by": ("", BEAT, *CHANNELS),
    "launches_like": ("", "spring", "side_spring", "updraft", "seed", "moth"),
}


def check_definition(piece: Piece) -> None:
    name = piece.name
    if not isinstance(piece.traits, int):
        raise ValueError(f"{name!r} has traits={piece.traits!r}. Join traits such as SOLID with |.")
    if piece.on_touch and piece.traits & SOLID and not piece.turned_by:
        raise ValueError(f"The bird never overlaps the solid {name!r}. Use on_stand or on_bump.")
    for field, choices in _CHOICES.items():
        if (value := getattr(piece, field)) not in choices:
            raise ValueError(f"{name!r} has {field}={value!r}. Choose from {choices}.")
    for key, option in piece.options.items():
        if not _is_sound(option):
            raise ValueError(
                f"The option {key!r} of {name!r} must hold its own default, as do "
                'Option(1, range(1, 10)) and Option("a", words=("a", "b")). A range has no step.'
            )
    if piece.creature:
        _check_kind(piece.creature)


def _is_sound(option: object) -> bool:
    if not isinstance(option, Option):
        return False
    if (numbers := option.numbers) is not None:
        return isinstance(numbers, range) and numbers.step == 1 and option.default in numbers
    return option.default in option.words if option.words else isinstance(option.default, str)


def _check_kind(kind: type[Creature]) -> None:
    name = kind.__name__
    if max(kind.width, kind.height) > TILE:
        raise ValueError(f"{name} is larger than a tile. Use `reach` for the rest.")
    if min(kind.width, kind.height) < PIXEL:
        raise ValueError(f"{name} is smaller than a pixel. Write its size as 12 * PIXEL.")
    if isinstance(kind.states, str):
        raise ValueError(f"{name}.states must be a tuple, such as ({kind.states!r},).")
    if not callable(kind.is_harmful):
        raise ValueError(f"{name}.is_harmful must be a method: def is_harmful(self).")
    for field in dir(kind):
        if isinstance(getattr(kind, field), list | set) and field.islower() and field[0] != "_":
            raise ValueError(f"Copies of {name} would share {field!r}. Use a tuple.")


def watched(piece: Piece) -> Piece:
    """The same piece, but what each behaviour leaves behind is checked after it runs."""
    if kind := piece.creature:
        methods = {"update": _watched_update(kind.update), "__module__": kind.__module__}
        return piece._replace(creature=type(kind.__name__, (kind,), methods))
    behaviours: dict[str, Any] = {
        name: _watched_behaviour(behaviour)
        for name in BEHAVIOURS
        if (behaviour := getattr(piece, name))
    }
    return piece._replace(**behaviours)


def _watched_behaviour(behaviour: Callable[..., None]) -> Callable[..., None]:
    @wraps(behaviour)
    def run(world: WorldInterface, piece: Piece, cell: object) -> None:
        try:
            behaviour(world, piece, cell)
        finally:  # a fraction may already have broken the mover
            check_whole(world.player, "the player's", piece.name)

    return run


def _watched_update(update: Callable[[Any, WorldInterface], None]) -> Callable[..., None]:
    @wraps(update)
    def run(self: Creature, world: WorldInterface) -> None:
        try:
            update(self, world)
        finally:
            check_whole(self, "its", self.name)
            check_whole(world.player, "the player's", self.name)
        if self.state not in self.states:
            raise ValueError(f"{self.name!r} is in {self.state!r}, not one of {self.states}.")
        for field, value in vars(self).items():
            if not isinstance(value, Hashable):
                raise TypeError(f"Copies of {self.name!r} would share {field!r}. Use a tuple.")

    return run


def check_whole(body: Body, whose: str, culprit: str) -> None:
    for field in ("x", "y", "dx", "dy"):
        if not isinstance(value := getattr(body, field), int):
            raise TypeError(
                f"{culprit!r} made {whose} {field} {value!r}. Places and speeds are whole "
                "numbers: divide with //, and convert with speed() or acceleration()."
            )
