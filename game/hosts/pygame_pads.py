"""Gamepads, through SDL's controller API, which knows where each model keeps its buttons."""

import math
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

import pygame

from game.hosts.host import Event, Key, Stick, UnmappedPad

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller
    from pygame.joystick import JoystickType

AXIS_RANGE = 32767
TRIGGER_PULLED = 0.5
AXIS_PUSHED = 0.6
CENTRED = Stick(0.0, 0.0)

# The web's standard layout.
_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "Pad0",
    pygame.CONTROLLER_BUTTON_B: "Pad1",
    pygame.CONTROLLER_BUTTON_X: "Pad2",
    pygame.CONTROLLER_BUTTON_Y: "Pad3",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "Pad4",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "Pad5",
    pygame.CONTROLLER_BUTTON_BACK: "Pad8",
    pygame.CONTROLLER_BUTTON_START: "Pad9",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "Pad10",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "Pad11",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "Pad12",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "Pad13",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "Pad14",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "Pad15",
    pygame.CONTROLLER_BUTTON_GUIDE: "Pad16",
}
_TRIGGERS = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: "Pad6",
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "Pad7",
}
_STICK_AXES = {pygame.CONTROLLER_AXIS_LEFTX: "x", pygame.CONTROLLER_AXIS_LEFTY: "y"}


class Pad:
    def __init__(self, device: "Controller | JoystickType") -> None:
        self.device = device  # SDL sends events only while it is open
        self.held: set[str] = set()
        self.stick = CENTRED

    def hear(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                if event.button in _BUTTONS:
                    self._set(_BUTTONS[event.button], event.type == pygame.CONTROLLERBUTTONDOWN)
            case pygame.CONTROLLERAXISMOTION:
                tilt = max(event.value / AXIS_RANGE, -1.0)
                if event.axis in _TRIGGERS:
                    self._set(_TRIGGERS[event.axis], tilt > TRIGGER_PULLED)
                self._tilt(event.axis, tilt)

    def _tilt(self, axis: int, tilt: float) -> None:
        if axis in _STICK_AXES:
            self.stick = self.stick._replace(**{_STICK_AXES[axis]: tilt})

    def _set(self, code: str, down: bool) -> None:
        (self.held.add if down else self.held.discard)(code)


class UnknownPad(Pad):
    """One whose layout SDL does not know. See `UnmappedPad` for its codes."""

    def hear(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                self._set(f"Joy{event.button}", event.type == pygame.JOYBUTTONDOWN)
            case pygame.JOYAXISMOTION if event.axis in _STICK_AXES:
                self._tilt(event.axis, event.value)
            case pygame.JOYAXISMOTION:
                self._set(f"JoyAxis{event.axis}+", event.value > AXIS_PUSHED)
                self._set(f"JoyAxis{event.axis}-", event.value < -AXIS_PUSHED)
            case pygame.JOYHATMOTION:
                x, y = event.value
                ways = {"Left": x < 0, "Right": x > 0, "Up": y > 0, "Down": y < 0}
                for way, down in ways.items():
                    self._set(f"Joy{way}", down)


class Pads:
    """All that are plugged in act as one. SDL reports those present at the start as added."""

    def __init__(self) -> None:
        self._pads: dict[int, Pad] = {}
        self._held: set[str] = set()
        self._stick = CENTRED
        self._open_controller: Callable[[int], Controller] | None = None
        # A WebAssembly build of pygame may lack the module, and a system may forbid gamepads.
        with suppress(ImportError, pygame.error):
            pygame.joystick.init()
            from pygame._sdl2 import controller

            controller.init()
            self._open_controller = controller.Controller

    def hear(self, event: pygame.Event) -> list[Event]:
        if event.type == pygame.JOYDEVICEADDED:
            with suppress(pygame.error):  # it may be gone again already
                return self._add(event.device_index)
        pad = self._pads.get(getattr(event, "instance_id", -1))
        if pad is None:
            return []
        if event.type == pygame.JOYDEVICEREMOVED:
            self._pads.pop(event.instance_id).device.quit()
        else:
            pad.hear(event)
        return self._changes()

    def _add(self, index: int) -> list[Event]:
        joystick = pygame.joystick.Joystick(index)
        if self._open_controller:
            with suppress(pygame.error, IndexError):  # SDL does not know its layout
                self._pads[joystick.get_instance_id()] = Pad(self._open_controller(index))
                return []
        self._pads[joystick.get_instance_id()] = UnknownPad(joystick)
        return [UnmappedPad(joystick.get_name())]

    def _changes(self) -> list[Event]:
        held = {code for pad in self._pads.values() for code in pad.held}
        # The stick pushed furthest wins, so that an idle pad's drift does not fight the player.
        sticks = (pad.stick for pad in self._pads.values())
        stick = max(sticks, key=lambda stick: math.hypot(*stick), default=CENTRED)
        changes: list[Event] = [Key(code, code in held) for code in sorted(held ^ self._held)]
        if stick != self._stick:
            changes.append(stick)
        self._held, self._stick = held, stick
        return changes
