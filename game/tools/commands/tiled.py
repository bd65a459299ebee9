"""`ledgeling tiled`: the starter kit."""

from argparse import Namespace

from game.sim.pieces import BUILT_IN
from game.tools.commands import DONE
from game.tools.tiled.kit import STARTER, copy_kit
from game.tools.tiled.writing import write_tilesets


def run(options: Namespace) -> int:
    options.folder.mkdir(parents=True, exist_ok=True)
    copy_kit(options.folder, STARTER)
    write_tilesets(options.folder, BUILT_IN)
    print(options.folder / STARTER)
    return DONE
