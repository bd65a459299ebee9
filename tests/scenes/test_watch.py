import pytest

from game.levels.packs.campaign import shipped_packs
from game.levels.reference import LevelRef, resolve
from game.levels.runs.script import parse_script
from game.levels.sources import format_source
from game.scenes.play import Watch
from game.scenes.play.teaching.button_badge import ButtonBadge
from game.scenes.play.watch import MOST_SNAPSHOTS
from game.sim.revisions import NEWEST
from game.sim.run import MAX_TICKS, Run, final_world
from tests.rooms import room
from tests.scenes.console import PHONE, Console
from tests.scenes.playing import PIT, SHORT, playing


def watching(level, inputs, **options):
    console = Console(**options)
    console.ctx.push(Watch(console.ctx, level, Run(inputs)))
    console.frames()
    return console


def show_me(console):
    console.choose("Pause", "Show me")
    console.wait_for("watch")
    console.choose("×1", "×2")
    while not console.state["message"]:
        console.frames()


@pytest.mark.parametrize("start", [lambda: Console("play=1-2"), lambda: playing(PIT)])
def test_show_me_plays_a_win(start):
    console = start()
    show_me(console)
    assert (console.state["outcome"], console.state["message"]) == ("won", "Flag reached!")
    console.choose("Back")
    assert console.scene == "pause"


def test_a_stored_solution_is_shown_under_its_own_revision():
    found = (resolve(LevelRef(source=it)) for it in shipped_packs()["ledges"].levels)
    old = next(
        it
        for it in found
        if final_world(it.level, it.solution._replace(revision=NEWEST)).outcome != "won"
    )
    console = Console(f"play={format_source(old.ref.source)}")
    assert console.top.world.compiled.revision.number == NEWEST
    show_me(console)
    assert console.state["outcome"] == "won"


def test_show_me_says_so_when_there_is_no_way_and_offers_its_best_try():
    console = playing(room("######### #P...#.F# #########"))
    console.choose("Pause", "Show me")
    console.wait_for("dialog")
    assert "no way" in console.state["message"]
    console.choose("watch.attempt")
    console.frames(200)
    assert console.state["message"] == console.say("watch.fell_short")


@pytest.mark.parametrize(("level", "script"), [(SHORT, "R*10"), (room(".P...F ###..#"), "R*300")])
def test_a_run_that_stops_or_dies_short_of_the_flag_ends_visibly(level, script):
    console = watching(level, parse_script(script))
    assert not console.state["message"]
    console.frames(120)
    assert (
        console.state["message"] == console.say("watch.fell_short") == console.host.text.spoken[-1]
    )
    console.choose("Play")
    assert (console.state["message"], console.state["outcome"]) == ("", None)


def test_a_death_after_a_checkpoint_is_not_the_end():
    console = watching(PIT, parse_script("R*200"))
    console.frames(180)
    assert console.top.world.deaths and not console.state["message"]


def test_seeking_back_in_a_run_gives_the_same_ticks_again():
    console = Console("play=1-2")
    console.choose("Pause", "Show me")
    seen = {}
    while console.state["tick"] < 400:
        console.frames()
        seen[console.state["tick"]] = console.state["x"], console.state["y"]
    console.choose("Pause")
    paused = console.state["tick"]
    console.frames(20)
    assert console.state["tick"] == paused
    console.press("ArrowRight", "ArrowRight", *["ArrowLeft"] * 4)
    assert console.state["tick"] < paused - 120
    console.choose("Play")
    while console.state["tick"] < 400:
        assert seen[console.state["tick"]] == (console.state["x"], console.state["y"])
        console.frames()


def test_a_finger_drags_the_timeline():
    console = watching(SHORT, bytes(600), device=PHONE)
    console.choose("Pause")
    x, y, width, height = console.box("Position")
    console.drag((x + 10, y + height / 2), (x + width / 2, y + height / 2))
    assert console.state["tick"] == 300


def test_a_click_far_along_the_timeline_goes_there_at_once():
    console = watching(SHORT, bytes(6000))
    console.choose("Pause")
    x, y, width, height = console.box("Position")
    console.click(x + width / 2, y + height / 2)
    console.wait_for("watch")
    assert console.state["tick"] == 3000


def test_show_me_shows_the_buttons_that_its_run_holds(monkeypatch):
    console, shown = Console("play=1-1"), set()
    monkeypatch.setattr(ButtonBadge, "draw", lambda badge, *_: shown.update(badge.asks()))
    console.choose("Pause", "Show me")
    console.frames(300)
    assert {"hold right", "hold jump"} <= shown


def test_a_run_that_has_been_watched_plays_again_at_one_press():
    console = watching(SHORT, parse_script("R*120"))
    console.frames(150)
    assert console.state["outcome"] == "won"
    console.choose("Play")
    console.frames(5)
    assert console.state["outcome"] is None
    assert 0 < console.state["tick"] < 10


def test_the_longest_run_keeps_few_worlds_and_can_be_sought_to_its_end():
    console = watching(SHORT, bytes(MAX_TICKS - 120) + parse_script("R*120"))
    console.top._snapshotting.work(float("inf"))
    assert len(console.top._snapshots) <= MOST_SNAPSHOTS + 2
    console.press("ArrowRight", "ArrowRight", *["ArrowRight"] * MOST_SNAPSHOTS)
    assert console.state["outcome"] == "won"
