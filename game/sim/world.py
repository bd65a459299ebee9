"""One attempt at a level. The same level and buttons give the same world on every machine."""

from __future__ import annotations

from typing import NamedTuple

from game.sim import touch
from game.sim.buttons import INVINCIBLE
from game.sim.creatures import Creature, Home
from game.sim.layout import SECTOR_BITS, Layout, Sector
from game.sim.level import Level
from game.sim.lifts import Lift
from game.sim.mover import Body
from game.sim.pieces import TOUCHED
from game.sim.player import Player
from game.sim.terrain import BEATS, Cell, Terrain
from game.sim.tuning import BOUNCE_LIFT, INVULNERABLE_TICKS, RESCUE_VELOCITY
from game.sim.units import TILE, TILE_BITS

BEAT_TICKS = 96
GEM_POINTS, STOMP_POINTS, BERRY_POINTS = 100, 200, 2000
# No creature reaches further from its own top left corner than this.
NEAR = TILE + TILE // 2


class Event(NamedTuple):
    """Something worth a sound or a puff of dust, and the middle of where it happened."""

    type: str
    x: int
    y: int


class World:
    __slots__ = (
        "berries", "checkpoint", "creatures", "crumbling", "deaths", "defeated", "events",
        "fronts", "gems", "homes", "invincible", "keys", "layout", "lifts", "outcome", "player",
        "saved", "sector", "terrain", "tick", "tuning",
    )  # fmt: skip

    def __init__(self, level: Level | Layout) -> None:
        self.layout = layout = level if isinstance(level, Layout) else Layout(level)
        self.tuning = layout.tuning
        self.invincible = False
        self.terrain = layout.terrain
        self.tick = 0
        self.outcome: str | None = None  # "won" or "dead"
        self.events: list[Event] = []  # of the last tick
        self.gems = self.berries = self.keys = self.deaths = 0
        self.defeated = 0  # one bit for each home's number
        self.crumbling: tuple[tuple[int, Cell], ...] = ()  # the tick at which each changes next
        self.fronts = tuple(chaser.origin for chaser in layout.chasers)
        self.checkpoint: Cell | None = None
        self.saved: World | None = None  # the world as it was at that checkpoint
        self.place_player(layout.start)

    def place_player(self, cell: Cell) -> None:
        """Put a new bird in a cell that is not solid, with the creatures round it at home."""
        self.player = player = Player(cell, self.terrain)
        self.creatures: list[Creature] = []  # those awake
        self.homes: tuple[Home, ...] = ()
        self.lifts: tuple[Lift, ...] = ()
        self._enter_sector((player.x >> SECTOR_BITS, player.y >> SECTOR_BITS))

    def copy(self) -> World:
        """Only the bird and the awake creatures change in place; all else can be shared."""
        twin = object.__new__(World)
        (
            twin.layout, twin.tuning, twin.invincible, twin.terrain, twin.tick, twin.outcome,
            twin.events, twin.gems, twin.berries, twin.keys, twin.deaths, twin.defeated,
            twin.crumbling, twin.fronts, twin.checkpoint, twin.saved, twin.homes, twin.lifts,
            twin.sector,
        ) = (
            self.layout, self.tuning, self.invincible, self.terrain, self.tick, self.outcome,
            self.events, self.gems, self.berries, self.keys, self.deaths, self.defeated,
            self.crumbling, self.fronts, self.checkpoint, self.saved, self.homes, self.lifts,
            self.sector,
        )  # fmt: skip
        twin.player = self.player.copy()
        twin.creatures = [creature.copy() for creature in self.creatures]
        return twin

    @property
    def score(self) -> int:
        stomps = self.defeated.bit_count()
        return self.gems * GEM_POINTS + stomps * STOMP_POINTS + self.berries * BERRY_POINTS

    def step(self, buttons: int) -> None:
        """Run one tick. Once there is an outcome, nothing more happens."""
        self.events = []
        if self.outcome:
            return
        self.tick += 1
        self.invincible = buttons >= INVINCIBLE
        layout, player = self.layout, self.player
        if layout.has_beat:
            self._keep_beat()
        if self.crumbling:
            touch.age_crumbling(self)

        player.step(self, buttons)

        x, y, traits = player.x, player.y, self.terrain.traits
        left = self.terrain.columns[x >> TILE_BITS]
        right = self.terrain.columns[(x + player.width - 1) >> TILE_BITS]
        top, bottom = y >> TILE_BITS, (y + player.height - 1) >> TILE_BITS
        if (
            traits[left[top]] | traits[left[bottom]] | traits[right[top]] | traits[right[bottom]]
        ) & TOUCHED:
            touch.touch_cells(self)
        sector = x >> SECTOR_BITS, y >> SECTOR_BITS
        if sector != self.sector:
            self._enter_sector(sector)
        if self.creatures:
            self._step_creatures()
        if self.fronts:
            self._chase()
        if y >= layout.bottom:
            self._perish()
        elif layout.checkpoints and not self.outcome:
            self._pass_checkpoint((x + player.width // 2) >> TILE_BITS, bottom)

    def respawn(self) -> World | None:
        """The world that follows a death, with the clock still running, if a checkpoint is lit."""
        if self.saved is None or self.checkpoint is None:
            return None
        world = self.saved.copy()
        world.saved, world.tick, world.deaths = self.saved, self.tick, self.deaths + 1
        world.events = []
        world.place_player(self.checkpoint)
        world.player.feather, world.player.shell = (
            self.saved.player.feather,
            self.saved.player.shell,
        )
        world.fronts = tuple(chaser.behind(world.player) for chaser in self.layout.chasers)
        return world

    # What pieces and creatures do to the world

    def emit(self, name: str, body: Body) -> None:
        self.events.append(Event(name, body.x + body.width // 2, body.y + body.height // 2))

    def emit_at(self, name: str, cell: Cell) -> None:
        self.events.append(Event(name, cell[0] * TILE + TILE // 2, cell[1] * TILE + TILE // 2))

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
            player.launch(self.tuning.jump_velocity * BOUNCE_LIFT // 100)
            self.emit("hurt", player)
        else:
            self.end("dead")

    def remove(self, creature: Creature) -> None:
        # A new list, since the old one may be in the middle of being stepped.
        self.creatures = [other for other in self.creatures if other is not creature]

    def reshape(self, terrain: Terrain) -> bool:
        """Change what is solid, unless that would bury the bird. Buried creatures go."""
        if self.player.is_in_solid(terrain):
            return False
        self.terrain = terrain
        for creature in self.creatures:
            creature.coast = 0  # the way ahead may have changed
            if creature.is_in_solid(terrain):
                self.remove(creature)
                self.emit("pop", creature)
        return True

    # The parts of a tick

    def _keep_beat(self) -> None:
        beat = self.tick // BEAT_TICKS % len(BEATS)
        if self.terrain.traits is not BEATS[beat] and self.reshape(self.terrain.on_beat(beat)):
            self.emit("switch", self.player)

    def _enter_sector(self, sector: Sector) -> None:
        """Wake the creatures whose homes have come near, and forget those left far behind."""
        self.sector = sector
        across, down = focus = self.layout.focus(sector)
        homes, self.lifts = self.layout.around(focus)
        self.creatures = [
            creature
            for creature in self.creatures
            if abs((creature.x >> SECTOR_BITS) - across) <= self.layout.laws.awake_across + 1
            and abs((creature.y >> SECTOR_BITS) - down) <= self.layout.laws.awake_down + 1
        ]
        if homes is not self.homes:
            seen = {*self.homes, *(creature.home for creature in self.creatures)}
            for home in homes:
                if home not in seen and not self.defeated >> home.number & 1:
                    self.creatures.append(home.kind(home))
            self.homes = homes

    def _step_creatures(self) -> None:
        x, y = self.player.x, self.player.y
        left, right, top, bottom = x - NEAR, x + NEAR, y - NEAR, y + NEAR
        for creature in self.creatures:
            if creature.coast:
                creature.coast -= 1
                creature.x += creature.dx
                if creature.dy:
                    creature.y += creature.dy
            else:
                creature.think(self)
            if left < creature.x < right and top < creature.y < bottom:
                creature.meet(self)

    def _chase(self) -> None:
        fronts = []
        for chaser, front in zip(self.layout.chasers, self.fronts, strict=True):
            front = chaser.advance(front, self.player)
            if chaser.has_caught(front, self.player):
                if self.invincible:
                    front = chaser.behind(self.player)
                else:
                    self.end("dead")
            fronts.append(front)
        self.fronts = tuple(fronts)

    def _perish(self) -> None:
        if self.invincible:
            self.player.y = self.layout.bottom
            self.player.launch(RESCUE_VELOCITY)
            self.emit("rescue", self.player)
        else:
            self.end("dead")

    def _pass_checkpoint(self, column: int, row: int) -> None:
        cell = self.layout.checkpoints.get((column, row))
        if cell and cell != self.checkpoint:
            self.checkpoint, self.saved = cell, None
            self.saved = self.copy()
            self.emit_at("checkpoint", cell)
