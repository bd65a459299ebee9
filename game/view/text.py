"""Text in the pixel font: measuring, wrapping and drawing. Sizes are in pixels."""

from collections.abc import Iterator
from functools import lru_cache

from game.view.atlas import FRAMES, GLYPHS
from game.view.draw import INK, NO_INK, STRETCH, Box, DrawList, Label

LINE = 12
ELLIPSIS = "…"
CACHED_LINES = 512  # several screens of text

_ADVANCES = {character: FRAMES[frame][3] for character, frame in GLYPHS.items()}
# From here on, characters are square and a line may break between any two.
_FIRST_WIDE = "\u2e80"
_NARROW_GUESS = 7  # the advance of a letter that only the host's font has
_CLOSERS = "，。、：；！？）》」』”’…,.:;!?)%"  # never start a line
_OPENERS = "（《「『“‘("  # never end one
_SHARE_LEFT_OF_ANCHOR = {"left": 0, "center": 1, "right": 2}  # in halves


def width(text: str, scale: int = 1) -> int:
    return _width(text) * scale


def wrap(text: str, width: int) -> list[str]:
    """Lines no wider than `width`. A word that fits no line is split."""
    return list(_wrapped(text, width))


def write(
    picture: DrawList,
    text: str,
    x: int,
    y: int,
    colour: int,
    align: str = "left",
    shadow: int | None = None,
    scale: int = 1,
    limit: int | None = None,
) -> None:
    """Draws one line with its top at `y`, cut to `limit`. It leaves no ink set."""
    picture.include(_laid_out(text, x, y, colour, align, shadow, scale, limit))


def _advance(character: str) -> int:
    return _ADVANCES.get(character) or (LINE if character >= _FIRST_WIDE else _NARROW_GUESS)


@lru_cache(CACHED_LINES)
def _width(text: str) -> int:
    return sum(map(_advance, text))


def _fitting(text: str, room: int) -> int:
    """How many characters from the start of `text` fit in `room`."""
    for count, character in enumerate(text):
        room -= _advance(character)
        if room < 0:
            return count
    return len(text)


def _may_break(before: str, after: str) -> bool:
    if " " in (before, after):
        return True
    return max(before, after) >= _FIRST_WIDE and before not in _OPENERS and after not in _CLOSERS


def _lines(paragraph: str, room: int) -> Iterator[str]:
    while (most := max(1, _fitting(paragraph, room))) < len(paragraph):
        breaks = (at for at in range(most, 0, -1) if _may_break(paragraph[at - 1], paragraph[at]))
        end = next(breaks, most)
        yield paragraph[:end].rstrip(" ")
        paragraph = paragraph[end:].lstrip(" ")
    yield paragraph


@lru_cache(CACHED_LINES)
def _wrapped(text: str, room: int) -> tuple[str, ...]:
    return tuple(line for part in text.split("\n") for line in _lines(part.rstrip(" "), room))


def _cut(text: str, room: int) -> str:
    if _fitting(text, room) == len(text):
        return text
    room -= _width(ELLIPSIS)
    return text[: _fitting(text, room)].rstrip(" ") + ELLIPSIS if room >= 0 else ""


@lru_cache(CACHED_LINES)
def _laid_out(
    text: str,
    x: int,
    y: int,
    colour: int,
    align: str,
    shadow: int | None,
    scale: int,
    limit: int | None,
) -> DrawList:
    line = DrawList()
    if limit is not None:
        text = _cut(text, limit // scale)
    span = width(text, scale)
    in_font = all(character in GLYPHS for character in text)
    if not in_font:
        # The host's font is of unknown width, so it gets all the room there is.
        span = span * 2 if limit is None else limit
    x -= span * _SHARE_LEFT_OF_ANCHOR[align] // 2
    if not in_font:
        line.label(Label(text, Box(x, y, span, LINE * scale), colour, align))
        return line
    words = [] if shadow is None else [INK, shadow, *_glyphs(text, x + scale, y + scale, scale)]
    line.extend([*words, INK, colour, *_glyphs(text, x, y, scale), INK, NO_INK])
    return line


def _glyphs(text: str, x: int, y: int, scale: int) -> list[int]:
    words: list[int] = []
    for character in text:
        frame, advance = GLYPHS[character], _ADVANCES[character] * scale
        if character != " ":
            words += (frame, x, y) if scale == 1 else (STRETCH, frame, x, y, advance, LINE * scale)
        x += advance
    return words
