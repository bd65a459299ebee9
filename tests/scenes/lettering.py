"""The checks on a screen's text: none of it is cut short, or printed over other text."""

import re
from functools import cache
from itertools import product
from typing import NamedTuple
from unittest.mock import patch

from game.levels.packs.campaign import shipped_catalog
from game.strings import LANGUAGES, phrases
from game.ui.geometry import overlap
from game.ui.labels import Text
from game.view import draw, text
from game.view.atlas import GLYPHS, size
from game.view.draw import Box, DrawList

CHARACTERS = {frame: character for character, frame in GLYPHS.items()}
ARGUMENTS = {draw.RECT: 5, draw.ORIGIN: 2, draw.CLIP: 4, draw.ALPHA: 1, draw.INK: 1}
ARGUMENTS |= {draw.STRETCH: 5, draw.STAMP: 6}
SPACING = 2  # the rows of a letter's cell that the next line may share
NOT_WORDS = r"[\W\d_]+"


class Letter(NamedTuple):
    character: str
    cell: Box
    seen: Box  # the part of it that no other letter may share


def cut_short(console):
    """A player's own title or name may end in "…", since it can be of any length."""
    for widget in console.top.page.widgets:
        if isinstance(widget, Text) and _is_ours(widget.words):
            widest = max(map(text.width, widget._wrapped(widget.box.width)))
            if widest * widget._scale > widget.box.width:
                yield f"{widget.words!r} is cut short in {widget.box}"
    with patch.object(text, "write", wraps=text.write) as write:
        console.top.draw(DrawList())
    for (_, line, *_), options in write.call_args_list:
        limit, width = options.get("limit"), text.width(line, options.get("scale", 1))
        if limit is not None and width > limit and _is_ours(line):
            yield f"{line!r} is cut short at {limit} px"


def overprinted(console):
    """It reads what was drawn, so it also sees the text that is no widget's."""
    picture, printed = DrawList(), {}  # the letter at each pixel
    console.top.draw(picture)
    for letter in _letters_in_sight(picture):
        x, y, width, height = letter.seen
        pixels = list(product(range(x, x + width), range(y, y + height)))
        if under := next(filter(None, map(printed.get, pixels)), None):
            yield f"{letter.character!r} is printed over {under.character!r} at {under.cell}"
        printed.update(dict.fromkeys(pixels, letter))


def _is_ours(words):
    """Whether it is made of nothing but the game's phrases, figures and signs."""
    letters, ends = re.sub(NOT_WORDS, "", words), {0}
    for end in range(1, len(letters) + 1):
        if any(letters[start:end] in _our_phrases() for start in ends):
            ends.add(end)
    return len(letters) in ends


@cache
def _our_phrases():
    levels = shipped_catalog().campaign.levels
    said = [it for language in LANGUAGES for it in phrases(language).values()]
    said += [level.title_in(language) for language in LANGUAGES for level in levels]
    parts = (part for phrase in said for part in re.split(r"\{.*?\}|,", phrase))
    return {re.sub(NOT_WORDS, "", part) for part in parts}


def _letters_in_sight(picture):
    """Without their shadows, and without those that a pane was drawn over."""
    letters, origin, clip = {}, (0, 0), draw.NO_CLIP
    for kind, values in _records(picture):
        if kind == draw.ORIGIN:
            origin = values
        elif kind == draw.CLIP:
            clip = Box(*values)
        elif kind == draw.RECT:
            pane = Box(*values[:4]).moved(*origin).intersection(clip)
            if min(pane.width, pane.height) >= text.LINE - SPACING:
                letters = {key: it for key, it in letters.items() if not overlap(it.seen, pane)}
        elif kind == draw.STRETCH and values[0] in CHARACTERS:
            character, cell = CHARACTERS[values[0]], Box(*values[1:]).moved(*origin)
            scale = cell.height // text.LINE
            letters.pop((character, cell.moved(scale, scale)), None)  # its shadow
            seen = cell._replace(height=cell.height - SPACING * scale).intersection(clip)
            letters[character, cell] = Letter(character, cell, seen)
    return letters.values()


def _records(picture):
    """A plain frame is given as one that is stretched to its own size. Stamps are not entered."""
    words, at = picture.to_array().tolist(), 0
    while at < len(words):
        kind = words[at]
        values = words[at + 1 : at + 1 + ARGUMENTS.get(kind, 2)]
        at += 1 + len(values) + (values[-1] if kind == draw.STAMP else 0)
        if kind in CHARACTERS:
            yield draw.STRETCH, [kind, *values, *size(kind)]
        else:
            yield kind, values
