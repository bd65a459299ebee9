"""The campaign's running total of gems, and the plumages that it earns."""

from game.levels.packs.campaign import campaign, campaign_level, stored_win
from game.levels.runs.racers import check_name
from game.scenes import routes
from game.sim.run import final_world
from game.store.progress import PLUMAGE_GEMS, GemGoal, Progress
from game.store.results import Result
from tests.scenes.console import Console
from tests.scenes.fitting import assert_fits, on_every_screen
from tests.scenes.playing import win

FIRST_PRICE = PLUMAGE_GEMS["flamingo"]


def progress(console):
    return Progress(console.ctx.results, campaign())


def take(console, level, gems, **more):
    console.ctx.results.add(level, Result(level.par, gems=gems, **more))


def words(console):
    return [getattr(it, "words", "") for it in console.top.page.widgets]


def test_each_level_counts_once_with_its_best_haul_in_any_edition():
    console, (first, second, *_) = Console(), campaign().levels
    take(console, first, 10)
    take(console, first, 7)
    take(console, second.earlier[0], 20)
    take(console, second, 5)
    assert progress(console).gem_goal() == GemGoal(30, FIRST_PRICE, "flamingo")
    console.visit("map")
    assert f"30/{FIRST_PRICE}" in words(console)


def test_a_level_has_all_its_gems_if_any_one_edition_has():
    console, (first, second, third, *_) = Console(), campaign().levels
    take(console, first, first.gems - 1)
    take(console, second, second.gems)
    take(console, third.earlier[0], third.earlier[0].gems)
    assert list(filter(progress(console).has_all_gems, campaign().levels)) == [second, third]


def test_a_third_of_the_first_worlds_gems_earns_a_plumage_and_the_last_leaves_some_spare():
    first_world = sum(
        campaign_level(it.source).number_of_gems() for it in campaign().worlds[0].path
    )
    assert first_world / 3 >= FIRST_PRICE
    assert max(PLUMAGE_GEMS.values()) < 0.9 * sum(it.gems for it in campaign().levels)


def test_the_clear_that_reaches_a_price_earns_a_plumage_that_is_kept():
    console, (first, *others) = Console(), campaign().levels
    haul = final_world(campaign_level(first.source), stored_win(first.source)).gems
    take(console, others[0], FIRST_PRICE - haul)
    console.open(routes.Wardrobe())
    console.choose("Flamingo")
    assert console.ctx.settings.plumage == "canary"
    console.open(routes.PlayInPack(campaign(), first))
    win(console)
    assert console.state["toast"] == "New plumage: Flamingo!"
    assert f"{FIRST_PRICE}/{PLUMAGE_GEMS['robin']}" in words(console)
    console.choose("Plumage", "Flamingo", "Robin")
    assert console.reloaded().ctx.settings.plumage == "flamingo"


def test_a_link_can_carry_the_name_of_each_plumage():
    assert [check_name(name) for name in PLUMAGE_GEMS] == list(PLUMAGE_GEMS)


@on_every_screen
def test_the_map_and_the_wardrobe_fit_with_every_gem(console):
    for level in campaign().levels:
        take(console, level, level.gems, berry=True, assisted=True, helped=True)
    assert not progress(console).gem_goal().plumage
    console.visit("map")
    assert_fits(console, "map-all-gems")
    console.choose("wardrobe.heading")
    assert_fits(console, "wardrobe-all")
