"""Sets scenes for the benchmarks. It runs inside the page's Python, or natively by import."""

from game.levels.campaign import stored_runs
from game.scenes.app import App
from game.scenes.play.campaign import play_campaign
from game.scenes.play.outing import Outing
from game.scenes.play.play import Play
from game.sim.creatures import KINDS, Home
from game.sim.level import Level
from game.sim.units import PIXEL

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


def play(rows):
    app.go(Play(Outing(app, Level(tuple(rows)))))


def crowd(places):
    """A map holds one creature to a cell, and a screen has too few cells, so they are put in."""
    creatures = app.scene.showing.world.creatures
    for number, (column, row, nudge, facing) in enumerate(places):
        home = Home(number, KINDS["hedgehog"], column, row)
        creature = home.kind(home)
        creature.x, creature.facing = creature.x + nudge * PIXEL, facing
        creatures.append(creature)


def creature_corners():
    return [(each.x / PIXEL, each.y / PIXEL) for each in app.scene.showing.world.creatures]
