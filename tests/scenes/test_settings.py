import json

import pytest

from game.hosts.host import UnmappedPad
from game.input.bindings import DEFAULT_KEYS
from game.scenes import routes
from game.scenes.menus.settings import PAGES
from game.store.settings import SETTINGS
from tests.scenes.console import Console
from tests.scenes.memory_host import MemoryHost


def in_settings(*path, **options):
    console = Console(**options)
    console.choose("More", "Settings", *path)
    return console


def test_every_declared_setting_has_a_row():
    console = in_settings()
    found = {target.key for target in console.top.page.targets}
    for page in PAGES:
        console.choose(f"settings.{page}")
        found |= {target.key for target in console.top.page.targets}
        console.press("Escape")
    assert found >= SETTINGS.keys()


@pytest.mark.parametrize(
    ("locale", "play"), [("zh-CN", "开始游戏"), ("zh", "开始游戏"), ("de", "Play")]
)
def test_the_language_follows_the_browser(locale, play):
    assert Console(locale=locale).state["focus"] == play


def test_the_language_can_be_switched_and_is_announced():
    console = in_settings("Language", "简体中文")
    assert "简体中文" in console.host.text.spoken[-1]
    console.press("Escape")
    assert "声音" in console.names
    console.press("Escape", "Escape")
    assert "开始游戏" in console.names


def test_a_language_is_chosen_by_name_and_the_way_back_stays_in_its_place():
    console = in_settings("Language")
    assert console.ctx.settings.language == "en"
    english = console.middle("English")
    console.choose("简体中文")
    assert console.ctx.settings.language == "zh-Hans"
    console.click(*english)
    assert console.ctx.settings.language == "en"


def test_reduced_motion_follows_the_system_until_it_is_chosen():
    def moves():
        console.frames(30)
        still = console.host.display.layers[0].picture.to_array()
        console.frames(30)
        return console.host.display.layers[0].picture.to_array() != still

    host = MemoryHost()
    host.reduced_motion = True
    console = in_settings(host=host)
    assert not moves()
    console.choose("Display", "Reduced motion")
    assert moves()


@pytest.mark.parametrize("has_it", [True, False])
def test_there_is_a_fullscreen_button_only_where_it_works(has_it):
    host = MemoryHost()
    host.display.has_fullscreen = has_it
    assert ("Switch fullscreen" in in_settings("Display", host=host).names) == has_it


def test_unknown_names_and_values_leave_the_known_holding_and_are_kept():
    chosen = {"music": 20, "wings": 2, "speed": 5, "keys": {"left": 1}, "mute": 1}
    storage = {"settings": json.dumps({"version": 1, "chosen": chosen})}
    console = Console(storage=storage)
    settings = console.ctx.settings
    assert (settings.music, settings.speed, settings.keys) == (20, 100, DEFAULT_KEYS)
    assert (console.state["toast"], console.host.audio.volumes) == ("", (0.8, 0.2))
    settings.choose(sound=10)
    assert json.loads(storage["settings"])["chosen"] == chosen | {"sound": 10}


def test_all_settings_can_be_reset_and_that_can_be_undone():
    console = in_settings()
    chosen = {"mute": True, "speed": 50, "keys": DEFAULT_KEYS | {"jump": ["KeyC"]}}
    console.ctx.settings.choose(**chosen)
    console.choose("Reset all settings", "Reset all settings")
    for settings in (console.ctx.settings, console.reloaded().ctx.settings):
        assert (settings.mute, settings.speed, settings.keys) == (False, 100, DEFAULT_KEYS)
    assert console.host.audio.volumes == (0.8, 0.6)
    console.choose("Undo")
    assert console.ctx.settings.stored() == chosen


def test_keys_bound_to_get_in_the_way_can_still_be_reset_by_keyboard():
    console = in_settings("Controls", "Keyboard")
    console.ctx.settings.choose(mute=True)
    for control, code in (("Left", "Enter"), ("Restart", "ArrowDown"), ("Jump", "ArrowUp")):
        console.choose(control)
        console.press(code)
    assert console.ctx.settings.keys["left"] == ["Enter"]
    console.press("ArrowDown", "ArrowDown", "ArrowDown")
    assert console.state["focus"] == "Reset the keys"
    console.press("Enter")
    assert (console.ctx.settings.keys, console.ctx.settings.mute) == (DEFAULT_KEYS, True)


def test_a_key_of_the_browser_s_is_refused_and_a_sign_is_shown_as_itself():
    console = in_settings("Controls", "Keyboard", "Jump")
    console.press("F5")
    assert (console.scene, console.state["toast"][:2]) == ("listening", "F5")
    console.press("BracketLeft")
    assert console.host.text.spoken[-1] == "Keyboard. Jump, ["


def test_a_pad_of_unknown_layout_is_mapped_by_its_own_buttons_and_asks_only_once():
    console = Console()
    console.send(UnmappedPad("Arcade stick"))
    console.press("Joy3", "Joy3", "Joy1", "Joy9")
    pad = console.ctx.settings.pad
    assert (pad["jump"], pad["run"][0]) == (["Joy3", "Pad0", "Pad1"], "Joy1")
    again = console.reloaded()
    again.open(routes.MapPad())
    again.press("JoyDown", "JoyRight", "JoyRight", "Joy3")
    assert again.scene == "more"


def test_settings_are_reset_in_a_tab_even_after_another_tab_has_reset_them():
    first = in_settings()
    first.ctx.settings.choose(speed=50)
    second = in_settings(storage=first.host.storage)
    for console in (first, second):
        console.choose("settings.reset")
        assert console.ctx.settings.speed == 100
    second.choose("Undo")
    assert second.ctx.settings.speed == 50
