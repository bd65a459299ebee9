"""A pack that is not shipped plays through the same map, progress, medals and ending."""

import json

import pytest

from game.levels.packs.campaign import shipped_packs
from game.levels.packs.folder import PackFile, WorldFile, make_pack
from game.scenes import routes
from game.sim.run import Run
from game.store.packs import Packs
from tests.packs import PACK_ID
from tests.scenes.console import Console
from tests.scenes.fitting import assert_fits, on_every_screen
from tests.scenes.playing import walk_to_results
from tests.scenes.small_campaign import clear, walk_with_berry


def pack_of(
    numbers, title="Tea {time}", author="Ada", opening="Off we go.", closing="Bye.", **identity
):
    clears = {
        f"level-{it}.toml": (walk_with_berry(it)._replace(title=f"Walk {it}"), Run(b"\2" * 50))
        for it in numbers
    }
    world = WorldFile("", "frost", tuple(clears))
    return make_pack(PackFile(title, author, (world,), opening, closing, **identity), clears)


def opened(*packs):
    console = Console()
    for pack in packs:
        console.open(routes.OpenPack(pack))
    return console


def test_a_pack_is_played_from_its_opening_words_to_its_closing_ones():
    console = opened(pack_of([1, 2]))
    assert "Ada" in console.state["message"] and "Off we go." in console.state["message"]
    console.choose("OK", "2 Walk 2")
    assert (console.scene, console.state["message"]) == ("map", "Not reached yet")
    console.choose("1 Walk 1")
    walk_to_results(console)
    assert console.say("medal.gold") in console.state["message"]
    console.choose("Next level")
    console = console.reloaded()
    assert (console.scene, console.state["level"]) == ("play", "2  Walk 2")
    walk_to_results(console)
    console.choose("Finish")
    assert console.state["totals"][0] == "2 of 2 cleared"
    assert "Bye. Tea {time}" in console.host.text.spoken[-1]


def test_a_new_edition_takes_the_place_of_the_old_and_keeps_the_results_of_unchanged_levels():
    first, second, namesake = (
        pack_of([1, 2, 3]),
        pack_of([1, 9, 3], id=PACK_ID, edition=1),
        pack_of([20]),
    )
    console = opened(namesake, first)
    clear(console, first.levels)
    console.open(routes.OpenPack(second))
    assert {*Packs(console.ctx.store).opened()} == {namesake, second}
    assert [it.title for it in console.ctx.results.of_pack(second)] == ["Walk 1", "Walk 3"]


def test_a_pack_stays_under_more_levels_until_it_is_removed_and_that_can_be_undone():
    console = opened(pack_of([1], "Tea", opening="")).reloaded()
    console.choose("Back", "Remove Tea")
    assert "Tea" not in console.reloaded().names
    console.choose("Undo")
    assert "Tea" in console.names and "Tea" in console.reloaded().names


def test_a_level_that_is_not_reached_can_still_be_copied_into_the_editor():
    console = opened(pack_of([1, 2], opening=""))
    console.choose("2 Walk 2", "Edit a copy")
    assert console.scene == "editor"
    assert any("Walk 2" in text for key, text in console.host.storage.items() if "draft" in key)


def test_the_address_of_a_pack_that_is_not_here_says_so():
    console = Console("pack=0123456789ab/2")
    assert (console.scene, console.state["toast"]) == ("packs", console.say("packs.missing"))


@pytest.mark.parametrize("damage", [{"title": 7}, {"worlds": []}, {"worlds": [{}]}, {"new": 1}])
def test_a_damaged_pack_is_left_alone(damage):
    pack = pack_of([1])
    storage, key = opened(pack).host.storage, f"pack-{pack.name}"
    document = json.loads(storage[key])
    storage[key] = damaged = json.dumps(document | {"pack": document["pack"] | damage})
    console = Console("packs", storage=storage)
    assert (pack.title in console.names, storage[key]) == (False, damaged)


@on_every_screen
def test_the_screens_of_a_long_and_wordy_pack_fit(console):
    words = "A very long way round the houses and back again, in the rain"
    pack = pack_of(range(41), words, words[:30], words * 4, words * 4)
    console.ctx.settings.choose(reduced_motion=True)
    console.open(routes.OpenPack(pack_of([1], "Tea")))
    console.open(routes.OpenPack(pack))
    assert_fits(console, "pack-opening")
    console.choose("app.ok", "map.later")
    assert_fits(console, "pack-map")
    clear(console, pack.levels)
    console.open(routes.Ending(pack))
    assert_fits(console, "pack-ending")
    console.open(routes.MoreLevels())
    assert_fits(console)


def test_the_showcase_can_be_played_in_any_order():
    console, pack = Console(), shipped_packs()["showcase"]
    console.open(routes.WorldMap(pack.levels[-1].source, pack))
    console.choose("Play")
    assert console.scene == "play"
