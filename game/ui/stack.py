"""The open scenes. Events go to the top one, unless they were meant for an earlier screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.hosts.host import MOUSE, Blur, Event, Key, Pointer, Shortcut
from game.input.controls import Controls
from game.ui.curtain import Curtain
from game.ui.display import Display
from game.ui.guard import PressGuard
from game.ui.wait import Wait

if TYPE_CHECKING:
    from game.ui.scene import Scene

HOLD = 0.15  # seconds after which the second tap of a double-tap is a thumb that means to steer


def _visible(scenes: list[Scene]) -> list[Scene]:
    first = len(scenes) - 1
    while first and scenes[first].overlay:
        first -= 1
    return scenes[first:]


class Stack:
    def __init__(self, controls: Controls, wait: Wait) -> None:
        self._controls, self._wait = controls, wait
        self.scenes: list[Scene] = []
        self.guard, self.curtain = PressGuard(), Curtain()
        self._hearing = False
        self._fingers: set[int] = set()  # those that went down on the top scene
        self._second_tap: dict[int, float] = {}  # its finger, and the time until it may steer
        self._watched: dict[Scene, object] = {}

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def visible(self) -> list[Scene]:
        return _visible(self.scenes)

    @property
    def address(self) -> str:
        return next((it.address for it in reversed(self.scenes) if it.address is not None), "")

    def change(self, scenes: list[Scene]) -> None:
        if self.scenes:
            old, backdrop = self.top, self.visible()[0]
            old.page.leave()
            old.hide()
            self.guard.screen_changed(by_surprise=old.steers_bird and not self._hearing)
            if _visible(scenes)[0] is not backdrop:
                self.curtain.drop()
        self.scenes = scenes
        self._fingers.clear()
        self._second_tap.clear()
        self._watched.clear()
        self.top.page.refresh()
        self.top.show()
        if self.top.steers_bird:
            self._controls.take_waiting_fingers()
        self._controls.start_afresh()

    def hear(self, event: Event, display: Display) -> None:
        scene, controls = self.top, self._controls
        steering = scene.steers_bird
        heard = event
        if isinstance(event, Pointer):
            heard = event._replace(x=event.x // display.scale, y=event.y // display.scale)
            # A thumb near a touch control is on it, unless it is squarely on a button.
            steering &= not (event.phase == "down" and scene.page.covers(heard.x, heard.y))
            if steering and event.phase == "down" and self.guard.is_double_tap(heard):
                self._second_tap = {event.finger: HOLD}
            elif event.phase != "move":
                self._second_tap.pop(event.finger, None)
            steering &= event.finger not in self._second_tap
        elif isinstance(event, Blur):
            scene.page.release()
        owned = isinstance(event, Pointer) and controls.touch.owns(event)
        soft_keyboard = controls.device == "touch" and scene.page.field.widget
        actions = controls.hear(event, steering)
        if soft_keyboard:
            controls.device = "touch"
        owned = owned or (isinstance(event, Pointer) and controls.touch.owns(event))
        if "pause" not in actions and self._drops(heard):
            controls.stop_repeating()
            return
        self._hearing = True
        if not owned and scene.handle(heard):
            controls.stop_repeating()
        else:
            for action in actions:
                # Once a key with two meanings has led to another scene, it must not act again.
                if self.top is scene and not self._wait.is_on:
                    scene.act(action)
        self._hearing = False

    def update(self, seconds: float) -> None:
        self.guard.update(seconds)
        self.curtain.update(seconds)
        for finger in list(self._second_tap):
            self._second_tap[finger] -= seconds
            if self._second_tap[finger] <= 0:
                del self._second_tap[finger]
                self._controls.take_waiting_fingers()
        if action := self._controls.repeated(seconds):
            self.top.act(action)
        self.top.page.update(seconds)
        if not self._wait.is_on:
            self.top.update(seconds)

    def refresh_changed(self, shared: object) -> None:
        """Have a scene built again if what it watches, or what all scenes watch, has changed."""
        for scene in self.visible():
            watched = shared, scene.watch()
            if self._watched.get(scene) != watched:
                self._watched[scene] = watched
                scene.page.refresh()

    def _drops(self, event: Event) -> bool:
        """Whether it is part of a press that was meant for an earlier screen."""
        if isinstance(event, Key) and event.down:
            return self.guard.drops(event)
        if isinstance(event, Shortcut):
            return not self.guard.same_screen
        if not isinstance(event, Pointer):
            return False
        if event.phase == "down" and not self.guard.drops(event):
            self._fingers.add(event.finger)
        ours = event.finger in self._fingers
        if event.phase in ("up", "cancel"):
            self._fingers.discard(event.finger)
        return not ours and not (event.finger == MOUSE and event.phase in ("move", "cancel"))
