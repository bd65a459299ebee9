"""One attempt at a level. The same level and buttons give the same world on every machine."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from game.physics.grid import ANY_FLOOR, STOPS_LEFTWARD, STOPS_RIGHTWARD, Cell
from game.physics.mover import Body
from game.physics.units import TILE
from game.sim import awake, respawn, touches
from game.sim.burrs import BURR_SIZE, Burr
from game.sim.buttons import INVINCIBLE
from game.sim.compiled_level import SECTOR, CompiledLevel, Sector
from game.sim.creatures.creature import Creature, SpawnPoint
from game.sim.events import Event
from game.sim.interface import ValueT, Variable, unchanging
from game.sim.level import Level
from game.sim.lifts import Lift
from game.sim.piece import Piece
from game.sim.player import Player
from game.sim.properties import CHANNELS
from game.sim.shifting import Timers, run_cell_timers, shift_blocks
from game.sim.states import launch
from game.sim.terrain import Terrain
from game.sim.traits import BUMPED, ROLLS, SHARP, TOUCHED, UNSTEADY
from game.sim.tuning import BOUNCE_LIFT, INVULNERABLE_TICKS, Tuning

GEM_POINTS, STOMP_POINTS, BERRY_POINTS = 100, 200, 2000
NEAR = TILE + TILE // 2  # no creature reaches further than this from its own top left corner
_WIDTH, _HALF_WIDTH, _HEIGHT = Player.width, Player.width // 2, Player.height
_UNSAFE = SHARP | UNSTEADY
# When a cell gains or loses one of these, creatures must look at the way ahead again.
_SHAPES_THE_WAY = ANY_FLOOR | STOPS_LEFTWARD | STOPS_RIGHTWARD | SHARP | ROLLS | BUMPED


class World:
    """The engine uses the fields. Pieces and creatures see only `WorldInterface`."""

    __slots__ = (
        "berries", "burrs", "cell_timers", "channels", "checkpoint", "compiled", "creatures",
        "deaths", "defeated", "events", "fronts", "gems", "invincible", "keys", "last_ground",
        "lifts", "lit", "outcome", "player", "saved", "sector", "spawn_points",
        "spawn_protection_until", "terrain", "tick", "timers", "touching", "variables",
        "waiting_blocks",
    )  # fmt: skip
    # What is awake, round the sector that the bird is in.
    sector: Sector
    creatures: list[Creature]
    spawn_points: tuple[SpawnPoint, ...]
    lifts: tuple[Lift, ...]
    burrs: tuple[Burr, ...]
    # Where the bird last stood on a steady floor, with the channels, timers and fronts of then.
    last_ground: tuple[int, int, int, Timers, tuple[int, ...]]

    def __init__(self, level: Level | CompiledLevel) -> None:
        self.compiled = level if isinstance(level, CompiledLevel) else CompiledLevel(level)
        self.terrain = self.compiled.terrain
        self.tick = 0
        self.invincible = False  # in the last tick
        self.outcome: str | None = None  # "won" or "dead"
        self.events: list[Event] = []  # of the last tick
        self.gems = self.berries = self.keys = self.deaths = 0
        self.defeated = 0  # one bit for each spawn point's number
        self.variables: Mapping[Variable[Any], Any] = {}  # those that are not at their defaults
        self.touching: tuple[str, ...] = ()  # the pieces with `on_touch` that the bird overlaps
        self.cell_timers: tuple[tuple[int, Cell], ...] = ()  # each with the tick that it is due
        self.waiting_blocks: tuple[Cell, ...] = ()  # due to be solid, with a body in the way
        self.channels = 0  # one bit for each that is on
        self.timers: Timers = ()
        self.fronts = tuple(chaser.origin for chaser in self.compiled.chasers)
        self.checkpoint: Cell | None = None
        self.lit: frozenset[Cell] = frozenset()  # that checkpoint, and all before it
        self.saved: World | None = None  # the world as it was at the checkpoint
        self.spawn_protection_until = 0  # the last tick in which creatures do no harm
        self.place_player(self.compiled.start, self.compiled.tuning)

    def step(self, buttons: int) -> None:
        """Run one tick. Once there is an outcome, nothing more happens."""
        self.events = []
        if self.outcome:
            return
        self.tick += 1
        self.invincible = (buttons & INVINCIBLE) != 0
        compiled, player = self.compiled, self.player

        # 1. Tiles that come and go.
        if compiled.shifts or self.channels:
            shift_blocks(self)
        if self.cell_timers:
            run_cell_timers(self)

        # 2. The bird, and the pieces that it then overlaps.
        player.step(self, buttons)
        overlapped = self.terrain.sample_corners(player.x, player.y, _WIDTH, _HEIGHT)
        if overlapped & TOUCHED:
            touches.touch_cells(self)
        else:
            self.touching = ()
        x, y, ground = player.x, player.y, player.ground_flags
        if ground & ANY_FLOOR and not (ground | overlapped) & _UNSAFE:
            self.last_ground = x, y, self.channels, self.timers, self.fronts

        # 3. All else that moves.
        across, down = self.sector
        if x // SECTOR != across or y // SECTOR != down:
            awake.follow_player(self)
        if self.creatures:
            self._step_creatures()
        if self.burrs:
            self._meet_burrs()
        if self.fronts:
            self._chase()

        # 4. The pit, or a checkpoint.
        column = (x + _HALF_WIDTH) // TILE
        if y >= compiled.bottom:
            if self.invincible:
                respawn.rescue(self)
            else:
                self.end("dead")
        elif column in compiled.checkpoint_rows and not self.outcome:
            respawn.pass_checkpoint(self, column, (y + _HEIGHT - 1) // TILE)

    @property
    def tuning(self) -> Tuning:
        return self.player.tuning

    @property
    def score(self) -> int:
        prizes = self.gems * GEM_POINTS + self.berries * BERRY_POINTS
        return prizes + self.defeated.bit_count() * STOMP_POINTS

    def chicks_in_tow(self) -> list[Cell]:
        """The cells where they were found."""
        piece_at = self.terrain.piece_at
        return [cell for cell in self.compiled.lost_chicks if piece_at(cell).name != "lost_chick"]

    def is_goal_open(self) -> bool:
        """Whether the bird has every gem that the level asks for, and every lost chick."""
        lost = self.compiled.lost_chicks
        if lost and len(self.chicks_in_tow()) < len(lost):
            return False
        return self.gems >= self.compiled.gems_needed

    def sound_of(self, event: Event) -> str:
        """The name of the sound that goes with an event, or "" if none does."""
        if event.type == "start_move" and (move := self.tuning.move):
            return move.sound if isinstance(move.sound, str) else move.sound.name
        return "" if event.words else event.type

    def respawn(self) -> World | None:
        """The world that follows a death, with the clock still running, if a checkpoint is lit."""
        return respawn.respawn(self)

    def place_player(self, cell: Cell, tuning: Tuning | None = None) -> None:
        """Put a new bird in a cell that is not solid, and wake the creatures round it afresh."""
        self.player = Player(cell, self.terrain, tuning or self.tuning)
        self.last_ground = self.player.x, self.player.y, self.channels, self.timers, self.fronts
        awake.wake_afresh(self)

    def end(self, outcome: str) -> None:
        """A win stands, even if something hurts in the same tick."""
        if self.outcome not in (outcome, "won"):
            self.outcome = outcome
            self.emit("win" if outcome == "won" else "die", self.player)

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

    def copy(self) -> World:
        """Only the bird and the awake creatures change in place, so all else can be shared.

        A loop over `__slots__` would take four times as long, and the solver makes many.
        A piece's own state is in `variables`, so a new piece adds nothing here.
        """
        twin = object.__new__(World)
        twin.compiled, twin.terrain, twin.variables = self.compiled, self.terrain, self.variables
        twin.tick, twin.outcome, twin.events = self.tick, self.outcome, self.events
        twin.gems, twin.berries, twin.keys = self.gems, self.berries, self.keys
        twin.deaths, twin.defeated, twin.invincible = self.deaths, self.defeated, self.invincible
        twin.cell_timers, twin.waiting_blocks = self.cell_timers, self.waiting_blocks
        twin.checkpoint, twin.saved, twin.lit = self.checkpoint, self.saved, self.lit
        twin.last_ground, twin.touching = self.last_ground, self.touching
        twin.spawn_protection_until = self.spawn_protection_until
        twin.spawn_points, twin.sector = self.spawn_points, self.sector
        twin.lifts, twin.burrs, twin.fronts = self.lifts, self.burrs, self.fronts
        twin.channels, twin.timers = self.channels, self.timers
        twin.player = self.player.copy()
        twin.creatures = [creature.copy() for creature in self.creatures]
        return twin

    # The parts of a tick

    def _step_creatures(self) -> None:
        left, right = self.player.x - NEAR, self.player.x + NEAR
        top, bottom = self.player.y - NEAR, self.player.y + NEAR
        # Kinds alternate in the list, which makes each read of a field slow, so few are repeated.
        for creature in self.creatures:
            if ticks := creature.coast_ticks:
                creature.coast_ticks = ticks - 1
                x = creature.x
                if dx := creature.dx:
                    creature.x = x = x + dx
                if dy := creature.dy:
                    creature.y += dy
            else:
                creature.update(self)
                x = creature.x
            if left < x < right and top < creature.y < bottom:
                touches.meet_creature(self, creature)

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

    # `WorldInterface`, which says what each of these does

    def was_touching(self, piece: Piece) -> bool:
        return piece.name in self.touching

    def option(self, piece: Piece, cell: Cell, name: str) -> Any:
        return self.compiled.level.value(piece.name, name, [cell])

    def get(self, variable: Variable[ValueT]) -> ValueT:
        value: ValueT = self.variables.get(variable, variable.default)
        return value

    def set(self, variable: Variable[ValueT], value: ValueT) -> None:
        unchanging(value)
        others = {it: kept for it, kept in self.variables.items() if it is not variable}
        self.variables = others if value == variable.default else others | {variable: value}

    def set_cell(self, cell: Cell, piece: Piece | str) -> bool:
        name, (column, row) = _name_of(piece), cell
        if name not in self.terrain.registry.by_name:
            raise ValueError(f"The level's registry has no piece named {name!r}.")
        if not (0 <= column < self.terrain.width and 0 <= row < self.terrain.height):
            return False
        terrain = self.terrain.changed([cell], name)
        if (terrain.traits_of(cell) ^ self.terrain.traits_of(cell)) & _SHAPES_THE_WAY:
            return self.reshape(terrain)
        self.terrain = terrain
        return True

    def start_timer(self, cell: Cell, ticks: int) -> None:
        self.cell_timers += ((self.tick + ticks, cell),)

    def switch(self, channel: str, ticks: int = 0) -> None:
        if channel not in CHANNELS:
            raise ValueError(f"{channel!r} is not a channel. Choose from {CHANNELS}.")
        bit = 1 << CHANNELS.index(channel)
        self.timers = tuple(timer for timer in self.timers if timer[0] != bit)
        if ticks:
            self.channels |= bit
            self.timers += ((bit, ticks),)
        else:
            self.channels ^= bit

    def would_hurt(self, x: int, y: int, width: int, height: int) -> bool:
        player, inset = self.player, self.player.tuning.hurt_inset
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
            launch(player, player.tuning.jump_velocity * BOUNCE_LIFT // 100)
            self.emit("hurt", player)
        else:
            self.end("dead")

    def give(self, prize: str, cell: Cell, source: str = "") -> None:
        match prize:
            case "gem":
                self.gems += 1
            case "berry":
                self.berries += 1
            case "key":
                self.keys += 1
            case "feather":
                self.player.gain_feather()
            case "shell":
                self.player.shell = True
            case _:
                raise ValueError(f"{prize!r} is not a gem, berry, key, feather or shell.")
        points = {"gem": GEM_POINTS, "berry": BERRY_POINTS}.get(prize, 0)
        self.emit_at(prize, prize, cell, points=points, source=source)
        if prize == "gem" and self.gems == self.compiled.gems_needed:
            if self.compiled.goal_cells:
                self.emit("all_gems", self.player)
            else:
                self.win()

    def teleport(self, cell: Cell) -> None:
        player, before = self.player, self.player.copy()
        player.stand_in(*cell)
        player.dx, player.dy = before.dx, before.dy
        player.was_x, player.was_y, player.lift = player.x, player.y, None
        if self.compiled.revision.doors_push_back_chasers:
            chasers = zip(self.compiled.chasers, self.fronts, strict=True)
            self.fronts = tuple(it.after_door(front, before, player) for it, front in chasers)

    def win(self) -> None:
        if self.is_goal_open():
            self.end("won")

    def say(self, line: str | Mapping[str, str]) -> None:
        lines = line if isinstance(line, Mapping) else {"en": line}
        if not lines or not all(isinstance(it, str) for it in lines.values()):
            raise TypeError(f"say takes text, or a dict of texts by language, not {line!r}.")
        self.emit("say", self.player, words=tuple(lines.items()))

    def creatures_near(self, body: Player | Creature, reach: int = 0) -> list[Creature]:
        box = body.x - reach, body.y - reach, body.width + 2 * reach, body.height + 2 * reach
        others = (it for it in self.creatures if it is not body and not it.is_thrown)
        return [it for it in others if it.overlaps(*box)]

    def throw(self, kind: type[Creature], dx: int, dy: int = 0) -> Creature:
        piece, player = self.terrain.registry.by_name.get(kind.name), self.player
        if not (piece and piece.creature):
            raise ValueError(f"The level's registry has no creature named {kind.name!r}.")
        number = len(self.compiled.spawn_points)  # that of none of the level's own
        it = piece.creature(SpawnPoint(number, piece.creature, player.x // TILE, player.y // TILE))
        it.x, it.y = player.x + (_WIDTH - it.width) // 2, player.y + (_HEIGHT - it.height) // 2
        it.dx, it.dy, it.facing, it.is_thrown = player.facing * dx, dy, player.facing, True
        self.spawn(it)
        it.wake(self)
        return it

    # These make a new list, since the old one may be in the middle of being stepped.

    def spawn(self, creature: Creature) -> None:
        self.creatures = [*self.creatures, creature]

    def remove(self, creature: Creature) -> None:
        self.creatures = [other for other in self.creatures if other is not creature]

    def defeat(self, creature: Creature) -> None:
        self.defeated |= 1 << creature.spawn_point.number
        self.remove(creature)
        self.emit("stomp", creature, points=STOMP_POINTS)

    def emit(self, type: str, body: Player | Creature, **details: Any) -> None:
        x, y = body.x + body.width // 2, body.y + body.height // 2
        self.events.append(Event(type, body.name, x, y, **details))

    def emit_at(self, type: str, piece: Piece | str, cell: Cell, **details: Any) -> None:
        x, y = cell[0] * TILE + TILE // 2, cell[1] * TILE + TILE // 2
        self.events.append(Event(type, _name_of(piece), x, y, **details))


def _name_of(piece: Piece | str) -> str:
    return piece if isinstance(piece, str) else piece.name
