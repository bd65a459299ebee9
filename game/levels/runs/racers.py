"""Named runs, and their order. Everyone who holds the same runs gets the same standings."""

import os
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.levels.files.limits import clean_title
from game.physics.units import TICKS_PER_SECOND
from game.sim.run import MAX_TICKS, Run
from game.strings import InputError

MAX_NAME = 16  # characters
MAX_RACERS = 16
MAX_MINUTES = MAX_TICKS // TICKS_PER_SECOND // 60  # of one run
MAX_RACE_TICKS = 2 * MAX_TICKS  # of all its runs together, which bounds the work of replaying
PLAYER_IDS = RACE_IDS = 1 << 24
NO_RACE_ID = 0  # in the links of releases up to 0.2.0, and in the replies to those
# Python counts these as printable, but they draw nothing: fillers, and selectors of variants.
_BLANKS = "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0]"


class Racer(NamedTuple):
    run: Run
    name: str = ""
    plumage: str = ""
    player: int = 0  # drawn at random with the name, to tell namesakes apart; 0 from a command
    renames: int = 0  # so that a player's newest name wins when one run has had two

    @property
    def identity(self) -> object:
        """Who ran it. A race keeps one run for each identity."""
        return self.player or self.name.casefold() or self.run.inputs

    @property
    def assisted(self) -> bool:
        return self.run.assisted or self.run.invincible

    @property
    def ticks(self) -> int:
        """Its time, once a replay has cut the run at its win."""
        return len(self.run.inputs)


def random_id(ids: int) -> int:
    """A number below `ids`. It is never 0, which stands for no ID."""
    return 1 + int.from_bytes(os.urandom(4)) % (ids - 1)


def new_race_id() -> int:
    return random_id(RACE_IDS)


def share_a_racer(some: Iterable[Racer], others: Iterable[Racer]) -> bool:
    """Two links with no race ID belong to one race if they have the same level and this holds."""
    return not {it.identity for it in some}.isdisjoint(it.identity for it in others)


def check_name(name: str) -> str:
    """The name as one plain line, or an empty string if nothing in it can be seen."""
    name = clean_title(name)
    if len(name) > MAX_NAME:
        raise InputError("link.long_name", limit=MAX_NAME)
    return name if _visible(name) else ""


def _visible(name: str) -> str:
    shown = "".join(filter(str.isprintable, name))
    return (shown if shown.isascii() else re.sub(_BLANKS, "", shown)).strip()


def rank(racer: Racer) -> tuple[object, ...]:
    """Unassisted runs come first. Every field counts, so no tie depends on the order of arrival."""
    return racer.assisted, racer.ticks, -racer.renames, racer.name, -racer.run.revision, racer


def standings(racers: Iterable[Racer]) -> list[Racer]:
    """Each player's best run, the best first. The runs must already be cut at their wins.

    To merge races, pass the racers of them all.
    """
    best: dict[object, Racer] = {}
    for racer in sorted(racers, key=rank):
        best.setdefault(racer.identity, racer)
    return list(best.values())


def places(ranked: Sequence[Racer]) -> list[int]:
    """The place of each racer in some standings, counted from 1. Runs that tie share a place."""
    results = [(racer.assisted, racer.ticks) for racer in ranked]
    return [results.index(result) + 1 for result in results]


def labels(racers: Sequence[Racer], nameless: str) -> list[str]:
    """Their names, with numbers for namesakes. The numbers follow player IDs, not times."""
    names = [racer.name or nameless for racer in racers]
    ids = [(racer.player, place) for place, racer in enumerate(racers)]
    looks, found = list(map(_visible, names)), []
    for name, look, own in zip(names, looks, ids, strict=True):
        earlier = sum(it == look and other < own for it, other in zip(looks, ids, strict=True))
        found.append(f"{name} ({earlier + 1})" if earlier else name)
    return found
