"""Ghosts: a friend's from a link, and the player's own."""

from game.levels.campaign import shipped_packs
from game.levels.jobs import finish
from game.levels.link import decode, encode
from game.levels.reference import LevelRef, resolve
from game.levels.script import parse_script
from game.levels.upgrade import upgrading
from game.sim.revisions import FIRST, NEWEST
from game.sim.run import Run, final_world
from game.store.results import Result
from tests.scenes.console import Console
from tests.scenes.playing import SHORT, playing, walk_to_results, win


def racing(ref):
    console = Console(encode(ref))
    console.wait_for("play")
    while not console.state["toast"]:
        console.frames()
    return console


def level_whose_stored_run_needs_the_first_revision():
    found = (resolve(LevelRef(source=it.source)) for it in shipped_packs()["ledges"].levels)
    return next(it for it in found if finish(upgrading(it.level, it.solution)).revision == FIRST)


def test_a_challenge_link_brings_the_senders_ghost_and_its_replayed_time():
    sender = Console("play=1-1")
    win(sender)
    sender.choose("Challenge a friend", "Copy")
    assert sender.host.clipboard.startswith("https://example.test/game/#")
    friend = racing(decode(sender.host.clipboard))
    assert (friend.scene, friend.state["rival_ticks"]) == ("play", sender.state["tick"])
    assert friend.state["level"].startswith("1-1")


def test_without_a_page_to_point_at_the_code_is_offered_and_can_be_pasted():
    sender = playing(SHORT, share_url="")
    walk_to_results(sender)
    sender.choose("Challenge a friend")
    assert decode(sender.state["link"]).level == SHORT
    friend = Console()
    friend.choose("More", "Open a link")
    friend.enter_text(f"try this ({sender.state['link']})!")
    friend.frames(60)
    assert friend.state["rival_ticks"] == sender.state["tick"]


def test_a_link_to_this_computer_says_so_and_has_no_qr_code():
    for page, scannable in (("http://127.0.0.1:8437/", False), ("https://example.test/", True)):
        sender = playing(SHORT, share_url=page)
        walk_to_results(sender)
        sender.choose("Challenge a friend")
        assert ("QR code" in sender.names) == scannable
        assert ("only on this computer" in sender.state["message"]) != scannable


def test_a_run_that_does_not_win_is_not_shown_as_a_clear():
    console = racing(LevelRef(SHORT, run=Run(parse_script("R*10"))))
    assert (console.scene, console.state["rival_ticks"]) == ("play", None)
    assert "does not reach the flag" in console.state["toast"]


def test_the_challenge_does_not_linger_over_the_pause_menu():
    console = racing(LevelRef(SHORT, run=Run(parse_script("R*60"))))
    assert "pink ghost" in console.state["toast"]
    console.press("Escape")
    assert console.state["toast"] == ""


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
    console.choose("Challenge a friend")
    assert decode(console.state["link"]).run.revision == NEWEST


def test_an_old_run_that_would_go_astray_is_raced_under_its_own_revision():
    old = level_whose_stored_run_needs_the_first_revision()
    console = racing(old.with_run(old.solution))
    assert console.state["rival_ticks"] == old.entry.par
    console.top.start_over()
    console.play(old.solution.inputs)
    console.wait_for("results")
    assert "Level with the ghost" in console.state["message"]
    assert console.ctx.results.best(old).run() == old.solution
    console.choose("Next level")
    assert console.top.world.layout.revision == NEWEST


def test_the_players_own_old_ghost_keeps_its_path_under_newer_rules():
    old, console = level_whose_stored_run_needs_the_first_revision(), Console()
    console.ctx.results.add(old, Result.of(old.solution, final_world(old.level, old.solution)))
    console.visit(f"play={old.ref.source}")
    ghost = console.top._own
    ghost.tracing.work(float("inf"))
    assert (ghost.ticks, console.top.world.layout.revision) == (old.entry.par, NEWEST)


def test_the_best_run_returns_as_a_ghost_that_can_be_switched_off():
    console = playing(SHORT)
    walk_to_results(console)
    console.choose("Play again")
    console.frames(25)
    console.press("Escape")
    with_ghost = len(console.ctx.stack.scenes[0].draw_world().picture)
    console.ctx.settings.choose(ghost=False)
    assert len(console.ctx.stack.scenes[0].draw_world().picture) < with_ghost


def test_a_title_in_any_script_reaches_the_host_as_text():
    title = "<b>{0}</b> مرحبا"
    console = Console(encode(LevelRef(SHORT._replace(title=title))))
    console.press("Escape")
    assert [it.text for layer in console.host.layers for it in layer.picture.labels] == [title]


def test_a_link_stays_in_the_address_as_it_came():
    code = encode(LevelRef(SHORT, run=Run(parse_script("R*60"), revision=FIRST)))
    console = Console(code)
    console.frames(30)
    assert (console.scene, console.host.history) == ("play", ["", code])
