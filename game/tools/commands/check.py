"""`ledgeling check`: a line for each level, in order, then its standings and its traps.

A maker's game is first searched for rules that would break replays.
"""

import multiprocessing
import os
import signal
import time
from argparse import Namespace
from collections.abc import Iterator
from multiprocessing.pool import Pool
from typing import Any, NamedTuple

from game.levels.files.level_file import format_level, parse_level
from game.levels.jobs import finish
from game.levels.packs.campaign import campaign, stored_runs
from game.levels.packs.pack import PackLevel
from game.levels.reference import LevelRef
from game.levels.runs.racers import labels, places
from game.levels.runs.script import HUMAN_HOLD, is_human
from game.levels.solver import traps
from game.sim.level import Level
from game.sim.pieces import BUILT_IN
from game.sim.run import Run, compiled_for, final_world
from game.strings import say
from game.tools.commands import DONE, FAILED
from game.tools.commands.game_file import GameFile, find_game, game_for
from game.tools.commands.pack_folder import PackFolder, load_levels
from game.tools.commands.progress import REDRAW_SECONDS, progress, watch
from game.tools.commands.proof import Proof, cut_at_win, duration, prove, replayed_standings
from game.tools.commands.sources import Loaded, resolve
from game.tools.determinism import find_faults
from game.tools.messages import print_message, printable
from game.tools.omissions import find_omissions
from game.user_code.errors import naming_lines

TRAPS = {
    traps.STUCK: "the player can get there, and no way was found to win or die from there",
    traps.DEADLY_RETURN: "no way was found to survive a return to this checkpoint",
    traps.LOST_RETURN: "no way was found to win after a return to this checkpoint",
}


class Result(NamedTuple):
    proof: Proof
    notes: list[str]  # the standings, then traps


def run(options: Namespace) -> int:
    # All are read first, so that bad input is refused before any long work.
    arguments = options.level or ([options.game] if options.game else [])
    games = [game_for(it, None if it == options.game else options.game) for it in arguments]
    groups = [
        (game, load_levels(argument, game.load() if game else BUILT_IN))
        for argument, game in zip(arguments, games, strict=True)
    ] or [(None, [resolve(it.source, LevelRef(source=it)) for it in campaign().levels])]
    for argument, game in zip(arguments, games, strict=True):
        if game:
            pictures = PackFolder(game.folder).pictures() if find_game(argument) else None
            for omission in find_omissions(game, pictures):
                print_message(omission)
    faults = [
        fault
        for game, levels in groups
        if game
        for fault in find_faults(game, (it.level for it in levels))
    ]
    if faults:  # no proof could be trusted
        print(*map(printable, dict.fromkeys(faults)), sep="\n")
        return FAILED
    tasks = [(loaded, game) for game, levels in groups for loaded in levels]
    status = DONE
    for (loaded, _), (proof, notes) in zip(tasks, _results(tasks), strict=True):
        print(printable(f"{loaded.name}: {proof.verdict}"), *notes, sep="\n  ", flush=True)
        status = status if proof.run else FAILED
    return status


def check(loaded: Loaded, quiet: bool = False) -> Result:
    proof = _check_stored_runs(loaded) or prove(loaded, quiet)
    on_traps = _trap_notes(loaded.level, proof.run, quiet) if proof.run else []
    return Result(proof, _standings(loaded) + on_traps)


def _standings(loaded: Loaded) -> list[str]:
    """A lone run with no name is no race."""
    if len(loaded.race) == 1 and not loaded.race[0].name:
        return []
    racers = replayed_standings(loaded)
    names = labels(racers, say("en", "race.nameless"))
    return [
        printable(f"{place}. {name}: {duration(racer.ticks)}{' (assisted)' * racer.assisted}")
        for place, racer, name in zip(places(racers), racers, names, strict=True)
    ]


def _trap_notes(level: Level, win: Run, quiet: bool) -> list[str]:
    win = cut_at_win(level, Run(win.inputs)) or win  # under the newest rules, if it wins there
    job = traps.search_traps(compiled_for(level, win), win.inputs)
    report = finish(job) if quiet else watch(job, lambda _: "Looking for traps")
    notes = [
        f"possible trap at column {column + 1}, row {row + 1}: {TRAPS[kind]}"
        for kind, (column, row), _, _ in report.traps
    ]
    return notes if report.finished else [*notes, "only part of the level was searched for traps"]


def _check_stored_runs(loaded: Loaded) -> Proof | None:
    """For a shipped level that comes with no run but its own."""
    if loaded.run is None or not isinstance(loaded.source, PackLevel):
        return None
    runs, ticks = stored_runs(loaded.source.source), []
    if loaded.run.inputs != runs.win:
        return None
    for kind, inputs in runs._asdict().items():
        world = final_world(loaded.level, Run(inputs, revision=loaded.run.revision))
        faults = {
            "does not win": world.outcome != "won",
            "dies on the way": world.deaths > 0,
            f"holds buttons for under {HUMAN_HOLD} ticks": not is_human(inputs),
            "misses the berry": kind == "berry" and not world.berries,
        }
        if fault := next((fault for fault, found in faults.items() if found), None):
            return Proof(None, f'failed: the stored "{kind}" run {fault}')
        ticks.append(world.tick)
    win, berry = map(duration, ticks)
    return Proof(loaded.run, f"winnable in {win}, and with the berry in {berry} (stored runs)")


def _pool(workers: int) -> Pool:
    """Workers that ignore Ctrl+C from their start. Leaving the pool ends them.

    They are spawned, as a fork would inherit any handler that keeps them from being ended.
    """
    ignore = signal.SIGINT, signal.SIG_IGN
    usual = signal.signal(*ignore)
    try:
        return multiprocessing.get_context("spawn").Pool(workers, signal.signal, ignore)
    finally:
        signal.signal(signal.SIGINT, usual)


def _check_in_worker(file: str, game: GameFile | None, name: str, *rest: Any) -> Result:
    """The level comes as a file's text, because its registry holds code and cannot be pickled."""
    with naming_lines():
        level = parse_level(file, registry=game.load() if game else BUILT_IN)
        return check(Loaded(name, level, *rest), quiet=True)


def _results(tasks: list[tuple[Loaded, GameFile | None]]) -> Iterator[Result]:
    if len(tasks) == 1:
        yield check(tasks[0][0])
        return
    started = time.monotonic()
    with _pool(min(len(tasks), os.cpu_count() or 1)) as pool:
        jobs = [
            pool.apply_async(_check_in_worker, (format_level(level), game, name, *rest))
            for (name, level, *rest), game in tasks
        ]
        for job in jobs:
            with progress() as show:
                while not job.ready():
                    done = sum(other.ready() for other in jobs)
                    show(
                        f"Checking: {done} of {len(jobs)} done, {time.monotonic() - started:.0f} s"
                    )
                    job.wait(REDRAW_SECONDS)
            yield job.get()
