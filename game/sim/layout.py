"""What never changes in a level, worked out once and shared by every world that plays it."""

from collections import defaultdict
from typing import NamedTuple

from game.sim.chasers import find_chasers
from game.sim.creatures import KINDS, Home
from game.sim.level import Level
from game.sim.lifts import Lift, find_lifts
from game.sim.mover import Body
from game.sim.pieces import BY_NAME
from game.sim.revisions import NEWEST, REVISIONS
from game.sim.terrain import Terrain
from game.sim.tuning import tune
from game.sim.units import PIXEL, TILE

SECTOR_BITS = 14  # four tiles
CHECKPOINT_ROWS = 5  # a checkpoint also catches a bird that jumps over it

Sector = tuple[int, int]


class Surroundings(NamedTuple):
    homes: tuple[Home, ...]
    lifts: tuple[Lift, ...]


class Layout:
    def __init__(self, level: Level, revision: int = NEWEST) -> None:
        self.level, self.revision = level, revision
        self.rule_values = REVISIONS[revision]
        self.tuning = tune(level.rules, level.tweaks)
        self.terrain = Terrain.from_rows(level.rows)
        self.start = level.find(BY_NAME["player"].glyph)[0]
        self.right, self.bottom = level.width * TILE, level.height * TILE
        self.chasers = find_chasers(level)
        self.lifts = find_lifts(level)
        beating = BY_NAME["sun_block"].glyph + BY_NAME["moon_block"].glyph
        self.has_beat = any(glyph in row for row in level.rows for glyph in beating)
        self.checkpoints = {
            (column, row - above): (column, row)
            for above in reversed(range(CHECKPOINT_ROWS))
            for column, row in level.find(BY_NAME["checkpoint"].glyph)
        }

        placed = [
            (kind, cell) for name, kind in KINDS.items() for cell in level.find(BY_NAME[name].glyph)
        ]
        self.homes = [Home(number, kind, *cell) for number, (kind, cell) in enumerate(placed)]
        self._homes_in: dict[Sector, list[Home]] = defaultdict(list)
        for home in self.homes:
            sector = home.column * TILE >> SECTOR_BITS, home.row * TILE >> SECTOR_BITS
            self._homes_in[sector].append(home)
        self._lifts_in: dict[Sector, list[Lift]] = defaultdict(list)
        for lift in self.lifts:
            left, top, right, bottom = (edge >> SECTOR_BITS for edge in lift.track())
            for across in range(left, right + 1):
                for down in range(top, bottom + 1):
                    self._lifts_in[across, down].append(lift)
        self._around: dict[Sector, Surroundings] = {}

    def focus(self, sector: Sector) -> Sector:
        """The middle of the awake area when the bird is in a sector."""
        width, height = self.rule_values.screen
        margin_x, margin_y = width * PIXEL // 2, height * PIXEL // 2
        across = min(sector[0], (self.right - margin_x) >> SECTOR_BITS)
        down = min(sector[1], (self.bottom - margin_y) >> SECTOR_BITS)
        return max(across, margin_x >> SECTOR_BITS), max(down, margin_y >> SECTOR_BITS)

    def lifts_near(self, body: Body) -> list[Lift]:
        """Those that a body's feet could be on or could just have passed, awake or not."""
        feet = body.y + body.height
        return [
            lift
            for x in (body.x, body.x + body.width)
            for y in (feet - TILE, feet)
            for lift in self._lifts_in.get((x >> SECTOR_BITS, y >> SECTOR_BITS), ())
        ]

    def around(self, focus: Sector) -> Surroundings:
        if focus not in self._around:
            wide, tall = self.rule_values.awake_across, self.rule_values.awake_down
            sectors = [
                (across, down)
                for across in range(focus[0] - wide, focus[0] + wide + 1)
                for down in range(focus[1] - tall, focus[1] + tall + 1)
            ]
            homes = (home for sector in sectors for home in self._homes_in.get(sector, ()))
            lifts = (lift for sector in sectors for lift in self._lifts_in.get(sector, ()))
            self._around[focus] = Surroundings(tuple(homes), tuple(dict.fromkeys(lifts)))
        return self._around[focus]
