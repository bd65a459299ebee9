"""Any level, and any run, for the property tests of the formats."""

from hypothesis import strategies as st

from game.levels.files.limits import (
    MAX_AUTHOR,
    MAX_HEIGHT,
    MAX_TITLE,
    MAX_WIDTH,
    clean_title,
    cleaned,
)
from game.sim.buttons import ALL_BUTTONS
from game.sim.level import GOALS, LESSONS, THEMES, TIMES_OF_DAY, TUNES, Hint, Level
from game.sim.pieces import BUILT_IN
from game.sim.properties import Property
from game.sim.revisions import REVISIONS
from game.sim.run import Run
from game.sim.scenery import SCENERY_BY_GLYPH
from game.sim.tuning import ADDITIONS, DIALS, RULES, overrides

GLYPHS = "".join(glyph for glyph in BUILT_IN.by_glyph if glyph not in "PD")

_tuning = st.fixed_dictionaries(
    {},
    optional={name: st.integers(dial.least, dial.most) for name, dial in DIALS.items()}
    | {name: st.booleans() for name in ADDITIONS},
)
_hints = st.builds(
    Hint, st.integers(0, MAX_WIDTH - 1), st.integers(0, MAX_HEIGHT - 1), st.sampled_from(LESSONS)
)
_titles = st.text(max_size=MAX_TITLE) | st.text("<>&'\"\\ #=]a巢🐦", max_size=MAX_TITLE)


@st.composite
def levels(draw):
    width, height = draw(st.integers(2, 20)), draw(st.integers(1, 8))
    rng = draw(st.randoms(use_true_random=True))
    cells = rng.choices(GLYPHS + "." * draw(st.integers(0, 200)), k=width * height)
    start, end, *doors = rng.sample(range(len(cells)), 4 if len(cells) > 40 else 2)
    for door in doors:
        cells[door] = "D"
    cells[start], cells[end] = "P", "F"
    rules = draw(st.sampled_from(RULES))
    level = Level(
        tuple("".join(cells[at : at + width]) for at in range(0, len(cells), width)),
        clean_title(draw(_titles)),
        rules,
        draw(st.sampled_from(THEMES)),
        overrides(rules, draw(_tuning)),
        tuple(draw(st.lists(_hints, max_size=3))),
    )
    if draw(st.booleans()):
        return level
    words = draw(_titles)
    properties = [
        Property(*cell, name, value)
        for piece, options in ((it.name, it.options) for it in BUILT_IN.placeable if it.options)
        for name, option in options.items()
        for value in [rng.choice(option.numbers or option.words or [words])]
        for cell in level.cells_of(piece)[:2]
        if piece != "moon_block"  # it shares the sun blocks' values
    ]
    back = ["".join(rng.choices(list(SCENERY_BY_GLYPH), k=width)) for _ in range(height)]
    extras = {
        "properties": tuple(properties),
        "goal": rng.choice(GOALS) if level.number_of_gems() else "flag",
        "author": words[:MAX_AUTHOR],
        "back": tuple(back),
        "music": rng.choice(TUNES),
        "time_of_day": rng.choice(TIMES_OF_DAY),
    }
    return cleaned(level._replace(**extras))


@st.composite
def runs(draw):
    holds = draw(st.lists(st.tuples(st.integers(0, ALL_BUTTONS), st.integers(1, 700)), max_size=40))
    inputs = b"".join(bytes([buttons]) * ticks for buttons, ticks in holds)
    return Run(inputs, draw(st.booleans()), draw(st.sampled_from(list(REVISIONS))))
