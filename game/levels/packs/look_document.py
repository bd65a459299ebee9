"""A look as JSON data: its colours once, and then a byte for each pixel.

It is not compressed. An exported game reads it before its first frame, and a pack's name is a
hash of it, which must not depend on the version of a compressor.
"""

from binascii import a2b_base64, b2a_base64
from collections.abc import Iterable, Sequence
from itertools import chain
from struct import unpack
from typing import Any

from game.look.look import Look, Picture

CLEAR, OPAQUE = bytes(4), b"\xff"


def palette_of(pictures: Iterable[Picture]) -> list[bytes]:
    """In RGBA: clear, and then each colour in the order that it is first used."""
    return list(dict.fromkeys(chain([CLEAR], *map(_pixels, pictures))))


def to_indices(picture: Picture, palette: Sequence[bytes]) -> bytes:
    places = {colour: place for place, colour in enumerate(palette)}
    return bytes(map(places.__getitem__, _pixels(picture)))


def from_indices(indices: bytes, palette: Sequence[bytes]) -> bytes:
    """The pixels in RGBA. ValueError if an index is past the palette."""
    if max(indices) >= len(palette):
        raise ValueError(max(indices))
    return b"".join(map(palette.__getitem__, indices))


def format_look(look: Look) -> dict[str, Any]:
    palette = palette_of(look.pictures)
    return {
        "colours": [colour[:3].hex() for colour in palette[1:]],
        "pictures": {
            it.name: [it.width, b2a_base64(to_indices(it, palette), newline=False).decode()]
            for it in look.pictures
        },
        "words": dict(look.words),
    }


def parse_look(facts: dict[str, Any]) -> Look:
    """The reverse of `format_look`. What comes from outside also needs `check_look`."""
    palette = [CLEAR, *(bytes.fromhex(colour) + OPAQUE for colour in facts["colours"])]
    if any(len(colour) != len(CLEAR) for colour in palette):
        raise ValueError(facts["colours"])
    pictures = []
    for name, (width, text) in sorted(facts["pictures"].items()):
        indices = a2b_base64(text)
        if type(width) is not int or width < 1 or len(indices) % width:
            raise ValueError(name)
        pictures.append(Picture(name, width, len(indices) // width, from_indices(indices, palette)))
    return Look(tuple(pictures), tuple(sorted(facts["words"].items())))


def _pixels(picture: Picture) -> Iterable[bytes]:
    return unpack("4s" * (len(picture.pixels) // 4), picture.pixels)
