"""`ledgeling tiled`: the starter kit."""

from argparse import Namespace

from game.tools.commands import DONE
from game.tools.tiled.kit import STARTER, TILESET_FILES, copy_kit


def run(options: Namespace) -> int:
    options.folder.mkdir(parents=True, exist_ok=True)
    copy_kit(options.folder, STARTER, *TILESET_FILES)
    print(options.folder / STARTER)
    return DONE
