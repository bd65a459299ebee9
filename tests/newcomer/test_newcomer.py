"""The newcomer uses what the game shows it, and can still fail."""

from game.levels.packs.campaign import campaign, find_level
from game.levels.runs.script import parse_script
from game.levels.solver import solve
from game.scenes import routes
from game.sim.buttons import RIGHT
from game.sim.world import World
from game.store.results import Result
from tests.levels.test_deep_dive_levels import valley
from tests.levels.test_rating import strip
from tests.newcomer.alone import try_alone
from tests.newcomer.demonstration import Demonstration
from tests.newcomer.hands import TAP, Plan
from tests.newcomer.helped import HelpedNewcomer


def tried(level, entry=None, seconds=40):
    return try_alone(level, entry, solve(level, limit=30_000).inputs, 0, seconds)


def test_a_two_button_swoop_is_copied_for_one_thumb_without_its_pause():
    start = World(strip(".P" + "." * 30 + "F", "#" * 33))
    shown = Demonstration(start, parse_script(".*50 R*10 RJ*20 RJX*6 R*90"))
    assert shown.moves == {"move", "jump", "swoop"}
    presses = {plan[:2] for plan in shown.plans(start)}
    assert Plan(((0, RIGHT),), ((10, 16), (30, TAP)))[:2] in presses


def test_it_dives_deep_across_a_valley():
    assert tried(valley(23)).has_cleared


def test_it_learns_a_move_that_it_was_never_taught_from_the_help_ghost():
    attempt = tried(valley(23), find_level("1-2"), seconds=90)
    assert attempt.has_cleared and attempt.helps["ghost"]


def test_it_fetches_every_key_and_opens_every_lock():
    rows = [".......#..#..#.."] * 3 + ["K.K.P.KL..L..L.F", "#" * 16]
    assert tried(strip(*rows, sky=0)).has_cleared


def test_it_dies_at_a_gap_at_the_limit_of_a_dive():
    attempt = tried(valley(28), find_level("1-2"), seconds=15)
    assert attempt.deaths and not attempt.has_cleared


def test_it_finds_its_way_from_a_closing_scene_into_the_next_world():
    player = HelpedNewcomer()
    player.console.ctx.lessons.add("move", "jump", "swoop")
    for level in campaign().worlds[0].path:
        player.console.ctx.results.add(level, Result(level.par))
    player.console.open(routes.Story(campaign(), 1))
    assert player.play(40, lambda: player.console.top.steers_bird)
    assert player.console.state["level"].startswith("2-1")
