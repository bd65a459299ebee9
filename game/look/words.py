"""The game's phrases with a look's nouns in place of ours.

In assets/strings, "look.ours.NOUN" lists our words for a noun, and "look.plain.NOUN" is a word
that suits any hero. A phrase that needs more than other nouns has a "look.instead.KEY".
"look.shared.swoop" is a word for the swoop that a language may also use for a dive.
"""

import re
from functools import cached_property, lru_cache

from game.look.cells import CREATURE_WORDS
from game.look.look import Look
from game.strings import phrase, phrases

OURS = "look.ours."
# These tell a maker what our own nouns are, or use one in another sense.
KEPT = ("making.word.", "link.bad_seed")
KEEP_THEIR_ART = ("goal", *CREATURE_WORDS)  # beside another hero, so they keep our names too


def _forms(word: str) -> tuple[str, str]:
    """The singular and plural. A plural that follows no rule is given, as in "mouse/mice"."""
    one, _, many = (part.strip() for part in word.partition("/"))
    if many or not one.isascii():
        return one or many, many or one
    if re.search("[^aeiou]y$", one):
        return one, f"{one[:-1]}ies"
    return one, one + ("es" if re.search("(s|x|z|ch|sh)$", one) else "s")


class Wording:
    def __init__(self, look: Look, language: str) -> None:
        self._language = language
        drawn, own = {picture.name for picture in look.pictures}, dict(look.words)
        self._has_hero = "hero" in drawn or "hero" in own
        self._renames_swoop = "swoop" in own
        known = phrases(language)
        self._swaps: dict[str, str] = {}
        for noun in (key.removeprefix(OURS) for key in known if key.startswith(OURS)):
            is_changed = noun in drawn or (self._has_hero and noun not in KEEP_THEIR_ART)
            if word := own.get(noun) or (is_changed and known.get(f"look.plain.{noun}")):
                # The result is a template, in which the maker's braces must stay text.
                forms = [it.replace("{", "{{").replace("}", "}}") for it in _forms(word)]
                for ours in known[OURS + noun].split(","):
                    self._swaps |= dict(reversed([*zip(_forms(ours), forms, strict=True)]))

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        """It is slow to compile, and a first frame seldom names any of the nouns."""
        longest_first = "|".join(sorted(self._swaps, key=len, reverse=True))
        return re.compile(rf"{{[^}}]*}}|(?<![a-z])(an? )?({longest_first})(?![a-z])", re.IGNORECASE)

    def template(self, key: str) -> str:
        if self._has_hero and f"look.instead.{key}" in phrases("en"):
            key = f"look.instead.{key}"
        ours = phrase(self._language, key)
        if key.startswith(KEPT):
            return ours
        if self._renames_swoop and "swoop" in phrase("en", key).lower():
            ours = self._with_unshared_swoop(ours)
        if not any(map(ours.lower().__contains__, self._swaps)):
            return ours
        return self._pattern.sub(self._swap, ours)

    def _with_unshared_swoop(self, text: str) -> str:
        """For a phrase about the swoop. If it has the swoop's own word, the other means a dive."""
        unshared = phrase(self._language, f"{OURS}swoop").split(",")
        if any(word in text for word in unshared):
            return text
        return text.replace(phrase(self._language, "look.shared.swoop"), unshared[0])

    def _swap(self, found: re.Match[str]) -> str:
        article, ours = found.groups()
        if not ours:  # a field, such as {wing}
            return found[0]
        word = self._swaps[ours.lower()]
        if ours[0].isupper():
            word = word[:1].upper() + word[1:]
        if article:
            return f"{article[0]}{'n' * word.lower().startswith(tuple('aeio'))} {word}"
        return word


@lru_cache(maxsize=4)
def wording_of(look: Look, language: str) -> Wording:
    return Wording(look, language)
