"""What never changes in a level, worked out once and shared by every world that plays it."""

from collections import defaultdict
from typing import NamedTuple

from game.physics.grid import Cell
from game.physics.mover import Body
from game.physics.units import PIXEL, TICKS_PER_SECOND, TILE
from game.sim.burrs import Burr, find_burrs
from game.sim.chasers import find_chasers
from game.sim.creatures.creature import SpawnPoint
from game.sim.doors import door_exits
from game.sim.level import Level, glyphs_in
from game.sim.lifts import Lift, find_lifts
from game.sim.piece import BEAT
from game.sim.properties import CHANNELS
from game.sim.revisions import NEWEST, REVISIONS
from game.sim.terrain import Terrain
from game.sim.tuning import DEEP_DIVE, tune

SECTOR = 4 * TILE  # the side of the squares in which creatures and lifts wake
CHECKPOINT_ROWS = 5  # a bird this near above a checkpoint always lights it

Sector = tuple[int, int]


class Surroundings(NamedTuple):
    spawn_points: tuple[SpawnPoint, ...]
    lifts: tuple[Lift, ...]
    burrs: tuple[Burr, ...]


def _sector_of(cell: Cell) -> Sector:
    return cell[0] * TILE // SECTOR, cell[1] * TILE // SECTOR


def _check_glyphs(level: Level) -> None:
    known = {level.registry.character(piece.name) for piece in level.registry.placeable}
    if known.issuperset(glyphs_in(level.rows)):
        return
    for row, glyphs in enumerate(level.rows):
        if not known.issuperset(glyphs):
            glyph = next(glyph for glyph in glyphs if glyph not in known)
            place = f"column {glyphs.index(glyph)}, row {row}"
            raise ValueError(f"The level's registry has no piece for {glyph!r}, at {place}.")


def _longest_timers(level: Level) -> dict[int, int]:
    """In ticks, by the bit of each channel that has a switch."""
    longest = {}
    for number, channel in enumerate(CHANNELS):
        name = f"{channel}_switch"
        if cells := level.cells_of(name):
            seconds = max(level.number(name, "seconds", [cell]) for cell in cells)
            longest[1 << number] = seconds * TICKS_PER_SECOND
    return longest


class CompiledLevel:
    def __init__(self, level: Level, revision: int = NEWEST) -> None:
        _check_glyphs(level)
        self.level, self.revision = level, REVISIONS[revision]
        self.tuning = tune(level.rules, level.tweaks, level.chosen_move())
        if not self.revision.deep_dives:
            self.tuning = self.tuning._replace(dive_speed=DEEP_DIVE)
        self.terrain = Terrain.from_rows(level.rows, level.registry, bool(self.tuning.closed_top))
        self.start = level.cells_of("player")[0]
        self.right, self.bottom = level.width * TILE, level.height * TILE
        self.chasers = find_chasers(level)
        self.lifts = find_lifts(level)
        self.tracks = find_burrs(level)  # the burrs of each
        self.doors = door_exits(level, self.revision.doors_stack)
        self.goal_cells = level.goal_cells()
        self.lost_chicks = level.cells_of("lost_chick")
        self.gems_needed = level.number_of_gems() if level.goal == "gems" else 0

        pieces = level.registry.placeable
        beating = [
            cell for it in pieces if it.turned_by == BEAT for cell in level.cells_of(it.name)
        ]
        self.has_beat = bool(beating)
        self.beat_ticks = level.number("sun_block", "beat", beating)
        self.beat_phase = 2 * self.beat_ticks * level.number("sun_block", "phase", beating) // 100
        self.longest_timers = _longest_timers(level)
        self.shifts = self.has_beat or bool(self.longest_timers)

        checkpoints = level.cells_of("checkpoint")
        self.checkpoints = {
            (column, row - above): (column, row)
            for above in reversed(range(CHECKPOINT_ROWS))
            for column, row in checkpoints
        }
        self.checkpoint_rows: dict[int, list[int]] = {}  # by column, from the top
        for column, row in checkpoints:
            self.checkpoint_rows.setdefault(column, []).append(row)

        placed = [
            (it.creature, cell) for it in pieces if it.creature for cell in level.cells_of(it.name)
        ]
        self.spawn_points = [
            SpawnPoint(number, kind, *cell) for number, (kind, cell) in enumerate(placed)
        ]
        self._spawn_points_in: dict[Sector, list[SpawnPoint]] = defaultdict(list)
        self._always_awake = [point for point in self.spawn_points if point.kind.always_awake]
        for point in self.spawn_points:
            if not point.kind.always_awake:
                self._spawn_points_in[_sector_of((point.column, point.row))].append(point)
        self._lifts_in: dict[Sector, list[Lift]] = defaultdict(list)
        for lift in self.lifts:
            left, top, right, bottom = (edge // SECTOR for edge in lift.track())
            for across in range(left, right + 1):
                for down in range(top, bottom + 1):
                    self._lifts_in[across, down].append(lift)
        self._tracks_in: dict[Sector, list[int]] = defaultdict(list)
        for number, burrs in enumerate(self.tracks):
            for sector in dict.fromkeys(map(_sector_of, burrs[0].route)):
                self._tracks_in[sector].append(number)
        self._around: dict[Sector, Surroundings] = {}

    def focus(self, sector: Sector) -> Sector:
        """The middle of the awake area when the bird is in a sector."""
        width, height = self.revision.screen
        margin_x, margin_y = width * PIXEL // 2, height * PIXEL // 2
        across = min(sector[0], (self.right - margin_x) // SECTOR)
        down = min(sector[1], (self.bottom - margin_y) // SECTOR)
        return max(across, margin_x // SECTOR), max(down, margin_y // SECTOR)

    def lifts_near(self, body: Body) -> list[Lift]:
        """Those that a body's feet could be on or could just have passed, awake or not."""
        feet = body.y + body.height
        return [
            lift
            for x in (body.x, body.x + body.width)
            for y in (feet - TILE, feet)
            for lift in self._lifts_in.get((x // SECTOR, y // SECTOR), ())
        ]

    def around(self, focus: Sector) -> Surroundings:
        if focus not in self._around:
            wide, tall = self.revision.awake_across, self.revision.awake_down
            sectors = [
                (across, down)
                for across in range(focus[0] - wide, focus[0] + wide + 1)
                for down in range(focus[1] - tall, focus[1] + tall + 1)
            ]
            points = (
                point for sector in sectors for point in self._spawn_points_in.get(sector, ())
            )
            lifts = (lift for sector in sectors for lift in self._lifts_in.get(sector, ()))
            tracks = {track for sector in sectors for track in self._tracks_in.get(sector, ())}
            burrs = tuple(burr for track in sorted(tracks) for burr in self.tracks[track])
            self._around[focus] = Surroundings(
                (*points, *self._always_awake), tuple(dict.fromkeys(lifts)), burrs
            )
        return self._around[focus]
