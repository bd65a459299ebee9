from itertools import chain, count
from random import Random

import pygame
import pytest

from game.app import App
from game.hosts.host import MOUSE, Address, Blur, Key, Shortcut, Stick, UnmappedPad, Wheel, Zoom
from game.hosts.pygame_host import PygameHost
from game.hosts.pygame_input import KEY_CODES
from tests.scenes.console import Console, Device
from tests.scenes.monkey import DOORS, GUARD_FRAMES, antics, leaving, within

SCANCODES = {code: scancode for scancode, code in KEY_CODES.items()}
ODDITIES = [
    *(Blur(), Wheel(1, 0, 100), Wheel(-1, 40, -100), Zoom(1.5), Zoom(0.6), UnmappedPad("Stick")),
    *(Stick(1, 0), Stick(0, -1), Stick(0, 0)),
    *(Shortcut(letter, command=True) for letter in "zycxvas"),
]
PADS = [*(f"Pad{number}" for number in range(16)), "Joy0", "JoyUp"]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("door", DOORS)
def test_random_input_raises_nothing_and_leaves_a_way_out(door, seed):
    address, labels = DOORS[door]
    console, rng = Console(address), Random(seed)
    console.choose(*labels)
    console.hasty = seed == 0

    def make(move):
        match move:
            case "key", code, True if code.startswith(("Key", "Digit")):
                letter = code[-1].lower()
                console.send(Key(code, True, letter), Shortcut(letter))
            case "key", code, down:
                console.send(Key(code, down))
            case "click" | "touch" as kind, start, end:
                for phase, place in (("down", start), ("move", end), ("up", end)):
                    console.point(phase, *place, MOUSE if kind == "click" else 1)
            case "resize", width, height:
                console.resize(Device(width, height, rng.choice([1, 1.25, 2, 2.625])))
            case "wait", frames:
                console.frames(frames)

    for move in antics(f"{door} {seed}", 400, lambda: console.state):
        make(move)
        if rng.random() < 0.05:
            console.send(rng.choice(ODDITIES))
            console.press(rng.choice([*PADS, "ControlLeft"]))
    console.send(Stick(0, 0))
    for move in leaving(lambda: console.state):
        make(move)
    assert console.scene == "title"


@pytest.mark.parametrize("door", DOORS)
def test_a_window_of_any_shape_raises_nothing(door):
    address, labels = DOORS[door]
    console = Console(address)
    console.choose(*labels)
    console.frames(5)
    scene = console.scene
    for width, height in ((1, 1), (40, 900), (3000, 30), (5120, 2880), (768, 432)):
        console.resize(Device(width, height))
        assert console.state["scene"] == scene


@pytest.mark.parametrize("door", DOORS)
def test_random_input_through_pygame(door, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    address, labels = DOORS[door]
    host = PygameHost([Address(address)])
    host.locale = "en"
    app, now = App(host), count(step=0.1)

    def frame(*events):
        for kind, fields in events:
            pygame.event.post(pygame.Event(kind, fields))
        host._listen()
        app.frame(next(now))

    def make(move):
        match move:
            case "key", code, down:
                fields = {"scancode": SCANCODES[code], "key": 0, "mod": 0}
                frame((pygame.KEYDOWN if down else pygame.KEYUP, fields))
            case "click", start, end:
                kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP
                for kind, place in zip(kinds, (start, end, end), strict=True):
                    position = tuple(map(int, place))
                    frame((kind, {"pos": position, "rel": (1, 1), "button": 1, "touch": False}))
            case "touch", start, end:
                kinds = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP
                width, height = pygame.display.get_surface().size
                for kind, (x, y) in zip(kinds, (start, end, end), strict=True):
                    frame((kind, {"x": x / width, "y": y / height, "finger_id": 1}))
            case "resize", width, height:
                pygame.display.set_mode((width, height), pygame.RESIZABLE)
                frame()
            case "wait", frames:
                for _ in range(frames // 6):  # each of these lasts for six
                    frame()

    frame()
    for label in labels:
        place = within(next(it for it in app.state()["targets"] if it["name"] == label))
        make(("click", place, place))
        make(("wait", GUARD_FRAMES))
    for move in chain(antics(door, 60, app.state), leaving(app.state)):
        make(move)
    assert app.state()["scene"] == "title"
