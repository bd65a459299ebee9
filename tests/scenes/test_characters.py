"""Characters as a player meets them, and as a maker gives a rival its run."""

from itertools import combinations

import pytest

from game.hosts.host import Key
from game.levels.links.link import encode
from game.levels.packs.campaign import shipped_catalog
from game.levels.reference import LevelRef, resolve_entry
from game.levels.runs.script import parse_script
from game.physics.units import TILE, TILE_PIXELS
from game.scenes import routes
from game.scenes.story.homecoming import FROM_THE_NEST, HOMECOMING
from game.sim.level import LESSONS
from game.sim.pieces import BUILT_IN
from game.ui.geometry import overlap
from game.view.characters.places import place_in, place_of
from tests.characters import field, with_solved_runs
from tests.newcomer.player import Newcomer
from tests.rooms import play
from tests.scenes.console import DEVICES, Console
from tests.scenes.maker import Maker
from tests.scenes.playing import playing, walk_to_results
from tests.scenes.small_campaign import clear
from tests.view.show import Show

LONG_WORDS = "Mind the gap! Dive deep, and the air will carry you right over it, little one."
ALONGSIDE = {"who": "parent", "pace": "alongside"}
LINE = "r.P.r" + "." * 40 + "C" + "." * 30 + "n...."
FLOOR = "#" * 55 + "..." + "#" * 23


def act(console, script):
    console.play(parse_script(script))


def bird(show):
    return place_of(show.world.player)


def die_and_return(show):
    show.until("die", "R*900")
    show.world = show.world.respawn()
    show.view.snap(show.world)


@pytest.mark.parametrize("device", DEVICES.values(), ids=DEVICES)
def test_a_speaker_speaks_to_a_bird_that_is_near_clear_of_its_way(device):
    level = field(".P" + "." * 10 + "s" + "." * 60 + "F", "", (12, {"text": LONG_WORDS}))
    console = playing(level, device=device)
    assert console.state["speech"] == []
    act(console, "R*70 .*30")
    [(words, box)] = console.top.spoken
    assert words == LONG_WORDS
    assert box.intersection(console.ctx.display.safe) == box
    assert not overlap(box, console.top.keep_clear()[0].inset(2))
    act(console, "R*400")
    assert console.state["speech"] == []
    assert console.host.audio.sounds.count("murmur") == 1


@pytest.mark.parametrize("device", DEVICES.values(), ids=DEVICES)
def test_a_bubble_rises_clear_of_a_bird_that_is_stuck_behind_it(device):
    console = Console("play=1-2", device=device)
    console.wait_for("play")
    player = console.top.world.player
    player.x, player.y = 46 * TILE, 33 * TILE  # over the pit, whose air bobs it beside the snail
    console.top.presenter.cut_to(console.top.world)
    act(console, "R*180")
    for _ in range(120):
        act(console, "R")
        [(words, box)] = console.top.spoken
        assert not overlap(box, console.top.bird_box())
        assert console.top._bubbles._opacities[words] == 1


@pytest.mark.parametrize(("wall", "is_heard"), [("R", False), ("#", True), ("3R", True)])
def test_a_speaker_is_heard_through_rock_and_an_open_gate_but_not_a_shut_one(wall, is_heard):
    line = f".P......{wall:.>3}.s.......F"
    show = Show(field(line, "", (12, {"text": "Hurry!"}))).play("R*100")
    assert bool(show.view.characters.speeches(show.world)) == is_heard


def test_a_bird_waits_with_its_back_to_the_storm_until_it_moves():
    show = Show(resolve_entry(shipped_catalog().find_level("3-6")).level)
    assert show.places("bird.rest.left")
    assert show.play(".*5").places("bird.rest.left")
    assert not show.play("R*3 .*30").places("bird.rest.left")
    assert show.places("bird.rest")
    ahead = Show(resolve_entry(shipped_catalog().find_level("1-6")).level)
    assert not ahead.places("bird.rest.left")


@pytest.mark.parametrize("who", ["squirrel", "parent", "snail", "hare"])
def test_a_speaker_turns_to_the_bird_and_moves_as_it_stands(who):
    show = Show(field(".P..s.......F", "", (4, {"who": who})))
    assert show.places(f"speaker.{who}.left")
    assert len({tuple(it.sprites()[:-1]) for it in show.ticks(".*60")}) > 1
    assert not show.play("R*50").places(f"speaker.{who}.left")
    assert show.places(f"speaker.{who}")


@pytest.mark.parametrize(("run", "verdict"), [("R*200", "won"), (".*60 R*200", "beaten")])
def test_the_results_say_who_won_the_race(run, verdict):
    console = playing(field(".P.r........F...", "", (3, {"run": run})))
    console.frames(300)  # it does not set off before the bird does
    walk_to_results(console)
    assert console.say(f"rival.sibling.{verdict}") in console.state["message"]


def test_a_racer_further_on_waits_until_it_is_reached_and_then_shows_at_the_edge():
    show = Show(field(".P" + "." * 20 + "r" + "." * 60 + "F", "", (22, {"run": "R*600"})))
    [racer] = show.view.characters.rivals
    assert show.play("R*100") and racer.place == racer.home
    assert not show.play("R*60").places("ui.chick")
    assert show.play(".*300").places("ui.chick")


def test_a_rival_at_the_start_keeps_its_words_up_until_the_race_is_on():
    console = playing(
        field(".P.r" + "." * 60 + "F", "", (3, {"run": "R*600", "text": "Race you!"}))
    )
    console.frames(600)
    assert console.state["speech"] == ["Race you!"]
    act(console, "R*200")
    assert console.state["speech"] == []


def test_a_rival_with_no_run_stays_and_there_is_no_race():
    show = Show(field(".P.r....F")).play("R*90")
    [rival] = show.view.characters.rivals
    assert (show.world.outcome, show.view.characters.verdict) == ("won", "")
    assert rival.place == rival.home


@pytest.mark.parametrize("values", [{}, ALONGSIDE], ids=["race", "alongside"])
def test_rivals_come_back_to_the_checkpoint_after_a_death(values):
    show = Show(with_solved_runs(field(LINE, FLOOR, (0, values), (4, values))))
    die_and_return(show)
    assert all(abs(it.place - bird(show)) < 8 * TILE_PIXELS for it in show.view.characters.rivals)


@pytest.mark.parametrize("prepare", [with_solved_runs, lambda it: it], ids=["runs", "no runs"])
def test_parents_keep_level_and_apart_and_land_beside_the_nest(prepare):
    show = Show(prepare(field(LINE, "", (0, ALONGSIDE), (4, ALONGSIDE))))
    parents = show.view.characters.rivals
    for _ in show.ticks("R*100 .*200 L*60 RJ*20 RJX*12 R*60 RJ*20 RJX*6 R*700"):
        if not show.world.outcome:
            places = [bird(show), *(it.place for it in parents)]
            assert all(abs(one - other) > 24 for one, other in combinations(places, 2))
            assert all(abs(it - bird(show)) < 9 * TILE_PIXELS for it in places)
    nest = place_in(*show.world.compiled.goal_cells)
    assert [(it.place - nest, it.pose) for it in parents] == [(-38, "cheer"), (38, "cheer")]
    assert abs(show.places("bird.cheer")[0][0] - show.places("piece.nest")[0][0]) < 16


def test_a_chick_follows_once_it_is_found_and_is_still_there_after_a_death():
    show = Show(field(".P..c....C.......F", "############...###"))
    [chick] = show.view.characters.chicks
    assert show.places("piece.lost_chick")
    assert not show.play("R*50 .*60").places("piece.lost_chick")
    assert -24 < (chick.place - bird(show)).real < -14
    die_and_return(show)
    assert show.play(".*40").places("sibling.leaf")
    assert abs(chick.place - bird(show)) < 24


def test_a_newcomer_goes_back_for_a_chick():
    level = field("c" + "." * 30 + "P.....n")
    player = Newcomer(address=encode(LevelRef(level)), known=LESSONS)
    player.play(40, until=lambda: player.console.scene == "results")
    assert player.console.scene == "results"


def test_the_goal_says_that_a_chick_is_missing():
    console = playing(field("c......P...F"))
    act(console, "R*60")
    assert console.state["speech"] == [console.say("goal.needs_chick")]
    assert console.state["outcome"] is None


def test_only_a_shipped_levels_words_are_translated():
    entry = shipped_catalog().find_level("showcase/swoop")
    level = resolve_entry(entry).level
    [english] = [it.value for it in level.properties if it.name == "text"]
    shown = []
    for ref in (LevelRef(source=entry), LevelRef(field(".PN....F", "", (2, {"text": english})))):
        console = Console(locale="zh-CN")
        console.open(routes.Play(ref))
        console.wait_for("play")
        act(console, "R*12")
        shown += console.state["hints"]
    assert shown == [console.say("pack.showcase.says.swoop"), english]


@pytest.mark.parametrize(
    ("line", "cutscene"), [(".P.n", FROM_THE_NEST), (".P.F", HOMECOMING)], ids=["nest", "flag"]
)
def test_the_homecoming_goes_on_from_a_nest(monkeypatch, line, cutscene):
    console, pack = Console(), shipped_catalog().campaign
    last = resolve_entry(pack.path[-1])._replace(level=field(line))
    monkeypatch.setattr("game.scenes.story.scene.resolve_entry", lambda *_: last)
    console.open(routes.Story(pack, len(pack.worlds)))
    start = console.now
    while console.scene == "story":
        console.frames()
    assert console.now - start == pytest.approx(cutscene.length, abs=0.2)


@pytest.mark.parametrize("leave", ["wait", "skip", "back"])
def test_a_first_clear_shows_the_homecoming_before_the_results(monkeypatch, leave):
    console, pack = Console(), shipped_catalog().campaign
    last = resolve_entry(pack.path[-1])._replace(level=field(".P.n"))
    monkeypatch.setattr("game.scenes.play.pack.resolve_entry", lambda *_: last)
    clear(console, pack.path[:-1])
    console.open(routes.PlayInPack(pack, pack.path[-1]))
    console.wait_for("play")
    scenes = []
    for _ in range(2):
        console.send(Key("ArrowRight", True))
        while console.scene == "play":
            console.frames()
        console.send(Key("ArrowRight", False))
        scenes.append(console.scene)
        if console.scene == "story":
            if leave == "skip":
                console.choose("story.skip")
            elif leave == "back":
                console.top.back()
            console.wait_for("results", most=15 * 60)
            assert console.say("results.challenge") in console.names
            console.choose("results.again")
    assert scenes == ["story", "results"]
    console.choose("title.continue")
    assert console.scene == "ending"


@pytest.mark.parametrize("way", ["rival.fly", "rival.solve"])
def test_a_maker_gives_a_rival_a_run_without_typing(way):
    maker = Maker(field(".P...r....F."))
    maker.adjust(5, 7)
    maker.choose("editor.option.run", way)
    if way == "rival.fly":
        act(maker, "R*45")
    maker.wait_for("editor")
    run = maker.level.text("rival", "run", [(5, 7)])
    as_player = field(".....P....F.")
    assert play(as_player, run)[-1].outcome == "won"
    assert maker.level.rows[7][5] == BUILT_IN.character("rival")
    maker.adjust(5, 7)
    maker.choose("editor.option.run")
    maker.frames(5)
    assert maker.state["message"].startswith("Its run reaches the goal")
