"""Racing gold's ghost on a daily level."""

from game.levels.solver import daily_ghost
from game.scenes.play import Clear
from game.sim.run import Run
from tests.scenes.console import Console

DAY = "daily=2027-01-04"


def at_results(ticks):
    """As after a clear in that time."""
    console = Console(DAY)
    console.wait_for("play")
    scene = console.top
    world = scene.world.copy()
    world.tick = ticks
    clear = Clear(Run(bytes(ticks)), world, 0, None)
    scene.mode.finish(clear)
    scene.conclude(clear)
    console.frames()
    return console, scene.mode


def test_golds_ghost_is_made_over_many_frames_and_then_raced():
    console, mode = at_results(9000)
    assert not mode.medal_ghosts.is_ready
    console.choose("Race gold ghost")
    console.wait_for("play")
    while not mode.opponent.trace.done:
        console.frames()
    assert console.state["ghosts"] == ["Gold"]
    assert mode.opponent.ticks <= mode.medal_ticks["gold"]


def test_after_gold_the_players_own_best_is_offered():
    console, _ = at_results(100)
    assert "Race your best" in console.names


def test_a_day_with_no_gold_ghost_says_so_and_offers_the_players_own_best(monkeypatch):
    def finding_none(*_):
        yield from [None] * 500

    monkeypatch.setattr(daily_ghost, "gold_ghost", finding_none)
    console, _ = at_results(9000)
    console.choose("Race gold ghost")
    console.wait_for("results")
    console.frames()
    assert console.state["toast"] == "No ghost was found for this level."
    assert "Race your best" in console.names
