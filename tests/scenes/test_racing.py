"""Arriving by a link, racing its ghosts and one's own, and replying."""

from itertools import permutations

import pytest

from game.hosts.host import Key
from game.levels.jobs import finish
from game.levels.links.link import CHAT_LIMIT, decode, encode
from game.levels.packs.campaign import shipped_packs
from game.levels.reference import LevelRef, resolve
from game.levels.runs.script import parse_script
from game.levels.runs.upgrade import upgrading
from game.levels.sources import format_source, parse_source
from game.scenes.play.intro import FIELD
from game.scenes.share.links import ShareLink
from game.sim.level import Level
from game.sim.revisions import FIRST, NEWEST
from game.sim.run import Run, final_world
from game.store.backup import export_backup, import_backup, read_backup
from game.store.results import Result
from tests.rooms import room
from tests.scenes.console import PHONE, Console
from tests.scenes.playing import SHORT, playing, racer, share, traced, walk_to_results, win

LONG = room(".P.........C" + "." * 40 + "F " + "#" * 53)
WINGED = SHORT._replace(rules="winged", title="Hop", author="Kim")


def table(console):
    return [(it["name"], it["ticks"]) for it in console.state["standings"]]


def names(console):
    return [name for name, _ in table(console)]


def link_of(*racers, level=SHORT):
    return encode(LevelRef(level, racers=racers))


def reply_to(link, name, wait):
    console = traced(Console(link))
    console.play(parse_script(f".*{wait}"))
    walk_to_results(console)
    return console, share(console, name)


def racing(ref):
    return traced(Console(encode(ref)))


def level_whose_stored_run_needs_the_first_revision():
    found = (resolve(LevelRef(source=it)) for it in shipped_packs()["ledges"].levels)
    return next(it for it in found if finish(upgrading(it.level, it.solution)).revision == FIRST)


def test_a_challenge_link_brings_the_senders_ghost_and_its_replayed_time():
    sender = Console("play=1-1")
    win(sender)
    assert share(sender).splitlines()[-1].startswith("https://example.test/game/#")
    friend = racing(decode(sender.host.sharing.clipboard))
    assert (friend.scene, friend.state["rival_ticks"]) == ("play", sender.state["tick"])
    assert friend.state["level"].startswith("1-1")


def test_without_a_page_to_point_at_the_code_is_offered_and_can_be_pasted():
    sender = playing(SHORT, share_url="")
    walk_to_results(sender)
    share(sender)
    assert decode(sender.state["link"]).level == SHORT
    friend = Console()
    friend.choose("More", "Open a link")
    friend.enter_text(f"try this ({sender.state['link']})!")
    friend.frames(60)
    assert friend.state["rival_ticks"] == sender.state["tick"]


def test_a_post_that_leads_to_an_itch_page_says_how_to_open_it_and_can_be_pasted():
    sender = playing(SHORT, share_url="https://kim.itch.io/hop")
    walk_to_results(sender)
    post = share(sender)
    *_, advice, address = post.splitlines()
    assert '"Open a link"' in advice
    assert address.startswith("https://kim.itch.io/hop#")
    assert "opens only the game" in sender.state["message"]
    assert "QR code" not in sender.names
    friend = Console()
    friend.choose("More", "Open a link")
    friend.enter_text(post)
    friend.frames(60)
    assert friend.state["rival_ticks"] == sender.state["tick"]


def test_the_bare_address_of_an_itch_page_needs_no_advice():
    console = playing(SHORT, share_url="https://kim.itch.io/hop")
    console.ctx.push(dialog := ShareLink(console.ctx, "", console.host.sharing.url))
    assert dialog.text == "https://kim.itch.io/hop"
    assert "plays at once" in console.state["message"]


def test_the_bare_address_of_this_computer_is_not_offered_for_pasting():
    console = playing(SHORT, share_url="http://127.0.0.1:8437/")
    console.ctx.push(ShareLink(console.ctx, "", console.host.sharing.url))
    assert "once the game is on a website" in console.state["message"]


def test_a_link_to_this_computer_says_so_and_has_no_qr_code():
    for page, scannable in (("http://127.0.0.1:8437/", False), ("https://example.test/", True)):
        sender = playing(SHORT, share_url=page)
        walk_to_results(sender)
        share(sender)
        assert ("QR code" in sender.names) == scannable
        assert ("only on this computer" in sender.state["message"]) != scannable


def test_a_run_that_does_not_win_is_not_shown_as_a_clear():
    console = racing(LevelRef(SHORT, run=Run(parse_script("R*10"))))
    assert (console.scene, console.state["rival_ticks"]) == ("play", None)
    assert "does not reach the goal" in console.state["toast"]


def test_after_a_lost_race_the_first_button_races_again():
    console = racing(LevelRef(SHORT, run=Run(parse_script("RX*60"))))
    walk_to_results(console)
    assert "behind the ghost" in console.state["message"]
    console.press("Enter")
    assert console.scene == "play" and console.state["tick"] < 5 < console.state["rival_ticks"]


def test_a_reload_keeps_the_race():
    console = racing(LevelRef(SHORT, run=Run(parse_script("R*60"))))
    again = console.reloaded()
    again.frames(60)
    assert again.state["rival_ticks"] == console.state["rival_ticks"]


def test_an_old_run_that_takes_the_same_path_is_raced_under_the_newest_revision():
    console = racing(LevelRef(SHORT, run=Run(parse_script("R*60"), revision=FIRST)))
    walk_to_results(console)
    assert [it.run.revision for it in decode(share(console)).race] == [NEWEST, NEWEST]


def test_an_old_run_that_would_go_astray_is_raced_under_its_own_revision():
    old = level_whose_stored_run_needs_the_first_revision()
    console = racing(old.with_run(old.solution))
    assert console.state["rival_ticks"] == old.entry.par
    console.top.start_over()
    console.play(old.solution.inputs)
    console.wait_for("results")
    assert "Tied with the ghost" in console.state["message"]
    assert console.ctx.results.best(old).run() == old.solution
    console.choose("Next level")
    assert console.top.world.compiled.revision.number == NEWEST


def test_the_players_own_old_ghost_keeps_its_path_under_newer_rules():
    old, console = level_whose_stored_run_needs_the_first_revision(), Console()
    console.ctx.results.add(old, Result.of(old.solution, final_world(old.level, old.solution)))
    console.visit(f"play={format_source(old.ref.source)}")
    ghost = traced(console).top.mode.race.own
    assert (ghost.ticks, console.top.world.compiled.revision.number) == (old.entry.par, NEWEST)


def test_the_best_run_returns_as_a_ghost_that_can_be_switched_off():
    console = playing(SHORT)
    walk_to_results(console)
    console.choose("Play again")
    console.play(parse_script("L*25"))
    console.press("Escape")
    with_ghost = len(console.ctx.stack.scenes[0].draw_world().picture)
    console.ctx.settings.choose(ghost=False)
    assert len(console.ctx.stack.scenes[0].draw_world().picture) < with_ghost


def test_a_title_in_any_script_reaches_the_host_as_text():
    title = "<b>{0}</b> مرحبا"
    console = Console(encode(LevelRef(SHORT._replace(title=title))))
    assert [it.text for layer in console.host.display.layers for it in layer.picture.labels] == [
        title
    ]


@pytest.mark.parametrize("ref", [LevelRef(SHORT), LevelRef(source=parse_source("ledges/1-1"))])
def test_a_link_stays_in_the_address_as_it_came(ref):
    code = encode(ref._replace(run=Run(parse_script("R*60"), revision=FIRST)))
    console = Console(code)
    console.frames(30)
    assert (console.scene, console.host.history.addresses) == ("play", ["", code])


def test_a_level_waits_behind_its_card_until_one_press_starts_it():
    console = traced(Console(link_of(racer("Ann"), racer("Bo", 9), level=WINGED)))
    console.frames(120)
    words = {getattr(it, "words", "") for it in console.top.page.widgets}
    assert {"Hop", "by Kim", "Time to beat", "Space", "Jump, again to swoop"} <= words
    assert (console.state["tick"], console.state["card"], names(console)) == (
        0,
        True,
        ["Ann", "Bo"],
    )
    console.send(Key("ArrowRight", True))
    assert (console.state["tick"], console.state["card"]) == (1, False)


def test_a_thumb_on_a_control_starts_it_too():
    console = traced(Console(link_of(racer("Ann")), device=PHONE))
    console.point("down", *console.middle("right"))
    assert (console.state["tick"], console.state["card"]) == (1, False)


@pytest.mark.parametrize("address", ["play=1-1", "daily=2027-01-02", "endless=7"])
def test_the_clock_waits_at_the_start_and_after_a_retry_even_if_the_bird_always_runs(address):
    console = Console(address)
    console.wait_for("play")
    console.ctx.settings.choose(always_run=True)
    console.choose("Start")
    for _ in range(2):
        console.frames(30)
        assert console.state["tick"] == 0
        console.play(parse_script("J*5"))
        assert console.state["tick"] == 5
        console.press("KeyR")


def test_the_swoop_can_be_tried_without_starting_the_race():
    console = traced(Console(link_of(racer("Ann"), level=WINGED)))
    console.press("ArrowDown", "Space")
    console.play(parse_script("R*20 RJ*20 RX*6 R*3"))
    assert (console.state["intro"], console.state["state"]) == (True, "swooping")
    console.choose("I'm ready")
    console.frames(5)
    assert (console.scene, console.state["card"], console.state["tick"]) == ("play", True, 0)


def test_jumping_alone_always_gets_across_the_practice_field():
    world = final_world(Level(FIELD, rules="winged"), Run(parse_script("RJ*25 R*25 " * 20)))
    assert (world.outcome, world.deaths) == ("won", 0)


def test_crossing_replies_give_everyone_the_same_standings_even_with_one_name_twice():
    first = link_of(racer("Ann", 20, player=5))
    replies = [reply_to(first, name, wait)[1] for name, wait in (("Sam", 30), ("Sam", 3))]
    tables = set()
    for order in permutations([first, *replies]):
        console = Console()
        for text in order:
            console.visit(text)  # without waiting for any replay
        tables.add(tuple(table(traced(console))))
    [only] = tables
    assert sorted(name for name, _ in only) == ["Ann", "Sam", "Sam (2)"] and only[1][0] == "Ann"


def test_a_run_that_only_claims_to_be_quick_pushes_nobody_out():
    console = traced(Console(link_of(racer("Ann", player=5))))
    console.visit(link_of(racer("Ann", player=5, script="R*3")))
    assert table(traced(console)) == [("Ann", final_world(SHORT, racer("").run).tick)]
    assert "Ann's run does not reach the goal" in console.state["toast"]


def test_runs_of_two_revisions_share_the_standings_and_the_leaders_rules_are_played():
    old = level_whose_stored_run_needs_the_first_revision()
    console = racing(old.with_run(old.solution))
    rival = racer("Bo", revision=NEWEST)._replace(run=Run(old.solution.inputs[:50]))
    console.visit(encode(old.ref._replace(run=old.solution, racers=(rival,))))
    assert table(traced(console)) == [("Ghost", old.entry.par)]
    assert console.top.world.compiled.revision.number == FIRST


def test_the_name_is_asked_for_once_is_limited_and_can_be_changed():
    console = playing(SHORT)
    walk_to_results(console)
    console.choose("Challenge a friend")
    console.enter_text("x" * 17)
    assert "at most 16" in console.state["message"] and console.host.text.field == "x" * 17
    console.enter_text(" <b>{0}\u202e ")
    console.press("Escape")
    before = share(console, name=None)
    assert [it.name for it in decode(before).race] == ["<b>{0}"]
    console.choose("Your name")
    console.enter_text("Zed")
    friend = Console(console.state["link"])
    friend.visit(before)
    assert names(traced(friend)) == ["Zed"]


@pytest.mark.parametrize("plumages", [("canary", "dove"), ("dove", "canary")])
def test_a_reply_wears_the_plumage_that_is_chosen_now(plumages):
    console = playing(SHORT)
    walk_to_results(console)
    for plumage in plumages:
        console.ctx.settings.choose(plumage=plumage)
        assert [it.plumage for it in decode(share(console)).race] == [plumage]
        console.press("Escape")


def test_a_quicker_run_replaces_the_players_own():
    console, first = reply_to(link_of(racer("Ann", 20)), "Bo", 40)
    console.press("Escape", "KeyR")
    walk_to_results(console)
    assert [it.name for it in decode(first).race] == ["Ann", "Bo"]
    assert [it.name for it in decode(share(console)).race] == ["Bo", "Ann"]


def test_the_post_has_the_level_medal_time_and_squares_and_opens_when_pasted_whole():
    sender = Console("play=1-1")
    win(sender)
    title, result, squares, *_ = (post := share(sender)).splitlines()
    assert "1-1" in title and result.startswith("🥇 0:") and squares == "🟩" * 6
    for pasted in post, post.replace("\n", ""):
        friend = Console()
        friend.choose("More", "Open a link")
        friend.enter_text(pasted)
        assert table(traced(friend)) == [("Ann", sender.state["tick"])]


@pytest.mark.parametrize(("wait", "told"), [(1, "slowest drop out: P15"), (99, "your run")])
def test_when_the_link_is_full_the_slowest_drop_out_and_the_player_is_told(wait, told):
    crowd = (racer(f"P{number}", 10 + number) for number in range(16))
    console, post = reply_to(link_of(*crowd), "Bo", wait)
    assert told in console.state["message"]
    assert len(post) <= CHAT_LIMIT and len(decode(post).race) == 16


def test_a_recent_race_is_found_from_the_title_and_is_in_the_backup():
    console, _ = reply_to(link_of(racer("Ann"), level=WINGED), "Bo", 5)
    other = Console()
    assert "Recent races" not in other.names
    import_backup(other.ctx.store, read_backup(export_backup(console.ctx.store, {})))
    other = other.reloaded()
    other.choose("Recent races", "Hop")
    assert table(traced(other)) == table(console)
    assert other.top.mode.race.own.label == "Bo"


def test_ghosts_wear_their_names_and_a_checkpoint_shows_the_gap_to_the_leader():
    crowd = racer("Ann", script="R*900"), racer("Bo", 60, script="R*900", assisted=True)
    console = traced(Console(link_of(*crowd, level=LONG)))
    console.choose("Start")
    console.play(parse_script("D*30 R*130"))
    assert (console.state["ghosts"], console.state["gap"]) == (["Ann", "Bo"], 30)
    assert [it["assisted"] for it in console.state["standings"]] == [False, True]


def test_eight_ghosts_are_traced_a_little_in_each_frame():
    console = Console(link_of(*(racer(f"P{n}", n, script="R*900") for n in range(8)), level=LONG))
    assert console.scene == "play"
    assert sum(len(it.trace.path) for it in console.top.mode.race.standings) < 50


def test_all_runs_are_watched_together_following_any_of_them():
    console, _ = reply_to(link_of(racer("Ann"), racer("Cy", 50)), "Bo", 5)
    console.press("Escape")
    assert {"Try again", "Reply", "Edit a copy", "Play the story"} <= set(console.names)
    console.choose("Watch the race")
    assert console.state["ghosts"] == ["Ann", "Cy"]
    console.choose("Follow")
    assert console.state["ghosts"] == ["Ann", "Bo"]


def test_following_another_bird_goes_on_from_the_same_moment_at_the_same_speed():
    crowd = racer("Ann", script="R*900"), racer("Bo", 60, script="R*900")
    console = traced(Console(link_of(*crowd, level=LONG)))
    console.choose("Watch the race", "×1")
    console.frames(50)
    console.choose("watch.pause")
    tick, leader_at = console.state["tick"], console.state["x"]
    console.choose("Follow")
    console.wait_for("watch")
    console.frames(10)
    assert (console.state["ghosts"], console.state["tick"]) == (["Ann"], tick)
    assert tick > 100 and console.state["x"] < leader_at and "×2" in console.names


def test_a_picture_that_the_share_sheet_refuses_says_so():
    console, _ = reply_to(link_of(racer("Ann")), "Bo", 5)
    console.host.sharing.refuses = True
    console.choose("Picture")
    while "Send…" not in console.names:
        console.frames()
    console.choose("Send…")
    console.frames()
    assert "Sending is blocked here" in console.state["toast"]


@pytest.mark.parametrize(("button", "seconds"), [("Picture", 0), ("Clip", 7)])
def test_a_picture_and_a_clip_are_sent_with_the_post_or_saved(button, seconds):
    console, post = reply_to(link_of(racer("Ann", script="R*900"), level=LONG), "Bo", 5)
    console.choose(button)
    while "Send…" not in console.names:
        console.frames()
    console.choose("Send…", "Save")
    [(frames, text)] = console.host.sharing.shared
    assert (text, list(console.host.files.saved.values())) == (post, [frames])
    assert sum(shown for _, shown in frames) == pytest.approx(seconds, abs=0.1)
