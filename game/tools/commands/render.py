"""`ledgeling render`."""

from argparse import Namespace
from pathlib import Path

from game.sim.run import Run
from game.tools.commands import DONE, FAILED
from game.tools.commands.proof import prove
from game.tools.commands.sources import load, read_inputs
from game.tools.messages import CommandError, print_message


def run(options: Namespace) -> int:
    out: Path = options.out
    kind = out.suffix.lower()
    if kind not in (".png", ".gif"):
        raise CommandError(f"{out} must end in .png, for the whole level, or .gif, for a run.")
    if not out.parent.is_dir():
        raise CommandError(f"There is no folder {out.parent} to write {out.name} in.")
    loaded = load(options.level)
    inputs = b"" if options.inputs is None else read_inputs(options.inputs)
    shown = Run(inputs, revision=options.revision)
    if kind == ".gif" and not shown.inputs:
        proof = prove(loaded)
        if proof.run is None:
            print_message(f"{loaded.name}: {proof.verdict}. Give a run to film with --inputs.")
            return FAILED
        shown = proof.run

    from game.tools.render import render_picture, render_run  # slow to import, so after the checks

    if kind == ".gif":
        render_run(loaded.level, shown, out)
    else:
        render_picture(loaded.level, out, shown)
    print(out)
    return DONE
