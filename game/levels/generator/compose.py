"""Strings phrases into a level. Its theme's motifs keep coming back, harder each time."""

from collections.abc import Callable, Generator, Iterator
from itertools import cycle

from game.levels.generator import climbs, crossings, landmarks, walks
from game.levels.generator.rng import Rng
from game.levels.generator.settings import Settings
from game.levels.generator.sketch import EMPTY, HEIGHT, HIGHEST, HOTTEST, Sketch
from game.levels.generator.titles import title
from game.sim.level import Level

Phrase = Callable[[Sketch], None]

MOTIFS: dict[str, tuple[Phrase, ...]] = {
    "meadow": (
        crossings.islands,
        crossings.spring_hops,
        crossings.boughs,
        walks.den,
        crossings.ferry,
    ),
    "hollow": (
        crossings.crumbling_bridge,
        walks.belts,
        walks.spike_beds,
        crossings.hanging_ladders,
    ),
    "frost": (walks.rink, crossings.beats, crossings.pillars, crossings.crumbling_bridge),
    "canopy": (
        crossings.boughs,
        crossings.moths,
        walks.lookout,
        crossings.ferry,
        crossings.spring_hops,
    ),
}
WALKS = (walks.hills, walks.blocks, walks.blocks, walks.den, walks.two_ways, climbs.stairs)
CROSSINGS = (crossings.gaps, crossings.pillars, crossings.islands, walks.spike_beds)
CLIMBS = (climbs.ladder, climbs.spring, climbs.lift, climbs.scaffold, climbs.chimney)
DESCENTS: tuple[Phrase, ...] = (climbs.terraces, climbs.stepping_down, climbs.stepping_down)
# The least heat at which each of the harder phrases may appear.
WARMTH_NEEDED: dict[Phrase, int] = {
    climbs.chimney: 5,
    crossings.hanging_ladders: 3,
    walks.lookout: 2,
}

MOTIFS_IN_A_LEVEL = 2
WARMING = 4  # how much hotter the end of a level is than its start
TENSION_GAINED, TENSION_A_VERSE = 13, 7  # a harder level comes to its later verses sooner
CHECKPOINT_EVERY = 44  # columns, at the least
SHORTEST_PHRASE = 8
LAST_STRETCH = 15  # columns before the key, too few to need a checkpoint
DESCENT_CHANCE = 45  # percent, when the path runs high
TRIES_TO_FIT = 12


def compose(settings: Settings, rng: Rng) -> Generator[None, None, Level]:
    sketch = Sketch(rng, settings.theme, settings.rules)
    landmarks.start(sketch)
    end = settings.width - landmarks.ENDING_WIDTH
    last_checkpoint = misfits = 0
    verses = _verses(rng, settings.theme)
    last: Phrase | None = None
    while misfits < TRIES_TO_FIT and end - sketch.x >= SHORTEST_PHRASE:
        yield
        left, floor = sketch.x, sketch.floor
        sketch.heat = min(HOTTEST, settings.difficulty - 1 + (WARMING + 1) * left // end)
        if floor >= HIGHEST - 2 and rng.chance(DESCENT_CHANCE):
            phrase = rng.pick(DESCENTS)
        else:
            tension = settings.difficulty + TENSION_GAINED * left // end
            phrase = next(verses[min(tension // TENSION_A_VERSE, len(verses) - 1)])
        if phrase is last or sketch.heat < WARMTH_NEEDED.get(phrase, 0):
            continue
        if rests := left - last_checkpoint >= CHECKPOINT_EVERY and end - left >= LAST_STRETCH:
            landmarks.checkpoint(sketch)
        phrase(sketch)
        if sketch.x > end:
            del sketch.columns[left:]
            sketch.floor, misfits = floor, misfits + 1
        else:
            last, last_checkpoint = phrase, left if rests else last_checkpoint
    crossings.last_leaps(sketch, end)
    landmarks.ending(sketch)
    if settings.theme == "hollow":
        yield from _roof_over(sketch)
    rows = []
    for y in reversed(range(HEIGHT)):
        rows.append("".join([column[y] for column in sketch.columns]))
        yield
    return Level(tuple(rows), title(rng, settings.theme), settings.rules, settings.theme)


def _verses(rng: Rng, theme: str) -> list[Iterator[Phrase]]:
    """The phrases for the opening, the middle and the finale, with less rest in each."""
    chosen = tuple(rng.shuffled(MOTIFS[theme])[:MOTIFS_IN_A_LEVEL])
    walk, leap, climb, motif, extra = (
        _dealt(rng, phrases) for phrases in (WALKS, CROSSINGS, CLIMBS, chosen, MOTIFS[theme])
    )
    verses = (
        [walk, *rng.shuffled((motif, climb)), walk],
        rng.shuffled((motif, leap, climb, walk, extra)),
        [leap, *rng.shuffled((motif, leap, climb, extra))],
    )
    return [map(next, cycle(verse)) for verse in verses]


def _dealt(rng: Rng, phrases: tuple[Phrase, ...]) -> Iterator[Phrase]:
    """Like cards, so that each gets a turn."""
    while True:
        yield from rng.shuffled(phrases)


def _roof_over(sketch: Sketch) -> Generator[None, None, None]:
    tops = []
    for column in sketch.columns:
        tops.append(len("".join(column).rstrip(EMPTY)))
        yield
    for x in range(sketch.x):
        landmarks.roof(sketch, x, tops)
        yield
