"""`ledgeling solve`: always the solver's own run, even where one is stored."""

from argparse import Namespace

from game.levels.runs.script import format_script
from game.tools.commands import DONE, FAILED
from game.tools.commands.proof import search
from game.tools.commands.sources import load
from game.tools.messages import print_message


def run(options: Namespace) -> int:
    loaded = load(options.level)
    proof = search(loaded.level)
    print_message(f"{loaded.name}: {proof.verdict}")
    if proof.run is None:
        return FAILED
    print(format_script(proof.run.inputs))
    return DONE
