"""`ledgeling trace`: lengths in pixels, and speeds in pixels a second."""

import json
from argparse import Namespace

from game.levels.sources import Daily, Endless
from game.physics.units import PIXEL, pixels_per_second
from game.sim.run import replay
from game.tools.commands import DONE
from game.tools.commands.game_file import registry_of
from game.tools.commands.proof import search
from game.tools.commands.sources import identify, read_inputs, resolve
from game.tools.messages import CommandError


def run(options: Namespace) -> int:
    found = identify(options.level, registry_of(options.game))
    loaded = resolve(options.level, found)
    traced = loaded.run
    if options.inputs is not None:
        traced = read_inputs(options.inputs, options.revision).run()
    elif traced is None and isinstance(found.source, Daily | Endless):
        traced = search(loaded.level).run
    if traced is None:
        raise CommandError(
            f'{loaded.name} has no stored run. Give one, as in --inputs "R*30 RJ*10".'
        )
    for world in replay(loaded.level, traced):
        bird = world.player
        line = {
            "tick": world.tick,
            "x": bird.x / PIXEL,
            "y": bird.y / PIXEL,
            "dx": pixels_per_second(bird.dx),
            "dy": pixels_per_second(bird.dy),
            "state": bird.state.name,
            "outcome": world.outcome,
        }
        print(json.dumps(line))
        if world.outcome:
            break
    return DONE
