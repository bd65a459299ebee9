"""`ledgeling build`."""

from argparse import Namespace

from game.levels.reference import LevelRef
from game.tools import bundle
from game.tools.commands import DONE
from game.tools.commands.pack_folder import find_pack
from game.tools.messages import CommandError


def run(options: Namespace) -> int:
    pack = None if options.pack is None else find_pack(options.pack)
    if isinstance(pack, LevelRef):
        raise CommandError(
            f"{options.pack:.300} is one level. A pack is a folder with a pack.toml."
        )
    print(bundle.build(options.out, options.runtime, options.share_url, pack))
    print(options.out / bundle.ITCH_ZIP)
    return DONE
