import json
import time
from calendar import timegm

import pytest

from game.hosts.host import Blur, Key
from game.levels.generator import winged
from game.levels.jobs import finish
from game.levels.links.link import encode
from game.levels.reference import LevelRef, resolve
from game.levels.solver import solve
from game.levels.sources import parse_source
from game.scenes.play import PlayScene
from game.scenes.play.endless import EndlessMode
from game.sim.run import Run
from game.store.climbs import FIRST_LIVES
from tests.rooms import room
from tests.scenes.console import Console
from tests.scenes.playing import walk_to_results, win

GEMS_THEN_PIT = room(".P**.....F ######..##")
GEMS_THEN_FLAG = room(".P**.F ######")


def climbing(first_stage, lives=FIRST_LIVES, **options):
    console = Console(**options)
    source = parse_source("endless=7")
    mode = EndlessMode(
        console.ctx, resolve(LevelRef(source=source))._replace(level=first_stage), source
    )
    mode.lives = lives
    console.ctx.go(PlayScene(mode))
    return console


def collect_gems(console):
    console.send(Key("ArrowRight", True))
    while console.state["score"] < 200:
        console.frames()
    console.send(Key("ArrowRight", False))


def saved(console):
    results = Console(storage=console.host.storage).ctx.results
    return results.endless_score(), results.endless_score(assisted=True)


def test_the_daily_level_is_that_of_the_utc_date(monkeypatch):
    monkeypatch.setattr(time, "time", lambda: timegm((2027, 3, 9, 23, 59, 0)))
    today, linked = Console(), Console("daily=2027-03-09")
    today.choose("Daily level")
    for console in (today, linked):
        assert (
            console.top.mode.level == resolve(LevelRef(source=parse_source("day=2027-03-09"))).level
        )
        assert console.host.history.addresses[-1] == "daily=2027-03-09"


def test_endless_carries_its_score_to_a_longer_level_and_saves_the_best():
    console = Console("endless=7")
    first = console.top.mode
    win(console, Run(solve(first.level).inputs))
    score = console.state["score"]
    console.press("Enter")
    second = console.top.mode
    assert (console.state["score"], second.lives) == (score, FIRST_LIVES + 1)
    assert second.level.width > first.level.width
    assert saved(console) == (score, 0)


def test_the_endless_button_starts_a_winged_climb_and_the_old_best_score_stays():
    console = Console()
    console.ctx.results.add_endless_score(90_000, assisted=False)
    console.choose("title.more", "title.endless")
    assert console.host.history.addresses[-1].startswith("climb=")
    console.visit("climb=7")
    win(console, Run(finish(winged.winning_run(winged.build(winged.endless_plan(7, 1))))))
    console.press("Enter")
    assert console.top.mode.title() == f"Stage 2 · {winged.endless_plan(7, 2).title('en')}"
    assert (console.top.mode.level.rules, saved(console)) == ("winged", (90_000, 0))


def test_the_score_that_is_shown_is_the_one_that_is_saved_with_its_bonus():
    console = climbing(GEMS_THEN_FLAG)
    walk_to_results(console)
    assert console.state["message"].endswith("Stage bonus +500. Score 700")
    assert saved(console) == (700, 0)


@pytest.mark.parametrize(
    "leave",
    [
        lambda it: it.choose("Pause", "Title screen"),
        lambda it: it.send(Blur()),
        lambda it: it.visit("play=1-1"),
    ],
)
def test_points_are_kept_when_a_stage_is_left_half_way(leave):
    console = climbing(GEMS_THEN_PIT)
    collect_gems(console)
    leave(console)
    assert saved(console) == (200, 0)


def test_points_collected_slowly_stay_assisted_at_full_speed():
    console = climbing(GEMS_THEN_PIT, lives=1)
    console.ctx.settings.choose(speed=50)
    collect_gems(console)
    console.ctx.settings.choose(speed=100)
    console.press("KeyR")
    assert (console.scene, saved(console)) == ("game_over", (0, 200))


def test_an_assist_in_one_stage_marks_the_rest_of_the_climb():
    console = climbing(GEMS_THEN_FLAG)
    console.ctx.settings.choose(always_run=True)
    walk_to_results(console)
    console.ctx.settings.choose(always_run=False)
    console.press("Enter", "Escape")
    assert saved(console) == (0, 700)


def test_mashing_jump_while_losing_the_last_life_does_not_skip_the_score():
    console = climbing(GEMS_THEN_PIT, lives=1)
    console.hasty = True
    console.send(Key("ArrowRight", True))
    while not console.state["outcome"]:
        console.frames()
    for _ in range(12):
        console.press("Space")
        console.frames(8)
    assert console.scene == "game_over"
    assert "Score 200" in console.state["message"]


def test_a_stray_press_after_a_stage_does_not_end_the_climb():
    console = climbing(GEMS_THEN_FLAG)
    walk_to_results(console)
    console.press("Pad1", "Escape", "KeyR")
    assert console.scene == "results"


def test_endless_ends_with_the_last_life():
    console = Console("endless=7")
    console.press(*["ArrowRight", "KeyR"] * FIRST_LIVES)
    assert console.scene == "game_over"
    console.choose("Share these levels")
    assert console.state["link"].endswith("#" + encode(LevelRef(source=parse_source("endless=7"))))


def standing(console):
    return console.top.mode.stage, console.top.mode.lives, console.state["score"]


@pytest.mark.parametrize("goes_on", [False, True])
def test_a_climb_goes_on_after_a_reload_at_its_results_or_in_its_next_stage(goes_on):
    console = climbing(GEMS_THEN_FLAG, lives=2)
    walk_to_results(console)
    if goes_on:
        console.press("Enter")
    console = console.reloaded()
    assert standing(console) == (2, 3, 700)
    assert console.top.mode.level == resolve(LevelRef(source=parse_source("endless=7")), 2).level


def test_points_from_before_a_reload_stand_but_are_not_won_twice():
    console = climbing(GEMS_THEN_FLAG)
    collect_gems(console)
    console.send(Blur())
    assert standing(console.reloaded()) == (1, FIRST_LIVES, 200)
    again = climbing(GEMS_THEN_FLAG, storage=console.host.storage)
    walk_to_results(again)
    assert again.state["score"] == 700


def test_a_reload_gives_back_no_life_and_hides_no_assist():
    console = Console("endless=7")
    console.ctx.settings.choose(speed=50)
    console.send(Key("ArrowRight", True))
    console.frames(4)
    console.press("KeyR")
    mode = console.reloaded().top.mode
    assert (mode.lives, mode.assisted) == (FIRST_LIVES - 1, True)


def test_a_climb_that_is_over_does_not_go_on():
    console = climbing(GEMS_THEN_PIT, lives=2)
    for _ in range(2):
        collect_gems(console)
        console.press("KeyR")
    assert console.scene == "game_over"
    assert standing(console.reloaded()) == (1, FIRST_LIVES, 0)


def test_the_latest_climb_is_under_more_and_a_friends_link_ends_none():
    console = climbing(GEMS_THEN_FLAG)
    walk_to_results(console)
    console.visit("climb=8")
    console.visit("")
    console.choose("More", "Continue the climb")
    assert standing(console) == (2, FIRST_LIVES + 1, 700)


@pytest.mark.parametrize(
    "climbs", [{"climb=7": {"stage": 0}}, {"climb=7": {"lives": "9"}}, {"x": {}}]
)
def test_a_damaged_climb_is_left_alone(climbs):
    storage = {"climbs": json.dumps({"version": 1, "climbs": climbs})}
    console = Console("climb=7", storage=storage)
    assert standing(console) == (1, FIRST_LIVES, 0)
    assert console.state["toast"] == console.say("saves.damaged")


def test_points_and_a_death_are_kept_by_a_reload_that_comes_with_no_pause():
    console = climbing(GEMS_THEN_PIT)
    collect_gems(console)
    assert (standing(console.reloaded()), saved(console)) == ((1, FIRST_LIVES, 200), (200, 0))
    console.send(Key("ArrowRight", True))
    while not console.state["outcome"]:
        console.frames()
    assert standing(console.reloaded()) == (1, FIRST_LIVES - 1, 0)
