"""The bird. `Player.step` is one tick, top to bottom."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

from game.physics.mover import ANY_FLOOR, CEILING, FLOOR, WALL, Body
from game.physics.units import PIXEL, TILE
from game.sim import behaviours, states
from game.sim.buttons import DOWN, JUMP, UP
from game.sim.lifts import Lift, floor_motion, land_on_lift
from game.sim.pieces import BUMPED, CRUMBLES, LADDER, ROLLS, SHEER, SOLID
from game.sim.shifting import crack_floor
from game.sim.states import CLIMBING, DIVING, State
from game.sim.terrain import Cell, Terrain
from game.sim.tuning import Tuning

if TYPE_CHECKING:
    from game.sim.world import World

_Twin = TypeVar("_Twin", bound="Player")


class Player(Body):
    __slots__ = (
        "arc",
        "boost",
        "boost_ticks",
        "coyote_ticks",
        "cuttable",
        "dive_ticks",
        "drift",
        "facing",
        "feathers",
        "flap_spent",
        "ground_flags",
        "has_flap",
        "held",
        "invulnerable_ticks",
        "jump_buffer_ticks",
        "kick_ticks",
        "kicked_wall",
        "lift",
        "max_feathers",
        "shell",
        "state",
        "was_x",
        "was_y",
    )  # fmt: skip
    name = "bird"
    width = 12 * PIXEL
    height = 14 * PIXEL
    state: State

    def __init__(self, cell: Cell, terrain: Terrain, wings: int = 0) -> None:
        self.stand_in(*cell)
        self.was_x, self.was_y = self.x, self.y  # before the last tick
        self.facing = 1
        underfoot = terrain.traits_at(self.x, self.y + self.height)
        self.ground_flags = FLOOR | underfoot if underfoot & ANY_FLOOR else 0  # 0 in the air
        self.lift: Lift | None = None
        self.held = 0
        self.cuttable = False  # whether letting go of jump would shorten this rise
        self.has_flap = self.flap_spent = self.shell = False
        self.max_feathers = self.feathers = (
            wings  # how many swoops it has between landings, and has left
        )
        self.arc = (0, 0)  # the speed and angle of a swoop
        self.kicked_wall = 0  # the x of the face last kicked off, which gives no second kick
        self.boost = (0, 0)  # speed across and up of the last moving floor
        self.drift = 0  # that speed across, kept through a jump
        # Ticks left in which...
        self.jump_buffer_ticks = 0  # a press of jump still counts
        self.coyote_ticks = 0  # the ledge just left can still be jumped from
        self.boost_ticks = 0  # a jump gets the boost
        self.kick_ticks = 0  # a wall jump overrides steering
        self.dive_ticks = 0  # a dive goes on without the wing held
        self.invulnerable_ticks = 0  # nothing hurts
        states.place(self)

    def step(self, world: World, buttons: int) -> None:
        tuning = world.tuning
        self.was_x, self.was_y = self.x, self.y
        if self.lift or self.ground_flags & ROLLS:
            self._be_carried(world)

        # 1. Input.
        pressed, self.held = buttons & ~self.held, buttons
        if pressed & JUMP:
            self.jump_buffer_ticks = tuning.jump_buffer + 1
        self.state.steer(self, tuning, buttons)
        if self.jump_buffer_ticks or buttons & (UP | DOWN) or self.max_feathers:
            states.before_move(self, world, buttons, pressed)

        # 2. Gravity.
        self.state.update(self, tuning, buttons)

        # 3 and 4. Move in x, then in y.
        terrain, feet = world.terrain, self.y + self.height
        floors = SOLID if self.state is CLIMBING and self.can_climb(terrain, 1) else ANY_FLOOR
        contacts = self.move(terrain, self.dx + self.drift, self.dy, floors)
        if world.lifts or self.lift:
            self.lift = land_on_lift(self, terrain, world.lifts, world.tick, feet, self.lift)
            if self.lift:
                contacts |= FLOOR
        if contacts & BUMPED and self.state is DIVING:
            contacts = behaviours.bump_floor(world, contacts)
        if contacts:
            self._react(world, contacts)
        self.ground_flags = contacts if contacts & FLOOR else 0

        # 5. The state, last.
        states.after_move(self, world, contacts)

        if self.jump_buffer_ticks:
            self.jump_buffer_ticks -= 1
        if self.boost_ticks:
            self.boost_ticks -= 1
        if self.invulnerable_ticks:
            self.invulnerable_ticks -= 1

    # What the transitions ask of the tiles

    def drop(self, terrain: Terrain) -> bool:
        """Slip below the top of a one-way floor. False on a solid one."""
        if self.move(terrain, 0, 1, SOLID):
            return False
        self.jump_buffer_ticks = self.coyote_ticks = 0
        self.lift = None
        return True

    def can_climb(self, terrain: Terrain, downwards: int) -> bool:
        middle, feet = self.x + self.width // 2, self.y + self.height
        if downwards > 0:
            return bool(terrain.traits_at(middle, feet) & LADDER)
        return bool(downwards and terrain.sample(middle, self.y, middle, feet - 1) & LADDER)

    def wall_beside(self, terrain: Terrain, reach: int) -> int:
        """The side, -1 or 1, on which a wall that can be gripped is within reach; else 0."""
        for side in (self.facing, -self.facing) if reach else ():
            x = self.x + self.width - 1 + reach if side > 0 else self.x - reach
            for y in (self.y + self.height // 2, self.y + self.height - 1):
                if terrain.traits_at(x, y) & (SOLID | SHEER) == SOLID:
                    return side
        return 0

    def grips_wall(self, terrain: Terrain, tuning: Tuning, side: int) -> bool:
        return bool(side) and self.wall_beside(terrain, tuning.wall_reach) == side

    def wall_face(self, side: int, reach: int) -> int:
        """The x of the face of a wall within reach on a side. Walls on the left count as minus."""
        x = self.x + self.width - 1 + reach if side > 0 else self.x - reach + TILE
        return side * (x - x % TILE)

    def refill(self) -> None:
        self.flap_spent, self.feathers, self.kicked_wall = False, self.max_feathers, 0

    # The parts of a tick

    def _be_carried(self, world: World) -> None:
        dx, dy = floor_motion(self.lift, self.ground_flags, world.tick)
        # Through the mover, so a wall holds the bird back and the floor goes on without it.
        self.move(world.terrain, dx, dy)
        if dx or dy:
            self.boost, self.boost_ticks = (dx, max(0, -dy)), world.tuning.platform_memory

    def _react(self, world: World, contacts: int) -> None:
        if contacts & WALL:
            self.dx = self.drift = self.kick_ticks = 0
        if contacts & FLOOR:
            if not self.ground_flags:
                world.emit("land", self, speed=self.dy)
                self.state.land(self)
            self.dy = 0
            self.coyote_ticks = world.tuning.coyote_ticks
            if contacts & CRUMBLES:
                crack_floor(world)
        elif contacts & CEILING and not self._slide_round_corner(world):
            self.dy = 0
            if self.state is not CLIMBING:
                behaviours.bump_ceiling(world)
        if world.keys:
            behaviours.try_key(world)

    def _slide_round_corner(self, world: World) -> bool:
        terrain, reach, above = world.terrain, world.tuning.corner_slide, self.y - 1
        left, right = self.x, self.x + self.width - 1
        under_left, under_right = TILE - left % TILE, right % TILE + 1
        if under_left <= reach and self.dx >= 0 and not terrain.traits_at(right, above) & SOLID:
            return not self.move(terrain, under_left, 0)
        if under_right <= reach and self.dx <= 0 and not terrain.traits_at(left, above) & SOLID:
            return not self.move(terrain, -under_right, 0)
        return False

    # Copies. Naming each field is several times quicker than a loop, and the solver feels it.

    def copy(self) -> Player:
        return self.copy_into(object.__new__(Player))

    def copy_into(self, twin: _Twin) -> _Twin:
        twin.x, twin.y, twin.facing = self.x, self.y, self.facing
        twin.dx, twin.dy, twin.drift = self.dx, self.dy, self.drift
        twin.was_x, twin.was_y, twin.held = self.was_x, self.was_y, self.held
        twin.state, twin.ground_flags, twin.lift = self.state, self.ground_flags, self.lift
        twin.has_flap, twin.flap_spent, twin.shell = self.has_flap, self.flap_spent, self.shell
        twin.boost, twin.boost_ticks, twin.cuttable = self.boost, self.boost_ticks, self.cuttable
        twin.jump_buffer_ticks, twin.coyote_ticks = self.jump_buffer_ticks, self.coyote_ticks
        twin.kick_ticks, twin.invulnerable_ticks = self.kick_ticks, self.invulnerable_ticks
        twin.max_feathers, twin.feathers, twin.arc = self.max_feathers, self.feathers, self.arc
        twin.dive_ticks, twin.kicked_wall = self.dive_ticks, self.kicked_wall
        return twin
