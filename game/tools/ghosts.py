"""`python -m game.tools.ghosts [LEVEL...]` makes the ghosts of campaign levels, by default all.

It prints a row for each level. docs/campaign.md says what the ghosts promise.
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from game.levels.jobs import finish
from game.levels.medals import MedalTicks, medal_for
from game.levels.packs.campaign import campaign, campaign_level, find_level, stored_win
from game.levels.packs.ghosts import ACE, RANKS, format_ghosts, ghost_file, ghosts_of
from game.levels.packs.pack import PackLevel
from game.levels.rating import safe_run
from game.levels.runs.script import parse_script
from game.levels.solver.fastest import CALM, fastest, wins_cleanly
from game.levels.solver.pacing import LONGEST_PAUSE, slowed, tidied
from game.sim.compiled_level import CompiledLevel
from game.sim.run import Run
from game.strings import InputError
from game.tools.commands.proof import duration
from game.tools.commands.solve import clean_win

WIDTH = 3
# The effort that a gem is worth, where a jump is 14: a hop on the way, or a stop and a step back.
ON_THE_WAY, WORTH_A_STOP = 20, 50
CALM_LIMIT = 1_500_000  # units of work
NEAR = 92  # percent of a medal's limit
LONGER_PAUSE = 60  # ticks


class Wins(NamedTuple):
    """Of one level, from the safest to the quickest."""

    safe: bytes
    plain: bytes  # the stored run or the solver's
    ace: bytes


def medal_ghost(compiled: CompiledLevel, wins: Wins, limits: MedalTicks, medal: str) -> bytes:
    """By the safest route that pauses can bring near the limit, or else the one that is nearest."""
    most, found = limits[medal], []
    gem_worth = ON_THE_WAY if medal == "gold" else WORTH_A_STOP
    for route in _routes(compiled, wins, most, gem_worth):
        if len(route) <= most and (ghost := _earning(compiled, route, limits, medal)):
            # No quicker route could come nearer to bronze's limit than the safest does.
            if len(ghost) >= most * NEAR // 100 or medal == "bronze":
                return ghost
            found.append(ghost)
    if not found:
        raise ValueError(f"no run was found that earns {medal}")
    return max(found, key=len)


def _routes(
    compiled: CompiledLevel, wins: Wins, most_ticks: int, gem_worth: int
) -> Iterator[bytes]:
    """The safest first. The later ones take their beginning or their end from a quicker run."""

    def tidy(win: bytes, *others: bytes, gem_worth: int = 0) -> bytes:
        return finish(tidied(compiled, win, most_ticks, gem_worth, WIDTH, others))

    def mixed_with(quicker: bytes) -> Iterator[bytes]:
        yield tidy(route, quicker)
        yield tidy(quicker, route)
        yield tidy(quicker)

    yield (route := tidy(wins.safe, gem_worth=gem_worth))
    yield (route := tidy(route))
    yield from mixed_with(wins.plain)
    yield from mixed_with(fastest(compiled, route, CALM_LIMIT, CALM))
    yield from mixed_with(wins.ace)


def _earning(compiled: CompiledLevel, route: bytes, limits: MedalTicks, medal: str) -> bytes | None:
    """Pauses go past their usual length only as far as it takes to miss the better medal."""
    for longest in count(LONGEST_PAUSE, LONGER_PAUSE):
        slower = finish(slowed(compiled, route, limits[medal], WIDTH, longest))
        if medal_for(limits, len(slower)) == medal:
            return slower
        if slower == route:
            break
        route = slower
    return None


def make_ghosts(entry: PackLevel, keeps_ace: bool = False, route: bytes = b"") -> dict[str, Run]:
    level, limits = campaign_level(entry.source), entry.medal_ticks()
    compiled = CompiledLevel(level)
    plain, verdict = clean_win(level, stored_win(entry.source))
    if plain is None:
        raise ValueError(verdict)
    kept = ghosts_of(entry)[ACE].inputs if keeps_ace and ghosts_of(entry) else b""
    ace = kept if wins_cleanly(compiled, kept) else fastest(compiled, plain.inputs)
    if route and not wins_cleanly(compiled, route):
        raise ValueError("--route must win with no death, at human input rates")
    wins = Wins(route or safe_run(compiled, plain.inputs) or plain.inputs, plain.inputs, ace)
    medals = {medal: Run(medal_ghost(compiled, wins, limits, medal)) for medal in limits}
    return medals | {ACE: Run(ace)}


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m game.tools.ghosts", description=__doc__)
    parser.add_argument("levels", nargs="*", metavar="LEVEL", help="a name such as 1-2")
    parser.add_argument("--keep-ace", action="store_true", help="if the stored one still wins")
    parser.add_argument("--route", default="", metavar="SCRIPT", help="for the slower ghosts")
    options = parser.parse_args(arguments)
    try:
        route = parse_script(options.route)
        entries = [find_level(name) for name in options.levels] or campaign().levels
    except InputError as error:
        parser.error(str(error))
    for entry in entries:
        if entry not in campaign().levels:
            parser.error(f"{entry.source} is not on the campaign's map")
    for entry in entries:
        try:
            ghosts = make_ghosts(entry, options.keep_ace, route)
        except ValueError as error:
            sys.exit(f"{entry.name}: {error}")
        ghost_file(entry).parent.mkdir(parents=True, exist_ok=True)
        ghost_file(entry).write_text(format_ghosts(ghosts), "utf-8", newline="\n")
        times = (f"{rank} {duration(len(ghosts[rank].inputs))}" for rank in RANKS)
        print(f"{entry.name}:", ", ".join(times), flush=True)


if __name__ == "__main__":
    main()
