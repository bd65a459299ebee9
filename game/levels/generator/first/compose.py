"""Joins segments into a level. Two of the theme's own segments recur, harder each time."""

from collections.abc import Callable, Iterator
from itertools import cycle

from game.levels.generator.first import climbs, crossings, landmarks, walks
from game.levels.generator.first.builder import EMPTY, HARDEST, HEIGHT, HIGHEST, Builder
from game.levels.generator.first.titles import title
from game.levels.generator.settings import GeneratorSettings
from game.levels.rng import Rng
from game.sim.level import Level

Segment = Callable[[Builder], None]

THEME_SEGMENTS: dict[str, tuple[Segment, ...]] = {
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
DESCENTS: tuple[Segment, ...] = (climbs.terraces, climbs.stepping_down, climbs.stepping_down)
# The least difficulty at which each of the harder segments may appear.
LEAST_DIFFICULTY: dict[Segment, int] = {
    climbs.chimney: 5,
    crossings.hanging_ladders: 3,
    walks.lookout: 2,
}

FEATURED_IN_A_LEVEL = 2
DIFFICULTY_GAINED = 4  # how much harder the end of a level is than its start
PROGRESS_GAINED, PROGRESS_A_PHASE = 13, 7  # a harder level comes to its later phases sooner
CHECKPOINT_EVERY = 44  # columns, at the least
SHORTEST_SEGMENT = 8
LAST_STRETCH = 15  # columns before the key, too few to need a checkpoint
DESCENT_CHANCE = 45  # percent, when the path runs high
TRIES_TO_FIT = 12


def compose(settings: GeneratorSettings, rng: Rng) -> Level:
    builder = Builder(rng, settings.theme, settings.rules)
    landmarks.start(builder)
    end = settings.width - landmarks.ENDING_WIDTH
    last_checkpoint = misfits = 0
    phases = _phases(rng, settings.theme)
    last: Segment | None = None
    while misfits < TRIES_TO_FIT and end - builder.x >= SHORTEST_SEGMENT:
        left, floor = builder.x, builder.floor
        builder.difficulty = min(
            HARDEST, settings.difficulty - 1 + (DIFFICULTY_GAINED + 1) * left // end
        )
        if floor >= HIGHEST - 2 and rng.chance(DESCENT_CHANCE):
            segment = rng.choice(DESCENTS)
        else:
            progress = settings.difficulty + PROGRESS_GAINED * left // end
            segment = next(phases[min(progress // PROGRESS_A_PHASE, len(phases) - 1)])
        if segment is last or builder.difficulty < LEAST_DIFFICULTY.get(segment, 0):
            continue
        if checkpoint := left - last_checkpoint >= CHECKPOINT_EVERY and end - left >= LAST_STRETCH:
            landmarks.checkpoint(builder)
        segment(builder)
        if builder.x > end:
            del builder.columns[left:]
            builder.floor, misfits = floor, misfits + 1
        else:
            last, last_checkpoint = segment, left if checkpoint else last_checkpoint
    crossings.last_leaps(builder, end)
    landmarks.ending(builder)
    if settings.theme == "hollow":
        _roof_over(builder)
    rows = ["".join([column[y] for column in builder.columns]) for y in reversed(range(HEIGHT))]
    return Level(tuple(rows), title(rng, settings.theme), settings.rules, settings.theme)


def _phases(rng: Rng, theme: str) -> list[Iterator[Segment]]:
    """The segments for the opening, the middle and the finale. Later ones have fewer walks."""
    chosen = tuple(rng.shuffled(THEME_SEGMENTS[theme])[:FEATURED_IN_A_LEVEL])
    walk, leap, climb, featured, extra = (
        _shuffled_cycle(rng, segments)
        for segments in (WALKS, CROSSINGS, CLIMBS, chosen, THEME_SEGMENTS[theme])
    )
    phases = (
        [walk, *rng.shuffled((featured, climb)), walk],
        rng.shuffled((featured, leap, climb, walk, extra)),
        [leap, *rng.shuffled((featured, leap, climb, extra))],
    )
    return [map(next, cycle(phase)) for phase in phases]


def _shuffled_cycle(rng: Rng, segments: tuple[Segment, ...]) -> Iterator[Segment]:
    """Each gets a turn before any comes again."""
    while True:
        yield from rng.shuffled(segments)


def _roof_over(builder: Builder) -> None:
    tops = [len("".join(column).rstrip(EMPTY)) for column in builder.columns]
    for x in range(builder.x):
        landmarks.roof(builder, x, tops)
