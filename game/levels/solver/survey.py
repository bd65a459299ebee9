"""The trap finder's first look at a level: where the bird can get to, and how it respawns."""

from collections import deque
from typing import NamedTuple

from game.levels.rng import Rng
from game.levels.runs.script import HUMAN_HOLD, holds
from game.levels.solver.best_first import COPY_WORK
from game.levels.solver.moves import Move, Path, cell_of, is_at_rest, random_move
from game.levels.solver.state_keys import switches_key
from game.levels.solver.subgoals import Changes, Planner
from game.levels.solver.work import Counted, tick_work
from game.physics.grid import STOPS_LEFTWARD, STOPS_RIGHTWARD, Cell
from game.physics.units import TICKS_PER_SECOND
from game.sim.world import World

LEAST_ROLLOUTS, ROLLOUTS = 2, 12  # from each spot
ROLLOUT_MOVES = 5
LONGEST_HOLD = TICKS_PER_SECOND
LONGEST_FLIGHT = 2 * TICKS_PER_SECOND  # a bird that bounces for ever is never at rest
RESPAWNS_TRIED = 3  # for each checkpoint, since what moves is not always in the same place

Spot = tuple[Cell, object]  # a cell, and what the bird has and what is open while it is there


class Visit(NamedTuple):
    world: World
    path: Path | None
    changes: Changes


class Survey:
    """Random play from every spot where the bird comes to rest, noting which leads to which."""

    def __init__(self, planner: Planner, start: World) -> None:
        self.visits: dict[Spot, Visit] = {}  # the first visit to each spot
        self.respawns: dict[Cell, list[Visit]] = {}  # by checkpoint, just after a death
        self.saves: dict[Cell, dict[object, Visit]] = {}  # likewise, one for each saved state
        self.escapable: set[Spot] = set()  # the spots that lead to a win or a death
        self.latest = cell_of(start.player)
        self._planner, self._start = planner, Visit(start, None, frozenset())
        self._sources: dict[Spot, set[Spot]] = {}
        # The queue at index n holds the spots that have had n rollouts.
        self._waiting: list[deque[Spot]] = [deque() for _ in range(ROLLOUTS)]

    def run(self, inputs: bytes) -> Counted[None]:
        route = [
            (buttons, min(HUMAN_HOLD, ticks - done))
            for buttons, ticks in holds(inputs)
            for done in range(0, ticks, HUMAN_HOLD)
        ]
        yield from self._follow(self._add(self._start), route)
        rng = Rng(0)
        while (
            had := next((n for n, spots in enumerate(self._waiting) if spots), None)
        ) is not None:
            spot = self._waiting[had].popleft()
            if had + 1 < ROLLOUTS:
                self._waiting[had + 1].append(spot)
            if not had and (left := time_left(self.visits[spot].world)):
                # Random play would seldom wait until a switch's time is up.
                yield from self._follow(spot, [(0, LONGEST_HOLD)] * (left // LONGEST_HOLD + 1))
            buttons, moves = 0, []
            for _ in range(ROLLOUT_MOVES):
                buttons, ticks = random_move(
                    rng, buttons, self.visits[spot].world.player.max_feathers
                )
                moves.append((buttons, min(ticks, LONGEST_HOLD)))
            yield from self._follow(spot, moves)

    def has_tried_all(self) -> bool:
        return not any(self._waiting[:LEAST_ROLLOUTS])

    def spot_of(self, world: World, changes: Changes) -> Spot:
        player = world.player
        gems = world.gems if world.compiled.gems_needed else 0
        chicks = tuple(world.chicks_in_tow()) if world.compiled.lost_chicks else ()
        # Half way through a one-way gate, the bird can still turn back.
        beside = world.terrain.sample(player.x, player.y, player.x + player.width - 1, player.y)
        in_gate = beside & (STOPS_LEFTWARD | STOPS_RIGHTWARD)
        has = player.has_flap, player.max_feathers, world.keys > 0, gems, chicks
        # A checkpoint that was lit under other channels gives a different respawn.
        channels = switches_key(world), switches_key(world.saved or world)
        return cell_of(player), (has, in_gate, channels, self._planner.opened(changes))

    def mark_escapable(self, spot: Spot) -> Counted[None]:
        """Mark a spot as escapable, and with it every spot that leads to it."""
        waiting = [spot]
        while waiting:
            if (spot := waiting.pop()) not in self.escapable:
                self.escapable.add(spot)
                waiting += self._sources.pop(spot, ())
                yield 1

    def _add(self, visit: Visit) -> Spot:
        spot = self.spot_of(visit.world, visit.changes)
        if spot not in self.visits:
            self.visits[spot] = visit._replace(world=visit.world.copy())
            self._waiting[0].append(spot)
            self.latest = spot[0]
        return spot

    def _follow(self, spot: Spot, moves: list[Move]) -> Counted[None]:
        world, path, changes = self.visits[spot]
        world, rested = world.copy(), world.tick
        for buttons, longest in moves:
            began, terrain = world.tick, world.terrain
            while world.tick < began + longest and not world.outcome:
                world.step(buttons)
            path = Path(path, (buttons, world.tick - began))
            yield tick_work(world, COPY_WORK + world.tick - began)
            if world.outcome:
                yield from self.mark_escapable(spot)
                yield from self._note_respawn(world, path)
                return
            if world.terrain.columns is not terrain.columns:
                changes = yield from self._planner.changes(changes, terrain, world.terrain)
            if is_at_rest(world) or world.tick - rested > LONGEST_FLIGHT:
                source, spot, rested = spot, self._add(Visit(world, path, changes)), world.tick
                if spot in self.escapable:
                    yield from self.mark_escapable(source)
                else:
                    self._sources.setdefault(spot, set()).add(source)

    def _note_respawn(self, ended: World, path: Path) -> Counted[None]:
        if ended.outcome != "dead" or not ended.checkpoint or not (world := ended.respawn()):
            return
        yield tick_work(world, COPY_WORK)
        respawns = self.respawns.setdefault(ended.checkpoint, [])
        saves = self.saves.setdefault(ended.checkpoint, {})
        save = cell_of(world.player), resources(world), switches_key(world)
        if len(respawns) < RESPAWNS_TRIED or save not in saves:
            terrain = world.compiled.terrain
            changes = yield from self._planner.changes(frozenset(), terrain, world.terrain)
            visit = Visit(world, path, changes)
            saves.setdefault(save, visit)
            if len(respawns) < RESPAWNS_TRIED:
                respawns.append(visit)
                self._add(visit)


def time_left(world: World) -> int:
    """The ticks until every timed switch has run out."""
    return max((ticks for _, ticks in world.timers), default=0)


def resources(world: World) -> tuple[int, ...]:
    """Roughly what a respawned bird has that could help it to win."""
    gems = world.gems if world.compiled.gems_needed else 0
    seconds = time_left(world) // TICKS_PER_SECOND
    player, chicks = world.player, len(world.chicks_in_tow())
    return gems, chicks, world.keys, player.has_flap, player.max_feathers, seconds
