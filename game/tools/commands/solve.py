"""`ledgeling solve`: the solver's own run, even where one is stored, or the fastest it finds."""

import re
from argparse import Namespace

from game.levels.runs.script import format_script
from game.levels.solver import WINNABLE, solve
from game.levels.solver.fastest import Progress, improving, wins_cleanly
from game.physics.grid import SOLID
from game.sim.compiled_level import CompiledLevel
from game.sim.level import Level
from game.sim.run import Run, world_from
from game.tools.commands import DONE, FAILED
from game.tools.commands.game_file import registry_of
from game.tools.commands.progress import watch
from game.tools.commands.proof import Proof, cut_at_win, duration, search
from game.tools.commands.sources import load
from game.tools.messages import CommandError, print_message


def run(options: Namespace) -> int:
    loaded = load(options.level, registry_of(options.game))
    if options.start:
        return _solve_from(loaded.level, options.start, options.fastest)
    proof = fastest_win(loaded.level, loaded.run) if options.fastest else search(loaded.level)
    print_message(f"{loaded.name}: {proof.verdict}")
    if proof.run is None:
        return FAILED
    print(format_script(proof.run.inputs))
    return DONE


def _solve_from(level: Level, place: str, fastest: bool) -> int:
    """A rival's run, which begins in the rival's cell."""
    if fastest:
        raise CommandError("--from and --fastest cannot be used together.")
    if not (numbers := re.fullmatch(r"([0-9]{1,4}), ?([0-9]{1,4})", place)):
        raise CommandError(f"--from takes a column and a row, such as 4,11, and not {place!r:.40}.")
    column, row = cell = int(numbers[1]), int(numbers[2])
    compiled = CompiledLevel(level)
    if column >= level.width or row >= level.height or compiled.terrain.traits_of(cell) & SOLID:
        raise CommandError(f"The cell {column},{row} is solid, or outside the map.")
    solution = solve(world_from(compiled, cell))
    if solution.verdict != WINNABLE:
        print_message(f"From {column},{row}: {solution.verdict}")
        return FAILED
    print_message(f"From {column},{row}: winnable in {duration(len(solution.inputs))}")
    print(format_script(solution.inputs))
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
