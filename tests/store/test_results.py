import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.levels.packs.campaign import campaign_level, find_level, shipped_packs
from game.levels.reference import LevelRef, resolve
from game.levels.runs.script import parse_script
from game.sim.level import Level
from game.sim.run import Run, final_world
from game.store.progress import Progress
from game.store.results import SKIPPED, Result, Results
from tests.store.storage import Storage, store_on

LEDGES = shipped_packs()["ledges"]
FIRST, SECOND = find_level("ledges/1-1"), find_level("ledges/1-2")
KEY = f"result-{FIRST.digest}"


@pytest.fixture
def results():
    return Results(store_on(Storage()))


def test_a_worse_or_assisted_clear_keeps_the_best_time_but_adds_its_berry(results):
    results.add(FIRST, Result(900, script="R*900", score=5))
    results.add(FIRST, Result(999, script="R*999", berry=True))
    results.add(FIRST, Result(100, assisted=True))
    results.add(FIRST, SKIPPED)
    assert results.best(FIRST) == Result(900, script="R*900", score=5, berry=True)


def test_a_berry_taken_with_assists_is_marked_until_it_is_taken_without(results):
    results.add(FIRST, Result(900, score=500, gems=5))
    results.add(FIRST, Result(800, True, score=400, gems=4, helped=True))
    assert not results.best(FIRST).helped
    results.add(FIRST, Result(800, True, score=400, gems=4, berry=True, helped=True))
    assert (results.best(FIRST).helped, results.best(FIRST).assisted) == (True, False)
    results.add(FIRST, Result(950, score=500, gems=5, berry=True))
    assert not results.best(FIRST).helped


def test_a_clear_gives_its_run_back_and_one_invincible_tick_makes_it_assisted():
    level, run = Level(("P*.F", "####")), Run(parse_script("R*5 RI R*60"), revision=1)
    result = Result.of(run, final_world(level, run))
    assert (result.assisted, result.helped, result.gems) == (True, True, 1)
    assert result.run() == run._replace(assisted=True)


def test_a_result_belongs_to_a_level_s_content_and_not_to_its_name(results):
    copy = campaign_level("ledges/1-1")._replace(title="Mine", theme="frost")
    results.add(resolve(LevelRef(copy)), Result(900))
    assert results.of_pack(LEDGES) == {FIRST: Result(900)}
    assert results.best(resolve(LevelRef(copy._replace(rules="classic")))) is None


def test_the_next_level_is_the_first_that_is_neither_cleared_nor_skipped(results):
    assert Progress(results, LEDGES).next_level() == FIRST
    results.add(FIRST, SKIPPED)
    assert Progress(results, LEDGES).next_level() == SECOND
    for level in LEDGES.levels:
        results.add(level, Result(900))
    assert Progress(results, LEDGES).next_level() == LEDGES.levels[-1]


def test_two_tabs_keep_each_other_s_results():
    storage = Storage()
    one, two = Results(store_on(storage)), Results(store_on(storage))
    one.add(FIRST, Result(900))
    two.add(FIRST, Result(950, berry=True))
    two.add_endless_score(700, assisted=False)
    one.add_endless_score(600, assisted=False)
    one.add_endless_score(800, assisted=True)
    assert one.best(FIRST) == Result(900, berry=True)
    assert (two.endless_score(), two.endless_score(assisted=True)) == (700, 800)


@pytest.mark.parametrize("fault", [{"room": 0}, {"blocked": True}])
def test_without_storage_it_says_so_once_and_remembers_for_the_visit(fault):
    storage, warnings = Storage(), []
    vars(storage).update(fault)
    results = Results(store_on(storage, warnings))
    results.add(FIRST, Result(900))
    results.add(SECOND, Result(900))
    assert (len(results.of_pack(LEDGES)), warnings) == (2, ["saves.refused"])


@pytest.mark.parametrize("key", [KEY, "best-1-1"])
@pytest.mark.parametrize(
    ("stored", "warning"),
    [
        ('{"version": 1, "tic', "saves.damaged"),
        ('{"version": 2, "ticks": "soon"}', "saves.damaged"),
        ("", "saves.damaged"),
        ("[" * 100_000, "saves.damaged"),
        ('{"version": 3, "wings": 2}', "saves.newer"),
        (json.dumps(Result(5, revision=99)._asdict() | {"version": 2}), "saves.newer"),
    ],
    ids=["cut", "wrong values", "empty", "deep", "newer", "newer rules"],
)
def test_an_unreadable_result_is_kept_and_progress_goes_on_beside_it(key, stored, warning):
    storage, warnings = Storage({key: stored}), []
    Results(store_on(storage, warnings)).add(FIRST, Result(900))
    assert (storage[key], warnings) == (stored, [warning])
    assert Results(store_on(storage)).best(FIRST) == Result(900)


ANYTHING = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4)


@given(st.sampled_from([1, 2]), st.sampled_from([*Result._fields, "version"]), ANYTHING)
def test_no_stored_value_stops_the_game(version, field, value):
    document = Result()._asdict() | {"version": version, "invincible": True, field: value}
    results = Results(store_on(Storage({KEY: json.dumps(document)})))
    results.add(FIRST, Result(900))
    results.best(FIRST).run()
    assert 0 < results.best(FIRST).ticks <= 900
