"""The experiment: a world, the values that it runs on, its past, and the passing of its time."""

from __future__ import annotations

from collections import deque
from typing import TYPE_CHECKING, NamedTuple

from game.scenes.lab.playground import PLAYGROUND
from game.scenes.lab.trials import Findings, investigate
from game.scenes.play.presenter import WorldPresenter
from game.sim.clock import SLACK, Clock
from game.sim.layout import Layout
from game.sim.level import Level
from game.sim.terrain import Sweep
from game.sim.tuning import RULES, Tweaks, departures, preset, tune
from game.sim.units import TICKS_PER_SECOND
from game.sim.world import World
from game.ui.job import Job

if TYPE_CHECKING:
    from game.app import App

REMEMBERED_TICKS = 20 * TICKS_PER_SECOND
CURTAIN_TICKS = {"dead": 28, "won": 70}  # from an outcome to a new bird
REMEMBERED_CORRECTIONS = 3
INQUIRY_SECONDS = 0.0005  # a frame, for measuring jumps


class Correction(NamedTuple):
    tick: int  # the first of the ticks in a row that needed it
    axis: str
    distance: int


class Moment(NamedTuple):
    """A tick as it ended, with what the instruments need of the ticks before it."""

    world: World
    sweeps: tuple[Sweep, ...] = ()
    corrections: tuple[Correction, ...] = ()  # the latest, newest first
    came_from: str = ""  # the state before this one

    def then(self, world: World, sweeps: tuple[Sweep, ...]) -> Moment:
        corrections = self.corrections
        for sweep in sweeps:
            if sweep.hit and not any(_repeats(sweep, old) for old in self.sweeps):
                latest = Correction(world.tick, sweep.axis, sweep.correction)
                corrections = (latest, *corrections)[:REMEMBERED_CORRECTIONS]
        state = self.world.player.state
        came_from = self.came_from if world.player.state is state else state.name
        return Moment(world, sweeps, corrections, came_from)


def _repeats(sweep: Sweep, old: Sweep) -> bool:
    return old.hit and (old.axis, old.correction) == (sweep.axis, sweep.correction)


class Bench:
    def __init__(self, app: App) -> None:
        self.app = app
        self.values = preset(PLAYGROUND.rules)
        self.paused = False
        self.rate = TICKS_PER_SECOND  # frames a second, of the pretend display
        self.pretending = False  # whether the clock hears from that display or from the real one
        self.findings: Findings | None = None  # the latest, until newer ones are ready
        self._inquiry = self._inquire()
        self._outdated = False  # whether something has been chosen since the inquiry began
        self._just_chosen = False
        self._clock = Clock()
        self._frames_owed = 0.0
        self._sweeps: list[Sweep] = []
        self._layout = Layout(PLAYGROUND)
        self._layout.terrain.sweeps = self._sweeps
        self.presenter = WorldPresenter(app, World(self._layout))
        self.history: deque[Moment] = deque(maxlen=REMEMBERED_TICKS)
        self.restart()

    @property
    def now(self) -> Moment:
        return self.history[-1]

    @property
    def blend(self) -> float:
        return 1.0 if self.paused else self._clock.blend

    # Values

    def choose(self, values: dict[str, int]) -> None:
        """They take hold at once, even in mid-air."""
        self.values = self.values | values
        self.presenter.world.tuning = tune(*self.rules())
        self._outdated = self._just_chosen = True

    def choose_rate(self, rate: int) -> None:
        self.rate, self.pretending = rate, True
        self._outdated = self._just_chosen = True

    def rules(self) -> tuple[str, Tweaks]:
        """The rule set that the values are nearest to, and how they differ from it."""
        ways = [(rules, departures(rules, self.values)) for rules in RULES]
        return min(ways, key=lambda way: len(way[1]))

    def level(self) -> Level:
        rules, tweaks = self.rules()
        return PLAYGROUND._replace(title=self.app.say("title.lab"), rules=rules, tweaks=tweaks)

    # Time

    def update(self, seconds: float, steered: bool) -> None:
        self._measure()
        if not self.paused:
            for frame_time in self._frame_times(seconds):
                for _ in range(self._clock.ticks(frame_time)):
                    self._tick(self.app.controls.buttons() if steered else 0)

    def toggle_pause(self) -> None:
        self.paused = not self.paused
        self.app.controls.forget_taps()

    def step(self, steered: bool) -> None:
        self.paused = True
        self._tick(self.app.controls.buttons() if steered else 0)

    def rewind(self) -> None:
        self.paused = True
        if len(self.history) > 1:
            self.history.pop()
            self._resume(self.now.world.copy())

    def restart(self) -> None:
        world = World(self._layout)
        self.history.append(Moment(world.copy()))
        self._resume(world)

    def _resume(self, world: World) -> None:
        world.tuning = tune(*self.rules())
        self._since_outcome = 0
        self.presenter.cut_to(world)

    def _frame_times(self, seconds: float) -> list[float]:
        """The frames that the display, real or pretend, has shown in this time."""
        if not self.pretending:
            return [seconds]
        self._frames_owed += seconds * self.rate
        frames = int(self._frames_owed + SLACK)
        self._frames_owed -= frames
        return [1 / self.rate] * frames

    def _tick(self, buttons: int) -> None:
        world = self.presenter.world
        outcome = world.outcome
        self._sweeps.clear()
        self.presenter.step(buttons)
        if not outcome:
            self.history.append(self.now.then(world.copy(), tuple(self._sweeps)))
        elif self._since_outcome < CURTAIN_TICKS[outcome]:
            self._since_outcome += 1
        else:
            self.restart()

    def _measure(self) -> None:
        """An inquiry is finished even if outdated, so that the charts follow a moving slider."""
        if self._just_chosen:
            self._just_chosen = False  # this frame has the controls to redraw
        elif not self._inquiry.done:
            if self._inquiry.work(INQUIRY_SECONDS):
                self.findings = self._inquiry.result
        elif self._outdated:
            self._inquiry, self._outdated = self._inquire(), False

    def _inquire(self) -> Job[Findings]:
        return Job(investigate(*self.rules(), self.rate))
