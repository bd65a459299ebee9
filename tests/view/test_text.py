import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.tools.snapshot import snapshot
from game.view.draw import DrawList
from game.view.text import LINE, width, wrap, write

RED, BLUE = 0xFF0000, 0x0000FF


def written(text, *arguments, **options):
    picture = DrawList()
    write(picture, text, *arguments, **options)
    return picture


def inked(picture, channel="R"):
    return snapshot(picture).getchannel(channel).getbbox()


@pytest.mark.parametrize("scale", [1, 2])
@pytest.mark.parametrize(("align", "share"), [("left", 0), ("center", 0.5), ("right", 1)])
def test_capitals_are_seven_pixels_high_and_hang_from_the_anchor(align, share, scale):
    span = width("HH", scale)
    left = 100 - span * share
    box = inked(written("HH", 100, 20, RED, align, scale=scale))
    assert box == (left, 20 + 2 * scale, left + span - scale, 20 + 9 * scale)


def test_a_shadow_lies_below_and_to_the_right():
    picture = written("H", 10, 10, RED, shadow=BLUE)
    assert inked(picture, "B") == tuple(edge + 1 for edge in inked(picture))


def test_a_line_past_its_limit_ends_in_an_ellipsis():
    limit = width("Long…")
    assert (
        written("Long title", 0, 0, RED, limit=limit).to_array()
        == written("Long…", 0, 0, RED).to_array()
    )
    assert (
        written("Long", 0, 0, RED, limit=width("Long")).to_array()
        == written("Long", 0, 0, RED).to_array()
    )
    assert inked(written("Long", 0, 0, RED, limit=2)) is None


def test_a_line_that_the_font_lacks_is_left_to_the_host():
    picture = DrawList()
    picture.origin(30, 5)
    before = len(picture)
    write(picture, "Привет", 100, 20, RED, "right", limit=60)
    assert [label[:4] for label in picture.labels] == [("Привет", (70, 25, 60, LINE), RED, "right")]
    assert len(picture) == before


def test_wrapping_breaks_at_spaces_and_keeps_blank_lines():
    assert wrap("one two three\n\nfour", width("one two t")) == ["one two", "three", "", "four"]


def test_a_word_wider_than_the_line_is_split():
    assert wrap("a 00000", width("000")) == ["a", "000", "00"]


def test_chinese_breaks_anywhere_but_next_to_the_inside_of_punctuation():
    assert wrap("小鸟回家了", 3 * LINE) == ["小鸟回", "家了"]
    assert wrap("小鸟回，家", 3 * LINE) == ["小鸟", "回，家"]
    assert wrap("小鸟（家）", 3 * LINE) == ["小鸟", "（家）"]


@given(st.text("aW .(鸟，\n", max_size=60), st.integers(-5, 80))
def test_wrapping_loses_nothing_and_every_line_fits(text, room):
    lines = wrap(text, room)
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert all(width(line) <= room or len(line) <= 1 for line in lines)
