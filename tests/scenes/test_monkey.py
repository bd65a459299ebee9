from itertools import chain
from random import Random

import pygame
import pytest

from game.app import App
from game.hosts.host import MOUSE, Address, Blur, Key, Stick, Wheel
from game.hosts.pygame_host import PygameHost
from game.hosts.pygame_input import KEY_CODES
from tests.scenes.console import Console
from tests.scenes.monkey import DOORS, antics, leaving, middle

SCANCODES = {code: scancode for scancode, code in KEY_CODES.items()}
ODDITIES = [Blur(), Wheel(1), Wheel(-1), Stick(1, 0), Stick(0, -1), Stick(0, 0)]
PADS = [f"Pad{number}" for number in range(16)]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("door", DOORS)
def test_random_input_raises_nothing_and_leaves_a_way_out(door, seed):
    address, labels = DOORS[door]
    console, rng = Console(address), Random(seed)
    console.choose(*labels)

    def make(move):
        match move:
            case "key", code, down:
                console.send(Key(code, down))
            case "click" | "touch" as kind, start, end:
                for phase, place in (("down", start), ("move", end), ("up", end)):
                    console.point(phase, *place, MOUSE if kind == "click" else 1)
            case "resize", width, height:
                console.resize(width, height)
            case "wait", frames:
                console.frames(frames)

    for move in antics(f"{door} {seed}", 400, lambda: console.state):
        make(move)
        if rng.random() < 0.05:
            console.send(rng.choice(ODDITIES))
            console.press(rng.choice([*PADS, "ControlLeft"]))
    for move in leaving(lambda: console.state):
        make(move)
    assert console.scene == "title"


@pytest.mark.parametrize("door", DOORS)
def test_random_input_through_pygame(door, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    address, labels = DOORS[door]
    host, state = PygameHost([Address(address)]), {}
    host.locale = "en"
    host.report = lambda shared: state.update(shared=shared)
    app, frames = App(host), iter(range(1_000_000))

    def frame(*events):
        for kind, fields in events:
            pygame.event.post(pygame.Event(kind, fields))
        host._listen()
        app.frame(next(frames) / 60)

    def window_place(x, y):
        scale = host._window.scale
        return (x + app.left + 0.5) * scale, (y + app.top + 0.5) * scale

    def make(move):
        match move:
            case "key", code, down:
                fields = {"scancode": SCANCODES[code], "key": 0, "mod": 0}
                frame((pygame.KEYDOWN if down else pygame.KEYUP, fields))
            case "click", start, end:
                kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP
                for kind, place in zip(kinds, (start, end, end), strict=True):
                    position = tuple(map(int, window_place(*place)))
                    frame((kind, {"pos": position, "rel": (1, 1), "button": 1, "touch": False}))
            case "touch", start, end:
                kinds = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP
                for kind, place in zip(kinds, (start, end, end), strict=True):
                    (x, y), (width, height) = window_place(*place), host._window.size
                    frame((kind, {"x": x / width, "y": y / height, "finger_id": 1}))
            case "resize", width, height:
                pygame.display.set_mode((width, height), pygame.RESIZABLE)
                frame()
            case "wait", count:
                for _ in range(count):
                    frame()

    frame()
    for label in labels:
        make(("click", *[middle(state["shared"]["items"][label])] * 2))
    for move in chain(antics(door, 100, lambda: state["shared"]), leaving(lambda: state["shared"])):
        make(move)
    assert app.scene.name == "title"
