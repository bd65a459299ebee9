"""Measures levels as they are made: python -m tests.levels.review FILE... [--only rating,view]

Columns and rows count from 0, as in a level file.
"""

import argparse
import sys
import time
from pathlib import Path

from game.levels.files.level_file import read_level
from game.levels.packs.campaign import StoredRuns, read_runs
from game.levels.rating import FULL, QUICK, rate, safe_run
from game.levels.runs.script import format_script, holds
from game.levels.solver import BROWSER_LIMIT
from game.physics.units import TICKS_PER_SECOND
from game.sim.compiled_level import CompiledLevel
from game.strings import InputError
from tests.levels import measures

MEASURES = ("win", "berry", "rating", "bot", "checkpoints", "view")


def review(path, options):
    """Prints a line for each measure. False if a run is missing or a checkpoint cannot win."""
    compiled, wanted = CompiledLevel(read_level(path.read_bytes())), options.only
    runs_file = path.with_suffix(".runs")
    stored = read_runs(runs_file.read_text("utf-8")) if runs_file.exists() else StoredRuns(b"", b"")
    if "bot" in wanted:
        _show("bot", f"wins {measures.blind_wins(compiled)} of {measures.BOT_TRIES}")
        if wanted == {"bot"}:
            return True

    win, how = measures.find_run(
        compiled, b"" if options.fresh else stored.win, limit=options.limit
    )
    _show("win", f"{_describe(win)} ({how})" if win else f"NONE: {how}")
    if not win:
        return False
    berry, sound = stored.berry, True
    if "berry" in wanted and compiled.level.number_of("berry"):
        kept = b"" if options.fresh else berry
        berry, how = measures.find_run(compiled, kept, True, options.limit)
        if berry:
            detour = measures.berry_detour(StoredRuns(win, berry))
            _show("berry", f"{_describe(berry)} ({how}), a detour of {detour:.1f} s")
        else:
            _show("berry", f"NONE: {how}")
            berry, sound = stored.berry, False
    if options.write:
        runs_file.write_text(f"{format_script(win)}\n{format_script(berry or win)}\n", "utf-8")

    safe = _rating(compiled, win, options) if "rating" in wanted else None
    if "view" in wanted:
        hidden = measures.hidden_landings(compiled, safe or safe_run(compiled, win))
        lines = [f"{it.take_off} to {it.landing} by {it.pixels} px" for it in hidden]
        _show("view", "OUT OF VIEW: " + "; ".join(lines) if lines else "every landing is in view")
    if "checkpoints" in wanted:
        stranded = measures.stranded_checkpoints(compiled, (win, berry), options.limit)
        lines = [f"{cell} {verdict}" for cell, verdict in stranded.items()]
        count = compiled.level.number_of("checkpoint")
        _show("checkpoints", "NO WIN: " + "; ".join(lines) if lines else f"all {count} can win")
        sound = sound and not stranded
    return sound


def _rating(compiled, win, options):
    rated = rate(compiled, win, QUICK if options.quick else FULL)
    _show("rating", f"{rated.deaths} deaths, {rated.seconds} s")
    _show("  sections", "; ".join(f"from {it.start} {it.deaths}" for it in rated.sections))
    if rated.hot_spots:
        _show("  hot spots", "; ".join(f"{it[:2]} {it.deaths}" for it in rated.hot_spots))
    if rated.unplanned:
        places = " ".join(map(str, rated.unplanned))
        _show(
            "  UNPLANNED",
            f"the model took over from the solver, and may rate too high, from {places}",
        )
    _show(
        "  safe run", format_script(rated.safe_run) if options.script else _describe(rated.safe_run)
    )
    return rated.safe_run


def _describe(inputs):
    return f"{len(inputs) / TICKS_PER_SECOND:.1f} s, {len(holds(inputs))} holds"


def _show(name, text):
    print(f"  {name:12} {text}", flush=True)


def _measures(text):
    if unknown := set(text.split(",")) - set(MEASURES):
        raise argparse.ArgumentTypeError(f"{', '.join(unknown)}: choose from {','.join(MEASURES)}")
    return set(text.split(","))


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--only", type=_measures, default=set(MEASURES), help=",".join(MEASURES))
    parser.add_argument("--write", action="store_true", help="store the runs as NAME.runs")
    parser.add_argument("--fresh", action="store_true", help="solve even if a stored run wins")
    parser.add_argument("--quick", action="store_true", help="a rougher rating")
    parser.add_argument("--script", action="store_true", help="print the safe run's buttons")
    parser.add_argument("--limit", type=int, default=BROWSER_LIMIT, help="of the solver's work")
    options, sound = parser.parse_args(arguments), True
    for path in (it for it in options.files if it.name != "pack.toml"):
        began = time.process_time()
        print(path)
        try:
            sound = review(path, options) and sound
        except (InputError, OSError) as error:
            _show("unreadable", error)
            sound = False
        _show("took", f"{time.process_time() - began:.1f} s of processor time")
    return 0 if sound else 1


if __name__ == "__main__":
    sys.exit(main())
