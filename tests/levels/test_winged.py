"""The winged generator. tests/benchmarks/daily.py proves and rates a whole year."""

import subprocess
import sys
from hashlib import sha256
from itertools import pairwise

import pytest

from game.assets import PROJECT
from game.levels import days
from game.levels.files.digest import level_digest
from game.levels.files.limits import check_level
from game.levels.generator import daily_level, generate, winged
from game.levels.generator.winged import twists
from game.levels.generator.winged.measured import MEASURED
from game.levels.generator.winged.sections import KINDS, variants
from game.levels.generator.winged.sketch import HEADROOM, PIT_DEPTH
from game.levels.jobs import finish
from game.levels.links.link import decode, encode, fragment_of, parse_address
from game.levels.reference import LevelRef, resolve
from game.levels.runs.script import is_human
from game.levels.sources import Daily, Endless, parse_source
from game.sim.run import Run, final_world
from game.strings import LANGUAGES, InputError, say
from game.tools.bundle.contents import LATE
from tests.benchmarks import daily


def fingerprint(plans):
    parts = [(level_digest(winged.build(it).level), it.medal_ticks()) for it in plans]
    return sha256(repr(parts).encode()).hexdigest()[:16]


def assert_wins(level, inputs):
    world = final_world(check_level(level), Run(inputs))
    assert (world.outcome, world.deaths, is_human(inputs)) == ("won", 0, True)


def test_dates_and_seeds_give_the_levels_and_medal_times_that_they_gave():
    assert fingerprint(map(winged.daily_plan, range(1, 366, 3))) == "74eda42f60d95062"
    stages = [(seed, stage) for seed in (0, 7, 10**18 - 1) for stage in (1, 2, 3, 5, 9, 17, 40)]
    assert fingerprint(winged.endless_plan(*it) for it in stages) == "e4c86acda4450ba1"


def test_every_day_of_the_first_year_that_was_reseeded_keeps_its_level_and_has_a_win():
    plans = [winged.daily_plan(day) for day in sorted(winged.RESEEDED_DAYS)]
    assert fingerprint(plans) == "7a59f19c396623bb"
    for built in map(winged.build, plans):
        assert_wins(built.level, finish(winged.winning_run(built)))


def test_a_level_needs_nothing_that_is_downloaded_late():
    script = (
        "import sys; from game.levels.reference import *;"
        "from game.levels.sources import parse_source;"
        "resolve(LevelRef(source=parse_source('day=2027-01-02'))); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=PROJECT, text=True).split()
    assert "game.levels.generator.winged" in loaded
    assert [module for module in loaded if module.startswith(LATE)] == []


@pytest.mark.parametrize("day", range(1, 29))
def test_a_daily_level_comes_with_a_win_and_has_one_berry(day):
    found = resolve(parse_address(f"daily={days.date_of(day)}"))
    assert_wins(found.level, found.solution.inputs)
    assert (found.level.rules, found.level.number_of("berry")) == ("winged", 1)


@pytest.mark.parametrize("day", [3])
def test_a_daily_level_is_rated_within_its_band_and_its_gold_can_be_won_by_swooping(day):
    assert daily.check(day).faults == []


def test_the_week_grows_harder_from_monday():
    assert days.twist_of(days.day_of("2027-01-04")) == days.TWISTS[0]
    for monday in range(3, 100, days.WEEK):
        week = [winged.daily_plan(monday + day).deaths for day in range(days.WEEK)]
        assert week == sorted(week)


def test_four_weeks_repeat_no_twist_in_a_theme_and_use_every_ending():
    plans = [winged.daily_plan(day) for day in range(1, 29)]
    assert len({(it.twist, it.theme) for it in plans}) == 28
    assert {it.parts[-1].section.kind for it in plans} == set(twists.ENDINGS)


@pytest.mark.parametrize("seed", [0, 7])
def test_endless_keeps_getting_harder_and_stays_winnable(seed):
    plans = [winged.endless_plan(seed, stage) for stage in (1, 3, 6, 10, 15, 22, 36)]
    assert all(easier.deaths < harder.deaths for easier, harder in pairwise(plans))
    for built in map(winged.build, plans):
        assert_wins(built.level, finish(winged.winning_run(built)))


@pytest.mark.parametrize("kind", [*twists.FLAT, *twists.BERRIES])
def test_a_room_of_a_tower_or_descent_keeps_to_its_storey(kind):
    for sketch in (it.sketch() for it in variants(kind)):
        lowest = min(column.floor for column in sketch.columns)
        assert sketch.y == 0
        assert lowest >= -PIT_DEPTH
        assert all(y < HEADROOM for _, y in sketch.cells)


def test_every_kind_has_measured_variants():
    assert [it for it in KINDS if it != "plain_flag" and len(variants(it)) < 3] == []


def test_titles_have_as_many_words_in_each_language():
    for name in (*days.TWISTS, *winged.THEMES):
        assert len({say(it, f"winged.words.{name}").count(",") for it in LANGUAGES}) == 1
    assert not winged.daily_plan(1).title("zh-Hans").isascii()


@pytest.mark.parametrize(("seed", "width"), list(enumerate([40, 41, 70, *[120] * 8, 333, 2000])))
def test_generate_gives_a_winged_level_of_the_width_that_is_asked_for(seed, width):
    level, inputs, _ = generate(seed, width, 1 + seed % 10, "frost", "winged")
    assert (level.width, level.rules, level.theme) == (width, "winged", "frost")
    assert_wins(level, inputs)


def test_an_address_names_the_level_of_its_date_and_a_code_names_its_generator():
    assert resolve(parse_address("#daily=2027-01-01")).level == daily_level("2027-01-01")
    new, old = parse_address("#daily=2027-01-02"), LevelRef(source=parse_source("daily=2027-01-02"))
    assert (resolve(new).level.rules, fragment_of(new)) == ("winged", "daily=2027-01-02")
    assert resolve(old).level == daily_level("2027-01-02")
    for ref in (
        new,
        old,
        LevelRef(source=parse_source("climb=7")),
        LevelRef(source=parse_source("endless=7")),
    ):
        assert decode(encode(ref)) == parse_address(f"#{fragment_of(ref)}") == ref


@pytest.mark.parametrize(
    "source", [Daily("2027-01-01"), Daily("2027-02-30"), Daily(" "), Endless("x"), Endless("007")]
)
def test_a_code_that_names_no_winged_level_is_refused(source):
    with pytest.raises(InputError):
        decode(encode(LevelRef(source=source)))


def test_every_measured_kind_is_in_the_table_under_its_function_s_name():
    assert MEASURED.keys() <= KINDS.keys()
    assert [draw.__name__ for draw in KINDS.values()] == list(KINDS)
