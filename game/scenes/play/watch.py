"""Watching a run, with pause, speed and seek."""

from __future__ import annotations

from collections.abc import Generator
from typing import TYPE_CHECKING

from game.scenes.play.mode import GameMode
from game.scenes.play.presenter import WorldPresenter
from game.sim.clock import Clock
from game.sim.layout import Layout
from game.sim.run import Run, replay
from game.sim.units import TICKS_PER_SECOND
from game.sim.world import World
from game.ui import style
from game.ui.dialogs import MenuScene, Waiting, tell
from game.ui.items import Button, Slider
from game.ui.job import BACKGROUND, Job
from game.ui.menu import Menu, grid
from game.view.draw import HEIGHT, WIDTH, Box, DrawList

if TYPE_CHECKING:
    from game.app import App

SPEEDS = (1.0, 2.0, 4.0, 0.25, 0.5)
BAR = Box(0, HEIGHT - 21, WIDTH, 21)
SEEK_WIDTH = 176
MOST_MARKS = 120  # each is a copy of every awake creature, so a long run has them further apart


def show_me(mode: GameMode) -> None:
    """Watch a winning run, finding one first if none is known."""
    app = mode.app

    def search() -> None:
        from game.levels import solver

        def found(solution: solver.Solution) -> None:
            if solution.verdict == solver.WINNABLE:
                mode.solution = Run(solution.inputs)
                show_me(mode)
            else:
                no_way = solution.verdict == solver.NO_WAY
                tell(app, "pause.show_me", app.say("watch.no_way" if no_way else "watch.gave_up"))

        job = Job(solver.search(mode.layout, limit=solver.BROWSER_LIMIT))
        app.push(Waiting(app, "watch.searching", job, found))

    if mode.solution:
        app.push(Watch(app, mode.layout, mode.solution))
    else:
        app.with_extras(search)


class _Timeline(Slider):
    LABEL, FIGURE = 0, 44

    def value(self, app: App) -> str:
        return style.clock_time(self.read())

    def caption(self, app: App) -> str:
        return ""


class Watch(MenuScene):
    name = "watch"

    def __init__(self, app: App, layout: Layout, run: Run) -> None:
        super().__init__(app)
        self._run = run
        self._stride = TICKS_PER_SECOND * (1 + len(run.inputs) // (MOST_MARKS * TICKS_PER_SECOND))
        self._marks = [World(layout)]  # a world each stride, to seek from
        self._marking = Job(self._mark(layout))
        self.presenter = WorldPresenter(app, self._marks[0].copy())
        self._clock, self._speed, self._playing = Clock(), 0, True
        stops = range(0, len(run.inputs) + self._stride, self._stride)
        timeline = _Timeline("watch.position", stops, lambda: self.presenter.world.tick, self.seek)
        buttons = [
            Button(lambda: app.say("watch.pause" if self._rolling else "watch.play"), self._toggle),
            Button(lambda: f"×{SPEEDS[self._speed]:g}", self._change_speed),
            Button("app.back", app.pop),
        ]
        grid(buttons, 2, BAR.y + 2, WIDTH - SEEK_WIDTH - 6, across=len(buttons))
        grid([timeline], WIDTH - SEEK_WIDTH - 2, BAR.y + 2, SEEK_WIDTH)
        self.menu = Menu(app, [*buttons, timeline])

    def introduction(self) -> str:
        return self.app.say("results.watch")

    def act(self, action: str) -> None:
        if action in ("up", "down"):  # the timeline keeps left and right for itself
            self.menu.act("next")
        else:
            super().act(action)

    def seek(self, tick: int) -> None:
        wanted = round(tick / self._stride)
        mark = self._marks[min(wanted, len(self._marks) - 1)]
        # Past the marks made so far, the last of them may lie behind what is showing.
        if wanted < len(self._marks) or mark.tick > self.presenter.world.tick:
            self.presenter.cut_to(mark.copy())

    def update(self, seconds: float) -> None:
        self._marking.work(BACKGROUND)
        for _ in range(self._clock.ticks(seconds, SPEEDS[self._speed] * self._playing)):
            world = self.presenter.world
            if world.outcome == "dead" and (respawned := world.respawn()):
                self.presenter.cut_to(respawned)
            if world.tick < len(self._run.inputs):
                self.presenter.step(self._run.inputs[world.tick])
            elif world.outcome:
                self.presenter.step(0)

    def draw(self, picture: DrawList) -> None:
        self.presenter.view.draw(
            picture, self.presenter.world, self._clock.blend if self._playing else 1
        )
        style.smoke(picture, BAR)
        self.menu.draw(picture)

    def report(self) -> dict[str, object]:
        return self.presenter.report() | super().report()

    @property
    def _rolling(self) -> bool:
        return self._playing and self.presenter.world.outcome != "won"

    def _toggle(self) -> None:
        self._playing = not self._rolling
        if self.presenter.world.outcome == "won":
            self.seek(0)

    def _change_speed(self) -> None:
        self._speed = (self._speed + 1) % len(SPEEDS)

    def _mark(self, layout: Layout) -> Generator[None, None, None]:
        world = self._marks[0]
        for world in replay(layout, self._run):
            if world.tick % self._stride == 0:
                self._marks.append(world.copy())
            yield
        self._marks.append(world.copy())
