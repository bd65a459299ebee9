"""Reads the files in assets/sound/."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from game.assets import ASSETS
from game.tools.sound.notation import SourceError
from game.tools.sound.synth import Voice

SOURCES = ASSETS / "sound"


@contextmanager
def reading(place: str) -> Iterator[None]:
    """Say where a fault lies. Missing and unknown fields surface as Python's own errors."""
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
