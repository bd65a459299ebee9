"""A maker's move, which takes the wing's place in a level that names it.

It is no state. A count of ticks runs beside the bird's usual states, so that walls, floors and
pieces all go on working, and the move need only say what is different.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from game.sim.piece import NOTHING

if TYPE_CHECKING:
    from game.sim.interface import WorldInterface
    from game.sim.sound import Sound

MoveBehaviour = Callable[["WorldInterface", int], None]  # given the ticks of the move so far


class Move(NamedTuple):
    name: str  # in lower case, such as "ground_pound"
    about: str = ""  # one sentence, which the player is shown

    # What it does.
    on_tick: MoveBehaviour | None = None  # after gravity, and before the bird moves
    on_land: MoveBehaviour | None = None  # the bird has come down on a floor during it
    ticks: int = 1  # the longest that it lasts
    held: bool = False  # letting go of the button ends it
    on_ground: bool = False  # it may start on a floor, at no cost, and a landing does not end it
    bumps: bool = False  # the blocks that it lands on are bumped, as by a dive

    # How it is shown.
    sound: Sound | str = "flap"  # played as it starts
    trail: str = "dust"  # one of PARTICLES
    art: str = ""  # the grids "move.NAME", in the bird's place, and "move.NAME.behind"
    words: Mapping[str, tuple[str, str]] = NOTHING  # its name and `about`, by language

    # A promise to the solver, as KEEPS_WALLS is for a piece. It also passes through no wall.
    keeps_walls: bool = False

    def __hash__(self) -> int:
        return hash(self.name)  # `words` has none, and a `Tuning` is used as a key

    def words_in(self, language: str) -> tuple[str, str]:
        """What the player is told that it is called, and that it does."""
        own = self.words.get(language) or self.words.get("en")
        return own or (self.name.replace("_", " ").capitalize(), self.about)
