"""The campaign's difficulty and fairness: python -m tests.benchmarks.campaign [LEVEL...]

Prints a row for each level, and fails if a promise of docs/campaign.md is missed. Those about whole
worlds are checked only when no level is named.
"""

import json
import sys
from itertools import pairwise
from statistics import mean
from typing import NamedTuple

from game.assets import PROJECT
from game.levels.packs.campaign import (
    campaign,
    campaign_level,
    find_level,
    shipped_file,
    stored_win,
)
from game.levels.runs.script import parse_script
from game.levels.solver import BROWSER_LIMIT
from game.physics.units import TICKS_PER_SECOND
from game.sim.compiled_level import CompiledLevel
from tests.levels.measures import model
from tests.levels.measures.bots import rhythm_result
from tests.levels.measures.checkpoints import stranded_checkpoints
from tests.levels.measures.key_piece import LEAST_SLOWING, heading_of, ticks_without
from tests.levels.measures.landings import hidden_on_any_screen
from tests.levels.measures.runs import one_button_failure
from tests.levels.measures.shape import MOST_UNDER_ROOF, roofed_ticks
from tests.levels.measures.taps import Taps, with_taps_only
from tests.levels.newest_runs import newest_runs

MOST_DEATHS = {"first level": 0.05, "first world": 0.85, "path": 1.6}
LEAST_TAPS_FAIL, MOST_TAP_GOLDS = 8, 8
# Guides for the rating, where the quickest known win leads the model along a riskier way.
SAFE_ROUTES = json.loads((PROJECT / "tests" / "data" / "safe-routes.json").read_bytes())
COLUMNS = (
    *("Level", "Key piece", "Without it", "Taps", "Roof"),
    *("Deaths", "Stored run", "Clean run", "With deaths"),
)


class Measured(NamedTuple):
    deaths: float
    taps: Taps
    misses: list[str]


def measure(entry):
    """Prints a level's row."""
    level, runs = campaign_level(entry.source), newest_runs(entry.source)
    compiled, medals = CompiledLevel(level), entry.medal_ticks()
    _, keys = heading_of(shipped_file(entry, ".toml").read_text("utf-8"))
    keyless, wingless = ticks_without(level, keys), ticks_without(level, ["feathers"])
    guide = parse_script(SAFE_ROUTES.get(entry.source, "")) or runs.win
    rated, taps = model.rated(compiled, guide), with_taps_only(level, medals["gold"])
    hidden = hidden_on_any_screen(compiled, rated.safe_run)
    stranded = stranded_checkpoints(compiled, tuple(runs), BROWSER_LIMIT)
    rhythm = "" if entry == campaign().path[0] else rhythm_result(compiled)[0]
    one_button = one_button_failure(compiled, BROWSER_LIMIT)
    print_row(
        f"{entry.name} {entry.title}",
        ", ".join(keys).replace("_", " "),
        f"{keyless / entry.par:.1f} × as long" if keyless else "no win",
        "gold" if taps.earns_gold else "a win" if taps.wins else "no win",
        f"{roof_share([entry]):.0%}",
        f"{rated.deaths:.2f}" + "*" * bool(rated.unplanned),
        *(f"{ticks / TICKS_PER_SECOND:.0f} s" for ticks in (entry.par, len(rated.safe_run))),
        f"{rated.seconds:.0f} s",
    )
    promises = {
        "the key piece matters": not keyless or keyless >= LEAST_SLOWING * entry.par,
        f"every landing is in view, but for {'; '.join(hidden)}": not hidden,
        f"every checkpoint can win, but for {stranded}": not stranded,
        f"no rhythm wins, but for: {rhythm}": not rhythm,
        f"one button wins, but: {one_button}": not one_button,
        "gold takes swooping": not wingless or wingless > medals["gold"],
        "a clean run earns silver": len(rated.safe_run) <= medals["silver"],
        "a run with its deaths earns bronze": rated.seconds * TICKS_PER_SECOND <= medals["bronze"],
    }
    return Measured(rated.deaths, taps, [f"{entry.name}: {it}" for it in missed(promises)])


def roof_share(entries):
    roofed = (roofed_ticks(campaign_level(it.source), stored_win(it.source)) for it in entries)
    return sum(roofed) / sum(it.par for it in entries)


def roof_promises(pack):
    shares = {world: roof_share(world.levels) for world in pack.worlds}
    print("\nUnder a roof:", ", ".join(f"{it:.0%}" for it in shares.values()))
    return {
        f"{world.title} is under a roof for less than {most:.0%} of its time": share < most
        for world, share in shares.items()
        for most in [MOST_UNDER_ROOF[world.theme]]
    }


def tap_promises(taps):
    """Of the main levels."""
    failed, golds = sum(not it.wins for it in taps), sum(it.earns_gold for it in taps)
    print(f"\nTaps alone fail {failed} main levels, and earn gold in {golds}.")
    return {
        f"taps fail at least {LEAST_TAPS_FAIL} main levels": failed >= LEAST_TAPS_FAIL,
        f"taps earn gold in at most {MOST_TAP_GOLDS} main levels": golds <= MOST_TAP_GOLDS,
    }


def curve_promises(pack, deaths):
    means = [mean(deaths[level] for level in world.path) for world in pack.worlds]
    print("\nThe worlds' means:", ", ".join(f"{it:.2f}" for it in means))
    parts = {"first level": pack.path[:1], "first world": pack.worlds[0].levels, "path": pack.path}
    promises = {
        f"deaths are under {most} in the {part}": max(map(deaths.get, parts[part])) < most
        for part, most in MOST_DEATHS.items()
    }
    promises["the means rise"] = all(earlier < later for earlier, later in pairwise(means))
    for world, its_mean in zip(pack.worlds, means, strict=True):
        peak = max(world.path, key=deaths.get)
        promises[f"{world.title} peaks in its last two levels"] = peak in world.path[-2:]
        for extra in (level for level in world.levels if level.opens_at):
            promises[f"{extra.name} is harder than its world's mean"] = deaths[extra] > its_mean
    return promises


def missed(promises):
    return [promise for promise, kept in promises.items() if not kept]


def print_row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def main():
    named = [find_level(name) for name in sys.argv[1:]]
    print_row(*COLUMNS)
    print("|---" * len(COLUMNS) + "|")
    pack = campaign()
    measured = {entry: measure(entry) for entry in named or pack.levels}
    misses = [miss for it in measured.values() for miss in it.misses]
    if not named:
        misses += missed(curve_promises(pack, {it: measured[it].deaths for it in measured}))
        misses += missed(tap_promises([measured[it].taps for it in pack.path]))
        misses += missed(roof_promises(pack))
    if misses:
        sys.exit("\n".join(f"MISSED: {it}" for it in misses))


if __name__ == "__main__":
    main()
