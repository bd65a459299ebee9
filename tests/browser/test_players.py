"""The game as people meet it: by touch, by gamepad, in two tabs, and at random."""

from itertools import chain

import pytest
from playwright.sync_api import expect

from game.levels.links.link import encode
from game.levels.packs.campaign import find_level
from game.levels.reference import LevelRef
from game.levels.sources import parse_source
from tests.browser.driver import PATIENCE_MS
from tests.scenes.monkey import DOORS, antics, leaving

PHONE = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 3, "has_touch": True}
PAD = """const buttons = Array.from({length: 17}, () => ({}));
    window.pad = {connected: true, mapping: "standard", axes: [0, 0], buttons};
    window.plugged = false;
    window.plugIn = () => ((plugged = true), dispatchEvent(new Event("gamepadconnected")));
    navigator.getGamepads = () => (plugged ? [pad] : []);"""
NEVER_PRESSED = """Object.defineProperty(navigator, "userActivation", {
    value: { hasBeenActive: false } })"""  # or Playwright's own scripts would count as presses


def test_touch_alone_starts_plays_and_reaches_every_menu(new_game):
    game = new_game(**PHONE).open().choose("More", "Settings")
    for page in ("Sound", "Display", "Controls", "Assists", "Saved progress"):
        game.choose(page)
        assert page not in game.targets()
        game.choose("Back")
    game.choose("Back", "Open a link", "Cancel", "Back", "Play")
    start = game.wait_for_scene("play")
    left, right, jump, wing = map(game.target, ("left", "right", "jump", "run"))
    with game.watching_for("state.state === 'diving'"):
        game.touch({0: jump})
        game.touch({0: jump, 1: wing})
    game.touch({})
    game.touch({0: right})
    game.wait_until(f"state.x > {start['x'] + 20}")
    turned = game.state()
    game.touch({0: left})
    game.wait_until(f"state.x < {turned['x'] - 10}")
    game.touch({})
    game.choose("Pause", "Show me", "Back", "World map", "Back")
    assert game.state()["scene"] == "title"
    assert game.page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]


def test_letting_go_of_one_key_or_finger_leaves_the_other(new_game):
    game = new_game(**PHONE).open("play=ledges/1-1")
    x = game.wait_for_scene("play")["x"]
    with game.holding("ArrowRight"):
        with game.holding("ArrowLeft"):
            game.frames(10)
        x = game.wait_until(f"state.x > {x + 30}")["x"]
    game.tap(100, 100)  # brings the touch controls back
    left, right = map(game.target, ("left", "right"))
    game.touch({0: right, 1: left})
    game.touch({1: left})
    assert game.wait_until(f"state.x < {x - 20}")["state"] == "walking"
    with game.watching_for("state.state === 'jump'"):
        game.touch({1: left, 2: game.target("jump")})


def test_a_gamepad_plugged_in_late_works_menus_and_the_bird_and_asks_for_a_press(game):
    game.page.add_init_script(PAD + NEVER_PRESSED)
    game.open()

    def press(*buttons):
        for button in buttons:
            for down in ("true", "false"):
                game.page.evaluate(f"plugIn(); pad.buttons[{button}].pressed = {down}")
                game.frames()

    press(13)
    assert game.state()["focus"] != "Play"
    assert "turn the sound on" in game.state()["toast"]
    press(12, 0)
    x = game.wait_for_scene("play")["x"]
    game.page.evaluate("pad.axes[0] = 1")
    game.wait_until(f"state.x > {x + 20}")
    game.page.evaluate("plugged = false; pad.axes[0] = 0")
    game.wait_until("state.state === 'idle'")
    press(9)
    assert game.state()["scene"] == "pause"


def test_keys_bound_to_get_in_the_way_can_be_reset_after_a_reload(game):
    game.open()
    game.choose("More", "Settings", "Controls", "Keyboard")
    for control, key in (("Left", "Enter"), ("Jump", "ArrowUp"), ("Wing or run", "ArrowDown")):
        game.choose(control).press(key)
    game.reload()
    assert "Enter" in game.page.evaluate("JSON.stringify(localStorage)")
    for name in ("More", "Settings", "Controls", "Keyboard", "Reset the keys"):
        for _ in range(12):
            if game.state()["focus"] != name:
                game.press("Tab")
        assert game.state()["focus"] == name
        game.press("Enter")
    assert "Enter" not in game.page.evaluate("JSON.stringify(localStorage)")


def test_two_tabs_keep_each_others_progress_and_a_damaged_save(new_game):
    one = new_game().open("play=ledges/1-1")
    one.page.evaluate("localStorage.setItem('ledgeling:best-1-2', '{oops')")

    def skip(tab):
        tab.page.bring_to_front()
        if tab.state()["scene"] == "play":
            tab.press("Escape")
        tab.hesitate()
        tab.scroll_to("Skip level (assist)").choose("Skip level (assist)")

    skip(one)
    two = new_game(context=one.page.context).open("play=ledges/1-2")
    assert "damaged" in two.wait_until("state.toast")["toast"]
    skip(two)
    one.page.bring_to_front()
    one.open("map")  # of the new campaign, in which as many levels are open
    one.choose(f"1-3 {find_level('1-3').title}")
    if one.state()["scene"] == "map":
        one.choose("Play")
    assert one.wait_for_scene("play")["level"].startswith("1-3")
    assert one.page.evaluate("localStorage.getItem('ledgeling:best-1-2')") == "{oops"


def test_a_chinese_browser_gets_chinese_menus_and_announcements(new_game):
    game = new_game(locale="zh-CN").open()
    game.press("ArrowDown")
    focus = game.state()["focus"]
    assert not focus.isascii()
    spoken = game.page.locator("[role=status] > [lang=zh-Hans]").last
    expect(spoken).to_have_text(focus, timeout=PATIENCE_MS)  # announcements wait for a lull


# tests/scenes walks from every door. These cover what the page adds: the field, pickers and extras.
@pytest.mark.parametrize("door", ["play", "backup", "link box", "editor"])
def test_random_input_raises_nothing_and_leaves_a_way_out(new_game, door):
    address, labels = DOORS[door]
    game = new_game(has_touch=True).open(address)
    game.page.on("filechooser", lambda _: None)
    game.choose(*labels)
    game.wait_until("state.scene !== 'waiting'")
    keyboard, mouse = game.page.keyboard, game.page.mouse
    for move in chain(antics(door, 50, game.state), leaving(game.state)):
        match move:
            case "key", code, down:
                (keyboard.down if down else keyboard.up)(code)
            case "click", start, end:
                mouse.move(*start)
                mouse.down()
                mouse.move(*end)
                mouse.up()
            case "touch", start, end:
                for fingers in ({0: start}, {0: end}, {}):
                    game.touch(fingers)
            case "resize", width, height:
                game.page.set_viewport_size({"width": width, "height": height})
                game.frames()
            case "wait", frames:
                game.frames(frames)
    assert game.state()["scene"] == "title"


def test_the_address_follows_the_screen_through_back_and_reload(game):
    game.open("play=1-1").wait_for_scene("play")
    game.press("Escape")
    game.scroll_to("World map").choose("World map").wait_for_scene("map")
    game.reload().wait_for_scene("map")
    game.page.go_back()
    game.wait_for_scene("title")


def test_hiding_the_tab_pauses(game):
    game.open("play=1-1").wait_for_scene("play")
    game.page.evaluate("""() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    tick = game.wait_for_scene("pause")["tick"]
    game.frames(10)
    assert game.state()["tick"] == tick


def test_a_link_goes_to_the_share_sheet_and_a_new_fragment_opens_its_level(game):
    game.page.add_init_script(
        "navigator.canShare = () => true; navigator.share = async (it) => { window.sent = it; }"
    )
    game.open("endless=7").wait_for_scene("play")
    game.press("Escape")
    game.choose("Share these levels", "Send…")
    assert (
        game.page.evaluate("sent.url")
        == f"{game.url}#{encode(LevelRef(source=parse_source('endless=7')))}"
    )
    game.page.evaluate("location.hash = 'play=2-1'")
    assert game.wait_until("state.scene === 'play'")["level"].startswith("2-1")
