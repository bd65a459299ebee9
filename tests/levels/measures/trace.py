"""A run as lines of text, for steering the bird through a level by an input script."""

from game.levels.runs.script import HUMAN_HOLD, format_script, holds
from game.levels.solver.moves import cell_of
from game.physics.units import TILE, pixels_per_second
from game.sim.world import World

HEADING = "tick  hold      column   row    dx    dy  state     feathers  events"


def trace_lines(level, inputs):
    """A line for the end of each hold, up to a win or a death. Places are the bird's middle."""
    world = World(level)
    player = world.player
    yield HEADING
    for buttons, ticks in holds(inputs):
        began, events = world.tick, []
        while world.tick < began + ticks and not world.outcome:
            world.step(buttons)
            column, row = cell_of(player)
            events += (f"{it.type}@+{world.tick - began}({column},{row})" for it in world.events)
        if ticks < HUMAN_HOLD and world.tick < len(inputs) and not world.outcome:
            events.append(f"SHORTER THAN {HUMAN_HOLD} TICKS")
        x, y = (player.x + player.width / 2) / TILE, (player.y + player.height / 2) / TILE
        yield (
            f"{world.tick:4}  {format_script(inputs[began : world.tick]):9} {x:6.1f} {y:5.1f} "
            f"{pixels_per_second(player.dx):5.0f} {pixels_per_second(player.dy):5.0f}  "
            f"{player.state.name:9} {player.feathers:<8}  {' '.join(events)}"
        )
        if world.outcome:
            break
    yield f"{world.outcome or 'still going'} at {cell_of(player)} after {world.tick} ticks"
