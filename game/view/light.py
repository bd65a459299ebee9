"""The times of day. Light falls only on scenery, so pieces and creatures stand out from it."""

from functools import cache
from typing import NamedTuple

from game.view.atlas import COLOURS
from game.view.draw import OPAQUE, DrawList


class Light(NamedTuple):
    sky: tuple[str, ...]  # top to bottom
    air: str  # what distance fades to
    haze: float  # how much of `air` is blended into a layer, from 0 to 1
    cave_sky: tuple[str, ...]
    cave_air: str
    tint: str  # of the ground and what grows on it
    strength: int  # of the tint, 0 to 255


LIGHTS = {
    "day": Light(
        ("azure", "sky", "ice", "cream", "cream"), "ice", 0,
        ("pine", "teal", "mint", "cream"), "teal", "cream", 0,
    ),
    "dawn": Light(
        ("blue", "lilac", "pink", "cream", "yellow"), "lilac", 0.2,
        ("night", "plum", "pink", "cream"), "plum", "pink", 26,
    ),
    "dusk": Light(
        ("night", "plum", "wine", "orange", "gold", "yellow"), "dusk", 0.3,
        ("ink", "peat", "wine", "orange"), "peat", "wine", 62,
    ),
    "night": Light(
        ("ink", "night", "navy", "blue"), "night", 0.45,
        ("ink", "ink", "night", "navy"), "ink", "night", 100,
    ),
}  # fmt: skip


def mix(colour: int, other: int, share: float) -> int:
    pairs = zip(colour.to_bytes(3), other.to_bytes(3), strict=True)
    return int.from_bytes(round(own + (theirs - own) * share) for own, theirs in pairs)


@cache
def lit(colour: int, time_of_day: str) -> int:
    """As `include_lit` would show it. Shapes that overlap use this, or they would tint twice."""
    light = LIGHTS.get(time_of_day)
    return mix(colour, COLOURS[light.tint], light.strength / OPAQUE) if light else colour


def include_veiled(picture: DrawList, sprites: DrawList, colour: str, strength: int) -> None:
    """For a stamp, where drawing each sprite twice costs nothing more in a frame."""
    picture.include(sprites)
    if strength and len(sprites):
        picture.ink(COLOURS[colour])
        picture.alpha(strength)
        picture.include(sprites)
        picture.ink()
        picture.alpha()


def include_lit(picture: DrawList, sprites: DrawList, time_of_day: str) -> None:
    if light := LIGHTS.get(time_of_day):
        include_veiled(picture, sprites, light.tint, light.strength)
    else:
        picture.include(sprites)
