"""What release 0.3.0 left with a maker: named pieces, looks, editions and a game with its code."""

import json

import pytest

from game.levels.files.level_file import read_level
from game.levels.jobs import finish
from game.levels.links.link import parse_address
from game.levels.links.pack_link import decoding, verifying
from game.levels.packs.campaign import find_level, shipped_catalog
from game.levels.reference import resolve_entry
from game.sim.run import final_world
from game.store.backup import export_backup, import_backup, read_backup
from game.store.documents import Store
from game.store.packs import Packs
from game.store.results import Results
from game.store.settings import KEY as SETTINGS_KEY
from game.store.settings import parse_settings
from game.store.visits import best_with_visits
from game.tools.commands.pack_folder import PackFolder
from game.tools.tiled.reading import read_map
from tests.corpus.checksums import describe, level_digest
from tests.corpus.descriptions import (
    describe_edition,
    describe_maker_s_store,
    describe_progress,
    describe_race,
)
from tests.corpus.recordings import CORPUS, first_difference, open_link, own_game, own_game_runs
from tests.store.storage import Storage, store_on

RELEASE = "version-3"
FOLDER = CORPUS / RELEASE
EXPECTED = json.loads((FOLDER / "maker" / "expected.json").read_bytes())
BACKUP = (FOLDER / "maker" / "code.txt").read_text("utf-8")


def store_in_the_game(storage):
    return Store(Storage(storage), lambda trouble: pytest.fail(str(trouble)), own_game(RELEASE))


def in_place():
    return store_in_the_game(json.loads((FOLDER / "maker" / "storage.json").read_bytes()))


def from_the_backup(code=BACKUP):
    store = store_in_the_game({})
    assert import_backup(store, read_backup(code, store.registry))
    return store


def by_way_of_ledgeling():
    """Which lacks the pieces and the move of one draft, and must still pass it on."""
    store = store_on(Storage())
    assert import_backup(store, read_backup(BACKUP))
    return from_the_backup(export_backup(store, {}))


@pytest.mark.parametrize("opened", [in_place, from_the_backup, by_way_of_ledgeling])
def test_the_store_opens_whole(opened):
    store = opened()
    assert describe_maker_s_store(store) == EXPECTED["store"]

    results, visited = Results(store), resolve_entry(find_level("home/1-1-v2"))
    assert results.best(visited) is None
    assert best_with_visits(results, visited).ticks
    (pack,) = Packs(store).opened()
    assert [bool(results.best(twin)) for twin in pack.levels] == [False, True]


def test_the_settings_lessons_and_climbs_are_kept():
    store = in_place()
    assert describe_progress(store) == EXPECTED["progress"]
    assert store.read(SETTINGS_KEY, parse_settings) == EXPECTED["settings"]
    assert read_backup(BACKUP).settings == EXPECTED["settings"]


def test_a_level_file_with_a_legend_and_characters_opens_whole():
    level = read_level((FOLDER / "maker" / "level.toml").read_bytes())
    assert describe(level) == EXPECTED["level_file"]


@pytest.mark.parametrize("name", EXPECTED["maps"])
def test_a_tiled_map_opens_whole(name):
    path = FOLDER / "maker" / name
    level, notes = read_map(path.read_bytes(), path.parent, registry=own_game(RELEASE))
    assert (describe(level), notes) == (EXPECTED["maps"][name], [])


@pytest.mark.parametrize("race", EXPECTED["races"].values(), ids=EXPECTED["races"].keys())
def test_a_race_link_opens_whole(race):
    assert {"link": race["link"]} | describe_race(parse_address(race["link"])) == race


@pytest.mark.parametrize("edition", EXPECTED["editions"], ids=["plain", "a look", "every cell"])
def test_a_pack_link_opens_whole_and_its_clears_win(edition):
    link, registry = edition["link"], own_game(RELEASE)
    pack = finish(verifying(finish(decoding(link, registry)), registry))
    assert {"link": link} | describe_edition(pack, registry) == edition


def test_the_game_s_folder_and_sheet_give_the_edition_that_was_published():
    edition, registry = EXPECTED["editions"][-1], own_game(RELEASE)
    pack = PackFolder(FOLDER / "game", registry).pack(quiet=True)
    assert {"link": edition["link"]} | describe_edition(pack, registry) == edition


@pytest.mark.parametrize("recorded", own_game_runs(), ids=lambda it: f"{it['game']}: {it['name']}")
def test_the_maker_s_code_wins_on_its_old_path(recorded):
    level, run = open_link(recorded["link"], recorded["game"])
    assert level_digest(level) == recorded["level"]
    assert first_difference(level, run, recorded["checksums"]) is None
    assert final_world(level, run).outcome == "won"


@pytest.mark.parametrize("name", ["with-a-look", "with-its-own-code"])
def test_an_exported_game_opens_whole_and_finds_its_player_s_clears(name):
    game = json.loads((FOLDER / "exported" / f"{name}.json").read_bytes())
    pack = shipped_catalog().with_own_pack(game["own_pack"]).campaign
    assert describe_edition(pack, own_game(RELEASE)) == game["pack"]
    bests = map(Results(store_in_the_game(game["storage"])).best, pack.levels)
    assert [best and best.ticks for best in bests] == game["best_ticks"]
