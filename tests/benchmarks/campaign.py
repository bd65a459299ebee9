"""The campaign's difficulty and fairness: python -m tests.benchmarks.campaign [LEVEL...]

Prints the table of docs/campaign.md, and fails if a promise there is missed. Those about whole
worlds are checked only when no level is named.
"""

import sys
from itertools import pairwise
from statistics import mean

from game.levels.packs.campaign import (
    campaign,
    campaign_level,
    find_level,
    shipped_file,
)
from game.levels.rating import rate
from game.physics.units import TICKS_PER_SECOND
from game.sim.compiled_level import CompiledLevel
from tests.levels import measures
from tests.levels.newest_runs import newest_runs

MOST_DEATHS = {"first level": 0.5, "first world": 2, "path": 10}
LEAST_SLOWING = 1.25  # without the key piece
COLUMNS = ("Level", "Key piece", "Without it", "Deaths", "Stored run", "Clean run", "With deaths")


def measure(entry):
    """Prints a level's row. Gives its rated deaths, and the promises that it misses."""
    level, runs = campaign_level(entry.source), newest_runs(entry.source)
    compiled, medals = CompiledLevel(level), entry.medal_ticks()
    _, keys = measures.heading_of(shipped_file(entry, ".toml").read_text("utf-8"))
    keyless = measures.ticks_without(level, keys)
    wingless = keyless if keys == ["feathers"] else measures.ticks_without(level, ["feathers"])
    rated = rate(compiled, runs.win)
    hidden = measures.hidden_landings(compiled, rated.safe_run)
    stranded = measures.stranded_checkpoints(compiled, runs)
    print_row(
        f"{entry.name} {entry.title}",
        ", ".join(keys).replace("_", " "),
        f"{keyless / entry.par:.1f} × as long" if keyless else "no win",
        f"{rated.deaths:.2f}" + "*" * bool(rated.unplanned),
        *(f"{ticks / TICKS_PER_SECOND:.0f} s" for ticks in (entry.par, len(rated.safe_run))),
        f"{rated.seconds:.0f} s",
    )
    promises = {
        "the key piece matters": not keyless or keyless >= LEAST_SLOWING * entry.par,
        f"every landing is in view, but for {hidden}": not hidden,
        f"every checkpoint can win, but for {stranded}": not stranded,
        "gold takes swooping": not wingless or wingless > medals["gold"],
        "a clean run earns silver": len(rated.safe_run) <= medals["silver"],
        "a run with its deaths earns bronze": rated.seconds * TICKS_PER_SECOND <= medals["bronze"],
    }
    return rated.deaths, [f"{entry.name}: {it}" for it in missed(promises)]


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
    deaths, misses = {}, []
    for entry in named or campaign().levels:
        deaths[entry], its_misses = measure(entry)
        misses += its_misses
    if not named:
        misses += missed(curve_promises(campaign(), deaths))
    if misses:
        sys.exit("\n".join(f"MISSED: {it}" for it in misses))


if __name__ == "__main__":
    main()
