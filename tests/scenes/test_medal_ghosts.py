"""Racing the ghosts that the campaign ships, on levels that take a second to clear."""

import pytest

from game.levels.links.link import decode, encode
from game.levels.packs.campaign import campaign, campaign_level
from game.levels.packs.ghosts import format_ghosts, ghost_file
from game.levels.reference import LevelRef
from game.levels.runs.script import parse_script
from game.scenes import routes
from game.sim.run import Run, final_world
from game.store.races import Races
from game.store.results import Result
from game.ui import style
from game.ui.labels import Icon
from game.ui.widget import walk
from tests.scenes.console import PHONE, Console
from tests.scenes.fitting import assert_fits, on_every_screen
from tests.scenes.playing import racer, share, traced
from tests.scenes.small_campaign import clear, home, home_folder  # noqa: F401

# The levels' medals allow 130, 87 and 65 ticks.
TIMES = {"bronze": 125, "silver": 84, "gold": 62, "ace": 50}


def run_of(ticks):
    """It stands still for as long as it must, and then walks to the flag of the first level."""
    walk = final_world(campaign_level("1-1"), Run(parse_script("R*50"))).tick
    return Run(bytes(ticks - walk) + parse_script(f"R*{walk}"))


@pytest.fixture(autouse=True)
def first_level(home):  # noqa: F811
    level = home.levels[0]
    ghost_file(level).parent.mkdir(parents=True, exist_ok=True)
    ghost_file(level).write_text(format_ghosts({rank: run_of(it) for rank, it in TIMES.items()}))
    return level


def enter(console=None, ghost="", extras=True):
    console = console or Console(device=PHONE)
    console.host.extras.have_arrived = extras
    console.open(routes.PlayInPack(campaign(), campaign().levels[0], ghost))
    return console


def finish_in(console, ticks):
    console.play(run_of(ticks).inputs)
    console.wait_for("results")
    console.frames(2)
    return console


def offer(console):
    button = console.top.page.find("ghost")
    return button and (button.name, button.spoken(console.say))


def ghosts(console):
    console.frames(2)
    return console.state["ghosts"]


def icons(widget):
    return [it._frame for it in walk(widget) if isinstance(it, Icon)]


def shows_ace(console):
    return Icon("ui.medal.ace")._frame in icons(console.top.page.find(campaign().levels[0]))


def test_the_results_lead_from_bronze_to_the_ace_and_then_to_the_players_best():
    console = finish_in(enter(), 200)
    steps = [
        ("bronze", "Bronze", 113, "Bronze ghost beaten by 0.20 s"),
        ("silver", "Silver", 78, "Silver ghost beaten by 0.10 s"),
        ("gold", "Gold", 59, "Gold ghost beaten by 0.05 s"),
        ("ace", "Ace", 49, "You beat the ace!. Ace beaten by 0.02 s"),
    ]
    for rank, tag, ticks, verdict in steps:
        assert console.top.page.focus.name in ("Next level", offer(console)[0])
        assert offer(console) == (console.say(f"ghost.{rank}.race"), style.clock_time(TIMES[rank]))
        console.choose(f"ghost.{rank}.race")
        assert ghosts(console) == [tag]
        assert verdict in finish_in(console, ticks).state["message"]
    assert offer(console) == ("Race your best", style.clock_time(49))
    console.choose("Race your best")
    finish_in(console, 46).choose("Play again")
    assert "Your best won by 0.10 s" in finish_in(console, 52).state["message"]


@pytest.mark.parametrize(("ticks", "verdict"), [(86, "won by 0.03 s"), (84, "tied with you")])
def test_a_ghost_that_is_not_beaten_is_offered_again_even_with_its_medal_won(ticks, verdict):
    console = finish_in(enter(ghost="silver"), ticks)
    assert f"Silver medal. Silver ghost {verdict}" in console.state["message"]
    assert offer(console)[0] == "Race silver ghost"


def test_restarting_keeps_the_ghost_until_the_player_stops_racing():
    console = enter(ghost="bronze")
    console.play(parse_script("L*5"))
    console.press("KeyR")
    assert ghosts(console) == ["Bronze"]
    console.play(parse_script("L*5"))
    console.choose("Pause", "Race a ghost", "Stop racing")
    assert ghosts(console) == [] and console.state["tick"] >= 5


def test_the_tag_follows_the_language():
    console = enter(ghost="gold")
    console.ctx.settings.choose(language="zh-Hans")
    assert ghosts(console) == ["金牌"]


@pytest.mark.parametrize(
    ("address", "presses"), [("map", []), ("play=1-1", ["Pause"])], ids=["map", "pause"]
)
def test_any_ghost_but_the_ace_can_be_chosen_before_a_clear(address, presses):
    console = Console(address, device=PHONE)
    console.choose(*presses, "Race a ghost")
    assert "Race gold ghost" in console.names and "Race the ace" not in console.names
    console.double_click("Race bronze ghost")
    assert ghosts(console) == ["Bronze"] and not console.state.get("card")


def test_back_closes_the_menu_of_ghosts():
    console = Console("map", device=PHONE)
    console.choose("Race a ghost")
    console.go_back()
    assert console.scene == "map"


@pytest.mark.parametrize(
    ("best", "is_marked"),
    [(Result(49), True), (Result(49, assisted=True), True), (Result(50), False), (Result(), False)],
)
def test_the_map_marks_a_beaten_ace_from_the_best_time(first_level, best, is_marked):
    console = Console()
    console.ctx.results.add(first_level, best)
    console.host.extras.have_arrived = False
    console.visit("map")
    assert not shows_ace(console)
    console.host.extras.have_arrived = True
    console.frames(2)
    assert shows_ace(console) == is_marked


def test_only_the_first_win_over_the_ace_is_celebrated():
    console = finish_in(enter(), 48)
    assert console.top._is_celebrating
    console.choose("Play again")
    assert not finish_in(console, 47).top._is_celebrating


def test_a_shipped_ghost_is_in_no_link_or_stored_race():
    console = finish_in(enter(ghost="gold"), 70)
    post = share(console)
    assert [it.name for it in decode(post).race] == ["Ann"] and "Place" not in post
    (race,) = Races(console.ctx.store).recent().values()
    assert [it.name for it in race.racers] == ["Ann"]


def test_a_friends_race_offers_no_ghost(first_level):
    console = traced(Console(encode(LevelRef(source=first_level, racers=(racer("Bo", 20),)))))
    console.choose("Pause")
    assert "Race a ghost" not in console.names
    console.choose("Resume")
    assert offer(finish_in(console, 70)) is None


def test_a_level_with_no_ghosts_offers_none(home):  # noqa: F811
    console = Console()
    clear(console, home.levels[:1])
    console.visit("map")
    assert "Race a ghost" not in console.names
    console.choose("Play")
    assert offer(finish_in(console, 70)) is None
    assert "Next medal" in console.state["message"]


def test_an_offer_that_is_pressed_early_waits_for_the_ghosts():
    console = finish_in(enter(extras=False), 100)
    console.choose("Race silver ghost")
    assert console.scene == "waiting"
    console.host.extras.have_arrived = True
    console.wait_for("play")
    assert ghosts(console) == ["Silver"]


@pytest.mark.parametrize(("best", "shown"), [(0, "silver"), (100, "silver"), (80, "gold")])
def test_show_me_plays_a_ghost_that_suits_the_player(first_level, best, shown):
    console = Console()
    console.ctx.results.add(first_level, Result(best))
    enter(console).choose("Pause", "Show me")
    console.frames(200)
    assert console.state["tick"] == TIMES[shown]


@on_every_screen
def test_no_button_moves_when_the_ghosts_arrive(console):
    for ticks, rank in ((100, "silver"), (45, "best")):
        finish_in(enter(console, extras=False), ticks)
        assert offer(console)[1] == "…"
        before = [it.box for it in console.top.page.targets]
        console.host.extras.have_arrived = True
        console.frames(2)
        time = style.clock_time(TIMES.get(rank, ticks))
        assert offer(console) == (console.say(f"ghost.{rank}.race"), time)
        assert [it.box for it in console.top.page.targets] == before


@on_every_screen
def test_a_race_with_a_ghost_fits(console):
    enter(console).choose("watch.pause", "ghost.heading")
    assert_fits(console, "ghosts-at-first")
    console.choose("ghost.bronze.race")
    assert_fits(console, "ghost-waits")
    assert_fits(finish_in(console, 60), "ghost-beaten")
    console.choose("ghost.ace.race", "watch.pause", "ghost.heading")
    assert_fits(console, "ghosts-all")
