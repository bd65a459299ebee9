"""What the first release stored opens whole, and that release can go on using it."""

import json

import pytest

from game.levels.links.link import parse_address
from game.levels.packs.campaign import find_level, shipped_packs
from game.levels.reference import LevelRef, resolve
from game.levels.sources import parse_source
from game.sim.run import final_world
from game.store.backup import export_backup, import_backup, read_backup
from game.store.drafts import Drafts
from game.store.progress import Progress
from game.store.results import Result, Results
from tests.corpus.checksums import describe, level_digest
from tests.corpus.recordings import first_difference
from tests.store.storage import RELEASED, Storage, released_storage, store_on

LEDGES = shipped_packs()["ledges"]
EXPECTED = json.loads((RELEASED / "expected.json").read_bytes())
CODE = (RELEASED / "code.txt").read_text("utf-8")
LEVELS = [name for name in EXPECTED["results"] if not name.startswith("endless")]


def in_place():
    return store_on(released_storage())


def imported(code=CODE):
    store = store_on(Storage())
    assert import_backup(store, read_backup(code))
    return store


def backed_up():
    return imported(export_backup(in_place(), {}))


each_way = pytest.mark.parametrize("opened", [in_place, imported, backed_up])


@each_way
@pytest.mark.parametrize("name", LEVELS)
def test_a_result_keeps_its_figures_and_its_ghost_its_path_and_time(opened, name):
    expected = EXPECTED["results"][name]
    # In a save, a date is the first generator's level, which an address may no longer open.
    source = name.replace("daily-", "daily=") if "daily" in name else f"ledges/{name}"
    found = resolve(
        parse_address(expected["link"])
        if "link" in expected
        else LevelRef(None, parse_source(source))
    )
    result = Results(opened()).best(found)
    for field in ("ticks", "assisted", "score", "gems", "berry", "helped"):
        assert getattr(result, field) == expected[field], field
    run = result.run()
    assert (run is not None) == bool(expected["ticks"])
    if run:
        assert (level_digest(found.level), run.invincible) == (
            expected["level"],
            expected["invincible"],
        )
        assert first_difference(found.level, run, expected["checksums"]) is None
        world = final_world(found.level, run)
        assert (world.outcome, world.tick) == ("won", expected["ticks"])


@each_way
def test_the_campaign_goes_on_where_it_was_and_endless_keeps_its_scores(opened):
    results = Results(opened())
    assert Progress(results, LEDGES).next_level().name == EXPECTED["next_level"]
    scores = [EXPECTED["results"][name]["score"] for name in ("endless", "endless-assisted")]
    assert [results.endless_score(), results.endless_score(assisted=True)] == scores


def test_a_code_keeps_its_settings():
    assert read_backup(CODE).settings == EXPECTED["settings"]


@pytest.mark.parametrize("opened", [in_place, backed_up])
def test_every_draft_opens_whole_and_in_order(opened):
    drafts = Drafts(opened()).all()
    assert len(drafts) == len(EXPECTED["drafts"])
    for draft, expected in zip(drafts, EXPECTED["drafts"], strict=True):
        content = describe(draft.content.level()) | {"tweaks": dict(draft.content.tweaks)}
        assert content == {field: expected[field] for field in content}
        assert (draft.key, draft.edited) == (expected["key"], expected["touched"] / 1e6)


def test_an_old_best_stays_until_it_is_beaten():
    results, level = Results(in_place()), find_level("ledges/1-1")
    old = results.best(level)
    results.add(level, Result(old.ticks + 1, script="R"))
    assert results.best(level) == old
    results.add(level, Result(old.ticks - 1, script="R"))
    assert results.best(level) == old._replace(
        ticks=old.ticks - 1, script="R", revision=Result().revision
    )


def test_new_progress_leaves_the_old_release_s_documents_as_they_were():
    storage, warnings = released_storage(), []
    store = store_on(storage, warnings)
    Results(store).add(find_level("ledges/1-1"), Result(100))
    Results(store).add_endless_score(99_999, assisted=False)
    Drafts(store).add_clear(Drafts(store).all()[0], Result(100))
    import_backup(store, read_backup(CODE))
    assert storage.items() >= released_storage().items()
    assert {key.partition("-")[0] for key in storage.keys() - released_storage()} == {
        "result",
        "clear",
    }
    assert warnings == []


def test_what_an_old_tab_achieves_later_counts_too():
    storage, level = released_storage(), find_level("ledges/1-1")
    results = Results(store_on(storage))
    results.add(level, Result(1000, gems=99))
    storage["best-1-1"] = json.dumps(json.loads(storage["best-1-1"]) | {"ticks": 900})
    best = results.best(level)
    assert (best.ticks, best.revision, best.gems) == (900, 1, 99)
