"""What the player sees of storage and backups. tests/store has the documents themselves."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.hosts.host import OpenedFile
from game.levels.files.draft import DraftLevel
from game.levels.packs.campaign import campaign
from game.levels.reference import LevelRef, resolve
from game.scenes import routes
from game.store.drafts import Drafts
from game.store.progress import Progress
from game.store.results import Result
from tests.rooms import room
from tests.scenes.console import Console
from tests.scenes.memory_host import MemoryHost
from tests.store.storage import RELEASED, released_storage

FIRST, SECOND = campaign().levels[:2]
SHORT = room(".P...F ######")


def clear_the_first_level(console):
    console.press("KeyR")
    console.top.start_over()
    console.play(resolve(LevelRef(source=FIRST)).solution.inputs)
    console.wait_for("results")


def test_progress_and_settings_outlast_the_visit():
    first = Console("play=1-1")
    first.ctx.settings.choose(music=20, language="en")
    clear_the_first_level(first)
    second = Console(storage=first.host.storage, locale="zh-CN")
    assert second.host.audio.volumes == (0.8, 0.2)
    second.choose("Continue")
    assert second.state["level"].startswith("1-2")


def test_two_tabs_keep_each_other_s_settings():
    storage = {}
    one, two = Console(storage=storage), Console(storage=storage)
    one.ctx.settings.choose(mute=True)
    two.ctx.settings.choose(speed=70)
    assert one.reloaded().ctx.settings.stored() == {"mute": True, "speed": 70}


@pytest.mark.parametrize("refuses", [("store",), ("load", "store")])
def test_without_storage_it_plays_says_so_and_remembers_for_the_visit(refuses):
    host = MemoryHost()
    host.storage.refuses = refuses
    console = Console("play=1-1", host=host)
    clear_the_first_level(console)
    assert sum("Storage is blocked or full" in words for words in host.text.spoken) == 1
    assert Progress(console.ctx.results, campaign()).next_level() == SECOND


@pytest.mark.parametrize(
    ("stored", "told"),
    [
        ('{"version": 1, "cho', "damaged"),
        ('{"version": 1, "chosen": "soon"}', "damaged"),
        ("", "damaged"),
        ("[" * 100_000, "damaged"),
        ('{"version": 9, "wings": 2}', "newer version"),
    ],
    ids=["cut", "wrong shape", "empty", "deep", "newer"],
)
def test_unreadable_settings_are_kept_and_new_ones_go_beside_them(stored, told):
    console = Console(storage={"settings": stored})
    assert told in console.state["toast"]
    console.ctx.settings.choose(mute=True)
    assert console.host.storage["settings"] == stored
    assert console.reloaded().ctx.settings.mute


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["speed", "keys", "language", "left", "ticks"]), inner)
    ),
    max_leaves=6,
)


@given(JSON, JSON, JSON)
def test_no_stored_document_stops_the_game(version, chosen, ticks):
    document = {**Result()._asdict(), "version": version or 1, "chosen": chosen, "ticks": ticks}
    storage = dict.fromkeys(["settings", "best-1-1"], json.dumps(document))
    assert Console("map", storage=storage).scene == "map"


@pytest.fixture
def old():
    console = Console()
    console.ctx.results.add(FIRST, Result(900))
    console.ctx.results.add(SECOND, Result(5000))
    Drafts(console.ctx.store).create(DraftLevel.of(SHORT))
    console.choose("More", "Settings", "Sound", "Mute", "Back", "Saved progress")
    return console


def test_a_code_carries_results_and_drafts_and_changes_only_what_the_dialog_says(old):
    old.choose("Export as a code", "Copy")
    code, new = old.host.sharing.clipboard, Console()
    new.ctx.results.add(SECOND, Result(4000))
    new.choose("More", "Settings", "Saved progress", "Import a code")
    new.enter_text(f"\ufeffmine: {code[:50].lower()}\r\n> {code[50:]} thanks")
    assert "Results: 2. Drafts: 1." in new.state["message"]
    assert new.ctx.results.best(FIRST) is None
    new.choose("Import")
    assert new.ctx.results.of_pack(campaign()) == {FIRST: Result(900), SECOND: Result(4000)}
    assert len(Drafts(new.ctx.store).all()) == 1
    assert new.ctx.settings.stored() == {}


def test_a_backup_file_dropped_anywhere_is_imported_with_its_settings_if_they_are_asked_for(old):
    old.choose("Save a backup")
    ((name, text),) = old.host.files.saved.items()
    new = Console()
    new.send(OpenedFile(name, text.encode("utf-8-sig")))
    new.choose("backup.with_settings", "Import")
    assert (new.host.audio.volumes, new.names[0]) == ((0, 0), "Continue")


def test_a_bad_backup_is_named_and_changes_nothing(old):
    old.choose("Export as a code")
    new = Console()
    new.choose("More", "Open a link")
    new.enter_text(old.state["link"][:-9])
    assert ("cut short" in new.state["message"], new.host.storage) == (True, {})


def test_settings_of_version_1_open_whole_from_storage_and_from_a_code():
    expected = json.loads((RELEASED / "expected.json").read_bytes())["settings"]
    stored, imported = Console(storage=dict(released_storage())), Console()
    imported.open(routes.Backup((RELEASED / "code.txt").read_text("utf-8")))
    imported.choose("backup.with_settings", "Import")
    for console in (stored, imported):
        assert {name: getattr(console.ctx.settings, name) for name in expected} == expected


@pytest.mark.parametrize("lasting", [True, False])
def test_at_a_break_storage_is_asked_to_last_and_a_backup_is_offered_once_if_it_will_not(lasting):
    console = Console("play=1-1")
    console.host.storage.lasting = lasting
    assert not console.host.storage.persisted
    clear_the_first_level(console)
    console.frames()
    assert console.host.storage.persisted
    assert ("Save a backup" in console.names) != lasting
    if not lasting:
        console.choose("Save a backup")
        assert list(console.host.files.saved) == ["ledgeling-backup.txt"]
        console.open(routes.Break())
        assert "Save a backup" not in console.names
