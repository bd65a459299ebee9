"""The lab's world, with its tuning, rewind history and clock."""

from __future__ import annotations

from collections import deque
from typing import NamedTuple

from game.physics.clock import SLACK, Clock
from game.physics.units import TICKS_PER_SECOND, TILE
from game.scenes.lab.measurements import Measurements, measure
from game.scenes.lab.playground import playground_for
from game.scenes.lab.values import Values, load_values, save_values
from game.sim.awake import wake_afresh
from game.sim.compiled_level import CompiledLevel
from game.sim.level import Level
from game.sim.probe import Sweep, probed_step
from game.sim.terrain import CLOSED_SKY_ROWS
from game.sim.tuning import tune
from game.sim.world import World
from game.ui.context import Context
from game.ui.job import BACKGROUND
from game.view.presenter import WorldPresenter

HISTORY_TICKS = 20 * TICKS_PER_SECOND
RESTART_DELAY_TICKS = {"dead": 28, "won": 70}
LOGGED_CORRECTIONS = 3


class Correction(NamedTuple):
    tick: int  # the first of the ticks in a row that needed it
    axis: str
    distance: int


class Snapshot(NamedTuple):
    """A tick as it ended, with what the pages need of the ticks before it."""

    world: World
    sweeps: tuple[Sweep, ...] = ()
    corrections: tuple[Correction, ...] = ()  # the latest, newest first
    came_from: str = ""  # the state before this one

    def followed_by(self, world: World, sweeps: tuple[Sweep, ...]) -> Snapshot:
        corrections = self.corrections
        for sweep in sweeps:
            if sweep.hit and not any(_repeats(sweep, old) for old in self.sweeps):
                latest = Correction(world.tick, sweep.axis, sweep.correction)
                corrections = (latest, *corrections)[:LOGGED_CORRECTIONS]
        state = self.world.player.state
        came_from = self.came_from if world.player.state is state else state.name
        return Snapshot(world, sweeps, corrections, came_from)


def _repeats(sweep: Sweep, old: Sweep) -> bool:
    return old.hit and (old.axis, old.correction) == (sweep.axis, sweep.correction)


class LabSession:
    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.values = load_values(ctx.store)
        self.paused = False
        self.steered = True  # False while the keys work the panel
        self.rate = TICKS_PER_SECOND  # frames a second, of the simulated display
        self.uses_rate = False  # whether the clock is fed by that display, or by the real one
        self.measurements: Measurements | None = None  # the latest, until newer ones are ready
        self._start_measuring()
        self._clock = Clock()
        self._frames_owed = 0.0
        self._compiled = CompiledLevel(playground_for(*self.values))
        self.presenter = WorldPresenter(
            World(self._compiled), ctx.settings, ctx.host.audio.play_sound, ctx.host.audio.play_wind
        )
        self.presenter.shows_aim = True
        self.history: deque[Snapshot] = deque(maxlen=HISTORY_TICKS)
        self.restart()

    @property
    def now(self) -> Snapshot:
        return self.history[-1]

    @property
    def blend(self) -> float:
        return 1.0 if self.paused else self._clock.blend

    @property
    def is_measuring(self) -> bool:
        return not self._job.done or self._measured != (self.values, self.rate)

    # Values

    def change(self, name: str, value: int) -> None:
        self.use(self.values.changed({name: value}))

    def use(self, values: Values) -> None:
        """They take hold at once, even in mid-air."""
        self.values, level = values, playground_for(*values)
        if level == self._compiled.level:
            self._retune(self.presenter.world)
        else:
            self._compiled = CompiledLevel(level)
            self._resume(self.presenter.world.copy())
        save_values(self.ctx.store, values)

    def replace(self, values: Values) -> None:
        """All at once, with a way back if that loses what the player has tuned."""
        ctx, old = self.ctx, self.values
        self.use(values)
        if old.tweaks and old != values:
            ctx.toast(ctx.say("lab.replaced"), ctx.say("app.undo"), lambda: self.use(old))

    def choose_rate(self, rate: int) -> None:
        self.rate, self.uses_rate = rate, True

    def level(self) -> Level:
        title = self.ctx.say("title.lab")
        return self._compiled.level._replace(title=title, tweaks=self.values.tweaks)

    # Time

    def update(self, seconds: float) -> None:
        self._measure()
        if not self.paused:
            for frame_time in self._frame_times(seconds):
                for _ in range(self._clock.ticks(frame_time)):
                    self._tick()

    def toggle_pause(self) -> None:
        self.paused = not self.paused
        self.ctx.controls.forget_taps()

    def step(self) -> None:
        self.paused = True
        self._tick()

    def rewind(self) -> None:
        self.paused = True
        if len(self.history) > 1:
            self.history.pop()
            self._resume(self.now.world.copy())

    def restart(self) -> None:
        world = World(self._compiled)
        self._resume(world)
        self.history.append(Snapshot(world.copy()))

    def _resume(self, world: World) -> None:
        if world.compiled is not self._compiled:
            self._move_to_new_level(world)
        self._retune(world)
        self._ticks_since_outcome = 0
        self.presenter.cut_to(world)

    def _move_to_new_level(self, world: World) -> None:
        """The bird keeps its place over the ground, however much sky is added or taken away."""
        compiled, player = self._compiled, world.player
        lower = compiled.bottom - world.compiled.bottom
        world.compiled, world.terrain = compiled, compiled.terrain
        player.y, player.was_y = player.y + lower, player.was_y + lower
        if lower:
            player.lift = None  # it lands on the new level's own in the next tick
        if compiled.tuning.closed_top and player.y < -CLOSED_SKY_ROWS * TILE:  # above the roof
            world.place_player(compiled.start)
        wake_afresh(world)

    def _retune(self, world: World) -> None:
        player = world.player
        player.tuning = tune(*self.values)
        self.ctx.controls.adapt_to(world.tuning)
        if player.max_feathers != world.tuning.feathers:
            player.max_feathers = player.feathers = world.tuning.feathers

    def _frame_times(self, seconds: float) -> list[float]:
        """The frames that the display, real or simulated, has shown in this time."""
        if not self.uses_rate:
            return [seconds]
        self._frames_owed += seconds * self.rate
        frames = int(self._frames_owed + SLACK)
        self._frames_owed -= frames
        return [1 / self.rate] * frames

    def _tick(self) -> None:
        world = self.presenter.world
        buttons = self.ctx.controls.buttons_for(world) if self.steered else 0
        outcome = world.outcome
        if not outcome:
            # The history's copy takes the same tick under the probe, so the world in view is
            # stepped exactly as in play.
            copy = world.copy()
            self.history.append(self.now.followed_by(copy, probed_step(copy, buttons)))
        self.presenter.step(buttons)
        if outcome:
            self._ticks_since_outcome += 1
            if self._ticks_since_outcome > RESTART_DELAY_TICKS[outcome]:
                self.restart()

    def _measure(self) -> None:
        """A job is finished even if it is outdated, so that the charts follow a moving slider."""
        if not self._job.done:
            if self._job.work(BACKGROUND):
                self.measurements = self._job.result
        elif self.is_measuring:
            self._start_measuring()

    def _start_measuring(self) -> None:
        self._measured = self.values, self.rate
        self._job = self.ctx.jobs.start(measure(self.values, self.rate))
