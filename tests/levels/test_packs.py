"""The pack format, the shipped packs, and the references that name their levels."""

import json
import re
import shutil
import subprocess
import sys
from hashlib import sha256
from typing import NamedTuple

import pytest

from game.assets import PROJECT
from game.levels.files.digest import level_digest
from game.levels.files.level_file import format_level
from game.levels.links.link import decode, encode, parse_address
from game.levels.packs import campaign as shipped
from game.levels.packs.campaign import (
    FOLDER,
    INDEX,
    campaign,
    campaign_level,
    find_level,
    shipped_packs,
)
from game.levels.packs.folder import PackFile, WorldFile, read_pack
from game.levels.packs.pack import PackLevel
from game.levels.reference import LevelRef, resolve
from game.levels.sources import format_source, parse_source
from game.sim.level import Hint, Level
from game.sim.run import Run, final_world
from game.store.results import Results
from game.strings import LANGUAGES, InputError, say
from game.tools.pack_index import index_text
from tests.corpus.recordings import recorded_runs
from tests.store.storage import released_storage, store_on

# Of the released levels, with their titles, hints and medal times.
LEDGES_SHA256 = "614abda42379e09d940799781bfcb51018db0729c221637127946661b80f5c40"
HOP = Level(("P.F", "###"), "Hop")


def test_the_first_campaign_and_its_medal_times_never_change():
    pack = shipped_packs()["ledges"]
    facts = [[it.name, campaign_level(it.source)[:6], it.medal_ticks()] for it in pack.levels]
    assert sha256(json.dumps(facts).encode()).hexdigest() == LEDGES_SHA256
    assert (pack.frozen, pack.revision) == (True, 1)


def test_the_index_is_up_to_date():
    assert INDEX.read_text("utf-8") == index_text(), "Run python -m game.tools.pack_index"


def test_a_world_with_no_scene_to_close_it_is_refused(tmp_path):
    folder = shutil.copytree(FOLDER, tmp_path / "levels")
    listed = folder / "shipped.toml"
    listed.write_text(listed.read_text().replace('"flood", ', ""))
    with pytest.raises(ValueError, match="one for each world"):
        index_text(folder)


def test_the_english_titles_are_those_of_the_pack():
    for pack in shipped_packs().values():
        file = read_pack((FOLDER / pack.name / "pack.toml").read_bytes())
        titles = [say("en", it.title_key) for it in (pack, *pack.worlds)]
        assert titles == [it.title for it in (file, *file.worlds)]


def test_progress_is_read_without_toml_or_a_level():
    program = """
import sys
from game.levels.packs.campaign import shipped_packs
from game.store.progress import Progress
from game.store.results import Results
from tests.store.storage import released_storage, store_on
print(Progress(Results(store_on(released_storage())), shipped_packs()["ledges"]).next_level().name)
heavy = {"tomllib", "hashlib", "game.levels.files.level_file", "game.levels.links.link"}
print(heavy & set(sys.modules))
"""
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=PROJECT, text=True)
    assert printed.split() == ["2-1", "set()"]


@pytest.fixture
def later_campaign(tmp_path, monkeypatch):
    """Another pack has taken the short names, by a change of data alone."""
    folder = shutil.copytree(FOLDER, tmp_path / "levels")
    (folder / "wings").mkdir()
    (folder / "wings" / "pack.toml").write_text('levels = ["1-1.toml"]')
    (folder / "wings" / "1-1.toml").write_text(format_level(HOP))
    (folder / "wings" / "1-1.runs").write_text("R*30\nR*30\n")
    listed = (folder / "shipped.toml").read_text()
    listed = listed.replace(f'campaign = "{campaign().name}"', "campaign = 'wings'")
    (folder / "shipped.toml").write_text(f"{listed}[packs.wings]\nfrozen = false\nrevision = 2\n")
    (folder / "index.json").write_text(index_text(folder))
    monkeypatch.setattr(shipped, "FOLDER", folder)
    monkeypatch.setattr(shipped, "INDEX", folder / "index.json")
    shipped.shipped_catalog.cache_clear()
    yield
    shipped.shipped_catalog.cache_clear()


def test_a_later_campaign_takes_the_short_names(later_campaign):
    assert resolve(parse_address("#play=1-1")).level == HOP
    assert resolve(parse_address("#play=ledges/1-1")).level.title == "Little Hops"


def test_old_links_and_saves_still_mean_the_first_campaign(later_campaign):
    sources = {decode(recorded["link"]).source for recorded in recorded_runs("version-1")}
    assert {source.pack for source in sources if isinstance(source, PackLevel)} == {"ledges"}
    results = Results(store_on(released_storage()))
    assert results.of_pack(campaign()) == {}
    assert results.best(find_level("ledges/1-1")).ticks == 1386


def test_a_link_names_a_frozen_level_and_carries_any_other(later_campaign):
    run = Run(b"\2" * 30)
    assert decode(encode(LevelRef(source=parse_source("1-1"), run=run))) == LevelRef(HOP, run=run)
    assert decode(encode(LevelRef(source=parse_source("ledges/1-1")))) == LevelRef(
        source=parse_source("ledges/1-1")
    )


def test_a_shipped_level_comes_with_a_run_that_wins():
    found = resolve(LevelRef(source=parse_source("2-3")))
    assert (found.ref.source.source, found.digest) == (
        f"{campaign().name}/2-3",
        level_digest(found.level),
    )
    assert final_world(found.level, found.solution).outcome == "won"
    assert campaign().after(found.entry).name == "2-4"
    assert campaign().after(campaign().path[-1]) is None


@pytest.mark.parametrize("source", ["daily", "endless"])
def test_what_is_shared_from_an_open_ended_address_is_the_level_that_was_played(source):
    found = resolve(LevelRef(source=parse_source(source)), stage=3)
    assert "=" in format_source(found.ref.source)
    assert resolve(decode(encode(found.with_run(Run(b"\2"))))).level == found.level


def test_a_digest_follows_what_affects_play_and_nothing_else():
    assert level_digest(HOP) == sha256(b'{"rows":["P.F","###"]}').hexdigest()[:16]
    dressed = HOP._replace(title="", theme="frost", hints=(Hint(0, 0, "move"),))
    assert level_digest(dressed) == level_digest(HOP)
    changes = {"rows": ("PF.", "###")}, {"rules": "classic"}, {"tweaks": (("run", False),)}, {}
    assert len({level_digest(HOP._replace(**change)) for change in changes}) == 4


def test_a_field_that_is_added_later_changes_no_digest_until_it_is_used():
    class LaterLevel(NamedTuple):
        rows: tuple
        weather: str = "fair"
        rules: str = "modern"
        tweaks: tuple = ()
        properties: tuple = ()
        registry: object = HOP.registry

    assert level_digest(LaterLevel(HOP.rows)) == level_digest(HOP)
    assert level_digest(LaterLevel(HOP.rows, "foul")) != level_digest(HOP)


def test_the_manual_s_example_is_a_pack():
    manual = (PROJECT / "docs" / "formats.md").read_text("utf-8")
    pack = read_pack(re.search(r"(?s)## Pack\n.*?```toml\n(.*?)```", manual)[1].encode())
    assert [world.levels for world in pack.worlds] == [("1-1.toml", "1-2.toml"), ("2-1.toml",)]


def test_a_pack_without_worlds_is_one_world():
    content = '\ufeffTitle = "Mine"\r\nauthor = "A\\nB"\r\nlevels = ["a.toml", "b.tmx"]\r\n'
    world = WorldFile("Mine", "", ("a.toml", "b.tmx"))
    assert read_pack(content.encode()) == PackFile("Mine", "A B", (world,))


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("title = 'Mine'", "needs levels"),
        ("levels = ['a.toml']\nid = 123456789012", "ID is 12 characters"),
        ("levels = ['a.toml']\nid = 'my-game'", "ID is 12 characters"),
        ("levels = ['a.toml']\nedition = -1", "whole number"),
        ("levels = ['a.toml']\naddress = 'javascript:alert(1)'", "must start with https://"),
        ("levels = 'a.toml'", "needs levels"),
        ("levels = ['../a.toml']", "own folder"),
        ("levels = ['a.toml', 'A.tmx']", "named like 'A.tmx'"),
        ("levels = ['a.toml']\ntitle = 7", "title must be text"),
        ("levels = ['a.toml']\ntitle = Mine", 'title = "Mine"'),
        ("```toml\nlevels = ['a.toml']\n```", "Remove the lines of ```"),
        ("level = ['a.toml']", "title, author, levels"),
        ("levels = ['a.toml', 'b.toml']\n[[worlds]]\nfirst = 'b.toml'", "first level"),
        ("levels = ['a.toml']\n[[worlds]]\nfirst = 'a.toml'\n[[worlds]]", "first level"),
        ("levels = ['a.toml']\n[[worlds]]\nfirst = 'a.toml'\ntheme = 'lava'", "lava"),
    ],
)
def test_a_mistake_in_a_pack_is_named(text, told):
    with pytest.raises(InputError, match=told) as caught:
        read_pack(text.encode())
    assert all(caught.value.told_in(language) for language in LANGUAGES)
