"""Reads the corpus: one folder for each release, holding what that release wrote."""

import json
from functools import cache
from itertools import zip_longest
from pathlib import Path

from game.levels.links.link import parse_address
from game.levels.reference import resolve
from game.sim.pieces import BUILT_IN
from game.user_code.loader import load_game
from tests.corpus.checksums import TICKS_PER_CHECKSUM, checksums

CORPUS = Path(__file__).parent
VERSION_1 = CORPUS / "version-1"


def read_lines(pattern):
    """The records in every JSON Lines file that matches, each with its release's folder name."""
    return [
        json.loads(line) | {"release": path.relative_to(CORPUS).parts[0]}
        for path in sorted(CORPUS.glob(pattern))
        for line in path.read_text("utf-8").splitlines()
    ]


def recorded_runs(release="version-*"):
    return read_lines(f"{release}/runs/*.jsonl")


def own_game_runs():
    """Those that need the code in their release's folder `game`."""
    return [run | {"game": run["release"]} for run in read_lines("version-*/game/runs.jsonl")]


@cache
def own_game(release):
    """The registry that the maker's code gives."""
    files = (CORPUS / release / "game" / name for name in ("main.py", "moves.py"))
    return load_game({path.name: path.read_bytes() for path in files})


def open_link(link, game=None):
    """The level and the run, as Ledgeling would open them, or else that release's own game."""
    resolved = resolve(parse_address(link, own_game(game) if game else BUILT_IN))
    return resolved.level, resolved.ref.run


def first_difference(level, run, recorded):
    """The ticks within which a replay first leaves its recorded checksums, or None."""
    pairs = zip_longest(checksums(level, run), recorded.split())
    for second, (now, then) in enumerate(pairs):
        if now != then:
            return f"ticks {second * TICKS_PER_CHECKSUM + 1} to {(second + 1) * TICKS_PER_CHECKSUM}"
    return None
