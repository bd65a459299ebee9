"""`ledgeling tiled`: the starter kit."""

from argparse import Namespace

from game.tools.commands import DONE
from game.tools.tiled.writing import PICTURE, STARTER, TILESET, copy_kit


def run(options: Namespace) -> int:
    options.folder.mkdir(parents=True, exist_ok=True)
    copy_kit(options.folder, STARTER, TILESET, PICTURE)
    print(options.folder / STARTER)
    return DONE
