"""The bird. `Player.step` is one tick, top to bottom."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.sim import touch
from game.sim.buttons import JUMP, RUN, SIDEWAYS
from game.sim.lifts import LIFT_WIDTH, Lift
from game.sim.mover import ANY_FLOOR, CEILING, FLOOR, WALL, Body, move
from game.sim.pieces import CRUMBLES, LADDER, ROLLS_LEFT, ROLLS_RIGHT, SHEER, SLIPPERY, SOLID
from game.sim.states import CLIMBING, FALLING, IDLE, JUMPING, SLIDING, WALKING, State
from game.sim.terrain import Cell, Terrain
from game.sim.tuning import AIR_GRIP, BELT_SPEED, ICE_GRIP, SKID_GRIP
from game.sim.units import PIXEL, TILE

if TYPE_CHECKING:
    from game.sim.world import World


class Player(Body):
    __slots__ = (
        "boost",
        "boost_ticks",
        "coyote_ticks",
        "cuttable",
        "drift",
        "facing",
        "feather",
        "flapped",
        "footing",
        "held",
        "invulnerable_ticks",
        "kick",
        "lift",
        "shell",
        "state",
        "wants_jump",
        "was_x",
        "was_y",
    )  # fmt: skip
    width = 12 * PIXEL
    height = 14 * PIXEL

    def __init__(self, cell: Cell, terrain: Terrain) -> None:
        self.stand_in(*cell)
        self.was_x, self.was_y = self.x, self.y  # before the last tick
        self.facing = 1
        underfoot = terrain.traits_at(self.x, self.y + self.height)
        self.footing = FLOOR | underfoot if underfoot & ANY_FLOOR else 0  # 0 in the air
        self.state: State = IDLE if self.footing else FALLING
        self.lift: Lift | None = None
        self.held = 0
        self.cuttable = False  # whether letting go of jump would shorten this rise
        self.feather = self.flapped = self.shell = False
        self.boost = (0, 0)  # speed across and up of the last moving floor
        self.drift = 0  # that speed across, kept through a jump
        # Ticks left in which...
        self.wants_jump = 0  # a press of jump still counts
        self.coyote_ticks = 0  # the ledge just left can still be jumped from
        self.boost_ticks = 0  # a jump gets the boost
        self.kick = 0  # a wall jump overrides steering
        self.invulnerable_ticks = 0  # nothing hurts

    def copy(self) -> Player:
        twin = object.__new__(Player)
        (
            twin.x, twin.y, twin.dx, twin.dy, twin.was_x, twin.was_y, twin.facing, twin.footing,
            twin.state, twin.lift, twin.held, twin.cuttable, twin.feather, twin.flapped,
            twin.shell, twin.boost, twin.drift, twin.wants_jump, twin.coyote_ticks, twin.boost_ticks,
            twin.kick, twin.invulnerable_ticks,
        ) = (
            self.x, self.y, self.dx, self.dy, self.was_x, self.was_y, self.facing, self.footing,
            self.state, self.lift, self.held, self.cuttable, self.feather, self.flapped,
            self.shell, self.boost, self.drift, self.wants_jump, self.coyote_ticks, self.boost_ticks,
            self.kick, self.invulnerable_ticks,
        )  # fmt: skip
        return twin

    def step(self, world: World, buttons: int) -> None:
        self.was_x, self.was_y = self.x, self.y
        if self.lift or self.footing & (ROLLS_LEFT | ROLLS_RIGHT):
            self._be_carried(world)

        # Input and gravity.
        if buttons & JUMP and not self.held & JUMP:
            self.wants_jump = world.tuning.jump_buffer + 1
        self.held = buttons
        self.state.update(self, world, buttons)

        # Move x, then y.
        feet = self.y + self.height
        on_rungs = self.state is CLIMBING and self.can_climb(world.terrain, 1)
        floors = SOLID if on_rungs else ANY_FLOOR
        contacts = move(self, world.terrain, self.dx + self.drift, self.dy, floors)
        if world.lifts or self.lift:
            contacts |= self._meet_lifts(world, feet)
        if contacts:
            self._react(world, contacts)
        self.footing = contacts if contacts & FLOOR else 0

        # The state, last.
        state = self._next_state(world, contacts)
        if state is not self.state:
            self.change(state, world)

        if self.wants_jump:
            self.wants_jump -= 1
        if self.boost_ticks:
            self.boost_ticks -= 1
        if self.invulnerable_ticks:
            self.invulnerable_ticks -= 1

    # What the states do with the bird

    def change(self, state: State, world: World) -> None:
        self.state = state
        state.enter(self, world)

    def steer(self, world: World, buttons: int) -> None:
        if self.kick:
            self.kick -= 1
            return
        tuning, direction, dx = world.tuning, SIDEWAYS[buttons], self.dx
        pace = tuning.walk_speed
        if buttons & RUN:
            pace += pace * tuning.run_bonus // 100
        wanted = direction * pace
        if direction:
            self.facing = direction
        if dx == wanted:
            return
        grip = tuning.grip
        if self.footing & SLIPPERY:
            grip = (grip or pace // 4) * ICE_GRIP // 100  # ice slips under any rules
        elif not grip:
            self.dx = wanted
            return
        elif not self.footing:
            grip = grip * AIR_GRIP // 100
        if dx * direction < 0:
            grip = grip * SKID_GRIP // 100
        self.dx = min(wanted, dx + grip) if dx < wanted else max(wanted, dx - grip)

    def fall(self, world: World, buttons: int) -> None:
        tuning = world.tuning
        gravity = tuning.gravity
        if buttons & JUMP and not self.footing and abs(self.dy) < tuning.apex_speed:
            gravity //= 2
        self.dy = min(self.dy + gravity, tuning.terminal_velocity)

    def launch(self, velocity: int, cuttable: bool = False) -> None:
        """Leave the ground upwards, by a jump or otherwise."""
        self.state = JUMPING
        self.dy = -velocity
        self.cuttable = cuttable
        self.wants_jump = self.coyote_ticks = self.footing = 0
        self.lift = None

    def drop(self, world: World) -> bool:
        """Slip below the top of a one-way floor. False on a solid one."""
        if move(self, world.terrain, 0, 1, SOLID):
            return False
        self.wants_jump = self.coyote_ticks = 0
        self.lift = None
        return True

    def can_climb(self, terrain: Terrain, downwards: int) -> bool:
        middle, feet = self.x + self.width // 2, self.y + self.height
        if downwards > 0:
            return bool(terrain.traits_at(middle, feet) & LADDER)
        rungs = terrain.traits_at(middle, feet - 1) | terrain.traits_at(middle, self.y)
        return bool(downwards and rungs & LADDER)

    def wall_beside(self, terrain: Terrain, reach: int) -> int:
        """The side, -1 or 1, on which a wall that can be gripped is within reach; else 0."""
        for side in (self.facing, -self.facing) if reach else ():
            x = self.x + self.width - 1 + reach if side > 0 else self.x - reach
            for y in (self.y + self.height // 2, self.y + self.height - 1):
                if terrain.traits_at(x, y) & (SOLID | SHEER) == SOLID:
                    return side
        return 0

    # The parts of a tick

    def _be_carried(self, world: World) -> None:
        if self.lift:
            (old_x, old_y), (x, y) = self.lift.at(world.tick - 1), self.lift.at(world.tick)
            dx, dy = x - old_x, y - old_y
        else:
            rolls = bool(self.footing & ROLLS_RIGHT) - bool(self.footing & ROLLS_LEFT)
            dx, dy = rolls * BELT_SPEED, 0
        # Through the mover, so a wall holds the bird back and the floor goes on without it.
        move(self, world.terrain, dx, dy)
        if dx or dy:
            self.boost, self.boost_ticks = (dx, max(0, -dy)), world.tuning.platform_memory

    def _meet_lifts(self, world: World, old_feet: int) -> int:
        """Land on a lift whose top the feet have crossed, whichever of the two was moving."""
        ridden, self.lift, contacts = self.lift, None, 0
        for lift in world.lifts:
            left, top, right, bottom = lift.track()
            feet = self.y + self.height
            if not (left - self.width < self.x < right and top <= feet and old_feet <= bottom):
                continue
            x, top = lift.at(world.tick)
            old_top = top if lift is ridden else lift.at(world.tick - 1)[1]
            crossed = (
                old_feet <= old_top and top <= feet and x - self.width < self.x < x + LIFT_WIDTH
            )
            if crossed and not move(self, world.terrain, 0, top - feet):
                self.lift, contacts = lift, FLOOR
        return contacts

    def _react(self, world: World, contacts: int) -> None:
        if contacts & WALL:
            self.dx = self.drift = self.kick = 0
        if contacts & FLOOR:
            if not self.footing:
                world.emit("land", self)
            self.dy = 0
            self.coyote_ticks = world.tuning.ledge_grace
            if contacts & CRUMBLES:
                touch.crack_floor(world)
        elif contacts & CEILING and not self._slide_round_corner(world):
            self.dy = 0
            if self.state is not CLIMBING:
                touch.bump_ceiling(world)
        if world.keys:
            touch.try_key(world)

    def _slide_round_corner(self, world: World) -> bool:
        terrain, reach, above = world.terrain, world.tuning.corner_slide, self.y - 1
        left, right = self.x, self.x + self.width - 1
        under_left, under_right = TILE - left % TILE, right % TILE + 1
        if under_left <= reach and self.dx >= 0 and not terrain.traits_at(right, above) & SOLID:
            return not move(self, terrain, under_left, 0)
        if under_right <= reach and self.dx <= 0 and not terrain.traits_at(left, above) & SOLID:
            return not move(self, terrain, -under_right, 0)
        return False

    def _next_state(self, world: World, contacts: int) -> State:
        if contacts & FLOOR:
            return WALKING if SIDEWAYS[self.held] else IDLE
        if self.state is CLIMBING:
            if self.can_climb(world.terrain, -1):
                return CLIMBING
            self.dy = max(0, self.dy)  # off the top: settle on it, without a hop
        if self.dy < 0:
            return JUMPING  # only a launch sends the bird up, so this is no change of state
        pushing = SIDEWAYS[self.held] if contacts & WALL else 0
        if pushing and self.wall_beside(world.terrain, world.tuning.wall_reach) == pushing:
            return SLIDING
        return FALLING
