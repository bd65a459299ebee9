"""Measures how far through the level a world has got, by comparing it with a known win."""

from itertools import pairwise
from typing import NamedTuple

from game.levels.rating.playing import UNTIL_LANDING, Holds, is_settled
from game.levels.runs.script import HUMAN_HOLD, holds
from game.levels.solver.assumptions import assumptions_for
from game.levels.solver.moves import cell_of
from game.levels.solver.state_keys import switches_key
from game.levels.solver.work import Counted, tick_work
from game.physics.grid import Cell
from game.physics.units import TILE, TILE_BITS
from game.sim.compiled_level import CompiledLevel
from game.sim.creatures.owl import TERRITORY_ACROSS, TERRITORY_DOWN, TICKS, Owl
from game.sim.events import Event
from game.sim.properties import CHANNELS
from game.sim.run import with_invincible
from game.sim.traits import KEEPS_WALLS
from game.sim.world import World

# Progress, and each gain or loss of it, is measured in ticks of the guide's run.
WON = 1 << 40
MILESTONE_GAIN = 2000
OFF_PATH_LOSS = 4  # for each tile from the guide's path
BREAK_GAIN = 20  # for each brick on the guide's way that is broken
WRONG_CHANNEL_LOSS = 400  # while a switch's channel is not as the guide had it here
LEAST_SPARE = 16  # ticks that a timer should have left at its last gate or bridge
FURTHEST_OFF_PATH = 20  # tiles
TICKS_A_TILE = 8
LOOK_AHEAD, REST_GAP = 24, 12  # ticks

_OWL_CYCLE = ("rising", "perched", "hovering", "warning", "swooping", "dazed")
_OWL_HITS = ("boss_hit", "boss_down")
_ALWAYS_MATTER = ("key", "unlock", "press", "found", *_OWL_HITS)

ProgressEvent = tuple[str, Cell]  # an event's type and place


class Milestone(NamedTuple):
    """Something that the guide does on its way, and that the model must do too."""

    tick: int
    event: ProgressEvent


class GuidePosition(NamedTuple):
    """How far a world has got."""

    progress: int
    tick: int  # at which the guide was nearest to the bird
    passed: int  # how many milestones have been passed in their order
    early: tuple[ProgressEvent, ...]  # milestones that were reached before their turn
    lateness: int = 0  # ticks behind the pace that would beat a timer


class Moment(NamedTuple):
    """What is remembered of the guide at one tick."""

    cell: Cell
    channels: int
    timers: tuple[tuple[int, int], ...]


class Guide:
    def __init__(self, compiled: CompiledLevel, inputs: bytes) -> None:
        self.compiled, self.inputs = compiled, with_invincible(inputs, False)
        self.rests: list[tuple[World, GuidePosition]] = []  # where the model can take over
        self._moments: list[Moment] = []  # by tick
        self._milestones: list[Milestone] = []
        self._breaks: list[Milestone] = []  # of bricks that it goes on to pass through
        self._milestone_events: set[ProgressEvent] = set()
        self._paths: list[dict[Cell, int]] = []  # before each milestone: the last tick in a cell
        self._deadlines: dict[tuple[int, int], int] = {}  # by tick and channel: timer ticks needed
        self._nearest: dict[tuple[int, Cell], tuple[int, int]] = {}

    def study(self) -> Counted[bool]:
        """Replay the guide, and note its path and milestones. False if it dies or does not win."""
        world = World(self.compiled)
        rests, age = [world.copy()], 0
        self._moments.append(_moment(world))
        for buttons in self.inputs:
            age = age + 1 if buttons == world.player.held else 1
            powers = world.player.max_feathers, world.player.has_flap
            switches = switches_key(world)
            world.step(buttons)
            self._moments.append(_moment(world))
            for event in world.events:
                if event.type == "break":
                    self._breaks.append(Milestone(world.tick, _progress_event(event)))
                elif _matters(event, world, powers, switches) and not self._is_repeat(event, world):
                    self._milestones.append(Milestone(world.tick, _progress_event(event)))
            if world.outcome:
                break
            if is_settled(world) and age >= HUMAN_HOLD and world.tick >= rests[-1].tick + REST_GAP:
                rests.append(world.copy())
            yield tick_work(world)
        if world.outcome != "won":
            return False

        self.inputs = self.inputs[: world.tick]
        self._milestone_events = {it.event for it in self._milestones}
        for first, last in pairwise([0, *(it.tick for it in self._milestones), world.tick]):
            self._paths.append({self._moments[tick].cell: tick for tick in range(first, last + 1)})
            yield 1 + (last - first) // REST_GAP
        last_in = {cell: tick for path in self._paths for cell, tick in path.items()}
        self._breaks = [it for it in self._breaks if last_in.get(it.event[1], 0) > it.tick]
        yield from self._find_deadlines()
        for rest in rests:
            passed = sum(it.tick <= rest.tick for it in self._milestones)
            self.rests.append((rest, self.position(rest, GuidePosition(0, 0, passed, ()), [])))
            yield 1 + len(self._milestones) // REST_GAP
        return True

    def position(self, world: World, before: GuidePosition, events: list[Event]) -> GuidePosition:
        """The position of `world`, which a move from `before` has reached with these events."""
        passed, early = before.passed, before.early
        if done := [it for it in map(_progress_event, events) if it in self._milestone_events]:
            left = [*early, *done]
            while passed < len(self._milestones) and self._milestones[passed].event in left:
                left.remove(self._milestones[passed].event)
                passed += 1
            early = tuple(it for it in left if it[0] != "press")
        if world.outcome == "won":
            return GuidePosition(WON, len(self.inputs), passed, early)
        tick, tiles = self._locate(passed, cell_of(world.player))
        progress = tick - OFF_PATH_LOSS * tiles
        if owl := self._owl_to_hit(world, passed):
            progress = self._milestones[passed].tick + _fight_progress(world, owl)
        for broken_at, (_, cell) in self._breaks:
            progress += BREAK_GAIN * (broken_at < tick or not world.terrain.is_solid(cell))
        has_wrong_channel, lateness = False, 0
        if self.compiled.shifts:
            has_wrong_channel, lateness = self._check_channels(world, tick, tiles)
        progress += MILESTONE_GAIN * passed - WRONG_CHANNEL_LOSS * has_wrong_channel
        return GuidePosition(progress, tick, passed, early, lateness)

    def heading(self, world: World, position: GuidePosition) -> int:
        """The way to go from here: -1 or 1."""
        if owl := self._owl_to_hit(world, position.passed):
            return 1 if owl.x > world.player.x else -1
        column, last = cell_of(world.player)[0], len(self.inputs)
        if position.passed < len(self._milestones):
            last = self._milestones[position.passed].tick
        ahead = self._moments[min(position.tick + LOOK_AHEAD, last) : last + 1]
        return next((1 if it.cell[0] > column else -1 for it in ahead if it.cell[0] != column), 1)

    def holds_from(self, tick: int) -> Holds:
        return tuple(holds(self.inputs[max(0, tick) : max(0, tick) + 2 * UNTIL_LANDING]))

    def _is_repeat(self, event: Event, world: World) -> bool:
        """Whether the guide has only pressed the same timed switch again, soon after."""
        tick, last = self._milestones[-1] if self._milestones else (0, None)
        changed_nothing = event.type == "press" and world.channels == self._moments[-2].channels
        return (
            changed_nothing
            and last == _progress_event(event)
            and world.tick < tick + 2 * LOOK_AHEAD
        )

    def _find_deadlines(self) -> Counted[None]:
        """Work out how long each running timer must have left, at each tick of the guide.

        A timer matters until the last of its gates or bridges that the guide touches. The model
        may use up the guide's spare time only near there, or it would dawdle and then rush.
        """
        runs: dict[tuple[int, int], list[int]] = {}  # the ticks for which each timer ran
        for tick, moment in enumerate(self._moments):
            for channel, left in moment.timers:
                runs.setdefault((channel, tick + left), []).append(tick)
            yield tick % 2
        for (channel, ends), ticks in runs.items():
            name = CHANNELS[channel.bit_length() - 1]
            pieces = self.compiled.level.registry.by_code.items()
            blocks, due = {code for code, piece in pieces if piece.turned_by == name}, ticks[0]
            for tick in ticks:
                column, row = self._moments[tick].cell
                beside = self.compiled.terrain.under(
                    column * TILE - 1, row * TILE, TILE + 2, TILE + 1
                )
                due = tick if any(code in blocks for _, code in beside) else due
                yield 1
            span, spare = due - ticks[0], ends - due
            for tick in range(ticks[0], due):
                kept = spare * min(span, (due - tick) * 3 // 2) // span
                self._deadlines[tick, channel] = due - tick + max(kept, min(spare, LEAST_SPARE))

    def _check_channels(self, world: World, tick: int, tiles: int) -> tuple[bool, int]:
        """Whether a channel is not as it needs to be, and how many ticks a timer is short."""
        moment, timers = self._moments[tick], dict(world.timers)
        timed = sum({*timers, *dict(moment.timers)})
        has_wrong_channel, lateness = bool((world.channels ^ moment.channels) & ~timed), 0
        for channel, _ in moment.timers:
            # For a bird off the path, the nearest cell may lie past the gate, with no deadline.
            ticks = tick, tick - TICKS_A_TILE * tiles
            needed = next(filter(None, (self._deadlines.get((it, channel)) for it in ticks)), 0)
            left = timers.get(channel, 0)
            has_wrong_channel = has_wrong_channel or left < needed // 2
            lateness = max(lateness, needed - left)
        return has_wrong_channel, lateness

    def _owl_to_hit(self, world: World, passed: int) -> Owl | None:
        if passed < len(self._milestones) and self._milestones[passed].event[0] in _OWL_HITS:
            x, y = world.player.x, world.player.y
            for owl in world.creatures:
                across, down = x - owl.spawn_point.column * TILE, y - owl.spawn_point.row * TILE
                if isinstance(owl, Owl) and abs(across) < TERRITORY_ACROSS:
                    return owl if abs(down) < TERRITORY_DOWN else None
        return None

    def _locate(self, passed: int, cell: Cell) -> tuple[int, int]:
        """The guide's tick at the nearest cell of its path, and how many tiles away that is."""
        if (passed, cell) not in self._nearest:
            path, ring, seen, tiles = self._paths[passed], [cell], {cell}, 0
            while not (ticks := [path[it] for it in ring if it in path]):
                if not ring or tiles == FURTHEST_OFF_PATH:
                    ticks, tiles = [min(path.values())], FURTHEST_OFF_PATH
                    break
                ring, tiles = self._next_ring(ring, seen), tiles + 1
            self._nearest[passed, cell] = max(ticks), tiles
        return self._nearest[passed, cell]

    def _next_ring(self, ring: list[Cell], seen: set[Cell]) -> list[Cell]:
        terrain, found = self.compiled.terrain, []
        walls = assumptions_for(terrain.registry).walls
        for column, row in ring:
            for cell in (column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1):
                if cell in seen or not (0 <= cell[0] < terrain.width):
                    continue
                seen.add(cell)
                if 0 <= cell[1] < terrain.height and terrain.code_of(cell) not in walls:
                    found.append(cell)
        return found


def _moment(world: World) -> Moment:
    return Moment(cell_of(world.player), world.channels, world.timers)


def _matters(
    event: Event, world: World, powers_before: tuple[int, bool], switches_before: object
) -> bool:
    piece = world.terrain.registry.by_name.get(event.subject)
    if piece and not piece.creature and not piece.traits & KEEPS_WALLS:
        return switches_key(world) != switches_before  # a maker's piece has set a variable
    if event.type == "gem":
        return bool(world.compiled.gems_needed)
    if event.type == "feather":
        return powers_before != (world.player.max_feathers, world.player.has_flap)
    return event.type in _ALWAYS_MATTER and event.source != Owl.name


def _progress_event(event: Event) -> ProgressEvent:
    if event.type in _OWL_HITS:
        return event.type, (0, 0)
    return event.type, min(event.cells, default=(event.x >> TILE_BITS, event.y >> TILE_BITS))


def _fight_progress(world: World, owl: Owl) -> int:
    """In a fight, progress is surviving until the owl is dazed, and then getting near it."""
    earlier = _OWL_CYCLE[: _OWL_CYCLE.index(owl.state)]
    progress = sum(TICKS[state] for state in earlier)
    if owl.state == "dazed":
        tiles_to_spare = max(0, 2 * TERRITORY_ACROSS - abs(owl.x - world.player.x))
        return progress + tiles_to_spare * TICKS_A_TILE // TILE
    return progress + TICKS[owl.state] - max(0, owl.ticks_left)
