"""Endless climbs that are under way, so that each goes on after a reload."""

from contextlib import suppress
from typing import NamedTuple

from game.levels.sources import Endless, format_source, parse_source
from game.store.documents import Document, Store
from game.strings import InputError

KEY = "climbs"
MOST_CLIMBS = 10  # a friend's link must not end the player's own
FIRST_LIVES, MOST_LIVES = 5, 9


class Climb(NamedTuple):
    """The state from which a climb resumes, at the start of its stage."""

    stage: int = 1
    lives: int = FIRST_LIVES
    banked: int = 0  # the score from earlier stages
    unbanked: int = 0  # and from an attempt at this one that was interrupted
    assisted: bool = False  # at any time


class Climbs:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> dict[Endless, Climb]:
        """The last was played most recently."""
        return self._store.read(KEY, _parse_climbs) or {}

    def keep(self, source: Endless, climb: Climb) -> None:
        """One that has no lives left is forgotten."""
        climbs = [it for it in self.all().items() if it[0] != source]
        if climb.lives:
            climbs.append((source, climb))
        kept = {format_source(source): it._asdict() for source, it in climbs[-MOST_CLIMBS:]}
        self._store.write(KEY, {"climbs": kept}, _parse_climbs)


def _parse_climbs(document: Document) -> dict[Endless, Climb]:
    climbs = {_parse_seeded(text): Climb(**it) for text, it in document["climbs"].items()}
    for climb in climbs.values():
        if [*map(type, climb)] != [*map(type, Climb())]:
            raise TypeError(climb)
        in_range = min(climb) >= 0 and climb.stage and 0 < climb.lives <= MOST_LIVES
        if not in_range:
            raise ValueError(climb)
    return climbs


def _parse_seeded(text: str) -> Endless:
    with suppress(InputError):
        if isinstance(source := parse_source(text), Endless) and source.seed is not None:
            return source
    raise ValueError(text)
