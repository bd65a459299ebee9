"""A known win, used as a map: it says how far through the level any world has got."""

from typing import NamedTuple

from game.levels.rating.playing import UNTIL_LANDING, Holds
from game.levels.script import HUMAN_HOLD, holds
from game.levels.solver.moves import cell_of, is_at_rest
from game.levels.solver.work import Working, tick_work
from game.sim.creatures.owl import TERRITORY_ACROSS, TERRITORY_DOWN, TICKS, Owl
from game.sim.events import Event
from game.sim.layout import Layout
from game.sim.pieces import CODE, CRUMBLES, LOCKED, SHIFTS, SOLID
from game.sim.run import with_invincible
from game.sim.terrain import Cell
from game.sim.units import TILE, TILE_BITS
from game.sim.world import World

# Progress is in ticks of the guide.
WON = 1 << 40
MILESTONE_GAIN = 2000
OFF_PATH_LOSS = 4  # for each tile from the guide's path
WRONG_CHANNELS_LOSS = 600
FURTHEST_OFF_PATH = 20  # tiles
TICKS_A_TILE = 8
LOOK_AHEAD = 24  # ticks

_OPENS = SHIFTS | LOCKED | CRUMBLES
_OWL_CYCLE = ("rising", "perched", "hovering", "warning", "swooping", "dazed")
_OWL_HITS = ("boss_hit", "boss_down")

Deed = tuple[str, Cell]  # an event's type and place


class Milestone(NamedTuple):
    """Something that the guide does on its way, and that the model must do too."""

    tick: int
    deed: Deed


class Standing(NamedTuple):
    """How far a world has got."""

    progress: int
    tick: int  # of the guide, where it is nearest
    passed: int  # milestones, in order
    early: tuple[Deed, ...]  # done ahead of their turn


START = Standing(0, 0, 0, ())


class Guide:
    def __init__(self, layout: Layout, inputs: bytes) -> None:
        self.layout, self.inputs = layout, with_invincible(inputs, False)
        self.rests: list[tuple[World, Standing]] = []  # where the model can take over from it
        self._cells: list[Cell] = []  # by tick
        self._channels: list[int] = []
        self._milestones: list[Milestone] = []
        self._deeds: set[Deed] = set()
        self._paths: list[dict[Cell, int]] = [{}]  # before each milestone: the last tick in a cell
        self._nearest: dict[tuple[int, Cell], tuple[int, int]] = {}

    def study(self) -> Working[bool]:
        """False if the run is no deathless win."""
        world = World(self.layout)
        rests, deeds, age = [world.copy()], [], 0
        self._note(world)
        for buttons in self.inputs:
            age = age + 1 if buttons == world.player.held else 1
            plumage = world.player.wings, world.player.feather
            world.step(buttons)
            self._note(world)
            for event in filter(self._matters, world.events):
                if event.type != "feather" or plumage != (world.player.wings, world.player.feather):
                    deeds.append(Milestone(world.tick, _deed(event)))
            if world.outcome:
                break
            if is_at_rest(world) and age >= HUMAN_HOLD and world.tick >= rests[-1].tick + 12:
                rests.append(world.copy())
            yield tick_work(world)
        self.inputs = self.inputs[: world.tick]

        last_in = {cell: tick for tick, cell in enumerate(self._cells)}
        self._milestones = [
            it for it in deeds if it.deed[0] != "break" or last_in.get(it.deed[1], 0) > it.tick
        ]
        self._deeds = {it.deed for it in self._milestones}
        edges = [0, *(it.tick for it in self._milestones), world.tick]
        self._paths = [
            {self._cells[tick]: tick for tick in range(edges[at], edges[at + 1] + 1)}
            for at in range(len(edges) - 1)
        ]
        for rest in rests:
            passed = sum(it.tick <= rest.tick for it in self._milestones)
            self.rests.append((rest, self.standing(rest, START._replace(passed=passed), [])))
            yield 1
        return world.outcome == "won"

    def standing(self, world: World, before: Standing, events: list[Event]) -> Standing:
        """After a move with these events."""
        passed, early = before.passed, before.early
        if done := [deed for deed in map(_deed, events) if deed in self._deeds]:
            left = [*early, *done]
            while passed < len(self._milestones) and self._milestones[passed].deed in left:
                left.remove(self._milestones[passed].deed)
                passed += 1
            early = tuple(deed for deed in left if deed[0] != "press")
        if world.outcome == "won":
            return Standing(WON, len(self.inputs), passed, early)
        tick, tiles = self._locate(passed, cell_of(world.player))
        progress = tick - OFF_PATH_LOSS * tiles
        if owl := self._owl_to_hit(world, passed):
            progress = self._milestones[passed].tick + _fight_progress(world, owl)
        timed = sum(channel for channel, _ in world.timers)
        if (world.channels ^ self._channels[tick]) & ~timed:
            progress -= WRONG_CHANNELS_LOSS
        return Standing(progress + MILESTONE_GAIN * passed, tick, passed, early)

    def heading(self, world: World, standing: Standing) -> int:
        """The way to go from here: -1 or 1."""
        if owl := self._owl_to_hit(world, standing.passed):
            return 1 if owl.x > world.player.x else -1
        column, last = cell_of(world.player)[0], len(self.inputs)
        if standing.passed < len(self._milestones):
            last = self._milestones[standing.passed].tick
        ahead = self._cells[min(standing.tick + LOOK_AHEAD, last) : last + 1]
        return next((1 if to > column else -1 for to, _ in ahead if to != column), 1)

    def holds_from(self, tick: int) -> Holds:
        return tuple(holds(self.inputs[max(0, tick) : max(0, tick) + 2 * UNTIL_LANDING]))

    def _note(self, world: World) -> None:
        self._cells.append(cell_of(world.player))
        self._channels.append(world.channels)

    def _matters(self, event: Event) -> bool:
        if event.type == "gem":
            return bool(self.layout.gems_needed)
        return event.type in ("key", "unlock", "feather", "press", "break", *_OWL_HITS) and (
            event.source != "owl"
        )

    def _owl_to_hit(self, world: World, passed: int) -> Owl | None:
        if passed < len(self._milestones) and self._milestones[passed].deed[0] in _OWL_HITS:
            x, y = world.player.x, world.player.y
            for owl in world.creatures:
                across, down = x - owl.home.column * TILE, y - owl.home.row * TILE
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
        terrain, found = self.layout.terrain, []
        for column, row in ring:
            for cell in (column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1):
                if cell in seen or not (0 <= cell[0] < terrain.width):
                    continue
                seen.add(cell)
                if 0 <= cell[1] < terrain.height and (
                    terrain.traits_of(cell) & (SOLID | _OPENS) != SOLID
                    or terrain.code_of(cell) == CODE["brick"]
                ):
                    found.append(cell)
        return found


def _deed(event: Event) -> Deed:
    if event.type in _OWL_HITS:
        return event.type, (0, 0)
    return event.type, min(event.cells, default=(event.x >> TILE_BITS, event.y >> TILE_BITS))


def _fight_progress(world: World, owl: Owl) -> int:
    """Where the guide stood means nothing in a fight. Outlast the owl's round, then close in."""
    earlier = _OWL_CYCLE[: _OWL_CYCLE.index(owl.state)]
    progress = sum(TICKS[state] for state in earlier)
    if owl.state == "dazed":
        tiles_to_spare = max(0, 2 * TERRITORY_ACROSS - abs(owl.x - world.player.x))
        return progress + tiles_to_spare * TICKS_A_TILE // TILE
    return progress + TICKS[owl.state] - max(0, owl.ticks_left)
