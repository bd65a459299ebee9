"""Characters who fly a stored run: in a race with the bird, or alongside it."""

from math import inf

from game.physics.grid import Cell
from game.physics.units import TILE_PIXELS
from game.sim.compiled_level import CompiledLevel
from game.sim.terrain import Terrain
from game.sim.world import World
from game.view.characters.character import Character
from game.view.characters.places import is_solid, place_in, side_of
from game.view.characters.route import Route

TRACED_A_TICK = 3
LOOK_BACK, LOOK_AHEAD, SEARCH_TICKS = 90, 240, 6  # ticks of a route
BESIDE_START = 8 * TILE_PIXELS  # a rival this near the start sets off when the bird does
REACHED = complex(3, 8) * TILE_PIXELS  # any other, when the bird is this near across and down
HEAD_START_TICKS = 30  # that the bird is given after a death

# Where each companion flies, from its route. The first is the one furthest to the left.
FORMATION = (-38 - 22j, 36 - 34j, -70 - 44j, 68 - 10j)
LEASH = complex(110, 76)  # px across and down: it is never further from the bird
STRAYED, FULL_SEARCH_TICKS = 10 * TILE_PIXELS, 60
PULL, KEEP_UP = 0.07, 0.16  # the shares, in each tick, of the gaps in place and in speed
TURNING_SPEED = 0.6  # px a tick
DOOR_JUMP = 40  # px in a tick, which no flight covers


class Rival(Character):
    """It waits in its cell until the bird sets off beside it, or reaches it."""

    speaks_once = True

    def __init__(self, compiled: CompiledLevel, cell: Cell) -> None:
        level = compiled.level
        super().__init__(
            level.text("rival", "who", [cell]), cell, level.text("rival", "text", [cell])
        )
        self.route = Route(compiled, cell)
        self.has_set_off = False
        self.at = 0  # the tick of its route
        self._is_beside_start = abs(self.home - place_in(compiled.start)) <= BESIDE_START

    def rejoin(self, world: World, bird: complex) -> None:
        """A seek may land in the middle of a run, with a rival that has never moved."""
        route = self.route
        route.trace(world.tick + LOOK_AHEAD - len(route.steps) if world.tick else 0)
        # A route may pass a place twice, so the part that it has flown is tried first.
        for last in (self.at + LOOK_AHEAD, len(route.steps)):
            level_with_bird = route.nearest(bird, 0, last, SEARCH_TICKS)
            gap = abs(route.steps[level_with_bird].place - bird)
            if gap < STRAYED / 2:
                break
        is_on_route = level_with_bird > 0 and gap < STRAYED
        is_under_way = self.has_set_off if route.is_empty else is_on_route
        self.has_set_off = world.tick > 0 and bool(self._is_beside_start or is_under_way)
        if self.has_set_off:
            self.resume(world, bird, level_with_bird)
        else:
            self.at = 0
            self.wait(world.terrain, bird)

    def move(self, world: World, bird: complex) -> None:
        self.route.trace(TRACED_A_TICK)
        if not self.has_set_off and world.tick:
            gap = bird - self.home
            is_reached = abs(gap.real) < REACHED.real and abs(gap.imag) < REACHED.imag
            self.has_set_off = self._is_beside_start or is_reached
        if self.has_set_off:
            self.fly(world, bird)
        else:
            self.wait(world.terrain, bird)

    def resume(self, world: World, bird: complex, level_with_bird: int) -> None:
        raise NotImplementedError

    def fly(self, world: World, bird: complex) -> None:
        raise NotImplementedError


class Racer(Rival):
    """It flies its run at the run's own speed. With no run, it stays and cheers."""

    _pause = 0

    @property
    def is_racing(self) -> bool:
        return self.has_set_off and not self.route.is_empty

    @property
    def has_finished(self) -> bool:
        return self.route.arrives and self.route.ends_at(self.at)

    @property
    def is_with_bird(self) -> bool:
        return self.has_finished

    def rejoin(self, world: World, bird: complex) -> None:
        self._pause = 0
        super().rejoin(world, bird)

    def resume(self, world: World, bird: complex, level_with_bird: int) -> None:
        if self._is_beside_start and not world.deaths:
            self.at = min(world.tick, len(self.route.steps) - 1)
        else:
            self.at, self._pause = level_with_bird, HEAD_START_TICKS
        self.place, self.facing, self.pose = self.route.steps[self.at]

    def fly(self, world: World, bird: complex) -> None:
        if self._pause or self.route.ends_at(self.at):
            self._pause = max(0, self._pause - 1)
            self.wait(world.terrain, bird, "cheer" if self.route.is_empty else "rest")
            return
        self.at += 1
        self.place, self.facing, self.pose = self.route.steps[self.at]
        if self.who == "parent" and self.pose != "rest":
            self.pose = "flap"
        if abs(self.place - self.was) > DOOR_JUMP:
            self.was = self.place


class Companion(Rival):
    """It keeps to the part of its route that is nearest the bird, or with no run, to the bird."""

    def __init__(self, compiled: CompiledLevel, cell: Cell, number: int) -> None:
        super().__init__(compiled, cell)
        self._offset = FORMATION[number % len(FORMATION)]
        self._bird = self._bird_velocity = 0j
        self.ceiling = -inf  # it flies no higher, so as to stay in view
        self._ticks = number  # so that two do not search in the same tick

    @property
    def is_with_bird(self) -> bool:
        return self.has_set_off and not self._has_stopped

    @property
    def _has_stopped(self) -> bool:
        """Whether it has flown the whole of a run that ends short of the goal."""
        route = self.route
        return not (route.is_empty or route.arrives or route.deaths) and route.ends_at(self.at)

    def resume(self, world: World, bird: complex, level_with_bird: int) -> None:
        self.at, self._bird, self._bird_velocity = level_with_bird, bird, 0j
        self.ceiling = -inf  # the camera has cut to another place
        self.place, self.pose = self._target(world.terrain, bird), "flap"

    def move(self, world: World, bird: complex) -> None:
        super().move(world, bird)
        self._bird = bird

    def fly(self, world: World, bird: complex) -> None:
        flown = bird - self._bird
        if abs(flown) > DOOR_JUMP:
            self.resume(world, bird, self._search_all(bird))
            self.was = self.place
            return
        if self._has_stopped:
            self.place += (self.route.steps[-1].place - self.place) * 2 * PULL
            self.wait(world.terrain, bird)
            return
        self._follow_route(bird)
        self._bird_velocity += (flown - self._bird_velocity) * KEEP_UP
        self.place += self._bird_velocity
        self.place += (self._target(world.terrain, bird) - self.place) * PULL
        self.pose = "flap"
        if abs(self._bird_velocity.real) > TURNING_SPEED:
            self.facing = side_of(0, self._bird_velocity)
        elif abs(self._bird_velocity) < TURNING_SPEED / 10:
            self.facing = side_of(self.place, bird)

    def _follow_route(self, bird: complex) -> None:
        self._ticks += 1
        if self._ticks % SEARCH_TICKS:
            return
        route = self.route
        self.at = route.nearest(bird, self.at - LOOK_BACK, self.at + LOOK_AHEAD, SEARCH_TICKS)
        if (
            self._ticks % FULL_SEARCH_TICKS == 0
            and abs(route.steps[self.at].place - bird) > STRAYED
        ):
            self.at = self._search_all(bird)

    def _search_all(self, bird: complex) -> int:
        return self.route.nearest(bird, 0, len(self.route.steps), 2 * SEARCH_TICKS)

    def _target(self, terrain: Terrain, bird: complex) -> complex:
        """Its place in the formation, or the nearest thing to it that is not in a wall."""
        centre = bird if self.route.is_empty else self.route.steps[self.at].place
        offset = self._offset
        for tried in (offset, offset.real, offset.imag * 1j, offset.conjugate(), 0j):
            gap = centre + tried - bird
            across = max(-LEASH.real, min(gap.real, LEASH.real))
            down = min(max(-LEASH.imag, self.ceiling - bird.imag, gap.imag), LEASH.imag)
            target = bird + complex(across, down)
            if not is_solid(terrain, target):
                return target
        return bird + offset
