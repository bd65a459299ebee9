"""The game's words in each language, from assets/strings/<language>/*.json."""

import json
from collections.abc import Callable
from functools import cache, partial

from game.assets import ASSETS

LANGUAGES = ("en", "zh-Hans")


@cache
def phrases(language: str) -> dict[str, str]:
    files = sorted((ASSETS / "strings" / language).glob("*.json"))
    return {key: text for file in files for key, text in json.loads(file.read_bytes()).items()}


def phrase(language: str, key: str) -> str:
    """In English, if the language lacks it."""
    return phrases(language).get(key) or phrases("en")[key]


def say(language: str, key: str, /, **values: object) -> str:
    return phrase(language, key).format(**values)


class InputError(Exception):
    """Bad input, with a cause that can be told in any language. `str()` gives English."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values

    def told_in(self, language: str) -> str:
        return self.told_by(partial(say, language))

    def told_by(self, say: Callable[..., str]) -> str:
        """`say` takes a key and its values."""
        values = {
            name: value.told_by(say) if isinstance(value, InputError) else value
            for name, value in self.values.items()
        }
        return say(self.key, **values)

    def __str__(self) -> str:
        return self.told_in("en")
