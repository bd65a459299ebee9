"""Choosing keys or gamepad buttons."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.hosts.host import Event, Key
from game.input.bindings import (
    DEFAULT_KEYS,
    DEFAULT_PAD,
    RESERVED,
    Bindings,
    code_name,
    is_pad,
    rebound,
)
from game.ui.dialogs import Dialog
from game.ui.items import Button

if TYPE_CHECKING:
    from game.app import App


class Remap(Dialog):
    name = "remap"

    def __init__(self, app: App, device: str) -> None:
        self.device = device  # "keys" or "pad", which is also the name of the setting
        items = [self._row(control) for control in DEFAULT_KEYS]
        items += [Button("remap.reset", self._reset), Button("app.back", app.pop)]
        super().__init__(app, f"settings.{device}", items, width=260)

    @property
    def bindings(self) -> Bindings:
        return self.app.settings.pad if self.device == "pad" else self.app.settings.keys

    def bind(self, control: str, code: str) -> None:
        app = self.app
        bindings, loser = rebound(self.bindings, control, code)
        app.settings.choose(**{self.device: bindings})
        if loser:
            now = code_name(bindings[loser][0])
            app.toast(
                app.say(
                    "remap.taken", key=code_name(code), control=app.say(f"control.{loser}"), now=now
                )
            )

    def _row(self, control: str) -> Button:
        return Button(
            f"control.{control}",
            lambda: self.app.push(_Listening(self, control)),
            lambda: ", ".join(map(code_name, self.bindings[control])),
        )

    def _reset(self) -> None:
        self.app.settings.choose(
            **{self.device: DEFAULT_PAD if self.device == "pad" else DEFAULT_KEYS}
        )


class _Listening(Dialog):
    name = "listening"

    def __init__(self, remap: Remap, control: str) -> None:
        app = remap.app
        self._remap, self._control = remap, control
        message = app.say(f"remap.press_{remap.device}")
        super().__init__(app, f"control.{control}", [Button("app.cancel", app.pop)], message)

    def handle(self, event: Event) -> bool:
        if not isinstance(event, Key) or not event.down or event.code in RESERVED:
            return super().handle(event)
        if is_pad(event.code) != (self._remap.device == "pad"):
            return False  # the other device can still cancel
        self.app.pop()
        self._remap.bind(self._control, event.code)
        return True
