"""`ledgeling tiled`: the starter kit."""

from argparse import Namespace

from game.tools.commands import DONE
from game.tools.commands.game_file import registry_of
from game.tools.tiled.kit import STARTER, copy_kit
from game.tools.tiled.writing import write_tilesets


def run(options: Namespace) -> int:
    registry = registry_of(options.game)
    options.folder.mkdir(parents=True, exist_ok=True)
    copy_kit(options.folder, STARTER)
    write_tilesets(options.folder, registry)
    print(options.folder / STARTER)
    return DONE
