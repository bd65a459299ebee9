"""Gamepads, through SDL's controller API, which knows where each model keeps its buttons."""

import math
from contextlib import suppress
from typing import TYPE_CHECKING

import pygame

from game.hosts.host import Event, Key, Stick

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

AXIS_RANGE = 32767
TRIGGER_PULLED = 0.5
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
    def __init__(self, device: "Controller") -> None:
        self.device = device  # SDL sends events only while it is open
        self.held: set[str] = set()
        self.stick = CENTRED

    def hear(self, event: pygame.Event) -> None:
        if event.type != pygame.CONTROLLERAXISMOTION:
            if event.button in _BUTTONS:
                self._set(_BUTTONS[event.button], event.type == pygame.CONTROLLERBUTTONDOWN)
            return
        tilt = max(event.value / AXIS_RANGE, -1.0)
        if event.axis in _TRIGGERS:
            self._set(_TRIGGERS[event.axis], tilt > TRIGGER_PULLED)
        elif event.axis in _STICK_AXES:
            self.stick = self.stick._replace(**{_STICK_AXES[event.axis]: tilt})

    def _set(self, code: str, down: bool) -> None:
        (self.held.add if down else self.held.discard)(code)


class Pads:
    """All that are plugged in act as one. SDL reports those present at the start as added."""

    def __init__(self) -> None:
        self._pads: dict[int, Pad] = {}
        self._held: set[str] = set()
        self._stick = CENTRED
        # A WebAssembly build of pygame may lack the module, and a system may forbid gamepads.
        with suppress(ImportError, pygame.error):
            from pygame._sdl2 import controller

            controller.init()
            self._open = controller.Controller

    def hear(self, event: pygame.Event) -> list[Event]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error, IndexError):  # it may be gone again already
                    device = self._open(event.device_index)
                    self._pads.setdefault(device.as_joystick().get_instance_id(), Pad(device))
            case pygame.CONTROLLERDEVICEREMOVED:
                if pad := self._pads.pop(event.instance_id, None):
                    pad.device.quit()
            case (
                pygame.CONTROLLERBUTTONDOWN
                | pygame.CONTROLLERBUTTONUP
                | pygame.CONTROLLERAXISMOTION
            ) if event.instance_id in self._pads:
                self._pads[event.instance_id].hear(event)
            case _:
                return []
        return self._changes()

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
