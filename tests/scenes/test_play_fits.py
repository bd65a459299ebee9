"""Every screen of play at every size, and what is drawn over the world."""

import pytest

from game.hosts.host import Key
from game.input.bindings import DEFAULT_KEYS
from game.levels.links.link import encode
from game.levels.reference import LevelRef
from game.levels.runs.script import parse_script
from game.scenes import routes
from game.scenes.play import Clear, Watch
from game.scenes.play.hints import wording
from game.scenes.play.hud import Tags
from game.scenes.play.world_scene import ROOM_ROUND_BIRD
from game.sim.level import LESSONS, Hint
from game.sim.run import Run, final_world
from game.store.results import Result
from game.ui.geometry import contains, overlap
from game.ui.layout import Panel
from game.view.plumage import PLUMAGES
from tests.rooms import room
from tests.scenes.console import LAPTOP, PHONE
from tests.scenes.fitting import assert_fits, on_every_screen
from tests.scenes.playing import FLAT, SHORT, playing, racer, share, traced, walk_to_results

LONG_TITLE = "A level whose maker had a very great deal to say about it"
MEADOW = room("...P..C" + "." * 22 + "F.. " + "#" * 32)._replace(
    title="Over the hill", author="Kim", rules="winged"
)
AT_THE_TOP = room(" ".join([".P" + "." * 47 + "F", "#" * 50, *["." * 50] * 40]))


def start(console, level, run=None):
    console.open(routes.Play(LevelRef(level, run=run)))
    console.wait_for("play")


def assert_nothing_is_covered(console):
    """Nothing is over the bird, and the banner and the hints are over nothing."""
    scene, display = console.top, console.ctx.display
    panels = [it for it in scene.page.widgets if isinstance(it, Panel)]
    boxes = [it.box for it in scene.page.widgets if it.needed or it in panels]
    bird, (_, *floating) = scene.bird_box(), scene.keep_clear()
    margin = ROOM_ROUND_BIRD * scene.presenter.viewport.scale // display.scale
    boxes += map(display.from_device, console.ctx.touch_buttons().values())
    assert not any(overlap(bird.inset(margin), box) for box in boxes)
    boxes.append(bird)
    for box in floating:
        assert contains(display.safe, box)
        assert not any(overlap(box, other) for other in boxes)


@on_every_screen
def test_the_first_level_fits_from_start_to_results(console):
    console.visit("play=1-1")
    assert_fits(console, "arrival-alone")
    console.choose("race.start")
    console.frames(20)
    assert_fits(console)
    assert_nothing_is_covered(console)
    console.choose("watch.pause")
    assert_fits(console)
    console.choose("pause.show_me")
    console.frames(30)
    assert_fits(console)
    console.press("Escape", "Escape")
    run = console.top.mode.solution
    world = final_world(console.top.mode.level, run)
    console.ctx.results.add(console.top.mode.found, Result(ticks=world.tick + 9))
    console.top.conclude(Clear(run._replace(assisted=True), world, 12, console.top.mode.best()))
    assert_fits(console)


@on_every_screen
def test_a_race_with_a_long_title_fits(console):
    start(console, SHORT._replace(title=LONG_TITLE), Run(parse_script("R*60"), True))
    assert_fits(traced(console), "arrival-long-title")
    console.choose("race.start")
    assert_fits(console, "race")
    assert_nothing_is_covered(console)
    console.press("Escape")
    assert_fits(console, "race-pause")
    console.press("Escape")
    walk_to_results(console)
    assert_fits(console, "race-results")


@on_every_screen
def test_a_crowded_race_fits_from_arrival_to_reply(console):
    people = "Ann", "Wolfgang Amadeus", "小鸟", "Bo", "Bo", "Priya", "Cy", "Dmitri"
    racers = tuple(
        racer(name, 12 * n, n + 1, "RJ*20 R*9 " * 12, assisted=n == 7)._replace(plumage=plumage)
        for n, (name, plumage) in enumerate(zip(people, PLUMAGES, strict=False))
    )
    console.visit(encode(LevelRef(MEADOW, racers=racers)))
    assert_fits(traced(console), "arrival")
    console.choose("race.practise")
    assert_fits(console)
    console.choose("race.ready")
    console.play(parse_script(".*40 R*45"))
    assert_fits(console, "ghosts")
    console.play(parse_script("L*45 .*110"))
    assert_fits(console, "markers")
    walk_to_results(console)
    assert_fits(console, "standings")
    console.choose("race.watch")
    console.frames(70)
    assert_fits(console, "watch-race")
    console.choose("app.back", "race.reply")
    assert_fits(console, "name")
    console.choose("app.cancel")
    share(console, "Maximilian")
    console.ctx.current_toast = None
    assert_fits(console, "reply")
    console.choose("race.picture")
    console.frames(15)
    assert_fits(console)
    console.open(routes.Title())
    assert_fits(console, "title-with-races")
    console.choose("race.recent")
    assert_fits(console)


@on_every_screen
def test_endless_fits(console):
    console.visit("endless=7")
    console.choose("race.start")
    console.top.mode.banked = 123_400
    console.ctx.results.add_endless_score(99_000, assisted=True)
    console.frames(20)
    assert_fits(console, "endless")
    assert_nothing_is_covered(console)
    console.press("Escape")
    assert_fits(console, "endless-pause")
    console.press("Escape", *["ArrowRight", "KeyR"] * 5)
    assert_fits(console)


@on_every_screen
def test_the_end_of_a_failed_run_fits(console):
    console.ctx.push(Watch(console.ctx, FLAT, Run(parse_script("R*5"))))
    console.frames(10)
    assert console.state["message"]
    assert_fits(console, "watch-failed")


@on_every_screen
def test_a_full_hud_leaves_a_bird_in_the_top_row_in_sight(console):
    console.ctx.settings.choose(always_run=True)
    start(console, AT_THE_TOP._replace(title=LONG_TITLE))
    scene = console.top
    scene.deaths, scene.world.gems, scene.world.keys, scene.world.berries = 123, 456, 12, 1
    console.ctx.toast(console.say("play.rival_fails"))
    console.frames(10)
    assert_fits(console, "top-row")
    assert_nothing_is_covered(console)


@on_every_screen
def test_every_lesson_can_be_read_whole(console):
    for lesson in LESSONS:
        start(console, FLAT._replace(hints=(Hint(0, 2, lesson),)))
        console.frames()
        assert console.state["hints"] == [wording(console.ctx, lesson)]
        assert_nothing_is_covered(console)


@pytest.mark.parametrize(
    ("lesson", "device", "settings", "words"),
    [
        ("run", LAPTOP, {}, "Hold Shift to run and jump further"),
        ("run", LAPTOP, {"always_run": True}, "You always run. Hold Shift to walk"),
        ("run", PHONE, {}, "Tap the small button to switch running on"),
        ("run", PHONE, {"always_run": True}, "You always run, so you jump far"),
        ("jump", LAPTOP, {"keys": DEFAULT_KEYS | {"jump": ["BracketLeft"]}}, "[ to jump"),
        ("jump", PHONE, {}, "Tap the big button to jump"),
    ],
)
def test_a_hint_matches_the_players_controls(lesson, device, settings, words):
    console = playing(FLAT._replace(hints=(Hint(4, 3, lesson),)), device=device)
    console.choose("Pause")
    console.ctx.settings.choose(**settings)
    console.choose("Resume")
    assert console.state["hints"] == [words]


def test_a_hint_follows_a_change_of_device():
    console = playing(FLAT._replace(hints=(Hint(4, 3, "jump"),)))
    console.send(Key("Pad15", True))
    assert console.state["hints"] == ["A to jump"]


def test_of_two_hints_in_one_place_only_the_nearer_shows():
    console = playing(FLAT._replace(hints=(Hint(5, 3, "jump"), Hint(4, 3, "move"))))
    console.frames()
    assert console.state["hints"] == ["← → to walk"]


def test_the_hud_fades_while_the_bird_jumps_out_of_the_level_behind_it():
    console = playing(AT_THE_TOP._replace(theme="hollow"))  # with no white clouds behind
    console.top.world.gems = 10
    console.frames(200)

    def brightest():
        counts = next(it for it in console.top.page.widgets if type(it) is Tags)
        x, y, width, height = console.ctx.display.to_device(counts.box)
        # Only the last digit, which the bird does not reach.
        digit = console.screenshot().crop((x + width - 20, y + 4, x + width - 4, y + height - 4))
        return digit.getchannel("R").getextrema()[1]

    usual = brightest()
    console.play(parse_script("J*20"), let_go=False)
    assert brightest() < usual - 50


def test_taking_a_gem_does_not_lay_the_page_out_again():
    console = playing(room(".P.*.......F ############"))
    console.top.world.gems = 1
    console.frames(3)
    widgets = console.top.page.widgets
    console.play(parse_script("R*40"))
    assert console.state["score"] == 200
    assert console.top.page.widgets is widgets


@on_every_screen
def test_the_bird_is_in_sight_beside_the_card_and_then_the_picture_slides_back(console):
    racers = tuple(racer(f"Bird {n}", 12 * n, n + 1) for n in range(8))
    for level in (MEADOW, AT_THE_TOP):
        console.visit(encode(LevelRef(level, racers=racers)))
        scene, display = console.top, console.ctx.display
        margin = ROOM_ROUND_BIRD * scene.presenter.viewport.scale // display.scale
        bird = scene.bird_box().inset(margin)
        assert contains(display.from_device(console.ctx.world_area), bird)
        assert not any(overlap(bird, it.box) for it in scene.page.widgets if isinstance(it, Panel))
        console.choose("race.start")
        console.frames(30)
        slid_back = scene.bird_box()
        scene.presenter.cut_to(scene.world)
        console.frames()
        assert scene.bird_box() == slid_back


@on_every_screen
def test_the_request_for_a_second_tap_fits_and_leaves_the_button_in_its_place(console):
    start(console, FLAT)
    console.play(parse_script("R*30"))
    if console.device.touch:
        place = console.box("pause.restart")
        console.choose("pause.restart")
        assert_fits(console, "restart")
        words = [getattr(it, "words", "") for it in console.top.page.widgets]
        assert console.say("play.tap_again") in words
        assert console.box("pause.restart") == place
    else:
        assert console.say("pause.restart") not in console.names
