"""What to head for next: a key, lock, power-up, gem or chick, the owl, the berry or the goal."""

from collections.abc import Iterable
from itertools import compress, count
from operator import is_not
from typing import NamedTuple

from game.levels.solver.distances import DistanceField
from game.levels.solver.grid import BORDER, Grid
from game.levels.solver.move_gain import Flight, gain_of_move
from game.levels.solver.moves import cell_of
from game.levels.solver.reach import Abilities
from game.levels.solver.work import WORDS_A_UNIT, Counted
from game.sim.compiled_level import CompiledLevel
from game.sim.creatures.owl import TICKS as OWL_TICKS
from game.sim.creatures.owl import Owl
from game.sim.level import GOAL_PIECES
from game.sim.pieces import CODE
from game.sim.terrain import Terrain
from game.sim.tuning import NO_LIMIT
from game.sim.world import World

_KEY, _LOCK, _EMPTY = CODE["key"], CODE["lock"], CODE["empty"]
_FEATHERS = CODE["feather"], CODE["feather_block"]
_SHELLS = CODE["shell"], CODE["shell_block"]

# Distance fields may take this much work, and as much again as the search has taken. Past that,
# new subgoals share one optimistic field, so that many keys in a huge level cost no more than few.
FIELD_ALLOWANCE = 1_000_000
DETOUR_COST = 10  # ticks that a power-up must save to be worth heading for
GEM_DETOUR_COST = 600  # the same, on the way to a gem or a lost chick
NEW_FIELD_WORK = 40
OWL_ROUND = ("rising", "perched", "hovering", "warning", "swooping")  # and then it is dazed
_UNTIL_DAZED = {
    state: sum(OWL_TICKS[later] for later in OWL_ROUND[at + 1 :])
    for at, state in enumerate(OWL_ROUND)
}
# The field leads to the owl's perch, so the distance to where it lies dazed has to outweigh that.
OWL_WEIGHT = 3
OWL_CHASE_TICKS = 200

Changes = frozenset[int]  # the grid's cells that differ from the level's, with one for each lock


class Inventory(NamedTuple):
    """All that changes where the bird should be going."""

    keys: int
    has_flap: bool
    max_feathers: int
    shell: bool
    berry: bool
    wounds: int
    owls: tuple[int, ...]  # the numbers of those not yet beaten
    taken: Changes  # keys, locks, power-ups, lost chicks, and gems where they are the goal


class Subgoal:
    def __init__(self, inventory: Inventory, field: DistanceField, hunts_owl: bool) -> None:
        self.inventory, self.field, self.hunts_owl = inventory, field, hunts_owl
        self.offset = 0  # makes its estimates comparable with those of the subgoal before

    def estimate(self, world: World) -> int:
        ticks = self.field.estimate(world) + self.offset
        return ticks + self._until_stomp(world) if self.hunts_owl else ticks

    def _until_stomp(self, world: World) -> int:
        ticks = OWL_CHASE_TICKS + sum(OWL_TICKS[state] for state in OWL_ROUND)
        for owl in world.creatures:
            if not isinstance(owl, Owl):
                continue
            if owl.state == "dazed":
                away = abs(owl.x - world.player.x) // self.field.grid.pace
                ticks = min(ticks, OWL_CHASE_TICKS, OWL_WEIGHT * away)
            else:
                ticks = min(
                    ticks, OWL_CHASE_TICKS + _UNTIL_DAZED[owl.state] + max(0, owl.ticks_left)
                )
        return ticks


class Planner:
    """Gives each inventory its subgoal. Searches of one level can share it."""

    def __init__(self, compiled: CompiledLevel, berry: bool = False) -> None:
        self.grid, self.berry = Grid(compiled), berry
        self.known: dict[Inventory, Subgoal] = {}
        self._owls = [spawn for spawn in compiled.spawn_points if spawn.kind is Owl]
        self._items: set[int] = set()
        self._locks: set[int] = set()  # one cell of each
        self._lock_cells: dict[int, list[int]] = {}  # by that cell
        self._bricks: set[int] = set()
        self._needed: set[int] = set()  # the gems and lost chicks that the goal asks for
        self._fields: dict[object, DistanceField] = {}
        self._optimistic: dict[bool, DistanceField] = {}

    def prepare(self) -> Counted[None]:
        yield from self.grid.build()
        yield from self._find_locks()
        self._bricks.update((yield from self.grid.find("brick")))
        self._items.update((yield from self.grid.find("key", "feather", "feather_block")))
        self._items.update((yield from self.grid.find("shell", "shell_block")))
        if self.grid.compiled.gems_needed:
            self._needed.update((yield from self.grid.find("gem", "block")))
        self._needed.update((yield from self.grid.find("lost_chick")))
        self._items |= self._needed

    def _find_locks(self) -> Counted[None]:
        grid, seen = self.grid, set()
        for first in reversed((yield from grid.find("lock"))):  # so none begins in the sky
            if first in seen:
                continue
            seen.add(first)
            self._locks.add(first)
            joined = self._lock_cells[first] = [first]
            for cell in joined:  # grows as it is read
                for beside in (cell - 1, cell + 1, cell - grid.stride, cell + grid.stride):
                    if grid.codes[beside] == _LOCK and beside not in seen:
                        seen.add(beside)
                        joined.append(beside)
                yield 1

    def changes(self, known: Changes, before: Terrain, after: Terrain) -> Counted[Changes]:
        """Bring the changes up to date. Terrains share the columns that have not changed."""
        grid, untracked, toggled = self.grid, self.grid.assumed.untracked, set()
        for column in compress(count(), map(is_not, before.columns, after.columns)):
            old, new = before.columns[column], after.columns[column]
            for row in compress(range(after.height), map(int.__ne__, old, new)):
                index = grid.index(column, row)
                original = grid.codes[index]
                tracked = index in self._locks or index in self._needed or original not in untracked
                if tracked and original in (old[row], new[row]):
                    toggled.add(index)
            yield 1
        # A new list of columns is kept, and a few sets.
        yield after.width // WORDS_A_UNIT + (len(known) if toggled else 0)
        return known ^ toggled if toggled else known

    def beyond_inventory(self, changes: Changes) -> Changes:
        """The changes that an inventory leaves out, such as broken bricks."""
        return changes.difference(self._items, self._locks)

    def opened(self, changes: Changes) -> Changes:
        """Opened locks, and whatever else is neither a thing taken nor a broken brick."""
        return changes.difference(self._items, self._bricks)

    def summary(self, world: World) -> tuple[int, ...]:
        """A cheap test for a new inventory, which can differ only if this or the changes do."""
        player = world.player
        fight = (_wounds(world), world.defeated) if self._owls else ()
        return world.keys, player.has_flap, player.max_feathers, player.shell, world.berries, *fight

    def inventory(self, world: World, changes: Changes) -> Inventory:
        opened, taken = changes & self._locks, changes & self._items
        keys = min(world.keys, len(self._locks) - len(opened))
        if keys == len(self._locks) - len(opened):  # more would open nothing
            taken = frozenset(index for index in taken if self.grid.codes[index] != _KEY)
        return Inventory(
            keys,
            world.player.has_flap,
            world.player.max_feathers,
            world.player.shell,
            self.berry and world.berries > 0,
            _wounds(world),
            tuple(owl.number for owl in self._owls if not world.defeated >> owl.number & 1),
            opened | taken,
        )

    def subgoal_of(self, world: World) -> Counted[tuple[Subgoal, Changes]]:
        """The subgoal for any world of the level, with its field worked out as far as the bird."""
        changes = yield from self.changes(frozenset(), world.compiled.terrain, world.terrain)
        inventory = self.inventory(world, changes)
        subgoal = self.known.get(inventory) or (yield from self.add(inventory, world, 0))
        yield from subgoal.field.cover(subgoal.field.node_of(world))
        return subgoal, changes

    def add(self, inventory: Inventory, world: World, search_work: int) -> Counted[Subgoal]:
        for_berry = self.berry and not inventory.berry
        locked = not self._locks <= inventory.taken
        gem = yield from self._next_needed(inventory, world)
        spent = sum(field.work for field in self._fields.values())
        if spent > FIELD_ALLOWANCE + search_work and not gem:
            field = yield from self._optimistic_field(for_berry)
        else:
            field = yield from self._field(inventory, locked, for_berry, gem)
        yield from field.cover(field.node_of(world))
        hunts_owl = locked and not inventory.keys and bool(inventory.owls)
        subgoal = self.known[inventory] = Subgoal(inventory, field, hunts_owl)
        return subgoal

    def _next_needed(self, inventory: Inventory, world: World) -> Counted[int]:
        """The cell to head for, or 0. Things that are far from the goal come first."""
        bird, scores = self.grid.index(*cell_of(world.player)), []
        for gem in self._needed - inventory.taken:
            cell = self._approach(gem)
            to_flag = (yield from self._to_end(cell, False)) if world.compiled.goal_cells else 0
            scores.append((self._straight_ticks(bird, cell) - to_flag, cell))
            yield 1
        return min(scores)[1] if scores else 0

    def _field(
        self, inventory: Inventory, locked: bool, for_berry: bool, gem: int
    ) -> Counted[DistanceField]:
        """A field that leads to the end, or to any useful thing that brings the end nearer."""
        useful = yield from self._useful(inventory, locked)
        opened = inventory.taken & self._locks
        powers = inventory.has_flap, inventory.max_feathers, inventory.shell
        key = frozenset(useful), opened, gem or for_berry, powers
        if key not in self._fields:
            goals = {gem: 0} if gem else (yield from self._ends(for_berry))
            for index, cost in useful.items():
                if gem:
                    goals.setdefault(index, self._straight_ticks(index, gem) + GEM_DETOUR_COST)
                elif self.grid.codes[index] != BORDER:
                    goals.setdefault(index, (yield from self._to_end(index, for_berry)) + cost)
                yield 1
            self._fields[key] = yield from self._new_field(goals, opened, *powers)
        return self._fields[key]

    def _useful(self, inventory: Inventory, locked: bool) -> Counted[dict[int, int]]:
        """The cells worth a visit, each with the ticks that the visit must save."""
        grid, useful = self.grid, {}
        has_all = inventory.has_flap or inventory.max_feathers >= NO_LIMIT - 1
        wanted = (() if has_all else _FEATHERS) + (() if inventory.shell else _SHELLS)
        for index in sorted((self._items | self._locks) - inventory.taken):
            code = grid.codes[index]
            if locked and code == (_LOCK if inventory.keys else _KEY):
                for cell in self._lock_cells.get(index, (index,)):
                    useful[cell] = 0
                    yield 1
            elif code in wanted:
                useful[self._approach(index)] = DETOUR_COST
            yield 1
        for owl in self._owls if locked and not inventory.keys else ():
            if owl.number in inventory.owls:
                useful[self._floor_under(grid.index(owl.column, owl.row))] = 0
            yield 1
        return useful

    def _to_end(self, cell: int, for_berry: bool) -> Counted[int]:
        field = yield from self._optimistic_field(for_berry)
        return (yield from field.cover(*(on * self.grid.size + cell for on in self.grid.layers)))

    def _optimistic_field(self, for_berry: bool) -> Counted[DistanceField]:
        """The field if the bird had all that the level offers."""
        if for_berry not in self._optimistic:
            codes, max_feathers = self.grid.codes, self.grid.tuning.feathers
            feathers, shells = (sum(map(codes.count, of)) for of in (_FEATHERS, _SHELLS))
            self._optimistic[for_berry] = yield from self._new_field(
                (yield from self._ends(for_berry)),
                self._locks if self._owls or _KEY in codes else (),
                bool(feathers and not max_feathers),
                max_feathers and max(max_feathers, min(max_feathers + feathers, NO_LIMIT - 1)),
                shells > 0,
            )
        return self._optimistic[for_berry]

    def _new_field(
        self,
        goals: dict[int, int],
        locks: Iterable[int],
        has_flap: bool,
        max_feathers: int,
        shell: bool,
    ) -> Counted[DistanceField]:
        opened: set[int] = set()
        for lock in locks:
            opened.update(self._lock_cells[lock])
            yield len(self._lock_cells[lock])
        level = self.grid.compiled.level
        gain = gain_of_move(level) if level.move else Flight()
        abilities = Abilities(self.grid.tuning, has_flap, max_feathers, gain)
        dives = max_feathers > 0 and not level.move
        field = DistanceField(self.grid, goals, opened, abilities, shell, dives)
        field.work += len(opened) + len(goals)
        yield NEW_FIELD_WORK
        return field

    def _ends(self, for_berry: bool) -> Counted[dict[int, int]]:
        pieces = ("berry",) if for_berry else GOAL_PIECES
        return dict.fromkeys((yield from self.grid.find(*pieces)), 0)

    def _approach(self, index: int) -> int:
        """Where a thing is taken from. A block is bumped from below, or else dived on."""
        codes, walls = self.grid.codes, self.grid.assumed.walls
        if codes[index] not in walls:
            return index
        return index - 1 if codes[index + 1] in walls or codes[index + 1] == BORDER else index + 1

    def _straight_ticks(self, one: int, other: int) -> int:
        (column, row), (to_column, to_row) = self.grid.cell(one), self.grid.cell(other)
        return (abs(column - to_column) + abs(row - to_row)) * self.grid.ticks_across

    def _floor_under(self, index: int) -> int:
        while self.grid.codes[index + 1] == _EMPTY:
            index += 1
        return index


def _wounds(world: World) -> int:
    return sum(creature.wounds for creature in world.creatures if isinstance(creature, Owl))
