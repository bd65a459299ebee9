"""Endless climbs that are under way, so that each goes on after a reload."""

import re
from typing import NamedTuple

from game.store.documents import Document, Store

KEY = "climbs"
SOURCE = r"(climb|endless)=[0-9]{1,20}"
MOST_CLIMBS = 10  # a friend's link must not end the player's own
FIRST_LIVES, MOST_LIVES = 5, 9


class Climb(NamedTuple):
    """As it would go on: from the start of its stage."""

    stage: int = 1
    lives: int = FIRST_LIVES
    banked: int = 0  # the score from earlier stages
    unbanked: int = 0  # and from an attempt at this one that was interrupted
    assisted: bool = False  # at any time


class Climbs:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> dict[str, Climb]:
        """By source, such as "climb=7". The last was played most recently."""
        return self._store.read(KEY, _parse_climbs) or {}

    def keep(self, source: str, climb: Climb) -> None:
        """One that has no lives left is forgotten."""
        climbs = [it for it in self.all().items() if it[0] != source]
        if climb.lives:
            climbs.append((source, climb))
        document = {"climbs": {name: it._asdict() for name, it in climbs[-MOST_CLIMBS:]}}
        self._store.write(KEY, document, _parse_climbs)


def _parse_climbs(document: Document) -> dict[str, Climb]:
    climbs = {source: Climb(**fields) for source, fields in document["climbs"].items()}
    for source, climb in climbs.items():
        if [*map(type, climb)] != [*map(type, Climb())]:
            raise TypeError(climb)
        in_range = min(climb) >= 0 and climb.stage and 0 < climb.lives <= MOST_LIVES
        if not in_range or not re.fullmatch(SOURCE, source):
            raise ValueError(climb)
    return climbs
