import json
import zlib
from base64 import b32encode
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.sim.run import Run
from game.store.records import Record
from game.store.transfer import export_code, import_code
from game.strings import InputError
from tests.scenes.console import Console, MemoryHost
from tests.scenes.test_play import win

SAMPLES = Path(__file__).parents[1] / "data" / "version-1"


def code_of(content):
    return "LEDGESAVE" + b32encode(zlib.compress(content)).decode().rstrip("=") + "0"


def test_progress_and_settings_outlast_the_visit():
    first = Console("play=1-1")
    first.app.settings.choose(music=20, language="en")
    win(first, "1-1")
    second = Console(storage=first.host.storage, locale="zh-CN")
    assert second.host.volumes == (0.8, 0.2)
    second.choose("Continue")
    assert second.state["level"].startswith("1-2")


def test_two_tabs_keep_each_others_results_and_settings():
    storage = {}
    one, two = Console("play=1-1", storage=storage), Console("play=1-2", storage=storage)
    win(one, "1-1")
    win(two, "1-2")
    one.app.settings.choose(mute=True)
    two.app.settings.choose(speed=70)
    app = Console(storage=storage).app
    assert list(app.records.campaign()) == ["1-1", "1-2"]
    assert (app.settings.mute, app.settings.speed) == (True, 70)


def test_a_worse_or_assisted_clear_keeps_the_best_time_but_adds_its_berry():
    records = Console().app.records
    records.add("1-1", Record(900, script="R*900", score=5))
    records.add("1-1", Record(999, script="R*999", berry=True))
    records.add("1-1", Record(100, assisted=True))
    records.add("1-1", Record(assisted=True))
    assert records.best("1-1") == Record(900, script="R*900", score=5, berry=True)


def test_a_berry_taken_with_assists_is_marked_until_it_is_taken_without():
    records = Console().app.records
    records.add("1-1", Record.of(Run(b"", assisted=False), 900, 500, 5, berry=False))
    records.add("1-1", Record.of(Run(b"", assisted=True), 800, 400, 4, berry=False))
    assert not records.best("1-1").helped
    records.add("1-1", Record.of(Run(b"", assisted=True), 800, 400, 4, berry=True))
    assert (records.best("1-1").helped, records.best("1-1").assisted) == (True, False)
    records.add("1-1", Record.of(Run(b"", assisted=False), 950, 500, 5, berry=True))
    assert not records.best("1-1").helped


@pytest.mark.parametrize("refuses", [("store",), ("load", "store")])
def test_without_storage_it_plays_says_so_and_remembers_for_the_visit(refuses):
    host = MemoryHost()
    host.refuses = refuses
    console = Console("play=1-1", host=host)
    win(console, "1-1")
    assert sum("Storage is blocked or full" in words for words in host.spoken) == 1
    assert console.app.records.frontier() == "1-2"


@pytest.mark.parametrize(
    ("stored", "told"),
    [
        ('{"version": 1, "tic', "damaged"),
        ('{"version": 1, "ticks": "soon", "chosen": {"speed": 0}}', "damaged"),
        ("", "damaged"),
        ("[" * 100_000, "damaged"),
        ('{"version": 2, "wings": 2}', "newer version"),
    ],
    ids=["cut", "wrong values", "empty", "deep", "newer"],
)
def test_an_unreadable_save_is_kept_and_progress_goes_on_beside_it(stored, told):
    storage = {"best-1-1": stored, "settings": stored}
    console = Console("play=1-1", storage=storage)
    assert told in console.state["toast"]
    console.app.settings.choose(mute=True)
    win(console, "1-1")
    assert storage["best-1-1"] == storage["settings"] == stored
    again = Console(storage=storage).app
    assert (again.records.frontier(), again.settings.mute) == ("1-2", True)


def test_a_code_carries_everything_to_another_browser_and_keeps_what_is_better_there():
    old, new = Console("play=1-1"), Console()
    win(old, "1-1")
    old.app.records.add("1-2", Record(5000))
    old.app.go_to_title()
    old.frames()
    old.choose("Settings", "Sound", "Mute", "Back", "Saved progress", "Export as a code", "Copy")
    new.app.records.add("1-2", Record(4000))
    new.choose("Settings", "Saved progress", "Import a code")
    code = old.host.clipboard
    new.enter_text(f"\ufeffmine: {code[:50].lower()}\r\n> {code[50:]} thanks")
    assert new.app.records.everything() == old.app.records.everything() | {"1-2": Record(4000)}
    assert new.host.volumes == (0, 0)


@pytest.mark.parametrize(
    ("code", "key"),
    [
        ("hello", "saves.not_a_code"),
        (code_of(b'{"version": 1, "chosen": {}, "best": {}}')[:-6], "saves.code_damaged"),
        (code_of(b'{"version": 2}'), "saves.code_newer"),
        (code_of(b" " * 9_000_000), "saves.code_too_large"),
        (
            code_of(
                json.dumps(
                    {"version": 1, "chosen": {}, "best": {"../x": Record()._asdict()}}
                ).encode()
            ),
            "saves.code_damaged",
        ),
    ],
    ids=["words", "cut", "newer", "huge", "odd name"],
)
def test_a_bad_code_is_named_and_changes_nothing(code, key):
    console = Console()
    with pytest.raises(InputError) as caught:
        import_code(code, console.app.settings, console.app.records)
    assert (caught.value.key, console.host.storage) == (key, {})


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["speed", "keys", "language", "left", "1-1", "ticks"]), inner
        )
    ),
    max_leaves=6,
)


@given(JSON, JSON, JSON)
def test_no_stored_document_stops_the_game(version, chosen, ticks):
    document = {**Record()._asdict(), "version": version or 1, "chosen": chosen, "ticks": ticks}
    console = Console(storage=dict.fromkeys(["settings", "best-1-1"], json.dumps(document)))
    console.choose("World map")
    assert console.scene == "map"


def test_saves_and_codes_of_version_1_open_whole():
    sample = json.loads((SAMPLES / "save.json").read_bytes())
    stored, imported = Console(storage=sample["storage"]).app, Console().app
    import_code(sample["code"], imported.settings, imported.records)
    for app in (stored, imported):
        assert app.records.best("1-1") == Record(
            90, script="R*60 RJ*30", score=700, gems=7, berry=True
        )
        assert (app.settings.music, app.settings.keys["jump"]) == (20, ["KeyC"])
        assert export_code(app.settings, app.records).startswith("LEDGESAVE")
