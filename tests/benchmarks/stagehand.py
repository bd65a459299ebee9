"""Sets scenes for the benchmarks. It runs inside the page's Python, or natively by import."""

import gc
import sys
from itertools import filterfalse

from game.app import App
from game.levels.campaign import stored_runs
from game.scenes.opening import open_editor
from game.scenes.play.campaign import play_campaign
from game.scenes.play.mode import GameMode
from game.scenes.play.play import Play
from game.sim.clock import Clock
from game.sim.creatures import KINDS, Home
from game.sim.level import Level
from game.sim.run import Run, final_world
from game.sim.units import PIXEL, TICKS_PER_SECOND

app = None


def attach(running):
    global app
    app = running


def attach_to_next_frame():
    frame = App.frame

    def frame_once(self, now):
        App.frame = frame
        attach(self)
        frame(self, now)

    App.frame = frame_once


def steer(inputs):
    """Hold these buttons, tick by tick. The real controls are still read, for their cost."""
    controls, script = app.controls, iter(inputs)
    controls.buttons = lambda: type(controls).buttons(controls) | next(script, 0)


def play_stored_run(name):
    play_campaign(app, name)
    steer(stored_runs(name).win)


def play_solution():
    steer(app.scene.mode.solution.inputs)


def play(rows):
    app.go(Play(GameMode(app, Level(tuple(rows)))))


def replay(mode, inputs, times):
    """Only the simulation. Gives the bird's place and gems at the end."""
    for _ in range(times):
        world = final_world(mode.layout, Run(inputs))
    assert world.tick == len(inputs)
    return world.player.x, world.gems


def edit(rows):
    steer([])
    open_editor(app, Level(tuple(rows)))


class Speedometer:
    """Gives the game's own clock the time that the game hears of, and counts its ticks."""

    def __init__(self):
        frame = app.frame

        def count(now):
            before = app.seconds
            frame(now)
            self._frames.append((now, self._clock.ticks(app.seconds - before)))

        app.frame = count
        self.start()

    def start(self):
        self._clock, self._frames = Clock(), []

    def read(self):
        """The share of full speed since the start, and frames a second."""
        (began, _), *frames = self._frames
        seconds = frames[-1][0] - began
        return sum(ticks for _, ticks in frames) / seconds / TICKS_PER_SECOND, len(frames) / seconds


def live_objects():
    """Their number and bytes, which Pyodide does not count.

    A shared string or number counts once for each holder: a set of those seen would itself grow
    the WebAssembly memory.
    """
    gc.unfreeze()
    gc.collect()
    number = size = 0
    for holder in gc.get_objects():
        for each in (holder, *filterfalse(gc.is_tracked, gc.get_referents(holder))):
            number, size = number + 1, size + sys.getsizeof(each)
    return number, size


def crowd(places):
    """A map holds one creature to a cell, and a screen has too few cells, so they are put in."""
    creatures = app.scene.presenter.world.creatures
    for number, (column, row, nudge, facing) in enumerate(places):
        home = Home(number, KINDS["hedgehog"], column, row)
        creature = home.kind(home)
        creature.x, creature.facing = creature.x + nudge * PIXEL, facing
        creatures.append(creature)


def creature_corners():
    return [(each.x / PIXEL, each.y / PIXEL) for each in app.scene.presenter.world.creatures]
