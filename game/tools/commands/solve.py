"""`ledgeling solve`: the solver's own run, even where one is stored, or the fastest it finds."""

from argparse import Namespace

from game.levels.runs.script import format_script
from game.levels.solver.fastest import Progress, improving, wins_cleanly
from game.sim.compiled_level import CompiledLevel
from game.sim.level import Level
from game.sim.run import Run
from game.tools.commands import DONE, FAILED
from game.tools.commands.progress import watch
from game.tools.commands.proof import Proof, cut_at_win, duration, search
from game.tools.commands.sources import load
from game.tools.messages import print_message


def run(options: Namespace) -> int:
    loaded = load(options.level)
    proof = fastest_win(loaded.level, loaded.run) if options.fastest else search(loaded.level)
    print_message(f"{loaded.name}: {proof.verdict}")
    if proof.run is None:
        return FAILED
    print(format_script(proof.run.inputs))
    return DONE


def fastest_win(level: Level, stored: Run | None) -> Proof:
    proof = clean_win(level, stored)
    if proof.run is None:
        return proof
    inputs = watch(improving(level, proof.run.inputs), _describe)
    before, after = duration(len(proof.run.inputs)), duration(len(inputs))
    return Proof(Run(inputs), f"winnable in {after} (fastest found, from {before})")


def clean_win(level: Level, stored: Run | None) -> Proof:
    """The stored run if it wins cleanly under the newest rules, and otherwise the solver's."""
    known = stored and cut_at_win(level, Run(stored.inputs))
    if known and wins_cleanly(CompiledLevel(level), known.inputs):
        return Proof(known, f"winnable in {duration(len(known.inputs))} (stored run)")
    return search(level)


def _describe(step: Progress) -> str:
    return f"Improving: {duration(step.ticks)}, {step.work / step.limit:.0%} of the limit"
