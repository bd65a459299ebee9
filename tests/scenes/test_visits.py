"""A link to a level that the player has not reached spoils and unlocks nothing."""

import pytest

from game.levels.links.link import encode
from game.levels.packs.campaign import campaign
from game.levels.reference import LevelRef, resolve
from game.levels.runs.racers import Racer
from game.scenes import routes
from game.scenes.play import Clear
from game.sim.world import World
from game.store.progress import Progress
from game.store.results import SKIPPED
from tests.scenes.console import Console
from tests.scenes.playing import traced, win

FIRST, SECOND, THIRD, *_, LAST = campaign().path


def progress(console):
    return Progress(console.ctx.results, campaign())


def link_to(place):
    found = resolve(LevelRef(source=place))
    return encode(found.ref._replace(racers=(Racer(found.solution, "Ann", player=1),), race_id=1))


def test_clearing_a_link_to_the_last_level_keeps_the_time_and_the_ghost_and_nothing_else():
    console = traced(Console(link_to(LAST)))
    win(console)
    assert not {"Continue", "Finish", "Next level"} & set(console.names)
    assert "Play the story" in console.names
    assert not (progress(console).results or progress(console).is_open(LAST))
    console.visit("ending")
    assert console.scene == "map" and progress(console).next_level() == FIRST
    console.visit(f"play={LAST.source}")
    assert traced(console).top.mode.race.own.ticks == LAST.par


def test_a_level_that_is_not_reached_cannot_be_skipped():
    console = Console(f"play={LAST.source}")
    console.choose("watch.pause")
    assert console.scene == "pause" and console.say("pause.skip") not in console.names
    assert console.ctx.stack.scenes[0].mode.skip() is None


def test_a_link_that_carries_a_copy_of_a_level_opens_no_place_either():
    found = resolve(LevelRef(source=THIRD))
    console = traced(Console(encode(LevelRef(found.level._replace(title="Mine")))))
    mode = console.top.mode
    win(console, found.solution)
    assert not progress(console).results and mode.best().ticks == THIRD.par


@pytest.mark.parametrize(("skipped", "place"), [([], FIRST), ([FIRST], SECOND)])
def test_a_link_to_a_level_that_is_open_counts(skipped, place):
    console = Console()
    for level in skipped:
        console.ctx.results.add(level, SKIPPED)
    console.visit(link_to(place))
    win(traced(console))
    assert "Next level" in console.names and progress(console).results[place].ticks == place.par


def test_the_time_of_a_visit_counts_once_the_level_is_reached_and_cleared():
    console = traced(Console(link_to(SECOND)))
    win(console)
    console.ctx.results.add(FIRST, SKIPPED)
    assert progress(console).next_level() == SECOND
    console.open(routes.PlayInPack(campaign(), SECOND))
    scene = console.top
    clear = Clear(scene.mode.solution, World(scene.mode.compiled), 0, None)
    clear.world.tick = 2 * SECOND.par
    scene.mode.finish(clear)
    assert progress(console).results[SECOND].ticks == SECOND.par
