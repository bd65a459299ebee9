"""Named runs, and their order. Everyone who holds the same runs gets the same standings."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.levels.limits import clean_title
from game.sim.run import MAX_TICKS, Run
from game.strings import InputError

MAX_NAME = 16  # characters
MAX_RACERS = 16
MAX_RACE_TICKS = 2 * MAX_TICKS  # of all its runs together, which bounds the work of replaying
PLAYER_IDS = 1 << 24


class Racer(NamedTuple):
    run: Run
    name: str = ""
    plumage: str = ""
    player: int = 0  # drawn at random with the name, to tell namesakes apart; 0 from a command
    renames: int = 0  # so that a player's newest name wins when one run has had two

    @property
    def identity(self) -> object:
        """A race has one run for each."""
        return self.player or self.name.casefold() or self.run.inputs

    @property
    def assisted(self) -> bool:
        return self.run.assisted or self.run.invincible

    @property
    def ticks(self) -> int:
        """Its time, once a replay has cut the run at its win."""
        return len(self.run.inputs)


def check_name(name: str) -> str:
    """As one plain line, which may be empty."""
    name = clean_title(name)
    if len(name) > MAX_NAME:
        raise InputError("link.long_name", limit=MAX_NAME)
    return name


def rank(racer: Racer) -> tuple[object, ...]:
    """Unassisted runs come first. Every field counts, so no tie depends on the order of arrival."""
    return racer.assisted, racer.ticks, -racer.renames, racer.name, -racer.run.revision, racer


def standings(racers: Iterable[Racer]) -> list[Racer]:
    """Each player's best, of runs that are cut at their wins. Merging races is just this."""
    best: dict[object, Racer] = {}
    for racer in sorted(racers, key=rank):
        best.setdefault(racer.identity, racer)
    return list(best.values())


def labels(racers: Sequence[Racer], nameless: str) -> list[str]:
    """Their names, with numbers for namesakes. Overtaking changes no number."""
    names = [racer.name or nameless for racer in racers]
    ids = [(racer.player, place) for place, racer in enumerate(racers)]
    found = []
    for name, own in zip(names, ids, strict=True):
        earlier = sum(it == name and other < own for it, other in zip(names, ids, strict=True))
        found.append(f"{name} ({earlier + 1})" if earlier else name)
    return found
