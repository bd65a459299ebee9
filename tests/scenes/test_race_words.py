"""What the screens and the post say of a race is true, whole and readable."""

import json
import random
from unittest.mock import Mock

import pytest

from game.levels.links.link import CHAT_LIMIT, SHORT_CHAT_LIMIT, decode, encode, post_size
from game.levels.reference import LevelRef, resolve
from game.levels.runs.racers import Racer, labels
from game.levels.runs.script import format_script, parse_script
from game.levels.sources import parse_source
from game.scenes import routes
from game.scenes.play.name_tags import WIDEST, draw_name_tags, shortened
from game.sim.buttons import DOWN, RIGHT, UP
from game.sim.run import MAX_TICKS, Run
from game.store.races import Profile, Races
from game.store.results import Result
from game.ui import style
from game.ui.labels import Text
from tests.corpus.test_makers import EXPORTED
from tests.scenes.console import PHONE, Console
from tests.scenes.fitting import assert_fits, on_every_screen
from tests.scenes.memory_host import MemoryHost
from tests.scenes.playing import SHORT, playing, racer, share, traced, walk_to_results, win


def racing(*racers, console=None, **options):
    console = console or Console(**options)
    console.visit(encode(LevelRef(SHORT, racers=racers, race_id=1)))
    return traced(console)


def cleared(console, wait=0):
    """What the results say."""
    if wait:
        console.play(bytes(wait))
    walk_to_results(console)
    return console.state["message"]


def fidgeting(name, ticks):
    """A run that is costly to send."""
    chance = random.Random(name)
    idle = bytes(chance.choice((0, UP, DOWN)) for _ in range(ticks))
    return Racer(Run(idle + parse_script("R*99")), name, player=1 + chance.getrandbits(20))


def test_after_a_slower_retry_the_place_and_the_gap_are_both_of_the_best_run():
    console = racing(racer("Ann", 30), racer("Bo", 90))
    assert "Place 1 of 3. 0:00.50 ahead of Ann" in cleared(console)
    console.choose("Try again")
    said = cleared(console, wait=60)
    assert "Your best run: Place 1 of 3 · 0:00.50 ahead of Ann" in said and "behind" not in said
    assert "Place 1 of 3" in share(console, "Kim")


@pytest.mark.parametrize("wait", [31, 32])
def test_the_gap_is_the_difference_of_the_times_as_they_are_shown(wait):
    console = racing(racer("Ann", wait))
    said = cleared(console, wait=1)
    own, ann = (float(style.clock_time(it.ticks)[2:]) for it in console.top._mode.race.standings)
    assert f"0:{ann - own:05.2f} ahead of Ann" in said


def test_the_tag_of_a_ghost_below_the_bird_is_never_put_above_the_bird():
    console = racing(racer("Ann"))
    console.play(bytes([RIGHT] * 2))
    scene, scale = console.top, console.ctx.display.scale
    picture = Mock()
    bird = scene.bird_box().moved(0, -20)
    draw_name_tags(picture, scene._posed, scene.presenter, scale, scene._room, bird)
    _, top = picture.origin.call_args_list[0].args
    assert top >= bird.bottom


def test_a_quicker_run_with_assists_is_said_to_be_behind():
    console = racing(racer("Ann", 30), racer("Bo", 90))
    console.ctx.settings.choose(invincible=True)
    assert "Place 3 of 3. Behind Ann, who had no assists" in cleared(console)
    assert "Place 3 of 3" in share(console, "Kim")


def test_a_slower_run_without_assists_is_said_to_be_ahead():
    said = cleared(racing(racer("Ann", assisted=True)), wait=30)
    assert "Place 1 of 2. Ahead of Ann, who had assists" in said


@pytest.mark.parametrize("name", ["Abe", "Zoe"])
def test_a_tie_shares_its_place_on_the_screen_and_in_the_post(name):
    console = racing(racer("Kim", player=1), racer("Bo", 9))
    assert "Place 1 of 3. Tied with Kim" in cleared(console)
    assert [it.place for it in console.top._mode.race.standings] == [1, 1, 3]
    assert "Place 1 of 3" in share(console, name)


@on_every_screen
def test_all_the_standings_of_a_full_race_can_be_read_before_playing(console):
    racing(*(racer(f"Racer {n}", n, n + 1, "R*99") for n in range(16)), console=console)
    assert_fits(console, "arrival-full")
    [more] = {console.say("race.more", count=n) for n in range(16)} & set(console.names)
    console.choose(more)
    assert_fits(console)
    assert "16 Racer 15" in console.top.introduction()
    console.press(*["ArrowDown"] * 9)
    last = [it for it in console.top.page.widgets if isinstance(it, Text)][-1]
    assert last.box.intersection(last.clip) == last.box
    console.press("Escape")
    assert (console.state["card"], console.state["tick"]) == (True, 0)


def test_a_clear_of_over_twenty_minutes_names_the_limit():
    console = playing(SHORT)
    walk_to_results(console)
    for key in [it for it in console.host.storage if it.startswith("result-")]:
        del console.host.storage[key]
    script = format_script(bytes(MAX_TICKS) + parse_script("R*60"))
    console.ctx.results.add(resolve(LevelRef(SHORT)), Result(MAX_TICKS + 60, script=script))
    console.choose("results.challenge")
    console.enter_text("Kim")
    assert "over 20 minutes" in console.state["message"]


def test_a_post_that_instagram_would_cut_says_so_and_a_shorter_one_keeps_the_player():
    console = racing(*(fidgeting(f"P{n}", 400) for n in range(9)), device=PHONE)
    cleared(console, wait=450)
    post = share(console, "Kim")
    assert SHORT_CHAT_LIMIT < post_size(post) <= CHAT_LIMIT
    assert f"{post_size(post):,} characters, and Instagram" in console.state["message"]
    assert_fits(console, "reply-long")
    console.choose("share.shorten")
    console.wait_for("share")
    console.choose("share.copy")
    short, said = console.host.sharing.clipboard, console.state["message"]
    assert post_size(short) <= SHORT_CHAT_LIMIT and "Instagram" not in said
    assert decode(short).race[0].name == "Kim" and "drop out: P" in said
    assert decode(short).race_id == 1 and "Shorter post" not in console.names


def test_a_makers_long_link_is_offered_without_its_run():
    console = Console()
    console.open(routes.Share(LevelRef(SHORT, racers=(fidgeting("Kim", 5000),))))
    assert "characters" in console.state["message"]
    console.choose("share.shorten")
    assert decode(console.state["link"]) == LevelRef(SHORT)
    assert "no run" in console.state["message"]


@pytest.mark.parametrize("ref", [LevelRef(SHORT), LevelRef(source=parse_source("ledges/1-2"))])
def test_a_code_is_copied_with_what_to_do_with_it_and_all_of_that_can_be_pasted(ref):
    console = Console(share_url="")
    console.open(routes.Share(ref))
    console.choose("share.copy")
    assert 'start Ledgeling, choose "More", then "Open a link"' in console.host.sharing.clipboard
    friend = Console()
    friend.choose("More", "Open a link")
    friend.enter_text(console.host.sharing.clipboard.replace("\n", " "))
    assert friend.top.mode.level == resolve(ref).level


@pytest.mark.parametrize("page", ["https://example.test/moths/", ""])
def test_an_exported_game_shares_under_its_own_name_and_address(page):
    host = MemoryHost(share_url=page)
    game = json.loads((EXPORTED / "from-a-folder.json").read_bytes())
    host.own_pack = game["own_pack"]
    console = Console(host=host)
    pack = console.ctx.catalog.campaign
    title = pack.title
    console.open(routes.PlayInPack(pack, pack.levels[0]))
    win(console)
    post = share(console)
    assert post.startswith(f"🐤 {title} ") and "Ledgeling" not in post
    assert f"{page}#LDG" in post if page else f"start {title}, choose" in post


def test_the_post_of_a_daily_level_has_the_name_that_its_screen_has():
    console = Console("daily=2027-01-02")
    console.wait_for("play")
    win(console)
    assert share(console).splitlines()[0] == f"🐤 Ledgeling {console.state['level']}"


@pytest.mark.parametrize("name", ["\u200b", "\u200d \u2060", "\u3164", "\u2800\ufe0f"])
def test_a_name_that_cannot_be_seen_is_no_name(name):
    console = racing(racer(name, player=1))
    assert [it["name"] for it in console.state["standings"]] == ["Ghost"]
    cleared(console)
    assert "Birdie" in [it.name for it in decode(share(console, name)).race]


def test_names_that_only_look_alike_are_numbered_too():
    alike = [racer("Sam", player=1), racer("Sam\u200b", player=2)]
    assert labels(alike, "")[1].endswith(" (2)")


def test_a_tag_keeps_a_short_name_whole_and_a_long_one_s_number():
    assert shortened("Bobby 🐸", WIDEST) == "Bobby 🐸"
    assert shortened("Wolfgang Amadeus (2)", WIDEST).endswith("… (2)")
    console = racing(racer("Bobby 🐸", player=1))
    console.play(parse_script("L*10"))
    [tag] = [it for layer in console.host.display.layers for it in layer.picture.labels]
    assert tag.text == "Bobby 🐸" and tag.box.width >= 52


@pytest.mark.parametrize(
    ("name", "shown"), [("Pat 🐥 José", "Pat 🐥 José"), ("Anastasia 🐥 José", "Anastasia 🐥 J…")]
)
def test_a_tag_in_the_hosts_font_is_not_cut_until_it_is_full(name, shown):
    console = racing(racer(name, player=1))
    console.play(parse_script("L*10"))
    [tag] = [it for layer in console.host.display.layers for it in layer.picture.labels]
    assert tag.text == shown and tag.box.width <= WIDEST


def test_the_focused_row_of_recent_races_has_no_dim_words():
    console = racing(racer("Ann"))
    console.open(routes.Races())
    [names] = [it for it in console.top.page.widgets if getattr(it, "words", "") == "Ann"]
    assert names.colour == style.PLAIN.lit.words


def test_a_time_is_a_new_best_only_if_it_beats_the_player_s_own_run_in_the_race():
    console = Console()
    Races(console.ctx.store).set_profile(Profile("Ann", 7))
    console.visit(encode(LevelRef(SHORT, racers=(racer("Ann", player=7), racer("Bob", 9, 8)))))
    traced(console).play(parse_script("L*20 R*200"))
    console.wait_for("results")
    console.choose("race.again")
    console.play(parse_script("R*200"))
    console.wait_for("results")
    assert console.say("results.new_best") not in console.state["message"]
