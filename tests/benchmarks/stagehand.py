"""Sets scenes for the benchmarks. It runs inside the page's Python, or natively by import."""

import gc
import sys
from itertools import filterfalse

from game.app import App
from game.levels.packs.campaign import campaign_level
from game.levels.reference import LevelRef
from game.levels.sources import parse_source
from game.physics.units import PIXEL
from game.scenes import routes
from game.scenes.play import GameMode, PlayScene
from game.sim.creatures.creature import SpawnPoint
from game.sim.level import Level
from game.sim.pieces import BUILT_IN
from game.sim.run import Run, compiled_for, final_world

ctx = None


def attach(app):
    global ctx
    ctx = app.ctx


def attach_to_next_frame():
    frame = App.frame

    def frame_once(self, now):
        App.frame = frame
        attach(self)
        frame(self, now)

    App.frame = frame_once


def steer(inputs):
    """Hold these buttons, tick by tick. The real controls are still read, for their cost."""
    controls, script = ctx.controls, iter(inputs)
    real = type(controls).buttons_for
    controls.buttons_for = lambda world: real(controls, world) | next(script, 0)


def open_level(name):
    ctx.wait.has_drawn = False  # so that it opens all at once, as in a first frame
    ctx.open(routes.Play(LevelRef(source=parse_source(name))))


def play_stored_run(name):
    open_level(name)
    play_solution()


def play_solution():
    """In the level that is open, from its start."""
    mode = ctx.stack.top.mode
    mode.compiled = compiled_for(mode.compiled, mode.solution)
    ctx.go(PlayScene(mode))
    ctx.stack.top.waiting = False  # a run may begin with no button held
    steer(mode.solution.inputs)


def play(rows):
    ctx.go(PlayScene(GameMode(ctx, Level(tuple(rows))), banner=False))


def replay(inputs, times):
    """Only the simulation of the open level. Gives the bird's place and gems at the end."""
    for _ in range(times):
        world = final_world(ctx.stack.top.mode.compiled, Run(inputs))
    assert world.tick == len(inputs)
    return world.player.x, world.gems


def edit(rows_or_name):
    steer([])
    is_name = isinstance(rows_or_name, str)
    ctx.open(routes.Editor(campaign_level(rows_or_name) if is_name else Level(rows_or_name)))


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
    scene = ctx.stack.top
    scene.waiting = False
    ctx.settings.help = False  # the bird stands still, and Phaser's side searches for no way on
    for number, (kind, column, row, nudge, facing, wait, strides) in enumerate(places):
        creature = BUILT_IN.by_name[kind].creature(
            SpawnPoint(number, BUILT_IN.by_name[kind].creature, column, row)
        )
        creature.x, creature.facing = creature.x + nudge * PIXEL, facing
        creature.rest(wait)
        if kind == "snail":
            creature.strides = strides
        scene.world.creatures.append(creature)


def creature_corners():
    return [(each.x / PIXEL, each.y / PIXEL) for each in ctx.stack.top.world.creatures]
