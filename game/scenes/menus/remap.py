"""Choosing keys or gamepad buttons."""

from collections.abc import Sequence
from functools import partial

from game.hosts.host import Event, Key
from game.input.bindings import DEFAULT_KEYS, RESERVED, Bindings, can_bind, is_pad, rebound
from game.scenes import routes
from game.ui.buttons import Button
from game.ui.context import Context
from game.ui.dialogs import Dialog, Notice, Parts, menu

BUTTONS_TO_MAP = ("jump", "run", "restart")  # a pad's stick and hat steer without any mapping


def offer_mapping(ctx: Context, _route: routes.MapPad) -> None:
    """An unmapped pad cannot answer a question, so the offer goes straight to mapping it."""
    mapped = any(code.startswith("Joy") for code in ctx.settings.pad["jump"])
    if not mapped and "pad" not in ctx.offered:
        ctx.offered.add("pad")
        ctx.push(_Listening(ctx, "pad", BUTTONS_TO_MAP, adding=True))


def _bindings(ctx: Context, device: str) -> Bindings:
    return ctx.settings.pad if device == "pad" else ctx.settings.keys


def move_name(ctx: Context) -> str:
    """That of a game's only move, or one name for all of them."""
    names = [move.words_in(ctx.settings.language)[0] for move in ctx.registry.moves.values()]
    return names[0] if len(names) == 1 else ctx.say("control.move")


def _name_of(ctx: Context, control: str) -> str:
    if control == "run" and ctx.registry.moves:
        return move_name(ctx)
    return ctx.say(f"control.{control}")


class Remap(Dialog):
    name = "remap"

    def __init__(self, ctx: Context, device: str) -> None:
        super().__init__(ctx, ctx.say(f"settings.{device}"))
        self._device = device  # "keys" or "pad", which is also the name of the setting

    def body(self) -> Parts:
        ctx, device = self.ctx, self._device
        reset = Button(ctx.say(f"remap.reset_{device}"), lambda: ctx.settings.reset(device))
        return [menu(*map(self._row, DEFAULT_KEYS), reset)]

    def _row(self, control: str) -> Button:
        ctx = self.ctx
        names = dict.fromkeys(map(ctx.controls.key_name, _bindings(ctx, self._device)[control]))
        listen = partial(_Listening, ctx, self._device, [control])
        return Button(_name_of(ctx, control), lambda: ctx.push(listen()), detail=", ".join(names))


class _Listening(Notice):
    """Takes a key for each control in turn. When `adding`, the keys that they have stay too."""

    name = "listening"

    def __init__(
        self, ctx: Context, device: str, controls: Sequence[str], adding: bool = False
    ) -> None:
        control = _name_of(ctx, controls[0])
        if adding:
            super().__init__(ctx, ctx.say("remap.new_pad"), ctx.say("remap.for", control=control))
        else:
            super().__init__(ctx, control, ctx.say(f"remap.press_{device}"))
        self._device, self._controls, self._adding = device, controls, adding

    def actions(self) -> Parts:
        return [Button(self.ctx.say("app.cancel"), self.ctx.pop)]

    def handle(self, event: Event) -> bool:
        if not isinstance(event, Key) or not event.down or event.code in RESERVED:
            return super().handle(event)
        ctx = self.ctx
        if is_pad(event.code) != (self._device == "pad"):
            return False  # the other device can still cancel
        if not can_bind(event.code):
            ctx.toast(ctx.say("remap.refused", key=ctx.controls.key_name(event.code)))
        elif self._adding:
            self._add(event.code)
        else:
            self._bind(event.code)
            ctx.pop()
        return True

    def _bind(self, code: str) -> None:
        ctx, name = self.ctx, self.ctx.controls.key_name
        bindings, loser = rebound(_bindings(ctx, self._device), self._controls[0], code)
        ctx.settings.choose(**{self._device: bindings})
        if loser:
            control, now = _name_of(ctx, loser), name(bindings[loser][0])
            ctx.toast(ctx.say("remap.taken", key=name(code), control=control, now=now))

    def _add(self, code: str) -> None:
        ctx, (control, *rest) = self.ctx, self._controls
        bindings = ctx.settings.pad
        if any(code in codes for codes in bindings.values()):
            return
        ctx.settings.choose(pad=bindings | {control: [code, *bindings[control]]})
        if rest:
            ctx.swap(_Listening(ctx, "pad", rest, adding=True))
        else:
            ctx.pop()
            ctx.toast(ctx.say("remap.mapped"))
