"""A whole level squeezed into a small picture, for the overview and the list of drafts."""

from functools import lru_cache
from itertools import groupby

from game.levels.files.draft import DraftLevel
from game.look.look import Look
from game.scenes.editor.view.looks import GROUND, colour_of, colours_of
from game.sim.pieces import EMPTY
from game.sim.registry import Registry
from game.view.draw import RECT, Stamp

MOST_ACROSS, MOST_DOWN = 64, 16  # samples, so that its cost does not depend on the level


def miniature(content: DraftLevel, look: Look, width: int, height: int) -> Stamp:
    stamp, colours = Stamp(width, height), colours_of(content.theme, look)
    stamp.rect(0, 0, width, height, colours.air)
    samples, words = min(content.width, width, MOST_ACROSS), []
    for sample in range(samples):
        x, right = sample * width // samples, (sample + 1) * width // samples
        cells = content.columns[sample * content.width // samples]
        for y, tall, colour in _bands(cells, height, colours.earth, content.registry):
            words += [RECT, x, y, right - x, tall, colour]
    stamp.extend(words)
    return stamp


@lru_cache(maxsize=4 * MOST_ACROSS)
def _bands(cells: bytes, height: int, earth: int, registry: Registry) -> list[tuple[int, int, int]]:
    """The top, height and colour of each. Samples are taken from the bottom up, as floors lie."""
    sampled = cells[:: -len(cells) // min(height, MOST_DOWN)][::-1]
    bands, end = [], 0
    for code, run in groupby(sampled):
        first, end = end, end + len(list(run))
        if code != EMPTY:
            top, bottom = first * height // len(sampled), end * height // len(sampled)
            colour = earth if code == GROUND else colour_of(registry, code)
            bands.append((top, bottom - top, colour))
    return bands
