"""`ledgeling build`."""

from argparse import Namespace

from game.tools import bundle
from game.tools.commands import DONE


def run(options: Namespace) -> int:
    print(bundle.build(options.out, options.runtime, options.share_url))
    print(options.out / bundle.ITCH_ZIP)
    return DONE
