"""Trying, proving and sharing a draft."""

import re

import pytest

from game.levels.jobs import finish
from game.levels.links.link import decode
from game.levels.runs.script import parse_script
from game.physics.units import PIXEL
from game.sim.arcs import trace_arcs
from game.sim.level import Level
from game.sim.run import MAX_TICKS, Run, final_world, replay
from game.sim.tuning import tune
from game.store.drafts import Drafts
from game.store.races import Races
from game.store.results import Result
from game.ui.style import clock_time
from tests.scenes.console import PHONE
from tests.scenes.maker import WELL, YARD, Maker

WALK = parse_script("R*110")


def test_one_key_plays_from_the_cursor_and_comes_back_with_a_trail():
    maker = Maker(YARD)
    maker.hover(5, 4)  # in the ground, so the bird starts on top of it
    maker.press("Enter")
    assert (maker.scene, maker.state["x"] // 16, maker.state["y"] // 16) == ("play", 5, 3)
    maker.play(parse_script("RJ*30"))
    maker.press("Enter")
    maker.frames(60)
    assert (maker.scene, maker.rows) == ("editor", YARD)

    def air():
        return maker.picture_of((6, 0), (8, 2))

    maker.ctx.settings.choose(reduced_motion=True)
    maker.frames()
    with_trail = air()
    maker.choose("Menu", "Clear the trails")
    assert air() != with_trail


def test_a_draft_with_no_start_or_flag_can_be_tried_but_not_shared():
    maker = Maker(YARD)
    maker.draw((10, 3), button=2)
    for label in ("Share", "Can it be won?"):
        maker.choose(label)
        assert "no flag" in maker.state["message"]
        maker.choose("OK")
    maker.draw((1, 3), button=2)
    maker.press("Enter", "Escape")
    maker.choose("Show me")
    maker.wait_for("dialog")
    maker.choose("OK", "Back to editing", "Play")
    assert "no start" in maker.state["message"]


def test_a_level_with_too_many_creatures_says_so():
    maker = Maker(("PF".ljust(1200, "."),))
    maker.type("8f")
    maker.press("Space")
    maker.wait_for("editor")
    maker.press("Enter")
    assert "1,198" in maker.state["message"]


def test_sharing_asks_for_a_clear_and_sends_it_with_the_level():
    maker = Maker(YARD)
    maker.draw((5, 1))
    maker.choose("Share", "Play")
    maker.play(WALK[:100])
    maker.wait_for("share")
    shared = decode(maker.state["link"])
    assert shared.level == maker.level
    assert final_world(shared.level, shared.race[0].run).outcome == "won"


def test_a_level_can_be_named_where_it_is_shared_and_keeps_its_clear():
    maker = Maker(YARD)
    maker.choose("Play")
    cleared(maker).choose("Share")
    before = decode(maker.state["link"])
    maker.choose("Title", "Cancel")
    assert decode(maker.state["link"]) == before
    maker.choose("Title")
    maker.enter_text("Two hops")
    after = decode(maker.state["link"])
    assert (before.level.title, after.level.title, after.race) == ("Yard", "Two hops", before.race)
    assert "Two hops" in maker.titles
    maker.choose("Back")
    assert maker.scene == "editor"


def test_enter_copies_a_shared_link_and_does_not_ask_for_a_title():
    maker = Maker(YARD)
    maker.choose("Play")
    cleared(maker).choose("Share")
    maker.press("Enter")
    assert maker.host.sharing.clipboard == maker.state["link"]


def test_a_clear_of_over_twenty_minutes_names_the_limit():
    maker = Maker(YARD)
    drafts = Drafts(maker.ctx.store)
    drafts.add_clear(drafts.all()[0], Result(MAX_TICKS + 1, script=f".*{MAX_TICKS} R"))
    maker.choose("Share")
    assert "over 20 minutes" in maker.state["message"]


def cleared(maker):
    with maker.holding("ArrowRight"):
        maker.wait_for("editor")
    return maker


def test_a_copy_of_anothers_level_is_shared_with_the_runners_own_name():
    maker = Maker(Level(YARD, "Yard", author="Ann"), first_visit=True)
    maker.choose("Play")
    cleared(maker).choose("Share")
    maker.enter_text("Bo")
    shared = decode(maker.state["link"])
    assert (shared.level.author, [racer.name for racer in shared.race]) == ("Ann", ["Bo"])


def test_a_new_maker_shares_as_the_racer_that_their_replies_will_be():
    maker = Maker(YARD, first_visit=True)
    maker.choose("Menu", "Level settings", "Author")
    maker.enter_text("Ann")
    maker.choose("Back", "Back to editing", "Play")
    cleared(maker).choose("Share")
    (racer,) = decode(maker.state["link"]).race
    assert (racer.name, racer.player, racer.renames) == Races(maker.ctx.store).profile()
    assert racer.name == "Ann"


def test_a_level_of_gems_is_not_said_to_end_at_the_flag():
    maker = Maker(Level(("......", ".P.*..", "######"), "Gems", goal="gems"), first_visit=True)
    maker.draw((5, 0))
    assert "every gem" in maker.state["prompt"]
    maker.choose("Share")
    assert "every gem" in maker.state["message"] and "flag" not in maker.state["message"]


def test_a_clear_holds_only_for_the_level_as_it_was_cleared():
    maker = Maker(YARD)
    maker.choose("Play")
    cleared(maker).choose("Share")
    assert maker.scene == "share"
    maker.choose("Back")
    for change in (
        lambda: maker.draw((5, 0)),
        lambda: maker.choose("Menu", "Level settings", "Rules", "Back", "Back to editing"),
    ):
        change()
        maker.choose("Share")
        assert maker.state["focus"] == "Play"
        maker.choose("Cancel", "Undo", "Share")
        assert maker.scene == "share"
        maker.choose("Back")


def test_a_clear_from_the_cursor_is_not_enough():
    maker = Maker(YARD)
    maker.hover(8, 3)
    maker.press("Enter")
    cleared(maker).choose("Share")
    assert maker.state["focus"] == "Play"


def test_an_invincible_clear_is_not_enough():
    maker = Maker(YARD)
    maker.ctx.settings.choose(invincible=True)
    maker.choose("Play")
    cleared(maker).choose("Share")
    assert "invincibility off" in maker.state["message"]
    maker.choose("Play")
    with maker.holding("ArrowRight"):
        maker.wait_for("share")
    assert not decode(maker.state["link"]).race[0].run.invincible


def test_the_solver_shows_a_route_that_can_be_watched_but_is_no_clear():
    maker = Maker(YARD)
    maker.type("c")
    maker.wait_for("verdict")
    assert maker.state["verdict"] == "winnable"
    maker.choose("Watch")
    maker.frames(200)
    assert maker.state["outcome"] == "won"
    maker.choose("Back", "OK", "Share")
    assert maker.state["focus"] == "Play"


def test_the_solver_works_over_frames_and_shows_how_far_it_got(monkeypatch):
    monkeypatch.setattr("game.scenes.editor.dialogs.solving.AWAITED", 0)
    maker = Maker(("#" * 12, *(row[:7] + "#" + row[8:] for row in YARD)))
    maker.type("c")
    assert maker.scene == "waiting"
    maker.wait_for("verdict")
    assert maker.state["verdict"] == "no way"
    maker.choose("OK")
    assert maker.state["cursor"][0] == 6


@pytest.mark.parametrize(
    ("rules", "tweaks"), [("modern", ()), ("classic", ()), ("modern", (("gravity", 500),))]
)
def test_the_arcs_are_the_paths_of_real_jumps(rules, tweaks):
    level = Level((*["." * 60] * 9, "FP".ljust(60, "."), "#" * 60), rules=rules, tweaks=tweaks)
    scripts = ("R*70 RJ R*150", "R*70 RJ*150", "RX*70 RXJ*150")
    for arc, script in zip(finish(trace_arcs(tune(rules, tweaks)))[:3], scripts, strict=True):
        path = [(w.player.x, w.player.y) for w in replay(level, Run(parse_script(script)))][69:]
        assert len(arc) > 10 and arc[-1][1] == 0
        for (x, y), (real_x, real_y) in zip(arc, path, strict=False):
            assert abs(x - (real_x - path[0][0]) / PIXEL) <= 0.5
            assert abs(y - (real_y - path[0][1]) / PIXEL) <= 0.5


def test_a_search_that_is_stopped_says_how_far_it_had_got(monkeypatch):
    monkeypatch.setattr("game.scenes.editor.dialogs.solving.AWAITED", 0)
    maker = Maker(("P".ljust(39, ".") + "F", "#" * 8 + "." * 31 + "#"))
    maker.type("c")
    maker.frames(200)
    maker.choose("Stop")
    assert maker.state["verdict"] == "gave up"
    maker.choose("OK")
    assert maker.state["cursor"][0] >= 7


def test_the_best_clear_is_kept_with_the_draft_and_share_shows_its_time():
    maker = Maker(YARD)
    for wait in (20, 0, 40):
        maker.choose("Play")
        maker.frames(wait)
        cleared(maker)
        if not wait:
            best = re.search(r"\d:\d\d\.\d\d", maker.state["toast"])[0]
    maker = maker.reloaded()
    maker.choose("Share")
    assert best in maker.state["message"]
    assert clock_time(len(decode(maker.state["link"]).race[0].run.inputs)) == best


def test_a_double_click_on_the_way_back_from_sharing_draws_nothing():
    rows = ("." * 60,) * 20 + tuple(row.ljust(60, "#") for row in YARD[3:])
    maker = Maker(rows)
    maker.choose("Play")
    cleared(maker).choose("Share")
    maker.double_click("Back")
    assert (maker.scene, maker.rows) == ("editor", rows)


def test_a_double_tap_on_play_leaves_the_clock_stopped_and_a_third_tap_starts_it():
    maker = Maker(YARD, device=PHONE)
    place = maker.middle("Play")
    maker.double_click("Play")
    maker.frames(5)
    assert (maker.scene, maker.state["waiting"]) == ("play", True)
    maker.hasty = True
    maker.click(*place)
    assert not maker.state["waiting"]


def test_a_thumb_that_comes_down_where_play_was_and_stays_there_steers():
    maker = Maker(YARD, device=PHONE)
    place = maker.middle("Play")
    maker.click(*place)
    maker.hasty = True
    maker.point("down", *place)
    maker.point("move", *place)
    assert maker.state["waiting"]
    maker.frames(12)
    assert not maker.state["waiting"]


def solved(rows):
    maker = Maker(rows)
    maker.ctx.settings.choose(reduced_motion=True)
    maker.type("c")
    maker.wait_for("verdict")
    while maker.state["verdict"] == "winnable" and maker.state["traps"] is None:
        maker.frames()
    return maker


def test_an_edit_takes_the_route_away():
    maker = solved(YARD)
    assert "No traps were found" in maker.state["message"]
    maker.choose("OK")
    maker.frames(30)
    with_route = maker.picture_of((6, 1), (9, 4))
    maker.draw((0, 0))
    assert maker.picture_of((6, 1), (9, 4)) != with_route
    assert maker.session.route is None


def test_a_level_with_no_danger_is_said_to_take_one_try():
    assert solved(YARD).state["difficulty"] == "Gentle: a player may well win on the first try."


def test_a_winnable_level_is_rated_and_its_deadly_place_is_marked_until_an_edit():
    maker = solved(("." * 24,) * 6 + (".P" + "." * 20 + "F.", "######" + "." * 8 + "#" * 10))
    assert maker.state["verdict"] == "winnable"
    while maker.state["difficulty"] is None:
        maker.frames()
    assert re.search(r"a player may need (about|up to) \d+ tries", maker.state["difficulty"])
    assert "Gentle" not in maker.state["difficulty"]
    assert all(6 <= column <= 18 for column, _ in maker.state["hot_spots"])
    maker.choose("OK")
    assert maker.session.hot_spots
    maker.draw((0, 0))
    assert not maker.session.hot_spots


def test_a_trap_is_pointed_out_as_possible_and_can_be_watched():
    maker = solved(WELL)
    assert "Possible traps: 1" in maker.state["message"]
    ((column, row),) = maker.state["traps"]
    assert column in (1, 2, 3, 4, 5, 6, 7) and row == 8
    maker.choose("Show trap")
    assert "no way was found to win or to die" in maker.state["message"]
    maker.choose("Watch")
    while not maker.state["message"]:
        maker.frames()
    assert maker.state["y"] // 16 > 2
    maker.choose("Back", "OK")
    assert maker.state["cursor"] == (column, row) and maker.session.traps
    maker.draw((column, 5))
    assert not maker.session.traps


def test_a_checkpoint_whose_return_cannot_win_is_pointed_out():
    maker = solved(Level(("#########", "*P}.C...F", "######^##"), goal="gems"))
    assert maker.state["traps"] == [(4, 1)]
    maker.choose("Show trap")
    assert "no way was found to win after a return" in maker.state["message"]


def test_only_a_proof_is_worded_as_one():
    too_high = ("......F", "......#", *["......."] * 8, "P......", "#######")
    maker = solved(Level(too_high, rules="classic"))
    assert maker.state["verdict"] != "no way" and "may still be" in maker.state["message"]
