"""A level's own words in the player's language. Only those of a shipped level are translated."""

from functools import cached_property

from game.levels.files.digest import level_digest
from game.sim.level import Level
from game.strings import phrases
from game.ui.context import Context


def keys_by_text(pack: str) -> dict[str, str]:
    """What a shipped pack's signs and characters say in English, with the key of each phrase."""
    prefix = f"pack.{pack}.says."
    return {text: key for key, text in phrases("en").items() if key.startswith(prefix)}


class LevelWords:
    def __init__(self, ctx: Context, level: Level) -> None:
        self._ctx, self._level = ctx, level

    def say(self, text: str) -> str:
        language = self._ctx.settings.language
        key = None if language == "en" else self._keys.get(text)
        return phrases(language).get(key, text) if key else text

    @cached_property
    def _keys(self) -> dict[str, str]:
        digest = level_digest(self._level)
        for pack in self._ctx.catalog.packs.values():
            if any(it.digest == digest for place in pack.levels for it in (place, *place.earlier)):
                return keys_by_text(pack.name)
        return {}
