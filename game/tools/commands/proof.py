"""Winning runs: replaying one that is claimed, and searching for one that is not."""

from typing import NamedTuple

from game.levels.runs.racers import Racer, standings
from game.levels.runs.runs_file import Script
from game.physics.units import TICKS_PER_SECOND
from game.sim.level import Level
from game.sim.revisions import NEWEST, REVISIONS
from game.sim.run import Run, final_world, with_invincible
from game.tools.commands.sources import Loaded
from game.tools.messages import print_message

NO_RUN_YET = Run(bytes(1))  # stands in for a win, in the pack of a game that is being made


class Proof(NamedTuple):
    run: Run | None  # that wins
    verdict: str


def duration(ticks: int) -> str:
    return f"{ticks / TICKS_PER_SECOND:.2f} s"


def cut_at_win(level: Level, run: Run) -> Run | None:
    world = final_world(level, run)
    return run._replace(inputs=run.inputs[: world.tick]) if world.outcome == "won" else None


def winning_run(loaded: Loaded, script: Script) -> Run | None:
    """Cut at its win. A script that names no revision gets the newest under which it wins."""
    for revision in [script.revision] if script.revision else sorted(REVISIONS, reverse=True):
        if run := cut_at_win(loaded.level, Run(script.inputs, revision=revision)):
            if not script.revision and revision != NEWEST:
                print_message(f"{loaded.name}: the script wins only up to revision {revision}.")
            return run
    return None


def replayed_standings(loaded: Loaded) -> list[Racer]:
    """A run that does not win is left out, with a word if it has a name."""
    winners = []
    for racer in loaded.race:
        if run := cut_at_win(loaded.level, racer.run):
            winners.append(racer._replace(run=run))
        elif racer.name:
            print_message(f"{racer.name}'s run does not win, so it is left out.")
    return standings(winners)


def prove(loaded: Loaded, quiet: bool = False) -> Proof:
    """By the stored run if it wins fairly, and by the solver if not."""
    if loaded.run:
        unassisted = loaded.run._replace(inputs=with_invincible(loaded.run.inputs, False))
        if loaded.revision_unknown:
            run = winning_run(loaded, Script(unassisted.inputs))
        else:
            run = cut_at_win(loaded.level, unassisted)
        if run:
            return Proof(run, f"winnable in {duration(len(run.inputs))} (stored run)")
        cause = (
            "wins only when invincible" if cut_at_win(loaded.level, loaded.run) else "does not win"
        )
        print_message(f"{loaded.name}: its run {cause}, so the solver looks for one.")
    return search(loaded.level, quiet)


def search(level: Level, quiet: bool = False) -> Proof:
    from game.levels import solver
    from game.tools.commands.progress import watch

    def describe(step: solver.Progress) -> str:
        reach = f"column {step.furthest[0] + 1} of {level.width}"
        return f"Solving: {reach}, {step.work / step.limit:.0%} of the limit"

    solution = solver.solve(level) if quiet else watch(solver.search(level), describe)
    if solution.verdict == solver.WINNABLE:
        return Proof(Run(solution.inputs), f"winnable in {duration(len(solution.inputs))} (solver)")
    verdict = {
        solver.NO_WAY: "no way, as walls, locks or gates shut the goal off",
        solver.NOT_FOUND: "no win found, though there may be one",
        solver.GAVE_UP: "gave up at the limit",
    }[solution.verdict]
    column, row = solution.furthest
    reach = f"column {column + 1} of {level.width}, row {max(row, 0) + 1} of {level.height}"
    return Proof(None, f"{verdict}; the player gets as far as {reach}")
