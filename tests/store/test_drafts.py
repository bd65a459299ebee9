import json
import time
import zlib

import pytest
from hypothesis import given

from game.levels.files.draft import DraftLevel
from game.levels.files.limits import MAX_TITLE
from game.sim.level import Level
from game.store.backup import export_backup, import_backup, read_backup
from game.store.drafts import Drafts
from game.store.results import Result
from tests.levels.strategies import levels
from tests.store.storage import Storage, released_storage, store_on


def room(floor="####", title="Cave"):
    return DraftLevel.of(Level(("P..F", floor), title))


def titles(drafts):
    return [draft.content.title for draft in drafts.all()]


@pytest.fixture
def storage():
    return Storage()


@pytest.fixture
def tab(storage):
    return Drafts(store_on(storage))


@pytest.fixture
def other_tab(storage):
    return Drafts(store_on(storage))


@given(levels())
def test_a_draft_comes_back_the_same(level):
    storage = Storage()
    Drafts(store_on(storage)).create(DraftLevel.of(level))
    assert [draft.content.level() for draft in Drafts(store_on(storage)).all()] == [level]


def test_a_save_of_the_largest_level_packs_only_what_changed(tab, monkeypatch):
    columns = tuple(f"{column:064b}".replace("0", ".").encode() for column in range(4096))
    draft = tab.create(DraftLevel(columns))
    tab.get(draft.key)
    packed, compress = [], zlib.compress
    monkeypatch.setattr(zlib, "compress", lambda *it: packed.append(it[0]) or compress(*it))
    tab.save(draft, DraftLevel((b"#" * 64, *columns[1:])))
    assert list(map(len, packed)) == [4096]


def test_names_are_distinct(tab):
    first = tab.create(room())
    second = tab.create(room())
    tab.duplicate(second.key)
    assert titles(tab) == ["Cave 2", "Cave 3", "Cave"]
    assert tab.rename(first.key, "Cave").content.title == "Cave"
    assert tab.rename(first.key, "Cave 2").content.title == "Cave 4"
    longest = tab.create(room(title="x" * MAX_TITLE))
    assert tab.duplicate(longest.key).content.title == "x" * (MAX_TITLE - 2) + " 2"


def test_the_date_is_of_the_last_change_and_opening_only_makes_it_the_one_to_resume(tab):
    before = time.time() - 1
    first = tab.create(room())
    tab.create(room(title="Hill"))
    assert tab.open(first.key) == first == tab.all()[0]
    assert before < first.edited < time.time() + 1


def test_a_draft_from_a_clock_that_is_ahead_does_not_stay_the_one_to_resume(tab, storage):
    ahead = tab.create(room()).key
    storage[ahead] = json.dumps(json.loads(storage[ahead]) | {"touched": time.time_ns() // 500})
    tab.save(tab.create(room(title="Hill")), room("#..#", "Hill"))
    assert titles(tab) == ["Hill", "Cave"]


def test_another_tab_s_change_is_what_opens_and_what_resumes(tab, other_tab):
    hill, cave = tab.create(room(title="Hill")), tab.create(room())
    other_tab.save(other_tab.open(cave.key), room("#..#"))
    tab.rename(hill.key, "Peak")
    assert titles(tab) == ["Cave", "Peak"]
    assert tab.open(cave.key).content == room("#..#")


def test_when_two_tabs_change_one_draft_the_newest_wins_and_the_other_is_kept(tab, other_tab):
    draft = tab.create(room())
    other_tab.save(draft, room("#..#"))
    saved, copy = tab.save(draft, room("#^^#"))
    assert tab.all() == [saved, copy]
    assert (saved.key, saved.content) == (draft.key, room("#^^#"))
    assert copy.content == room("#..#", "Cave 2")


def test_with_no_room_for_both_another_tab_s_change_is_not_overwritten(tab, other_tab, storage):
    draft = tab.create(room())
    theirs, _ = other_tab.save(draft, room("#..#"))
    storage.room = storage.used + 20
    mine, _ = tab.save(draft, room("#^^#"))
    assert other_tab.all() == [theirs]
    assert (tab.all(), mine.saved) == ([mine, theirs], False)


def test_a_draft_that_another_tab_deleted_comes_back_with_the_next_change(tab, other_tab):
    draft = tab.create(room())
    other_tab.delete(draft.key)
    assert tab.open(draft.key) is None
    assert other_tab.all() != [tab.save(draft, room("#..#"))[0]] == other_tab.all()


def test_a_draft_is_marked_unsaved_until_there_is_room_for_it(tab, other_tab, storage):
    first = tab.create(room())
    storage.room = storage.used + 20
    copy = tab.duplicate(first.key)
    assert [draft.saved for draft in tab.all()] == [True, False]
    tab.delete(first.key)
    assert tab.all() == other_tab.all() == [copy._replace(saved=True)]


def test_making_room_does_not_put_a_refused_change_over_a_newer_one(tab, other_tab, storage):
    spare, draft = tab.create(room(title="Hill")), tab.create(room())
    storage.room = 0
    tab.save(draft, room("#^^#"))
    storage.room = None
    newer, _ = other_tab.save(draft, room("#..#"))
    tab.delete(spare.key)
    assert other_tab.all() == [newer]


def test_a_deletion_can_be_undone_with_the_draft_s_place_and_clear(tab, storage):
    first = tab.create(room())
    tab.add_clear(first, Result(90, script="R*90"))
    tab.create(room(title="Hill"))
    before = dict(storage)
    deleted = tab.delete(first.key)
    assert (titles(tab), len(storage)) == (["Hill"], 1)
    tab.restore([deleted])
    assert storage == before


def test_the_best_clear_is_kept_while_the_draft_plays_the_same(tab, other_tab):
    draft, best = tab.create(room()), Result(90, script="R*90")
    tab.add_clear(draft, best)
    tab.add_clear(draft, Result(120, script=".*30 R*90"))
    assert other_tab.best_clear(other_tab.rename(draft.key, "Hill")) == best
    assert tab.best_clear(tab.duplicate(draft.key)) == best
    changed, _ = tab.save(tab.get(draft.key), room("#..#"))
    assert tab.best_clear(changed) is None
    undone, _ = tab.save(changed, room())
    assert tab.best_clear(undone) == best
    tab.add_clear(changed, Result(200))
    assert tab.best_clear(changed) == Result(200)


@pytest.mark.parametrize(
    "damage",
    [
        {"strips": ["!"]},
        {"strips": []},
        {"height": 0},
        {"height": 3},
        {"theme": "lava"},
        {"tweaks": {"gravity": 1}},
        {"hints": [[1, "x", "jump"]]},
        {"touched": None},
        {"version": 4},
        {"properties": [[0, 0, "speed", 60]]},
        {"music": "polka"},
    ],
)
def test_an_unreadable_draft_is_left_alone(tab, storage, damage):
    key = tab.create(room()).key
    storage[key] = damaged = json.dumps(json.loads(storage[key]) | damage)
    assert tab.all() == []
    tab.delete(key)
    assert storage == {key: damaged}


def test_what_an_older_release_saves_beside_a_newer_draft_is_a_draft_of_its_own():
    storage = released_storage()
    tab = Drafts(store_on(storage))
    first, *others = tab.all()
    by_old_tab = json.loads(storage[first.key]) | {"title": "Old tab"}
    tab.save(first, room(title="New tab"))
    storage[f"{first.key}-spare"] = json.dumps(by_old_tab)
    assert {"Old tab", "New tab"} < set(titles(tab))

    elsewhere = store_on(Storage())
    import_backup(elsewhere, read_backup(export_backup(store_on(storage), {})))
    assert Drafts(elsewhere).all() == tab.all()

    tab.delete(first.key)
    (spare,) = (draft for draft in tab.all() if draft not in others)
    tab.save(spare, room(title="Old tab, edited"))
    assert titles(tab) == ["Old tab, edited", *(draft.content.title for draft in others)]
