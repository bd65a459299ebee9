"""Reads the corpus: one folder for each release, holding what that release wrote."""

import json
from itertools import zip_longest
from pathlib import Path

from game.levels.links.link import parse_address
from game.levels.reference import resolve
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


def open_link(link):
    """The level and the run, as the game would open them."""
    resolved = resolve(parse_address(link))
    return resolved.level, resolved.ref.run


def first_difference(level, run, recorded):
    """The ticks within which a replay first leaves its recorded checksums, or None."""
    pairs = zip_longest(checksums(level, run), recorded.split())
    for second, (now, then) in enumerate(pairs):
        if now != then:
            return f"ticks {second * TICKS_PER_CHECKSUM + 1} to {(second + 1) * TICKS_PER_CHECKSUM}"
    return None
