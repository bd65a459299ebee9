"""Telling drafts, or packs, of one title apart."""

from itertools import count

from game.levels.files.limits import MAX_TITLE

NUMBER_DIGITS = 3  # a longer number at the end of a title, such as a year, is part of it


def numbered_title(title: str, taken: set[str]) -> str:
    """The title, with a number if it is taken."""
    if not title or title not in taken:
        return title
    stem, _, last = title.rpartition(" ")
    if not (stem and last.isdecimal() and len(last) <= NUMBER_DIGITS):  # "Cave 3" follows "Cave 2"
        stem, last = title, "1"
    suffixes = (f" {number}" for number in count(int(last) + 1))
    numbered = (stem[: MAX_TITLE - len(it)].rstrip() + it for it in suffixes)
    return next(each for each in numbered if each not in taken)
