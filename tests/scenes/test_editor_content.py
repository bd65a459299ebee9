"""Changes to the cells, against the plainest way of making each."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.levels.files.limits import check_draft
from game.levels.files.property_checks import check_agreement
from game.levels.jobs import finish
from game.scenes.editor.model import history
from game.scenes.editor.model.brushes import BACK, BACK_WALL
from game.scenes.editor.model.content import EditableLevel
from game.scenes.editor.model.properties import options_at, values_at
from game.sim.level import Level
from game.store.draft_document import DraftDocument, format_draft, parse_draft
from game.view.draw import Box

PLACES = st.integers(-4, 9)


@st.composite
def levels(draw):
    width = draw(st.integers(1, 8))
    row = st.text(".#*", min_size=width, max_size=width)
    return EditableLevel.of(Level(tuple(draw(st.lists(row, min_size=1, max_size=8)))))


def cells_of(content):
    rows = content.level().rows
    return {(x, y): glyph for y, row in enumerate(rows) for x, glyph in enumerate(row)}


@given(levels(), PLACES, PLACES, st.sampled_from(".#B"))
def test_fill_reaches_exactly_the_joined_cells(content, column, row, glyph):
    cells, seed = cells_of(content), content.nearest((column, row))
    joined = [seed]
    for x, y in joined:
        for near in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if near not in joined and cells.get(near) == cells[seed]:
                joined.append(near)
    filled = finish(content.filling(seed, ord(glyph)))
    assert cells_of(filled) == cells | dict.fromkeys(joined, glyph)


@given(levels(), levels(), PLACES, PLACES)
def test_paste_lays_down_the_drawn_cells_that_fit(content, patch, left, top):
    cells = cells_of(content)
    for (x, y), glyph in cells_of(patch).items():
        if glyph != "." and (left + x, top + y) in cells:
            cells[left + x, top + y] = glyph
    assert cells_of(content.pasted(patch, (left, top), content.area)) == cells


@given(levels(), st.integers(1, 12), st.integers(1, 12), st.booleans(), st.booleans())
def test_resizing_at_any_side_keeps_what_fits(content, width, height, at_left, at_top):
    left, top, cells = (
        (content.width - width) * at_left,
        (content.height - height) * at_top,
        cells_of(content),
    )
    assert cells_of(content.framed(Box(left, top, width, height))) == {
        (x, y): cells.get((left + x, top + y), ".") for x in range(width) for y in range(height)
    }


def test_history_keeps_many_small_steps_but_only_so_many_large_ones():
    def bytes_kept_after(boxes):
        steps = history.History(EditableLevel((b"." * 256,) * 1024))
        for number, box in enumerate(boxes):
            steps.record(steps.content.painted([box], b"#*"[number % 2]))
        columns = {id(cells): len(cells) for content, _ in steps.past for cells in content.columns}
        return len(steps.past), sum(columns.values())

    steps, size = bytes_kept_after([Box(0, 0, 1024, 256)] * 100)
    assert 40 < steps < 100 and size <= history.MOST_BYTES
    assert bytes_kept_after([Box(5, 5, 1, 1)] * 500)[0] == 500


@pytest.mark.parametrize("seed", range(6))
def test_after_any_edits_the_properties_are_sound_and_the_draft_reads_back(seed):
    rng, content = random.Random(seed), EditableLevel((b"." * 6,) * 8)

    def box():
        return Box(rng.randint(-1, 7), rng.randint(-1, 5), rng.randint(1, 4), rng.randint(1, 4))

    brushes = [*b"..--||12Z~XD3", BACK_WALL, ord(".") | BACK]
    for _ in range(400):
        cell, code = content.nearest(box()[:2]), rng.choice(brushes)
        part, chance = content.part_of(box()), rng.random()
        if chance < 0.3:
            content = content.painted([box()], code)
        elif chance < 0.33:
            content = finish(content.filling(cell, code))
        elif chance < 0.36:
            content = content.framed(Box(rng.randint(-2, 2), rng.randint(-2, 2), 8, 6))
        elif chance < 0.55 and part.width:
            under = content.emptied(part) if rng.random() < 0.5 else content
            content = under.pasted(content.copied(part), cell, content.area)
        elif options := options_at(content, cell):
            name = rng.choice([*options])
            value = rng.choice(options[name].numbers or options[name].words)
            content = content.with_value(cell, name, value)
            assert values_at(content, cell)[name] == value
        check_agreement(check_draft(content.level()))
        assert parse_draft(format_draft(DraftDocument(content, 1, 1))).content == content
