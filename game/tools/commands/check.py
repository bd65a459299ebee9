"""`ledgeling check`: a line for each level, in the order given."""

import multiprocessing
import os
import signal
import time
from argparse import Namespace
from collections.abc import Iterator
from functools import partial
from multiprocessing.pool import Pool

from game.levels.campaign import NAMES, stored_runs
from game.levels.link import Place
from game.levels.script import HUMAN_HOLD, is_human
from game.sim.run import Run, final_world
from game.tools.commands import DONE, FAILED
from game.tools.commands.progress import REDRAW_SECONDS, progress
from game.tools.commands.proof import Proof, duration, prove
from game.tools.commands.sources import Loaded, load, resolve
from game.tools.messages import printable


def run(options: Namespace) -> int:
    # All are read first, so that bad input is refused before any long work.
    levels = [load(argument) for argument in options.level]
    levels = levels or [resolve(name, Place("play", name)) for name in NAMES]
    status = DONE
    for loaded, proof in zip(levels, _proofs(levels), strict=True):
        print(printable(f"{loaded.name}: {proof.verdict}"), flush=True)
        status = status if proof.run else FAILED
    return status


def check(loaded: Loaded, quiet: bool = False) -> Proof:
    if loaded.source not in NAMES or loaded.run != Run(stored_runs(loaded.source).win):
        return prove(loaded, quiet)
    runs = stored_runs(loaded.source)
    ticks = []
    for kind, inputs in runs._asdict().items():
        world = final_world(loaded.level, Run(inputs))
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


def _proofs(levels: list[Loaded]) -> Iterator[Proof]:
    if len(levels) == 1:
        yield check(levels[0])
        return
    started = time.monotonic()
    with _pool(min(len(levels), os.cpu_count() or 1)) as pool:
        jobs = [pool.apply_async(partial(check, loaded, quiet=True)) for loaded in levels]
        for job in jobs:
            with progress() as show:
                while not job.ready():
                    done = sum(other.ready() for other in jobs)
                    show(
                        f"Checking: {done} of {len(jobs)} done, {time.monotonic() - started:.0f} s"
                    )
                    job.wait(REDRAW_SECONDS)
            yield job.get()
