"""Small levels, and ways through them, for the tests of play."""

from game.hosts.host import Key
from game.levels.jobs import finish
from game.levels.reference import LevelRef, resolve
from game.levels.runs.racers import Racer
from game.levels.runs.script import parse_script
from game.scenes import routes
from game.sim.run import Run, compiled_for
from tests.rooms import room
from tests.scenes.console import Console

FLAT = room(" ".join(["." * 30 + "F", *["." * 31] * 5, ".P" + "." * 29, "#" * 31]))
PIT = room(".........F .P.C...... ######..##")
SHORT = room(".P...F ######")


def playing(level, run=None, **options):
    """Before its first tick."""
    console = Console(**options)
    console.ctx.open(routes.Play(LevelRef(level, run=run)))
    console.wait_for("play")
    return console


def best(console, level):
    return console.ctx.results.best(resolve(LevelRef(level)))


def walk_to_results(console):
    console.send(Key("ArrowRight", True))
    console.wait_for("results")
    console.host.queue.append(Key("ArrowRight", False))
    console.frames()


def share(console, name="Ann", button=""):
    """From the results. Gives the whole text that is copied."""
    is_in_a_race = console.say("race.reply") in console.names
    console.choose(button or ("race.reply" if is_in_a_race else "results.challenge"))
    if console.scene == "ask":
        console.enter_text(name)
    console.wait_for("share")
    console.choose("share.copy")
    return console.host.sharing.clipboard


def traced(console):
    """Once every run of the race has been replayed."""
    console.wait_for("play")
    while not console.top.mode.race.done:
        console.frames()
    console.frames()
    return console


def racer(name, wait=0, player=0, script="R*400", **more):
    """A run that stands still for a while, and then holds right."""
    return Racer(Run(bytes(wait) + parse_script(script), **more), name, "bluebird", player)


def start_run(console, run=None):
    """Go back to the first tick, under the revision of a run, or of the level's stored one."""
    scene = console.top
    finish(scene.mode.recall_solution())
    run = run or scene.mode.solution
    scene.mode.compiled = compiled_for(scene.mode.compiled, run)
    scene._restart()
    return run


def win(console, run=None):
    console.play(start_run(console, run).inputs)
    console.wait_for("results")
