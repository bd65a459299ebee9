"""Small text maps to play in."""

from game.levels.runs.script import parse_script
from game.physics.units import PIXEL, TILE
from game.sim.buttons import INVINCIBLE
from game.sim.compiled_level import CompiledLevel
from game.sim.level import Level
from game.sim.properties import Property
from game.sim.world import World


def room(drawing, rules="modern", **tweaks):
    return Level(tuple(drawing.split()), rules=rules, tweaks=tuple(tweaks.items()))


def with_properties(level, glyph, **values):
    """The level with values set on each piece of one kind."""
    added = [Property(*cell, *value) for cell in level.find(glyph) for value in values.items()]
    return level._replace(properties=tuple(sorted((*level.properties, *added))))


def cell_of(body):
    return (body.x + body.width // 2) // TILE, (body.y + body.height // 2) // TILE


def play(start, script, invincible=False):
    """A copy of the world after each tick."""
    world = start if isinstance(start, World) else World(start)
    history = []
    for buttons in parse_script(script):
        world.step(buttons | INVINCIBLE * invincible)
        history.append(world.copy())
        if world.outcome:
            break
    return history


def under(revision, level):
    return World(CompiledLevel(level, revision))


def rise(history):
    """How far the bird got above where it began, in pixels."""
    return (history[0].player.was_y - min(world.player.y for world in history)) / PIXEL


def events(history):
    return [event.type for world in history for event in world.events]


def states(history):
    return [world.player.state.name for world in history]


def everything(thing):
    """All that a world holds, in a form that can be compared."""
    if isinstance(thing, list):
        return [everything(item) for item in thing]
    if isinstance(thing, dict):
        return thing.copy()
    slots = [slot for kind in type(thing).__mro__ for slot in getattr(kind, "__slots__", ())]
    return {slot: everything(getattr(thing, slot)) for slot in slots if slot != "compiled"} or thing
