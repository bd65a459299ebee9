"""`ledgeling build`."""

from argparse import Namespace

from game.levels.packs.limits import check_address
from game.levels.reference import LevelRef
from game.sim.pieces import BUILT_IN
from game.tools import bundle
from game.tools.bundle.browser_limits import check_for_browser
from game.tools.commands import DONE
from game.tools.commands.game_file import find_game
from game.tools.commands.pack_folder import publish_pack
from game.tools.messages import CommandError, print_message


def run(options: Namespace) -> int:
    address, pack, code, registry = options.share_url, None, None, BUILT_IN
    if game := find_game(options.pack or ""):
        sources = game.sources()
        check_for_browser(sources, game.shown_folder)  # before a missing package stops the load
        registry = game.load()
        code = bundle.Code(sources, registry)
    if options.pack is not None:
        pack = publish_pack(options.pack, check_address(address), options.out, registry)
    if isinstance(pack, LevelRef):
        raise CommandError(
            f"{options.pack:.300} is one level. A pack is a folder with a pack.toml."
        )
    if pack and not (address := address or pack.address):
        print_message(
            "Where will the game be? Give --share-url, so that what players share leads to it."
        )
    print(bundle.build(options.out, options.runtime, address, pack, code))
    print(options.out / bundle.ITCH_ZIP)
    return DONE
