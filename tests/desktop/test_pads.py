"""Virtual gamepads, plugged into SDL itself, so that its own events are what the host hears."""

import ctypes
import os
from pathlib import Path

import pygame
import pytest

from game.hosts.host import Key, Stick, UnmappedPad
from tests.desktop.driving import heard

UNKNOWN, GAME_CONTROLLER = 0, 1
AXES, BUTTONS = 6, 15
FULL = 32767

_WINDOWS_SDL = Path(pygame.__file__).with_name("SDL2.dll")
SDL = ctypes.CDLL(str(_WINDOWS_SDL) if os.name == "nt" else pygame.joystick.__file__)
SDL.SDL_JoystickOpen.restype = ctypes.c_void_p


class VirtualPad:
    def __init__(self, kind=GAME_CONTROLLER, hats=0):
        index = SDL.SDL_JoystickAttachVirtual(kind, AXES, BUTTONS, hats)
        self._joystick = ctypes.c_void_p(SDL.SDL_JoystickOpen(index))
        self._id = SDL.SDL_JoystickInstanceID(self._joystick)

    def press(self, button, down=True):
        SDL.SDL_JoystickSetVirtualButton(self._joystick, button, down)

    def tilt(self, axis, value):
        SDL.SDL_JoystickSetVirtualAxis(self._joystick, axis, value)

    def turn_hat(self, way):
        SDL.SDL_JoystickSetVirtualHat(self._joystick, 0, way)

    def unplug(self):
        for index in reversed(range(SDL.SDL_NumJoysticks())):
            if SDL.SDL_JoystickGetDeviceInstanceID(index) == self._id:
                SDL.SDL_JoystickDetachVirtual(index)


@pytest.fixture
def plug_in(host):
    pads = []

    def plug_in():
        pads.append(VirtualPad())
        heard(host)
        heard(host)
        return pads[-1]

    yield plug_in
    for pad in pads:
        pad.unplug()
    heard(host)


@pytest.mark.parametrize(
    ("button", "code"),
    [("A", "Pad0"), ("X", "Pad2"), ("START", "Pad9"), ("DPAD_UP", "Pad12"), ("GUIDE", "Pad16")],
)
def test_a_pad_plugged_in_during_play_has_the_standard_layout(host, plug_in, button, code):
    pad = plug_in()
    pad.press(getattr(pygame, f"CONTROLLER_BUTTON_{button}"))
    assert heard(host) == [Key(code, True)]


def test_a_trigger_is_a_button(host, plug_in):
    pad = plug_in()
    for pull, down in ((FULL, True), (-FULL, False)):
        pad.tilt(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, pull)
        assert heard(host) == [Key("Pad7", down)]


def test_unplugging_lets_go_of_everything(host, plug_in):
    pad = plug_in()
    pad.press(pygame.CONTROLLER_BUTTON_A)
    pad.tilt(pygame.CONTROLLER_AXIS_LEFTX, -FULL - 1)
    assert set(heard(host)) == {Key("Pad0", True), Stick(-1, 0)}
    pad.unplug()
    assert set(heard(host)) == {Key("Pad0", False), Stick(0, 0)}


def test_a_pad_of_unknown_layout_says_so_and_presses_no_standard_button(host):
    pad = VirtualPad(UNKNOWN, hats=1)
    assert [type(event) for event in heard(host) + heard(host)] == [UnmappedPad]
    pad.press(3)
    pad.turn_hat(pygame.HAT_LEFT)
    pad.tilt(2, FULL)
    events = heard(host)
    pad.unplug()
    assert set(events) == {Key("Joy3", True), Key("JoyLeft", True), Key("JoyAxis2+", True)}
    assert [event.down for event in heard(host)] == [False] * 3


def test_an_idle_pad_does_not_disturb_the_one_in_use(host, plug_in):
    used, idle = plug_in(), plug_in()
    used.tilt(pygame.CONTROLLER_AXIS_LEFTY, FULL)
    used.press(pygame.CONTROLLER_BUTTON_A)
    assert set(heard(host)) == {Key("Pad0", True), Stick(0, 1)}
    idle.tilt(pygame.CONTROLLER_AXIS_LEFTY, -FULL // 8)
    assert heard(host) == []
    idle.unplug()
    assert heard(host) == []
