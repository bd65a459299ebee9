"""Reads the files in assets/sound/."""

import hashlib
import json
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from game.assets import ASSETS
from game.sim.notes import SourceError
from game.tools.sound.synth import Voice

SOURCES = ASSETS / "sound"
CODE = Path(__file__).parent  # of the synthesiser and the encoder


@contextmanager
def reading(place: str) -> Iterator[None]:
    """Name `place` in any error. A missing or unknown field arrives as KeyError or TypeError."""
    try:
        yield
    except KeyError as error:
        raise SourceError(f"{place}: {error} is not defined") from error
    except (SourceError, TypeError, tomllib.TOMLDecodeError) as error:
        raise SourceError(f"{place}: {error}") from error


@cache
def table(name: str) -> dict[str, Any]:
    with reading(f"{name}.toml"):
        return tomllib.loads((SOURCES / f"{name}.toml").read_text("utf-8-sig"))


def voice(name: str) -> Voice:
    return Voice(**table("voices")[name])


def tune_names() -> list[str]:
    return sorted(file.stem for file in (SOURCES / "tunes").glob("*.toml"))


def digests() -> dict[str, str]:
    """For each built file, a digest of its source and of the drums and voices that it names."""
    effects = {f"sound/{name}": effect for name, effect in table("effects").items()}
    tunes = {f"music/{name}": table(f"tunes/{name}") for name in tune_names()}
    return {path: _digest(source) for path, source in (effects | tunes).items()}


def code_digest() -> str:
    """A digest of this package's code. When it changes, every sound is rendered again."""
    return _hash("".join(file.read_text("utf-8") for file in sorted(CODE.glob("*.py"))))


def _digest(source: dict[str, Any]) -> str:
    text = json.dumps(source)
    for file in "drums", "voices":
        words = set(re.findall(r"\w+", text))
        text += json.dumps({name: entry for name, entry in table(file).items() if name in words})
    return _hash(text)


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
