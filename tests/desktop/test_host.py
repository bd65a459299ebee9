import asyncio
import inspect
import tomllib
from array import array

import pygame
import pytest

from game.assets import PROJECT
from game.hosts.host import (
    FILE_LIMIT,
    MOUSE,
    Address,
    Blur,
    Copied,
    Host,
    Key,
    OpenedFile,
    Pointer,
    Screen,
    Shortcut,
    Wheel,
    Zoom,
)
from game.hosts.pygame_host import PygameHost
from game.hosts.pygame_lettering import font_for
from game.view.draw import Box, DrawList, Label, Layer
from tests.desktop.driving import heard, key, keys_heard, mouse, resize

WHITE = 0xFFFFFF


def lit():
    """The boxes of the window that are not black."""
    window = pygame.display.get_surface()
    black = pygame.mask.from_threshold(window, (0, 0, 0), (1, 1, 1))
    black.invert()
    return black.get_bounding_rects()


def assert_offers(part, protocol):
    for name, promised in inspect.getmembers(protocol, inspect.isfunction):
        if not name.startswith("_"):
            assert inspect.signature(getattr(type(part), name)) == inspect.signature(promised)
    for name, kind in inspect.get_annotations(protocol).items():
        if kind in (str, bool):
            assert isinstance(getattr(part, name), kind)
        else:
            assert_offers(getattr(part, name), kind)


def test_it_offers_all_that_a_host_must(host):
    assert_offers(host, Host)


def test_the_screen_comes_first_and_then_the_level_asked_for(host):
    screen, address = PygameHost([Address("play=1-1")]).events()
    assert (screen[:2], address) == (pygame.display.get_window_size(), Address("play=1-1"))


def test_closing_the_window_ends_the_frames(host):
    assert asyncio.run(host.next_frame()) < asyncio.run(host.next_frame())
    pygame.event.post(pygame.Event(pygame.QUIT))
    assert asyncio.run(host.next_frame()) is None


@pytest.mark.parametrize(("window", "scale"), [((1920, 1080), 5), ((1000, 701), 2), ((40, 90), 1)])
def test_the_screen_is_the_window_and_a_layer_covers_it_in_whole_pixels(host, window, scale):
    whole = Box(0, 0, *window)
    assert resize(host, *window) == [Screen(*window, whole, 1)]
    layer = Layer(DrawList(), whole, scale)
    layer.picture.rect(3, 5, 1, 1, WHITE)
    host.display.present([layer])
    assert lit() == [(3 * scale, 5 * scale, scale, scale)]
    layer.picture.rect(0, 0, *layer.size, WHITE)
    host.display.present([layer])
    assert lit() == [whole]


def test_a_display_without_fullscreen_keeps_its_window(host):
    resize(host, 800, 500)
    host.display.toggle_fullscreen()
    assert (heard(host), pygame.display.get_window_size()) == ([], (800, 500))


def test_keys_go_by_place_whatever_the_layout(host):
    azerty_z = pygame.Event(pygame.KEYDOWN, scancode=pygame.KSCAN_W, key=pygame.K_z, mod=0)
    names = ("SPACE", "LEFT", "LSHIFT", "RETURN", "KP_4", "7", "F11", "RCTRL")
    assert [code for code, _ in keys_heard(host, azerty_z, *map(key, names))] == [
        *("KeyW", "Space", "ArrowLeft", "ShiftLeft", "Enter"),
        *("Numpad4", "Digit7", "F11", "ControlRight"),
    ]


@pytest.mark.parametrize(
    ("place", "typed", "shortcut"),
    [("Y", "z", "z"), ("W", "z", "z"), ("Z", "я", "z"), ("2", "é", "2"), ("SLASH", "-", "-")],
    ids=["QWERTZ", "AZERTY", "Russian", "AZERTY digit", "QWERTZ minus"],
)
def test_shortcuts_go_by_letter(host, place, typed, shortcut):
    scancode = getattr(pygame, f"KSCAN_{place}")
    press = pygame.Event(pygame.KEYDOWN, scancode=scancode, key=ord(typed), mod=pygame.KMOD_LCTRL)
    pressed, meant = heard(host, press)
    assert (pressed.letter, meant) == (typed, Shortcut(shortcut, command=True))


def test_a_held_key_repeats_only_as_a_shortcut(host):
    assert heard(host, key("a"), key("a"), key("a", down=False)) == [
        *(Key("KeyA", True, "a"), Shortcut("a")),
        *(Shortcut("a", repeat=True), Key("KeyA", False)),
    ]


def test_a_key_whose_release_was_lost_with_the_focus_works_again(host):
    events = heard(host, key("UP"), pygame.Event(pygame.WINDOWFOCUSLOST), key("UP"))
    assert events == [Key("ArrowUp", True), Blur(), Key("ArrowUp", True)]


def test_the_mouse_is_reported_in_device_pixels(host):
    assert heard(
        host,
        mouse(pygame.MOUSEBUTTONDOWN, 32, 9, pygame.BUTTON_RIGHT),
        mouse(pygame.MOUSEMOTION, 33, -1),
        mouse(pygame.MOUSEBUTTONDOWN, 0, 0, pygame.BUTTON_WHEELUP),
    ) == [Pointer("down", MOUSE, 32, 9, 2), Pointer("move", MOUSE, 33, -1)]


def test_a_still_mouse_under_a_new_window_is_not_a_move(host):
    assert heard(host, mouse(pygame.MOUSEMOTION, 9, 9, rel=(0, 0))) == []


def test_a_touch_counts_once_and_fingers_are_told_apart(host):
    resize(host, 400, 200)
    assert heard(
        host,
        pygame.Event(pygame.FINGERDOWN, finger_id=4, x=0.5, y=0.25),
        mouse(pygame.MOUSEBUTTONDOWN, 1, 1, touch=True),
        pygame.Event(pygame.FINGERUP, finger_id=5, x=0.0, y=0.0),
    ) == [Pointer("down", 4, 200, 50), Pointer("up", 5, 0, 0)]


def test_a_touchpads_small_scrolls_add_up_to_notches(host):
    scroll = pygame.Event(pygame.MOUSEWHEEL, precise_x=0.1, precise_y=-0.4)
    assert heard(host, *[scroll] * 3) == [Wheel(0, 10, 40), Wheel(0, 10, 40), Wheel(1, 10, 40)]


def test_the_wheel_zooms_with_ctrl(host, monkeypatch):
    monkeypatch.setattr(pygame.key, "get_mods", lambda: pygame.KMOD_LCTRL)
    [zoom] = heard(host, pygame.Event(pygame.MOUSEWHEEL, precise_x=0, precise_y=1))
    assert isinstance(zoom, Zoom) and zoom.factor > 1


def test_a_dropped_file_is_read_only_just_past_the_limit(host, tmp_path):
    (tmp_path / "huge.toml").write_bytes(b"#" * (FILE_LIMIT + 9))
    drops = (
        pygame.Event(pygame.DROPFILE, file=str(path)) for path in (tmp_path / "huge.toml", tmp_path)
    )
    huge, folder = heard(host, *drops)
    assert (huge.name, len(huge.content)) == ("huge.toml", FILE_LIMIT + 1)
    assert folder == OpenedFile(tmp_path.name, b"")


def test_copying_reaches_the_clipboard(host):
    host.sharing.copy("小鸟")
    assert (host.events(), pygame.scrap.get_text()) == ([Copied(True)], "小鸟")


@pytest.mark.parametrize("text", ["Привет", "שלום עולם", "مرحبا", "한국어 😀\0" * 9])
def test_a_label_stays_in_its_box(host, text):
    picture = DrawList()
    picture.label(Label(text, Box(10, 10, 60, 12), WHITE, "right"))
    host.display.present([Layer(picture, Box(0, 0, 400, 200), 2)])
    first, *others = lit()
    letters = first.unionall(others)
    assert pygame.Rect(20, 20, 120, 24).contains(letters)
    assert letters.right > 120


def test_no_system_font_is_chosen_for_a_character_that_none_has():
    assert font_for("Ж") is not None
    assert font_for("\U0003fffd") is None


def test_asking_for_the_tune_that_is_playing_does_not_restart_it(host, monkeypatch):
    starts = []
    play = pygame.mixer.music.play
    monkeypatch.setattr(pygame.mixer.music, "play", lambda loops: starts.append(play(loops)))
    for name in ("title", "title", "meadow"):
        host.audio.play_music(name)
    assert (len(starts), pygame.mixer.music.get_busy()) == (2, True)
    host.audio.play_music(None)
    assert not pygame.mixer.music.get_busy()


def test_sound_and_music_have_separate_volumes(host):
    host.audio.set_volumes(0.5, 0.25)
    host.audio.play_music("title")
    host.audio.play_sound("win")
    assert pygame.mixer.Channel(0).get_sound().get_volume() == 0.5
    assert pygame.mixer.music.get_volume() == 0.25


def test_a_sound_of_an_unknown_name_is_silent(host):
    pygame.mixer.stop()
    host.audio.play_sound("ring")
    assert not pygame.mixer.get_busy()


def test_a_repeated_effect_varies_in_pitch_and_a_fanfare_does_not(host):
    def length(name):
        pygame.mixer.stop()
        host.audio.play_sound(name)
        return pygame.mixer.Channel(0).get_sound().get_length()

    jumps = {length("jump") for _ in range(60)}
    assert 1.05 < max(jumps) / min(jumps) < 1.13  # at most a semitone either way
    assert len({length("win") for _ in range(5)}) == 1


def test_a_stronger_wind_is_louder_and_higher_and_ends_by_itself(host, monkeypatch):
    gusts = []
    for now, strength in enumerate((0.25, 1)):
        monkeypatch.setattr("game.hosts.pygame_audio.monotonic", lambda now=now: now)
        pygame.mixer.stop()
        host.audio.play_wind(strength)
        host.audio.play_wind(strength)
        assert not pygame.mixer.Channel(1).get_busy()
        gusts.append(pygame.mixer.Channel(0).get_sound())
    weak, strong = gusts
    assert weak.get_volume() < strong.get_volume()
    assert strong.get_length() < weak.get_length() < 0.3


def test_music_stays_muted_where_each_track_has_its_own_volume(host, monkeypatch):
    music, load = pygame.mixer.music, pygame.mixer.music.load
    monkeypatch.setattr(music, "load", lambda file: (load(file), music.set_volume(1)))  # as pygbag
    host.audio.set_volumes(0, 0)
    for name in ("title", "meadow"):
        host.audio.play_music(name)
        assert music.get_volume() == 0


def test_main_names_pygame_in_the_header_that_pygbag_reads():
    header = (PROJECT / "main.py").read_text("utf-8").removeprefix("# /// script\n")
    lines = header.partition("# ///")[0].replace("# ", "")
    assert tomllib.loads(lines) == {"dependencies": ["pygame-ce"]}


def test_it_plays_silently_without_an_audio_device(host, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    silent = PygameHost()
    silent.audio.set_volumes(1, 1)
    silent.audio.play_music("title")
    silent.audio.play_sound("jump")
    assert pygame.mixer.get_init() is None


@pytest.mark.parametrize("name", ["boing", "jump"])
def test_an_added_sound_plays_for_its_length_even_in_place_of_ours(host, name):
    host.audio.play_sound(name)
    host.audio.add_sound(name, array("h", [0, 9000] * 11_025), 22_050)
    pygame.mixer.stop()
    host.audio.play_sound(name)
    assert pygame.mixer.Channel(0).get_sound().get_length() == pytest.approx(1, abs=0.01)
