import hashlib
import subprocess
import sys
from collections import Counter
from itertools import pairwise

import pytest

from game.levels.files.level_file import format_level, parse_level
from game.levels.generator import (
    daily_level,
    daily_settings,
    endless_level,
    endless_settings,
    generate,
    generating,
)
from game.levels.generator.settings import MAX_SEED, RULES, THEMES, WIDTHS
from game.levels.rng import Rng
from game.levels.runs.script import is_human
from game.levels.solver import GAVE_UP, NO_WAY, WINNABLE, search, solve
from game.sim.run import Run, final_world
from game.strings import InputError
from tests.rooms import play

FLOORS = "#=I<>B?$"


@pytest.fixture(scope="module")
def made():
    """Every theme under both rule sets, over the whole range of difficulty."""
    return [
        generate(seed, 140, 1 + seed * 3 % 10, THEMES[seed % 4], RULES[seed // 4 % 2])
        for seed in range(24)
    ]


def with_player_at(level, column, row):
    rows = [list(text.replace("P", ".")) for text in level.rows]
    rows[row][column] = "P"
    return level._replace(rows=tuple(map("".join, rows)))


def peril(level, columns):
    """How many of those columns have a pit or something that hurts."""
    texts = ("".join(row[column] for row in level.rows) for column in columns)
    return sum(text[-1] == "." or bool(set(text) & set("^VSUMT")) for text in texts)


def test_each_level_comes_with_a_run_that_a_person_could_play(made):
    for level, inputs, _ in made:
        world = final_world(parse_level(format_level(level)), Run(inputs))
        assert (world.outcome, world.deaths) == ("won", 0)
        assert is_human(inputs)


def test_the_start_and_every_checkpoint_are_safe_to_stand_at(made):
    for level, _, _ in made:
        assert level.find("C")
        for cell in level.find("P") + level.find("C"):
            assert play(with_player_at(level, *cell), ".*600")[-1].outcome is None


def test_the_flag_cannot_be_had_without_the_key(made):
    for level, _, _ in made:
        keyless = level._replace(rows=tuple(row.replace("K", ".") for row in level.rows))
        assert solve(keyless, limit=30_000).verdict == NO_WAY


def test_no_place_to_stand_is_a_dead_end():
    for seed in range(8):
        level = generate(seed, 70, 2 + seed, THEMES[seed % 4], RULES[seed // 4]).level
        door = level.find("L")[0][0]
        places = [
            (column, row)
            for column, row in level.find(".")
            if column < door and row + 1 < level.height and level.rows[row + 1][column] in FLOORS
        ]
        for cell in places[seed % 5 :: 5]:
            assert solve(with_player_at(level, *cell)).verdict == WINNABLE, (seed, cell)


def test_levels_differ_and_between_them_use_many_pieces(made):
    assert len({level.rows for level, _, _ in made}) == len(made)
    assert len({level.title for level, _, _ in made}) > len(made) * 3 // 4
    used = Counter(glyph for level, _, _ in made for glyph in set("".join(level.rows)))
    assert set(used) >= set("#=*?B^HKLJ%I>-|12SUMT")


def test_peril_rises_with_difficulty_and_along_a_level():
    gentle, fierce = ([generate(seed, 200, hard).level for seed in range(8)] for hard in (1, 9))
    whole, early, late = range(10, 180), range(10, 70), range(120, 180)
    assert sum(peril(level, whole) for level in fierce) > sum(
        peril(level, whole) for level in gentle
    )
    assert sum(peril(level, late) - peril(level, early) for level in gentle + fierce) > 0


@pytest.mark.parametrize("width", [WIDTHS[0], 41, 47, 53, 333])
def test_the_level_is_what_was_asked_for(width):
    level = generate(MAX_SEED, width, 10, "frost", "classic").level
    assert (level.width, level.theme, level.rules) == (width, "frost", "classic")


def test_an_attempt_that_is_not_won_is_discarded_and_counted(monkeypatch):
    first, tried = generate(5, 60), []

    def failing_once(level, limit):
        tried.append(level)
        solution = yield from search(level, limit=limit)
        return solution if len(tried) > 1 else solution._replace(verdict=GAVE_UP)

    monkeypatch.setattr("game.levels.solver.search", failing_once)
    second = generate(5, 60)
    assert (first.discarded, second.discarded) == (0, 1)
    assert tried == [first.level, second.level]
    assert first.level != second.level


def test_the_random_numbers_are_splitmix64():
    assert Rng(0).randint(0, 2**64 - 1) == 0xE220A8397B1DCDAF


@pytest.mark.parametrize(
    ("settings", "digest"),
    [
        ((1,), "0ddb74be157a69ef"),
        ((MAX_SEED, 90, 8, "hollow", "classic"), "2e7bdb71560c3f98"),
        (daily_settings("2028-02-29"), "2217ce82639ecf38"),
        (endless_settings(42, 3), "651c5fe919efa1ca"),
    ],
)
def test_a_seed_always_gives_the_same_level(settings, digest):
    # Links name levels by their seeds, so a change here is a change of format.
    text = format_level(generate(*settings).level)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == digest


def test_every_segment_and_title_word_is_frozen():
    levels = [endless_level(seed, 1 + seed % 14) for seed in range(600)]
    text = "".join("".join((*made.rows, made.title, made.theme, made.rules)) for made in levels)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "a8b014e68daf3049"


def test_daily_and_endless_levels_are_those_that_generate_proves():
    assert daily_level("2028-02-29") == generate(*daily_settings("2028-02-29")).level
    assert endless_level(42, 3) == generate(*endless_settings(42, 3)).level


def test_more_themes_and_rule_sets_and_a_missing_solver_change_no_level():
    program = """
import sys
from game.sim import level, tuning
level.THEMES = ("lava", *level.THEMES)
tuning.RULES = ("winged", *tuning.RULES)
sys.modules["game.levels.solver"] = None
from game.levels.generator import daily_level, endless_level
for n in range(1, 10):
    print(ascii((daily_level(f"2026-12-0{n}"), endless_level(7, n))))
"""
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.splitlines() == [
        ascii((daily_level(f"2026-12-0{n}"), endless_level(7, n))) for n in range(1, 10)
    ]


def test_endless_stages_grow_longer_and_harder_through_the_themes():
    stages = [endless_settings(7, stage) for stage in range(1, 11)]
    for before, after in pairwise(stages):
        assert before.width < after.width
        assert before.difficulty < after.difficulty
    assert [stage.theme for stage in stages[:8]] == [*THEMES, *THEMES]
    assert len({stage.seed for stage in [*stages, endless_settings(8, 1)]}) == len(stages) + 1
    assert endless_settings(7, 10_000).width in WIDTHS


def test_each_day_has_its_own_level():
    days = [daily_settings(f"2027-03-{day:02}") for day in range(1, 32)]
    assert len({day.seed for day in days}) == len(days)
    assert {day.theme for day in days} == set(THEMES)


@pytest.mark.parametrize(
    "day",
    ["", "today", "2027-1-2", "2027-02-29", "2100-02-29", "2027-13-01", "2027-04-31", "+027-01-02"],
)
def test_a_day_that_is_no_date_is_refused(day):
    with pytest.raises(InputError, match="YYYY-MM-DD"):
        daily_settings(day)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("seed", -1), ("seed", MAX_SEED + 1), ("seed", "1"), ("width", 39), ("width", 10**9),
        ("difficulty", 0), ("difficulty", 11), ("difficulty", 2.5),
        ("theme", "lava"), ("rules", ""),
    ],
)  # fmt: skip
def test_a_bad_argument_is_named_before_any_work(name, value):
    with pytest.raises(InputError, match=name):
        generating(**{"seed": 1, name: value})
