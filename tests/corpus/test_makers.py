"""What release 0.2.0 left with a maker, and with the players of that maker's exported games."""

import json

import pytest

from game.levels.jobs import finish
from game.levels.links.link import parse_address
from game.levels.links.pack_link import decoding
from game.levels.packs.campaign import shipped_catalog
from game.store.backup import import_backup, read_backup
from game.store.pack_drafts import PackDrafts
from game.store.results import Results
from tests.corpus.descriptions import describe_pack, describe_racers, describe_store
from tests.corpus.recordings import CORPUS
from tests.store.storage import Storage, store_on

MAKER, EXPORTED = CORPUS / "version-2" / "maker", CORPUS / "version-2" / "exported"
EXPECTED = json.loads((MAKER / "expected.json").read_bytes())


def in_place():
    return store_on(Storage(json.loads((MAKER / "storage.json").read_bytes())))


def from_the_backup():
    store = store_on(Storage())
    assert import_backup(store, read_backup((MAKER / "code.txt").read_text("utf-8")))
    return store


def ungrouped(described):
    """Every racer must be kept, under whichever race it is filed."""
    racers = [racer for race in described["races"].values() for racer in race]
    return described | {"races": sorted(racers)}


@pytest.mark.parametrize("opened", [in_place, from_the_backup])
def test_the_store_opens_whole(opened):
    store = opened()
    assert ungrouped(describe_store(store)) == ungrouped(EXPECTED["store"])
    (pack,), (expected,) = PackDrafts(store).all(), EXPECTED["making"]
    assert json.loads(json.dumps({name: getattr(pack, name) for name in expected})) == expected


@pytest.mark.parametrize("race", EXPECTED["races"].values(), ids=EXPECTED["races"].keys())
def test_a_race_link_opens_whole(race):
    assert describe_racers(parse_address(race["link"]).race) == race["racers"]


@pytest.mark.parametrize("edition", EXPECTED["editions"], ids=["first", "second"])
def test_each_edition_of_a_pack_opens_whole(edition):
    link = edition["link"]
    assert {"link": link} | describe_pack(finish(decoding(link))) == edition


@pytest.mark.parametrize("name", ["from-the-editor", "from-a-folder"])
def test_an_exported_game_finds_its_player_s_clears(name):
    game = json.loads((EXPORTED / f"{name}.json").read_bytes())
    results = Results(store_on(Storage(game["storage"])))
    pack = shipped_catalog().with_own_pack(game["own_pack"]).campaign
    bests = [results.best(level) for level in pack.levels]
    assert [best and best.ticks for best in bests] == game["best_ticks"]
