"""What all creatures share.

A creature need not be updated in every tick. It can ask the mover whether a whole stride is clear,
and then coast through it, at two additions a tick. That makes a hedgehog seven times cheaper.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping
from typing import ClassVar, NamedTuple, Self

from game.physics.grid import Cell
from game.physics.mover import Body
from game.physics.units import PIXEL, TILE, acceleration, speed
from game.sim.interface import WorldInterface
from game.sim.lifts import Lift, floor_motion, land_on_lift
from game.sim.piece import NOTHING, Piece
from game.sim.properties import Option
from game.sim.traits import ROLLS

GRAVITY = acceleration(600)
TERMINAL_VELOCITY = speed(300)
STRIDE_TICKS = 12
EARSHOT = 9 * TILE


class SpawnPoint(NamedTuple):
    number: int
    kind: type[Creature]
    column: int
    row: int


class Creature(Body):
    """Subclass it, set `name` and `about`, and write `update`.

    Give each field of your own a default on the class, such as `hops = 0`, and assign to it freely.
    It is then copied with the world and seen by the solver. Its value must not change in place, so
    use numbers, text and tuples.
    """

    __slots__ = ("__dict__", "coast_ticks", "facing", "lift", "spawn_point", "state")

    # Its definition. `Piece` describes the fields that it shares with a piece.
    name: ClassVar[str]
    glyph: ClassVar[str] = ""
    group: ClassVar[str] = "creatures"
    about: ClassVar[str] = ""
    traits: ClassVar[int] = 0
    options: ClassVar[Mapping[str, Option]] = NOTHING
    art: ClassVar[str] = ""
    words: ClassVar[Mapping[str, tuple[str, str]]] = NOTHING
    states: ClassVar[tuple[str, ...]] = ("idle",)  # it wakes in the first
    # By state: a sprite, and how long each frame lasts, in beats of four ticks. A state that is
    # left out shows "NAME.STATE", or "NAME" if there is no such sprite, at two beats a frame.
    animations: ClassVar[Mapping[str, tuple[str, int]]] = NOTHING
    width = 12 * PIXEL
    height = 10 * PIXEL
    reach = 0  # how far past its box it can be touched
    needed = False  # whether a level may depend on it, so that a block must never bury it
    is_thrown = False  # by the bird, which it then neither hurts nor bounces
    always_awake: ClassVar[bool] = False  # however far the bird is from it or its spawn point

    # What the solver may assume.
    launches_like: ClassVar[str] = ""
    solver_range = 3 * TILE  # further from the bird than this, the solver ignores it
    hidden_from_solver: ClassVar[tuple[str, ...]] = ()  # fields too fine to tell two apart by

    def __init__(self, spawn_point: SpawnPoint) -> None:
        self.stand_in(spawn_point.column, spawn_point.row)
        self.spawn_point = spawn_point
        self.state = self.states[0]
        self.facing = -1
        self.coast_ticks = 0  # for which dx and dy are known to be safe
        self.lift: Lift | None = None

    @classmethod
    def as_piece(cls) -> Piece:
        """The piece that marks where one starts."""
        for method in ("update", "decide"):
            if getattr(getattr(cls, method, None), "__isabstractmethod__", False):
                raise ValueError(f"{cls.__name__} needs a method {method}(self, world).")
        shared = "name", "glyph", "about", "traits", "options", "art", "words", "launches_like"
        return Piece(group=cls.group, creature=cls, **{it: getattr(cls, it) for it in shared})

    @property
    def cell(self) -> Cell:
        """The one that its middle is in."""
        return (self.x + self.width // 2) // TILE, (self.y + self.height // 2) // TILE

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.x, twin.y, twin.lift = self.x, self.y, self.lift
        twin.dx, twin.dy, twin.coast_ticks = self.dx, self.dy, self.coast_ticks
        twin.spawn_point, twin.state, twin.facing = self.spawn_point, self.state, self.facing
        twin.__dict__ = self.__dict__.copy()  # the fields of its own kind
        return twin

    def state_key(self, moment: int) -> list[object]:
        """What the solver tells two such creatures apart by, with times in steps of `moment`."""
        key: list[object] = [self.x // TILE, self.y // TILE, self.state, self.phase(moment)]
        for field in self.__dict__.items():
            if field[0] not in self.hidden_from_solver:
                key.append(field)
        return key

    def phase(self, moment: int) -> int:
        """Its heading while it moves sideways, or else how long it will go on as it is."""
        return self.facing if self.dx else self.coast_ticks // moment

    def wake(self, world: WorldInterface) -> None:
        """It has just been put at its spawn point."""

    @abstractmethod
    def update(self, world: WorldInterface) -> None:
        """Make this tick's move, and set `coast_ticks` if the next ones are the same."""

    def setting(self, world: WorldInterface, name: str) -> int:
        """The number that the level gives one of its `options`, or else the default."""
        return world.compiled.level.number(self.name, name, [self.spawn_point[2:]])

    def call(self, world: WorldInterface, type: str) -> None:
        """Report an event only if the bird is near, so that a far creature is not heard."""
        if max(abs(world.player.x - self.x), abs(world.player.y - self.y)) < EARSHOT:
            world.emit(type, self)

    # Meeting the bird

    def is_harmful(self) -> bool:
        return True

    def stomp(self, world: WorldInterface) -> bool:
        """Be landed on. True if the bird bounces off."""
        world.defeat(self)
        return True

    # Ways to move

    def rest(self, ticks: int) -> None:
        self.dx = self.dy = 0
        self.coast_ticks = ticks - 1

    def face(self, body: Body) -> None:
        self.facing = 1 if body.x > self.x else -1

    def fall(self, world: WorldInterface) -> bool:
        """Drop for one tick if there is nothing underfoot. False when standing."""
        compiled, terrain, feet = world.compiled, world.terrain, self.y + self.height
        self.dx, self.dy = 0, min(self.dy + GRAVITY, TERMINAL_VELOCITY)
        landed = bool(self.lift or self.move(terrain, 0, self.dy))
        if not landed and compiled.revision.floors_carry_creatures:
            lifts = compiled.lifts_near(self)
            self.lift = land_on_lift(self, terrain, lifts, world.tick, feet, None)
            landed = bool(self.lift)
        if landed:
            self.dy = 0
        elif self.y >= compiled.bottom:
            world.remove(self)
        return not landed

    def be_carried(self, world: WorldInterface) -> bool:
        """Go with a belt or lift underfoot, for one tick. False if there is neither."""
        terrain, feet = world.terrain, self.y + self.height
        underfoot = terrain.sample(self.x, feet, self.x + self.width - 1, feet)
        on_belt = underfoot & ROLLS and not feet % TILE
        if not ((self.lift or on_belt) and world.compiled.revision.floors_carry_creatures):
            return False
        self.move(terrain, *floor_motion(self.lift, underfoot, world.tick))
        if self.lift and not self.lift.holds(self, world.tick):
            self.lift = None
        return True
