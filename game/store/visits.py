"""Clears of levels that the player has not reached, such as a late one in a friend's link.

They are filed apart from a pack's results, so they keep a time and a ghost but open nothing.
"""

from game.levels.packs.catalog import Catalog
from game.levels.reference import Resolved
from game.store.results import Result, Results, best_of


def is_copy_of_shipped(found: Resolved, catalog: Catalog) -> bool:
    """Whether a level outside any pack would share its result with a place on a map."""
    places = (place for pack in catalog.packs.values() for place in pack.levels)
    return any(it.digest == found.digest for place in places for it in (place, *place.earlier))


def best_with_visits(results: Results, found: Resolved) -> Result | None:
    return best_of(results.best(found), results.named(_name(found)))


def add_visit(results: Results, found: Resolved, result: Result) -> None:
    results.merge(_name(found), result)


def _name(found: Resolved) -> str:
    return f"{found.digest}-visit"
