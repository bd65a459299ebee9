"""Help that comes unasked."""

from itertools import count, pairwise

import pytest

from game.hosts.host import Key
from game.levels.jobs import finish
from game.levels.links.link import encode
from game.levels.packs.campaign import campaign_level, stored_win
from game.levels.reference import LevelRef
from game.levels.solver.way_on import WayFinder
from game.scenes.play.teaching.helper import SEARCHING
from game.scenes.play.teaching.trouble import GHOST_STALL
from game.sim.compiled_level import CompiledLevel
from game.sim.run import replay
from tests.newcomer.hands import THUMB_GAP
from tests.rooms import room
from tests.scenes.console import PHONE, Console
from tests.scenes.fitting import assert_fits, on_every_screen
from tests.scenes.playing import SHORT, playing, walk_to_results

SKY = ("." * 60 + " ") * 8
PIT = room(
    SKY + "..P.C" + "." * 54 + "F " + ("#" * 12 + "." * 9 + "#" * 39 + " ") * 4, rules="winged"
)
NARROW = tuple(row.replace("#" + "." * 9, "#" * 7 + "...") for row in PIT.rows)
STEP = room(SKY + "..P.....#" + "." * 50 + "F " + "#" * 60, rules="winged")
PEN = room(("." * 400 + " ") * 12 + ".P.#" + "." * 395 + "F " + "#" * 400, rules="winged")
LONG = room("." * 400 + " .P" + "." * 397 + "F " + "#" * 400, rules="winged")


def hold_right(console, seconds, until=lambda state: False):
    console.send(Key("ArrowRight", True))
    for _ in range(seconds * 10):
        console.frames(6)
        if until(console.state):
            break
    return console.state


def stuck_in_the_campaign(console):
    console.visit("play=1-1")
    console.frames()
    hold_right(console, 60, lambda state: state["help"] == "offer")
    assert console.state["help"] == "offer"


@pytest.mark.parametrize(("has_cleared_one", "deaths"), [(True, 3), (False, 1)])
def test_deaths_at_one_place_bring_a_ghost_that_shows_its_buttons(has_cleared_one, deaths):
    earlier = playing(SHORT)
    if has_cleared_one:
        walk_to_results(earlier)
    console = playing(PIT, storage=earlier.host.storage)
    assert hold_right(console, 12, lambda state: state["help"])["deaths"] == deaths
    console.send(Key("ArrowRight", False))
    shown = []
    for _ in range(400):
        console.frames()
        shown.append(console.state["asks"])
    presses = [now for before, now in pairwise(shown) if len(now) > len(before)]
    assert presses.count(["hold right", "hold jump"]) >= 2  # a jump, and the swoop


def test_a_long_stall_brings_a_ghost_and_getting_past_sends_it_away():
    console = playing(STEP)
    assert not hold_right(console, 6)["help"]
    assert hold_right(console, 4)["help"] == "ghost"
    console.send(Key("Space", True))
    assert not hold_right(console, 2)["help"] and console.state["asks"] == []


def test_a_late_ghost_is_found_sooner_for_a_bird_that_stands_still():
    def frames_to_ghost(keys):
        console = playing(PEN, clock=count(step=SEARCHING).__next__)  # a step a frame, if it moves
        hold_right(console, 1)
        console.send(Key("ArrowRight", False))
        console.frames(GHOST_STALL - 60)
        frames = 0
        while not console.state["help"]:
            console.send(*(Key(key, frames % 20 < 18) for key in keys))
            frames += 1
        return frames

    assert frames_to_ghost([]) < frames_to_ghost(["Space"]) * 3 // 4


def test_a_player_who_is_making_progress_is_left_alone():
    console = playing(LONG)
    assert not hold_right(console, 40, lambda state: state["help"])["help"]


def test_it_can_be_switched_off():
    console = playing(PIT)
    console.ctx.settings.choose(help=False)
    state = hold_right(console, 20, lambda state: state["help"])
    assert state["deaths"] > 8 and not state["help"]


def test_slowing_down_is_offered_later_and_is_marked_and_lasts_for_one_level():
    console = playing(PIT)
    state = hold_right(console, 30, lambda state: state["help"] == "offer")
    assert state["deaths"] == 6 and state["scene"] == "play"
    console.send(Key("ArrowRight", False))
    console.frames(40)
    console.choose("help.slow")
    tick = console.state["tick"]
    console.frames(100)
    assert console.state["tick"] - tick == pytest.approx(70, abs=1)
    assert console.top._attempt.is_assisted and console.ctx.settings.speed == 100


def test_the_offer_skips_a_level_of_a_pack():
    console = Console()
    stuck_in_the_campaign(console)
    console.choose("help.skip")
    assert console.state["level"].startswith("1-2")


@on_every_screen
def test_the_offer_fits(console):
    console.visit("play=1-1")
    console.play([1] * 2)
    console.top._teacher._helper._trouble.stalled = 10_000
    console.frames(2)
    assert console.say("help.skip") in console.names
    assert_fits(console, "offer")


@pytest.mark.parametrize("name", [f"home/{it}" for it in ("1-2", "1-3", "1-5", "2-2", "3-2")])
def test_the_ghost_gets_further_from_each_checkpoint_with_one_button(name):
    compiled = CompiledLevel(campaign_level(name))
    finder = WayFinder(compiled)
    starts = [
        world.copy().respawn()
        for world in replay(compiled, stored_win(name)._replace(revision=compiled.revision.number))
        if any(event.type == "checkpoint" for event in world.events)
    ]
    assert starts
    for world in starts:
        inputs = finish(finder.search(world, one_button=True))
        assert THUMB_GAP < len(inputs) < 12 * 60
        for buttons in inputs:
            world.step(buttons)
        assert world.outcome == "won" or (world.player.ground_flags and not world.outcome)


def test_a_player_who_ignores_the_lessons_still_gets_the_ghost_and_the_offer():
    console = Console(encode(LevelRef(PIT._replace(rules="modern", rows=NARROW))), is_new=True)
    assert hold_right(console, 15, lambda state: state["help"])["help"] == "ghost"
    hold_right(console, 30, lambda state: state["help"] == "offer")
    assert console.say("help.slow") in console.names


def test_a_double_tap_on_slow_down_neither_skips_nor_undoes_it():
    console = Console(device=PHONE)
    stuck_in_the_campaign(console)
    console.double_click("help.slow")
    console.frames(2)
    assert console.state["level"].startswith("1-1")
    assert console.say("help.full_speed") in console.names
