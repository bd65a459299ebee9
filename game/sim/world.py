"""One attempt at a level. The same level and buttons give the same world on every machine."""

from __future__ import annotations

from typing import Any

from game.physics.mover import ANY_FLOOR, Body
from game.physics.units import TILE, TILE_BITS
from game.sim import respawn
from game.sim.behaviours import touch_cells
from game.sim.burrs import BURR_SIZE, Burr
from game.sim.buttons import INVINCIBLE
from game.sim.compiled_level import SECTOR_BITS, CompiledLevel, Sector
from game.sim.creatures import STOMP_POINTS, Creature, SpawnPoint
from game.sim.events import Event
from game.sim.level import Level
from game.sim.lifts import Lift
from game.sim.pieces import BY_NAME, SHARP, TOUCHED, UNSTEADY
from game.sim.player import Player
from game.sim.shifting import Timers, age_tiles, shift_blocks
from game.sim.states import launch
from game.sim.terrain import Cell, Terrain
from game.sim.tuning import BOUNCE_LIFT, INVULNERABLE_TICKS

GEM_POINTS, BERRY_POINTS = BY_NAME["gem"].points, BY_NAME["berry"].points
# No creature reaches further from its own top left corner than this.
NEAR = TILE + TILE // 2
_NOT_SAFE = SHARP | UNSTEADY
_RIGHT, _MIDDLE, _BOTTOM = Player.width - 1, Player.width // 2, Player.height - 1


class World:
    __slots__ = (
        "berries",
        "burrs",
        "channels",
        "checkpoint",
        "compiled",
        "creatures",
        "deaths",
        "defeated",
        "events",
        "fronts",
        "gems",
        "inside",
        "invincible",
        "keys",
        "last_ground",
        "lifts",
        "lit",
        "outcome",
        "player",
        "regrowing",
        "saved",
        "sector",
        "spawn_points",
        "spawn_protection_until",
        "terrain",
        "tick",
        "timers",
        "tuning",
        "waiting_blocks",
        "way_back",
    )  # fmt: skip
    creatures: list[Creature]  # those awake
    spawn_points: tuple[SpawnPoint, ...]  # in the awake area
    lifts: tuple[Lift, ...]
    burrs: tuple[Burr, ...]
    sector: Sector  # that the bird is in
    # Where the bird last stood on a steady floor, with the channels, timers and fronts of then.
    last_ground: tuple[int, int, int, Timers, tuple[int, ...]]

    def __init__(self, level: Level | CompiledLevel) -> None:
        self.compiled = compiled = (
            level if isinstance(level, CompiledLevel) else CompiledLevel(level)
        )
        self.tuning = compiled.tuning
        self.terrain = compiled.terrain
        self.tick = 0
        self.invincible = False  # in the last tick
        self.outcome: str | None = None  # "won" or "dead"
        self.events: list[Event] = []  # of the last tick
        self.gems = self.berries = self.keys = self.deaths = 0
        self.defeated = 0  # one bit for each home's number
        self.regrowing: tuple[tuple[int, Cell], ...] = ()  # the tick at which each changes next
        self.waiting_blocks: tuple[Cell, ...] = ()  # due to be solid, with a body in the way
        self.channels = 0  # one bit for each that is on
        self.timers: Timers = ()
        self.inside: int = 0  # one bit for the code of each touched piece that the bird overlaps
        self.way_back: Cell | None = None  # the exit of the door that the bird last came out of
        self.fronts = tuple(chaser.origin for chaser in compiled.chasers)
        self.checkpoint: Cell | None = None
        self.lit: frozenset[Cell] = frozenset()  # that checkpoint, and all before it
        self.saved: World | None = None  # the world as it was at the checkpoint
        self.spawn_protection_until = 0  # the last tick in which creatures do no harm
        self.place_player(compiled.start)

    def step(self, buttons: int) -> None:
        """Run one tick. Once there is an outcome, nothing more happens."""
        self.events = []
        if self.outcome:
            return
        self.tick += 1
        self.invincible = buttons >= INVINCIBLE
        compiled, player = self.compiled, self.player
        if compiled.shifts:
            shift_blocks(self)
        if self.regrowing:
            age_tiles(self)

        player.step(self, buttons)

        x, y, traits, columns = player.x, player.y, self.terrain.traits, self.terrain.columns
        left, right = columns[x >> TILE_BITS], columns[(x + _RIGHT) >> TILE_BITS]
        top, bottom = y >> TILE_BITS, (y + _BOTTOM) >> TILE_BITS
        overlapped = (
            traits[left[top]] | traits[left[bottom]] | traits[right[top]] | traits[right[bottom]]
        )
        if overlapped & TOUCHED:
            touch_cells(self)
            x, y = player.x, player.y
        else:
            self.inside = 0
        if player.ground_flags & ANY_FLOOR and not (player.ground_flags | overlapped) & _NOT_SAFE:
            self.last_ground = x, y, self.channels, self.timers, self.fronts
        across, down = self.sector
        if x >> SECTOR_BITS != across or y >> SECTOR_BITS != down:
            self.follow_player()
        if self.creatures:
            self._step_creatures()
        if self.burrs:
            self._meet_burrs()
        if self.fronts:
            self._chase()
        if y >= compiled.bottom:
            if self.invincible:
                respawn.rescue(self)
            else:
                self.end("dead")
        elif (
            column := (x + _MIDDLE) >> TILE_BITS
        ) in compiled.checkpoint_rows and not self.outcome:
            respawn.pass_checkpoint(self, column, (y + _BOTTOM) >> TILE_BITS)

    @property
    def score(self) -> int:
        stomps = self.defeated.bit_count()
        return self.gems * GEM_POINTS + stomps * STOMP_POINTS + self.berries * BERRY_POINTS

    def respawn(self) -> World | None:
        """The world that follows a death, with the clock still running, if a checkpoint is lit."""
        return respawn.respawn(self)

    def place_player(self, cell: Cell) -> None:
        """Put a new bird in a cell that is not solid, with the creatures round it at home."""
        self.player = Player(cell, self.terrain, self.tuning.feathers)
        self.last_ground = self.player.x, self.player.y, self.channels, self.timers, self.fronts
        self.wake_afresh()

    def copy(self) -> World:
        """Only the bird and the awake creatures change in place; all else can be shared."""
        twin = object.__new__(World)
        twin.compiled, twin.tuning, twin.terrain = self.compiled, self.tuning, self.terrain
        twin.tick, twin.outcome, twin.events = self.tick, self.outcome, self.events
        twin.gems, twin.berries, twin.keys = self.gems, self.berries, self.keys
        twin.deaths, twin.defeated, twin.invincible = self.deaths, self.defeated, self.invincible
        twin.regrowing, twin.waiting_blocks = self.regrowing, self.waiting_blocks
        twin.checkpoint, twin.saved, twin.fronts = self.checkpoint, self.saved, self.fronts
        twin.last_ground, twin.spawn_protection_until = (
            self.last_ground,
            self.spawn_protection_until,
        )
        twin.spawn_points, twin.lifts, twin.sector = self.spawn_points, self.lifts, self.sector
        twin.channels, twin.timers = self.channels, self.timers
        twin.inside, twin.burrs = self.inside, self.burrs
        twin.lit, twin.way_back = self.lit, self.way_back
        twin.player = self.player.copy()
        twin.creatures = [creature.copy() for creature in self.creatures]
        return twin

    # What pieces and creatures do to the world

    def emit(self, type: str, body: Body, **details: Any) -> None:
        x, y = body.x + body.width // 2, body.y + body.height // 2
        self.events.append(Event(type, body.name, x, y, **details))

    def emit_at(self, type: str, piece: str, cell: Cell, **details: Any) -> None:
        x, y = cell[0] * TILE + TILE // 2, cell[1] * TILE + TILE // 2
        self.events.append(Event(type, piece, x, y, **details))

    def end(self, outcome: str) -> None:
        """A win stands, even if something hurts in the same tick."""
        if self.outcome not in (outcome, "won"):
            self.outcome = outcome
            self.emit("win" if outcome == "won" else "die", self.player)

    def would_hurt(self, x: int, y: int, width: int, height: int) -> bool:
        """Whether a box overlaps the bird's hurt box."""
        player, inset = self.player, self.tuning.hurt_inset
        return (
            x - player.width + inset < player.x < x + width - inset
            and y - player.height + inset < player.y < y + height - inset
        )

    def hurt(self) -> None:
        player = self.player
        if self.invincible or player.invulnerable_ticks:
            return
        if player.shell:
            player.shell, player.invulnerable_ticks = False, INVULNERABLE_TICKS
            launch(player, self.tuning.jump_velocity * BOUNCE_LIFT // 100)
            self.emit("hurt", player)
        else:
            self.end("dead")

    def remove(self, creature: Creature) -> None:
        # A new list, since the old one may be in the middle of being stepped.
        self.creatures = [other for other in self.creatures if other is not creature]

    def spared_bodies(self) -> list[Body]:
        """Those that a tile waits for, when it is due to turn solid."""
        if not self.compiled.revision.spares_needed_creatures:
            return [self.player]
        return [self.player, *(creature for creature in self.creatures if creature.needed)]

    def reshape(self, terrain: Terrain) -> bool:
        """Change what is solid, unless that would bury a spared body. Other creatures burst."""
        if any(body.is_in_solid(terrain) for body in self.spared_bodies()):
            return False
        self.terrain = terrain
        for creature in self.creatures:
            creature.coast_ticks = 0  # the way ahead may have changed
            if creature.is_in_solid(terrain):
                self.remove(creature)
                self.emit("pop", creature)
        return True

    # The awake area

    def wake_afresh(self) -> None:
        self.creatures, self.spawn_points = [], ()
        self.follow_player()

    def follow_player(self) -> None:
        """Wake the creatures whose homes have come near, and forget those left far behind."""
        compiled, values = self.compiled, self.compiled.revision
        self.sector = self.player.x >> SECTOR_BITS, self.player.y >> SECTOR_BITS
        across, down = focus = compiled.focus(self.sector)
        homes, self.lifts, self.burrs = compiled.around(focus)
        self.creatures = [
            creature
            for creature in self.creatures
            if abs((creature.x >> SECTOR_BITS) - across) <= values.awake_across + 1
            and abs((creature.y >> SECTOR_BITS) - down) <= values.awake_down + 1
        ]
        if homes is not self.spawn_points:
            seen = {*self.spawn_points, *(creature.spawn_point for creature in self.creatures)}
            for home in homes:
                if home not in seen and not self.defeated >> home.number & 1:
                    self.creatures.append(home.kind(home))
                    self.creatures[-1].wake(self)
            self.spawn_points = homes

    # The parts of a tick

    def _step_creatures(self) -> None:
        x, y = self.player.x, self.player.y
        left, right, top, bottom = x - NEAR, x + NEAR, y - NEAR, y + NEAR
        for creature in self.creatures:
            if creature.coast_ticks:
                creature.coast_ticks -= 1
                creature.x += creature.dx
                if creature.dy:
                    creature.y += creature.dy
            else:
                creature.update(self)
            if left < creature.x < right and top < creature.y < bottom:
                creature.meet(self)

    def _meet_burrs(self) -> None:
        for burr in self.burrs:
            x, y = burr.at(self.tick)
            if self.would_hurt(x, y, BURR_SIZE, BURR_SIZE):
                self.hurt()

    def _chase(self) -> None:
        fronts = []
        for chaser, front in zip(self.compiled.chasers, self.fronts, strict=True):
            front = chaser.advance(front, self.player, self.channels)
            if chaser.has_caught(front, self.player):
                if self.invincible:
                    front = chaser.behind(front, self.player)
                else:
                    self.end("dead")
            fronts.append(front)
        self.fronts = tuple(fronts)
