"""A known win, laid out so that a bird that is early, late or a little astray can follow it."""

from __future__ import annotations

from bisect import bisect_right
from itertools import groupby
from typing import NamedTuple

from game.levels.runs.script import HUMAN_HOLD
from game.levels.solver.moves import JUMP_OR_WING, Move, change_cost
from game.levels.solver.work import Counted, tick_work
from game.physics.units import PIXEL, TILE, TILE_BITS
from game.sim.buttons import LEFT, RIGHT, SIDEWAYS, WING
from game.sim.compiled_level import CompiledLevel
from game.sim.world import World

# In ticks.
SHORTEST_FOOTING = 3  # a briefer touch of the ground is part of a flight
RUN_UP, MARK_GAP, MARK_SLACK = 16, 48, 3
MOST_DELAY = 40  # that following may add between two marks
LONGEST_FALL, LONGEST_WALK_BACK = 100, 70
TIMER_SLACK = 20
WING_COST = 8

ON_ROUTE, NEAR_MARK = 2 * PIXEL, TILE + TILE // 2
LEAST_LEAD = 2 * TILE  # over a storm or flood
# The events that the rest of a route may depend on.
MILESTONES = frozenset(("key", "unlock", "feather", "break", "boss_hit", "boss_down", "found"))


class Attempt:
    """A run in the making. It never changes its buttons faster than a person could."""

    __slots__ = ("age", "at", "effort", "inputs", "milestones", "pause_cost", "world")

    def __init__(self, world: World) -> None:
        self.world, self.inputs = world, bytearray()
        self.at = 0  # the tick of the route that it has come to
        self.age = HUMAN_HOLD  # of the buttons that it holds
        self.effort = self.milestones = self.pause_cost = 0

    def copy(self) -> Attempt:
        twin = Attempt(self.world.copy())
        twin.inputs, twin.at, twin.age = self.inputs.copy(), self.at, self.age
        twin.effort, twin.milestones = self.effort, self.milestones
        twin.pause_cost = self.pause_cost
        return twin

    def hold(self, buttons: int, ticks: int = 1) -> Counted[None]:
        world, held = self.world, self.world.player.held
        if buttons != held or not self.inputs:
            while self.age < HUMAN_HOLD and not world.outcome:
                yield self._step(held)
            self.effort += change_cost(held, buttons) + WING_COST * bool(buttons & ~held & WING)
            self.age = 0
        for _ in range(ticks):
            if not world.outcome:
                yield self._step(buttons)

    def _step(self, buttons: int) -> int:
        """Gives the work done."""
        world = self.world
        world.step(buttons)
        self.inputs.append(buttons)
        self.age += 1
        for event in world.events:
            is_needed_gem = event.type == "gem" and world.compiled.gems_needed > 0
            self.milestones += event.type in MILESTONES or is_needed_gem
        return tick_work(world)


class Edit(NamedTuple):
    """A departure from the route."""

    after: int  # ticks of following it first
    moves: tuple[Move, ...]
    is_pause: bool = False  # whether it takes up the route where it left it


class Moment(NamedTuple):
    x: int
    y: int
    on_ground: bool
    on_lift: bool
    milestones: int
    channels: int
    timers: tuple[tuple[int, int], ...]
    leads: tuple[int, ...]
    shell: bool


class Route:
    def __init__(self, compiled: CompiledLevel, inputs: bytes) -> None:
        self.compiled, self.inputs = compiled, inputs
        self.moments: list[Moment] = []  # by tick
        self.marks: list[int] = []  # the ticks at which edits begin, and lastly that of the win
        self.exact: dict[int, Attempt] = {}  # the route itself, as far as each mark
        self._on_ground: dict[tuple[int, int], list[int]] = {}  # ticks, by column and height

    def study(self) -> Counted[None]:
        attempt = Attempt(World(self.compiled))
        self.moments.append(_moment(attempt))
        for buttons in self.inputs:
            yield from attempt.hold(buttons)
            self.moments.append(moment := _moment(attempt))
            if moment.on_ground:
                place = moment.x >> TILE_BITS, moment.y
                self._on_ground.setdefault(place, []).append(len(self.moments) - 1)
        if attempt.world.outcome != "won" or attempt.inputs != self.inputs:
            raise ValueError("A route must win with no death, at human input rates.")
        self.marks = sorted({0, *self._footing_marks(), len(self.inputs)})
        attempt = Attempt(World(self.compiled))
        for mark in self.marks:
            for buttons in self.inputs[attempt.at : mark]:
                yield from attempt.hold(buttons)
            attempt.at = mark
            self.exact[mark] = attempt.copy()

    def next_mark(self, tick: int) -> int:
        return self.marks[min(bisect_right(self.marks, tick), len(self.marks) - 1)]

    def play(self, start: Attempt, edit: Edit) -> Counted[Attempt | None]:
        """Make an edit, and follow the route to its next mark. None if the bird loses the way."""
        attempt = start.copy()
        yield from self._follow(attempt, min(start.at + edit.after, len(self.inputs)))
        for move in edit.moves:
            yield from attempt.hold(*move)
        world = attempt.world
        if is_back := edit.is_pause or world.outcome or (yield from self._rejoin(attempt)):
            # An edit that ends just past a mark stops there, so that the next can follow at once.
            mark = self.next_mark(max(start.at, attempt.at - MARK_SLACK))
            attempt.at = min(attempt.at, mark)
            yield from self._follow(attempt, mark)
        if world.outcome == "won":
            attempt.at = len(self.inputs)
            return attempt
        return attempt if is_back and self._has_arrived(attempt) else None

    def joiners(self, inputs: bytes) -> Counted[list[Attempt]]:
        """The ways in which another run could change to this route, each as far as a mark."""
        other, joiners, last_try = Attempt(World(self.compiled)), [], 0
        for buttons in inputs:
            yield from other.hold(buttons)
            world = other.world
            if world.player.ground_flags and world.tick > last_try and self._ticks_here(other):
                last_try = world.tick + HUMAN_HOLD
                if joiner := (yield from self.play(other, Edit(0, ()))):
                    joiners.append(joiner)
        return joiners

    def _footing_marks(self) -> list[int]:
        """Each landing, the start of each run-up, and some places between where it is moving."""
        marks: list[int] = []
        ticks = range(len(self.inputs))
        for on_ground, group in groupby(ticks, lambda tick: self.moments[tick].on_ground):
            footing = list(group)
            if on_ground and len(footing) >= SHORTEST_FOOTING:
                run_up = footing[-1] - RUN_UP
                later = range(run_up, footing[0] + RUN_UP, -MARK_GAP)
                marks += (footing[0], *(tick for tick in later if self.inputs[tick - 1]))
        return marks

    def _follow(self, attempt: Attempt, until: int) -> Counted[None]:
        """Flights are copied tick for tick. On the ground it keeps to the route by position."""
        world, inputs, delay = attempt.world, self.inputs, 0
        while not world.outcome:
            at = attempt.at
            if delay < MOST_DELAY and self._is_behind(attempt):
                delay, tick = delay + 1, at - 1
            elif at >= until:
                return
            elif self._is_ahead(attempt):
                attempt.at += 1
                continue
            else:
                attempt.at, tick = at + 1, at
            # A button that the route still holds from its last flight must not start a new one.
            stale = inputs[tick - 1] & JUMP_OR_WING & ~world.player.held if tick else 0
            yield from attempt.hold(inputs[tick] & ~stale)

    def _is_behind(self, attempt: Attempt) -> bool:
        at, player = attempt.at, attempt.world.player
        now, before = self.moments[at], self.moments[at - 1]
        if at == len(self.inputs):
            return True
        if not at or not now.on_ground:
            return False
        if not player.ground_flags:
            return True
        way = SIDEWAYS[self.inputs[at - 1]]
        step = (now.x - before.x) * way
        return step > 0 and not now.on_lift and 2 * (now.x - player.x) * way > step

    def _is_ahead(self, attempt: Attempt) -> bool:
        at, player = attempt.at, attempt.world.player
        now, after = self.moments[at], self.moments[at + 1]
        if not (player.ground_flags and now.on_ground and after.on_ground) or now.on_lift:
            return False
        way = SIDEWAYS[self.inputs[at]]
        step = (after.x - now.x) * way
        return step > 0 and 2 * (player.x - now.x) * way > step

    def _rejoin(self, attempt: Attempt) -> Counted[bool]:
        """Land, and if that is not on the route, walk towards where the bird left it."""
        world, player = attempt.world, attempt.world.player
        for _ in range(LONGEST_FALL):
            if player.ground_flags or world.outcome:
                break
            yield from attempt.hold(player.held)
        way = RIGHT if self.moments[attempt.at].x > player.x else LEFT
        for _ in range(LONGEST_WALK_BACK):
            if world.outcome or not player.ground_flags:
                break
            if ticks := self._ticks_here(attempt):
                attempt.at = max(ticks)
                return True
            if player.y != self.moments[attempt.at].y:
                break
            yield from attempt.hold(way)
        return False

    def _ticks_here(self, attempt: Attempt) -> list[int]:
        """Those, from the attempt's own on, at which the route stands where the bird does."""
        x, y = attempt.world.player.x, attempt.world.player.y
        return [
            tick
            for column in {(x - ON_ROUTE) >> TILE_BITS, (x + ON_ROUTE) >> TILE_BITS}
            for tick in self._on_ground.get((column, y), ())
            if tick >= attempt.at
            and abs(self.moments[tick].x - x) <= ON_ROUTE
            and _has_done_as_much(attempt, self.moments[tick])
        ]

    def _has_arrived(self, attempt: Attempt) -> bool:
        player, moment = attempt.world.player, self.moments[attempt.at]
        return bool(
            not attempt.world.outcome
            and attempt.at < len(self.inputs)
            and player.ground_flags
            and abs(player.x - moment.x) <= NEAR_MARK
            and abs(player.y - moment.y) <= (NEAR_MARK if moment.on_lift else 0)
            and _has_done_as_much(attempt, moment)
        )


def _moment(attempt: Attempt) -> Moment:
    world, player = attempt.world, attempt.world.player
    return Moment(
        player.x,
        player.y,
        bool(player.ground_flags),
        bool(player.lift),
        attempt.milestones,
        world.channels,
        world.timers,
        _leads(world),
        player.shell,
    )


def _leads(world: World) -> tuple[int, ...]:
    chasers = zip(world.compiled.chasers, world.fronts, strict=True)
    return tuple(chaser.progress(world.player) - front for chaser, front in chasers)


def _has_done_as_much(attempt: Attempt, moment: Moment) -> bool:
    """Whether nothing but its place could keep the bird from going on as the route does."""
    world, timers = attempt.world, dict(attempt.world.timers)
    timed = sum({*timers, *dict(moment.timers)})
    return (
        attempt.milestones >= moment.milestones
        and world.player.shell >= moment.shell
        and not (world.channels ^ moment.channels) & ~timed
        and all(timers.get(channel, 0) >= left - TIMER_SLACK for channel, left in moment.timers)
        and all(
            lead >= min(LEAST_LEAD, its)
            for lead, its in zip(_leads(world), moment.leads, strict=True)
        )
    )
