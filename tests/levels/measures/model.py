"""The model player's route and rating, kept from one review to the next."""

from game.levels import rating
from tests.levels.measures.cache import cached


def rated(level, guide, effort=rating.FULL):
    deaths, seconds, hot_spots, sections, *rest = _rating(level, guide, effort)
    hot_spots = tuple(rating.HotSpot(*it) for it in hot_spots)
    sections = tuple(rating.SectionOdds(*it) for it in sections)
    return rating.Rating(deaths, seconds, hot_spots, sections, *rest)


@cached
def _rating(level, guide, effort):
    deaths, seconds, hot_spots, sections, *rest = rating.rate(level, guide, effort)
    return deaths, seconds, [*map(tuple, hot_spots)], [*map(tuple, sections)], *rest
