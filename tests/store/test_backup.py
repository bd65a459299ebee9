import json
import textwrap
import zlib
from base64 import b32encode

import pytest

from game.levels.files.level_file import format_level
from game.levels.files.limits import MAX_AUTHOR, MAX_TITLE
from game.levels.packs.campaign import find_level
from game.store import backup, races
from game.store.backup import export_backup, import_backup, is_backup, read_backup
from game.store.draft_document import DraftDocument, format_draft
from game.store.drafts import Drafts
from game.store.results import Result, Results
from game.strings import LANGUAGES, InputError
from tests.store.storage import Storage, store_on
from tests.store.test_drafts import room, titles

FIRST, SECOND = find_level("1-1"), find_level("1-2")
EMPTY = {"version": 2, "chosen": {}, "results": {}, "drafts": {}}


def code_of(document):
    content = document if isinstance(document, bytes) else json.dumps(document).encode()
    return "LEDGESAVE" + b32encode(zlib.compress(content, 9)).decode().rstrip("=") + "0"


@pytest.fixture
def home():
    store = store_on(Storage())
    Results(store).add(FIRST, Result(900, script="R*900", revision=1))
    Results(store).add(SECOND, Result(5000))
    Drafts(store).add_clear(Drafts(store).create(room()), Result(90, script="R*90"))
    return store


def test_a_backup_carries_everything_and_keeps_what_is_better_elsewhere(home):
    storage = Storage()
    away = store_on(storage)
    Results(away).add(SECOND, Result(4000))
    found = read_backup(export_backup(home, {"music": 20}))
    assert import_backup(away, found)
    assert Results(away).everything() == Results(home).everything() | {SECOND.digest: Result(4000)}
    (draft,) = Drafts(away).all()
    assert Drafts(home).all() == [draft]
    assert Drafts(away).best_clear(draft).ticks == 90
    assert found.settings == {"music": 20}
    assert not any(key.startswith("settings") for key in storage)


def test_importing_replaces_no_draft_and_importing_again_adds_nothing(home):
    found, drafts = read_backup(export_backup(home, {})), Drafts(home)
    import_backup(home, found)
    assert titles(drafts) == ["Cave"]
    drafts.save(drafts.all()[0], room("#..#"))
    for _ in range(2):
        import_backup(home, found)
        assert [draft.content for draft in drafts.all()] == [room("#..#"), room(title="Cave 2")]


def test_what_storage_refused_is_in_the_backup_and_a_refused_import_says_so(home):
    storage = Storage()
    storage.room = 0
    full, code = store_on(storage), export_backup(home, {})
    assert not import_backup(full, read_backup(code))
    assert read_backup(export_backup(full, {})) == read_backup(code)


@pytest.mark.parametrize(
    "handle",
    [
        lambda code: f"\ufeffmine: {code[:50].lower()}\r\n> {code[50:]} thanks",
        lambda code: f"My LEDGESAVE code of 2027: {code}, a LEDGESAVE",
        lambda code: "\n".join(textwrap.wrap(code, 7)),
        lambda code: code.encode("utf-16").decode(errors="replace"),
    ],
)
def test_a_backup_survives_its_handling(home, handle):
    code = export_backup(home, {})
    assert is_backup(handle(code))
    assert read_backup(handle(code)) == read_backup(code)


def test_a_level_is_not_taken_for_a_backup():
    assert not is_backup(format_level(room(title="Ledge save point").level()))


@pytest.mark.parametrize(
    ("code", "key"),
    [
        ("hello", "not_a_code"),
        ("LEDGESAVE", "code_damaged"),
        (code_of(EMPTY)[:-6], "code_damaged"),
        (code_of([]), "code_damaged"),
        (code_of({"version": 99}), "code_newer"),
        (code_of(EMPTY | {"results": {"a": Result(revision=99)._asdict()}}), "code_newer"),
        (code_of(b" " * 9_000_000), "code_too_large"),
        ("A" * 9_000_000, "code_too_large"),
        (code_of(EMPTY | {"results": {"../x": Result()._asdict()}}), "code_damaged"),
        (code_of(EMPTY | {"drafts": {"settings": {"strips": [], "clear": None}}}), "code_damaged"),
        (code_of(EMPTY | {"drafts": {"draft-1": {"strips": [""] * 20_000}}}), "code_many_drafts"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_backup_is_named(code, key):
    with pytest.raises(InputError) as caught:
        read_backup(code)
    assert caught.value.key == f"saves.{key}"
    assert all(caught.value.told_in(language) for language in LANGUAGES)


@pytest.mark.parametrize("limit", ["MAX_DRAFTS", "MAX_BACKUP_BYTES"])
def test_a_backup_that_could_not_be_read_is_not_made(home, monkeypatch, limit):
    monkeypatch.setattr(backup, limit, 0)
    with pytest.raises(InputError):
        export_backup(home, {})


def with_draft(**fields):
    draft = format_draft(DraftDocument(room("###N"), 0, 0)) | {"clear": None} | fields
    return code_of(EMPTY | {"drafts": {"draft-1": draft}})


@pytest.mark.parametrize(
    "fields",
    [
        {"hints": [[0, 0, "jump"]] * 33},
        {"hints": [[-1, 0, "jump"]]},
        {"properties": [[3, 1, "text", "Hi"]] * 1001},
        {"properties": [[-1, -1, "text", "Hi"]]},
    ],
)
def test_a_draft_past_a_level_s_limits_is_not_imported(fields):
    with pytest.raises(InputError, match="altered"):
        read_backup(with_draft(**fields))


def test_a_draft_s_words_are_cut_to_their_limits():
    (draft,) = read_backup(with_draft(title="t" * 9999, author="a" * 9999)).drafts
    content = draft.document.content
    assert (content.title, content.author) == ("t" * MAX_TITLE, "a" * MAX_AUTHOR)


def test_a_race_is_read_no_further_than_what_is_kept(monkeypatch):
    run = {"inputs": "R*72000", "assisted": False, "revision": 1}
    racer = {"run": run, "name": "Sam", "plumage": "", "player": 1, "renames": 0}
    race = {"address": "", "title": "long\n" * 9999, "opened": 0, "racers": [racer] * 5000}
    read = []
    monkeypatch.setattr(races, "parse_script", lambda script: read.append(script) or b"\2")
    found = read_backup(code_of(EMPTY | {"races": {"abc": race}})).races["abc"]
    assert len(read) == races.MOST_RUNS
    assert found.title == ("long " * 99)[: races.LONGEST_TITLE]
