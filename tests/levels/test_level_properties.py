"""Properties, the back map, goals and a maker's words, in files, links and drafts."""

import json

import pytest
from hypothesis import given, settings

from game.levels.files.digest import level_digest
from game.levels.files.draft import DraftLevel
from game.levels.files.level_file import format_level, parse_level
from game.sim.properties import Property
from game.sim.tuning import NO_LIMIT
from game.store.draft_document import DraftDocument, format_draft, parse_draft
from game.strings import InputError
from tests.levels.strategies import levels

MAP = "map = '''\nZN--..\nP.F.12\n######\n'''\n"


def with_entries(*entries):
    return f"{MAP}properties = [{', '.join(f'{{ {entry} }}' for entry in entries)}]"


def test_properties_match_in_either_case_but_a_sign_keeps_its_own():
    level = parse_level(
        with_entries('At = [1, 0], TEXT = "Go\\u202e\\nUp"', 'at = [0, 0], direction = "Up"')
    )
    assert level.properties == (Property(0, 0, "direction", "up"), Property(1, 0, "text", "Go Up"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (with_entries("at = [9, 0], speed = 60"), "outside the map"),
        (with_entries("at = [-1, 0], speed = 60"), "outside the map"),
        (with_entries("at = [0, 2], speed = 60"), r"\[0, 2\].*ground, which has none"),
        (with_entries("at = [2, 0], pace = 60"), "speed, phase"),
        (with_entries("at = [2, 0], speed = 500"), "from 15 to 120"),
        (with_entries("at = [2, 0], speed = true"), "from 15 to 120"),
        (with_entries("at = [2, 0], speed = 1.5"), "whole numbers"),
        (with_entries('at = [0, 0], channel = "blue"'), "red, green, yellow"),
        (with_entries("speed = 60"), r"at = \[column, row\]"),
        (with_entries("at = [2, 0], speed = 60", "at = [3, 0], speed = 70"), r"\[2, 0\]"),
        (with_entries("at = [4, 1], beat = 60", "at = [5, 1], beat = 70"), "another value"),
        (with_entries(f'at = [1, 0], text = "{"a" * 121}"'), "120 characters"),
        (f'author = "{"a" * 31}"\n{MAP}', "Line 1.*30 characters"),
        (f'goal = "gems"\n{MAP}', "has none"),
        (f"{MAP}back = '''\n##\n'''", "Line 6.*3 rows"),
        (f"{MAP}back = '''\n.\n.Q\n.\n'''", "Line 8, column 2: Unknown glyph"),
        ("map = 'PDF'", "column 9: This door has no pair"),
    ],
)
def test_a_mistake_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_level(text)


def test_spaces_in_the_back_map_keep_it_in_line():
    assert parse_level(f"{MAP}back = '''\n  #\n  t\n  #\n'''").back == (
        "..#...",
        "..T...",
        "..#...",
    )


def test_all_gems_needs_no_flag():
    assert parse_level("goal = 'gems'\nmap = 'P*'").goal == "gems"


def test_no_limit_is_the_top_of_the_feathers_dial():
    level = parse_level(f"rules = 'winged'\n{MAP}[tuning]\nfeathers = 'No limit'")
    assert level.tweaks == (("feathers", NO_LIMIT),)
    assert 'feathers = "no limit"' in format_level(level)


def test_results_outlive_a_change_of_words_or_dressing_but_not_of_speed():
    plain = parse_level(MAP)
    dressed = parse_level(
        "author = 'A'\nmusic = 'owl'\n" + with_entries("at = [1, 0], text = 'Hi'")
    )
    quicker = parse_level(with_entries("at = [2, 0], speed = 60"))
    assert level_digest(dressed) == level_digest(plain) != level_digest(quicker)


@settings(max_examples=40)
@given(levels())
def test_a_draft_keeps_all_of_a_level(level):
    stored = json.dumps(format_draft(DraftDocument(DraftLevel.of(level), 1, 1)))
    assert parse_draft(json.loads(stored)).content.level() == level
