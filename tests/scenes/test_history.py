"""The browser's Back, Forward, reload and address bar."""

import pytest

from game.hosts.host import Address, Blur
from game.levels.packs.campaign import campaign
from game.scenes import routes
from game.store.results import Result
from game.ui.dialogs import Dialog
from game.ui.history import LONGEST_MOVE
from tests.scenes.console import Console
from tests.scenes.memory_host import MemoryHost
from tests.scenes.tab import Tab


def opened(address="", cleared=0, **tab):
    """In a new tab, by a player who has cleared some levels."""
    earlier = Console()
    for level in campaign().path[:cleared]:
        earlier.ctx.results.add(level, Result(600))
    host = MemoryHost(earlier.host.storage)
    host.history.tab = Tab([Address(address)], **tab)
    return Console(host=host)


def way_out(console):
    """The scene after each Back, until the site is left."""
    scenes = []
    for _ in range(10):
        console.go_back()
        if console.host.history.tab.has_left:
            return scenes
        scenes.append(console.scene)
    raise AssertionError(f"Trapped in {scenes}")


@pytest.mark.parametrize(
    ("presses", "way"),
    [
        ([], []),
        (["More"], ["title"]),
        (["More", "Settings", "Controls", "Keyboard"], ["settings", "settings", "more", "title"]),
        (["More", "Settings", "Back", "Back"], []),
        (["More", "Open a link"], ["more", "title"]),
        (["More", "World map", "Back"], []),
        (["More", "World map", "The story", "The fall"], ["map", "title"]),
        (["More", "More levels", "Showcase"], ["packs", "title"]),
        (["More", "Physics lab"], ["title"]),
        (["More", "Daily calendar"], ["title"]),
        (["Play"], ["title"]),
    ],
)
def test_back_closes_one_thing_at_a_time_and_then_leaves(presses, way):
    console = opened()
    console.choose(*presses)
    assert way_out(console) == way


@pytest.mark.parametrize("by_the_map", [False, True])
def test_back_from_a_level_leads_to_its_own_stop_and_forward_returns(by_the_map):
    console = opened(cleared=4)
    console.choose(*(["More", "World map"] if by_the_map else ["Continue"]))
    console.open(routes.PlayInPack(campaign(), campaign().path[1]))
    console.press("ArrowRight")
    console.go_back()
    assert (console.scene, console.state["level"][:3]) == ("map", "1-2")
    if by_the_map:
        console.go_forward()
        assert (console.scene, console.state["level"][:3]) == ("play", "1-2")
    assert way_out(console) == ["map"] * by_the_map + ["title"]


def test_back_closes_show_me_and_the_pause_menu_and_keeps_the_attempt():
    console = opened("play=1-1", cleared=1)
    level = console.top
    console.choose("watch.pause", "pause.show_me")
    console.wait_for("watch")
    assert way_out(console) == ["pause", "play"]
    assert console.top is level


@pytest.mark.parametrize("presses", [["editor.play"], ["editor.menu", "editor.drafts"]])
def test_back_returns_to_the_grid_with_its_undo_history(presses):
    console = opened()
    console.choose("Make a level")
    blank = console.top.session.content
    console.press("ArrowUp", "ArrowUp", "Space")
    assert console.top.session.content != blank
    console.choose(*presses)
    for _ in presses:
        console.go_back()
    console.shortcut("z", command=True)
    assert (console.scene, console.top.session.content) == ("editor", blank)


def test_back_from_the_story_after_a_world_leads_to_the_next_on_the_map():
    console = opened(cleared=6)
    console.choose("Continue")
    console.open(routes.Story(campaign(), 1))
    console.go_back()
    assert console.state["level"].startswith("2-1")
    assert way_out(console) == ["title"]


@pytest.mark.parametrize("address", ["play=1-2", "map", "editor", "daily", "climb=7", "play=9-9"])
def test_back_leaves_from_the_page_that_a_link_opened(address):
    console = opened(address)
    console.frames(20)
    assert (len(console.host.history.tab.entries), way_out(console)) == (1, [])


def test_the_lesson_before_a_linked_level_is_no_step():
    host = MemoryHost()
    host.history.tab = Tab([Address("play=1-2")])
    console = Console(host=host, is_new=True)
    console.choose("intro.skip")
    assert (console.state["level"][:3], way_out(console)) == ("1-2", [])


def test_a_linked_page_is_returned_to_but_the_next_level_is_not_the_linked_page():
    console = opened("map")
    console.choose("The story", "The fall")
    assert way_out(console) == ["map"]
    console = opened("play=1-2", cleared=1)
    console.choose("watch.pause", "pause.skip")
    assert way_out(console)[-1] == "title"


def test_no_entry_is_added_without_a_press_since_chromium_would_skip_them_all():
    console = opened(cleared=1)
    console.choose("Continue", "watch.pause")
    console.go_back()
    console.send(Blur())  # the menu takes the entry that it had
    console.open(routes.SettingsMenu())  # and this has none
    assert way_out(console)[:2] == ["pause", "play"]
    assert console.scene == "title"


def test_a_scene_that_will_not_close_is_no_trap():
    class Stubborn(Dialog):
        def back(self):
            pass

    console = opened()
    console.choose("More", "World map")
    console.ctx.push(Stubborn(console.ctx))
    console.frames()
    assert way_out(console) == ["title"]


def test_a_jump_of_several_entries_closes_as_much():
    console = opened()
    console.choose("More", "Settings", "Controls")
    console.go_back(2)
    assert (console.scene, way_out(console)) == ("more", ["title"])


def test_forward_opens_again_the_screens_that_back_left():
    console = opened()
    console.choose("More", "More levels", "Showcase")
    console.go_back(2)
    for scene in ("packs", "map"):
        console.go_forward()
        assert console.scene == scene
    assert way_out(console) == ["packs", "title"]


def test_forward_passes_a_closed_dialog_and_back_does_not_stick_on_it():
    console = opened()
    console.choose("More", "Back")
    console.go_forward()
    assert (console.scene, console.host.history.tab.index) == ("title", 1)
    assert way_out(console) == []


@pytest.mark.parametrize(("address", "way"), [("", ["title"]), ("map", [])])
def test_a_reload_keeps_the_way_back(address, way):
    console = opened(address)
    console.choose(*([] if address else ["More", "World map"]), "Plumage")
    console = console.reloaded()
    assert (console.scene, way_out(console)) == ("map", way)


def test_a_typed_address_opens_and_back_returns_to_where_it_was_typed():
    console = opened()
    console.choose("More", "World map")
    console.visit("lab")
    assert console.scene == "lab"
    console.go_back()
    console.go_forward()
    assert (console.scene, way_out(console)) == ("lab", ["map", "title"])


def test_back_from_a_mistyped_address_keeps_the_screen_that_was_open():
    console = opened("editor")
    editor = console.top
    console.visit("play=9-9")
    console.go_back()
    assert console.top is editor


def test_a_frame_adds_no_entries_and_keeps_its_address():
    console = opened(framed=True)
    console.choose("More", "World map", "Plumage", "Back")
    assert (console.host.history.addresses, console.host.history.tab.has_left) == (["map"], False)
    assert console.reloaded().scene == "map"


def test_the_address_still_follows_if_the_browser_ignores_a_move():
    console = opened()
    console.host.history.move = lambda steps: None
    console.choose("More", "World map", "Back")
    console.frames(int(LONGEST_MOVE * console.rate) + 1)
    assert console.host.history.addresses[-1] == ""
