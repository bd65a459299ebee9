"""The bird. `Player.step` is one tick, top to bottom."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

from game.physics.grid import ANY_FLOOR, SOLID, Cell
from game.physics.mover import CEILING, FLOOR, WALL
from game.physics.state_machine import Actor
from game.physics.units import PIXEL, TILE
from game.sim import states, touches
from game.sim.buttons import DOWN, JUMP, UP, WING
from game.sim.lifts import Lift, floor_motion, land_on_lift
from game.sim.locks import try_key
from game.sim.states import CLIMBING, DIVING, PlayerState
from game.sim.terrain import Terrain
from game.sim.traits import BUMPED, LADDER, ROLLS, SHEER, SOFT, STOOD_ON
from game.sim.tuning import DIVE_BOUNCE, NO_LIMIT, Tuning

if TYPE_CHECKING:
    from game.sim.world import World

_UP_OR_DOWN = UP | DOWN
_MAY_GIVE_WAY = BUMPED | SOFT
_Twin = TypeVar("_Twin", bound="Player")


class Player(Actor):
    __slots__ = (
        "arc", "boost", "boost_ticks", "coyote_ticks", "cuttable", "dive_ticks", "drift", "facing",
        "feathers", "flap_spent", "ground_flags", "has_flap", "held", "invulnerable_ticks",
        "jump_buffer_ticks", "kick_ticks", "kicked_wall", "lift", "max_feathers", "move_ticks",
        "shell", "tuning", "was_x", "was_y",
    )  # fmt: skip
    name = "bird"
    width = 12 * PIXEL
    height = 14 * PIXEL
    state: PlayerState

    def __init__(self, cell: Cell, terrain: Terrain, tuning: Tuning) -> None:
        self.tuning = tuning
        self.stand_in(*cell)
        self.was_x, self.was_y = self.x, self.y  # before the last tick
        self.facing = 1
        underfoot = terrain.traits_at(self.x, self.y + self.height)
        # The contacts of the last move, with the traits of the floor. It is 0 in the air.
        self.ground_flags = FLOOR | underfoot if underfoot & ANY_FLOOR else 0
        self.lift: Lift | None = None  # that it is riding
        self.held = 0  # the buttons of the last tick
        self.cuttable = False  # whether letting go of jump would shorten this rise
        self.shell = False
        self.max_feathers = tuning.feathers  # how many swoops it gets between landings
        self.feathers = tuning.feathers  # how many of those are left
        self.has_flap = False  # under rules with no swoop, a feather gives a second jump
        self.flap_spent = False  # whether it has used that since it last landed
        self.dive_ticks = 0  # how long its dive has lasted, kept until that flight ends
        self.move_ticks = 0  # 0 with no maker's move under way; else 1 more than its ticks so far
        self.arc = (0, 0)  # the speed and angle of a swoop
        self.kicked_wall = 0  # the x of the face last kicked off, which gives no second kick
        self.boost = (0, 0)  # speed across and up of the last moving floor
        self.drift = 0  # that speed across, kept through a jump
        # Ticks left in which...
        self.jump_buffer_ticks = 0  # a press of jump still counts
        self.coyote_ticks = 0  # the ledge just left can still be jumped from
        self.boost_ticks = 0  # a jump gets the boost
        self.kick_ticks = 0  # a wall jump overrides steering
        self.invulnerable_ticks = 0  # nothing hurts
        states.place(self)

    def step(self, world: World, buttons: int) -> None:
        self.was_x, self.was_y = self.x, self.y
        if self.lift or self.ground_flags & ROLLS:
            self._be_carried(world)

        # 1. Input. The state turns the buttons into speed, and a press may change the state.
        pressed, self.held = buttons & ~self.held, buttons
        if pressed & JUMP:
            self.jump_buffer_ticks = self.tuning.jump_buffer + 1
        self.state.update(self, buttons)
        if pressed or self.jump_buffer_ticks or buttons & _UP_OR_DOWN or self.state is DIVING:
            states.before_move(self, world, buttons, pressed)

        # 2. Gravity, before the move. A maker's move then has the last word on speed.
        self.state.accelerate(self, buttons)
        if self.move_ticks:
            self._make_move(world)

        # 3 and 4. Move in x, then in y, and react to what the move met.
        terrain, y = world.terrain, self.y
        floors = SOLID if self.state is CLIMBING and self.can_climb(terrain, 1) else ANY_FLOOR
        contacts = self.move(terrain, self.dx + self.drift, self.dy, floors)
        if world.lifts or self.lift:
            old_feet = y + self.height
            self.lift = land_on_lift(self, terrain, world.lifts, world.tick, old_feet, self.lift)
            if self.lift:
                contacts |= FLOOR
        if contacts & _MAY_GIVE_WAY:
            contacts = touches.press_floor(world, contacts)
        if contacts:
            self._react(world, contacts)
        self.ground_flags = contacts if contacts & FLOOR else 0

        # 5. The state follows from where the move ended.
        states.after_move(self, world, contacts)

        if self.jump_buffer_ticks:
            self.jump_buffer_ticks -= 1
        if self.boost_ticks:
            self.boost_ticks -= 1
        if self.invulnerable_ticks:
            self.invulnerable_ticks -= 1

    # What pieces and creatures do to it

    def bounce(self, velocity: int) -> None:
        """Rise at this speed, a positive one, and get the feathers back. A dive bounces higher."""
        states.launch(self, velocity * DIVE_BOUNCE // 100 if self.state is DIVING else velocity)
        self.refill()

    def end_move(self) -> None:
        """Stop a maker's move before its time."""
        self.move_ticks = 0

    def refill(self) -> None:
        """Give back all that a landing does: the swoops, the flap and the wall kick."""
        self.flap_spent, self.feathers, self.kicked_wall = False, self.max_feathers, 0

    def gain_feather(self) -> None:
        if not self.max_feathers:
            self.has_flap, self.flap_spent = True, False
            return
        if self.max_feathers < NO_LIMIT - 1:
            self.max_feathers += 1
        self.refill()

    # What the transitions ask of the tiles

    def drop(self, terrain: Terrain) -> bool:
        """Slip below the top of a one-way floor. False on a solid or soft one."""
        if self.move(terrain, 0, 1, SOLID | SOFT):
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

    def grips_wall(self, terrain: Terrain, side: int) -> bool:
        return bool(side) and self.wall_beside(terrain, self.tuning.wall_reach) == side

    def wall_face(self, side: int, reach: int) -> int:
        """The x of the face of a wall within reach on a side. Walls on the left count as minus."""
        x = self.x + self.width - 1 + reach if side > 0 else self.x - reach + TILE
        return side * (x - x % TILE)

    # The parts of a tick

    def _be_carried(self, world: World) -> None:
        dx, dy = floor_motion(self.lift, self.ground_flags, world.tick)
        # This goes through the mover, so that a wall stops the bird while the floor moves on.
        self.move(world.terrain, dx, dy)
        if dx or dy:
            self.boost, self.boost_ticks = (dx, max(0, -dy)), self.tuning.platform_memory

    def _make_move(self, world: World) -> None:
        move, ticks = self.tuning.move, self.move_ticks - 1
        assert move and move.on_tick
        if ticks == move.ticks or (move.held and not self.held & WING) or self.state is CLIMBING:
            self.end_move()
            return
        self.move_ticks += 1
        move.on_tick(world, ticks)
        if self.ground_flags and not self.dy:
            self.dy = 1  # only a body that presses on a floor finds it again

    def _land_in_move(self, world: World) -> None:
        move, ticks = self.tuning.move, self.move_ticks - 1
        assert move
        if not move.on_ground:
            self.end_move()
        if move.on_land:
            move.on_land(world, ticks)

    def _react(self, world: World, contacts: int) -> None:
        if contacts & WALL:
            self.dx = self.drift = self.kick_ticks = 0
        if contacts & FLOOR:
            self.coyote_ticks = self.tuning.coyote_ticks
            if self.ground_flags:
                self.dy = 0
            else:
                world.emit("land", self, speed=self.dy)
                self.state.land(self)
                self.dy = 0
                if self.move_ticks:
                    self._land_in_move(world)
            if contacts & STOOD_ON:
                touches.stand_on_floor(world)
        elif contacts & CEILING and not self._slide_round_corner(world):
            self.dy = 0
            if self.state is not CLIMBING:
                touches.bump_ceiling(world)
        if world.keys:
            try_key(world)

    def _slide_round_corner(self, world: World) -> bool:
        terrain, reach, above = world.terrain, self.tuning.corner_slide, self.y - 1
        left, right = self.x, self.x + self.width - 1
        under_left, under_right = TILE - left % TILE, right % TILE + 1
        if under_left <= reach and self.dx >= 0 and not terrain.traits_at(right, above) & SOLID:
            return not self.move(terrain, under_left, 0)
        if under_right <= reach and self.dx <= 0 and not terrain.traits_at(left, above) & SOLID:
            return not self.move(terrain, -under_right, 0)
        return False

    # Copies name each field, for the same reason as in `World.copy`.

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
        twin.tuning, twin.move_ticks = self.tuning, self.move_ticks
        return twin
