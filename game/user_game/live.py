"""The game that `ledgeling play GAME` shows. It takes up each save without leaving the level."""

import json
from contextlib import suppress
from typing import NamedTuple

from game.app import App
from game.hosts.host import Address, Blur, Host, OpenedFile
from game.levels.packs.document import parse_pack
from game.levels.packs.pack import PackLevel
from game.levels.reference import resolve_entry
from game.sim.registry import Registry
from game.strings import InputError
from game.user_code.loader import load_game
from game.user_game.session import FAILURES, Report, explain, start_again

PACK_NAME = "draft"  # the same after every save, so that a level keeps its address
MENUS = ("title", "map")


class Save(NamedTuple):
    """A maker's files at one moment, as JSON can carry them."""

    number: int  # stays the same when only the solver's runs are new
    sources: dict[str, str]  # as `load_game` takes them, with a character for each byte
    folder: str
    pack: str  # as `Host.own_pack`
    level: str  # a level file to play in place of the pack's levels, or ""


class _Version(NamedTuple):
    save: Save
    registry: Registry


class LiveSession:
    def __init__(self, host: Host, report: Report) -> None:
        self.app: App | None = None  # until some save has loaded
        self._host, self._report = host, report
        self._versions: list[_Version] = []  # one for each edit of the code. The last is playing
        self._number = -1
        self._address = ""  # of the last screen that was shown whole
        self._with_new_runs: Save | None = None
        self._has_just_failed = False

    def take(self, save: Save) -> None:
        if save.number == self._number:
            self._with_new_runs = save
            return
        self._number, self._with_new_runs = save.number, None
        before = self._versions[-1] if self._versions else None
        try:
            if before and before.save.sources == save.sources:
                self._versions[-1] = _Version(save, before.registry)
            else:
                sources = {path: text.encode("latin-1") for path, text in save.sources.items()}
                self._versions.append(_Version(save, load_game(sources, save.folder)))
        except FAILURES as error:
            self._report(explain(error))
            return
        self._has_just_failed = False
        if self.app and before:
            self.app.ctx.stack.top.hide()  # which saves a draft
            self._address = self._address_after(before.save, save)
        self._restart()

    def frame(self, now: float) -> None:
        if not self.app:
            self._host.display.present([])  # the page's banner says why
            return
        self._take_new_runs(self.app)
        try:
            self.app.frame(now)
        except FAILURES as error:
            self._report(explain(error))
            self._recover()
            return
        if not self.app.ctx.wait.is_on:
            self._address, self._has_just_failed = self.app.ctx.stack.address, False

    def _restart(self, with_level: bool = True) -> App:
        save, registry = self._versions[-1]
        self._host.own_pack = save.pack
        self.app = start_again(self.app, registry) if self.app else App(self._host, registry)
        if with_level and save.level:
            self.app.post(OpenedFile("level.toml", save.level.encode(), watched=True))
        elif with_level and self._address:
            self.app.post(Address(self._address))
        return self.app

    def _take_new_runs(self, app: App) -> None:
        """They set the medals' times. That is no reason to interrupt a level."""
        save, playing = self._with_new_runs, self._versions[-1]
        if save and app.ctx.stack.top.name in MENUS:
            self._with_new_runs = None
            if playing.save.sources == save.sources:
                self._versions[-1] = playing._replace(save=save)
                self._restart()

    def _recover(self) -> None:
        """Goes back to the code before. With none left, it restarts the level."""
        if len(self._versions) > 1:
            self._go_back()
            ctx = self._restart().ctx
            ctx.toast(ctx.say("user_game.went_back"))
        elif self._has_just_failed:  # so the level cannot even be shown
            self._restart(with_level=False)
        else:
            self._has_just_failed = True
            self._restart().post(Blur())  # which pauses it, or it might fail over and over

    def _go_back(self) -> None:
        """The levels stay as they were last saved, unless they need a piece that is new."""
        newest, earlier = self._versions.pop().save, self._versions[-1]
        with suppress(InputError):
            for entry in _levels(newest):
                resolve_entry(entry, earlier.registry)
            save = newest._replace(sources=earlier.save.sources)
            self._versions[-1] = earlier._replace(save=save)

    def _address_after(self, before: Save, save: Save) -> str:
        """The same level, even if it has moved. From a menu, the level that was saved."""
        old, new = _levels(before), _levels(save)
        addresses = {it.name: _address(number) for number, it in enumerate(new, 1)}
        for number, level in enumerate(old, 1):
            if self._address == _address(number):
                return addresses.get(level.name, "map")
        files = {level.file for level in old}
        changed = [level for level in new if level.file not in files]
        is_in_menu = self._address in ("", "map")
        return addresses[changed[0].name] if is_in_menu and len(changed) == 1 else self._address


def _levels(save: Save) -> tuple[PackLevel, ...]:
    return parse_pack(**json.loads(save.pack)).levels if save.pack else ()


def _address(number: int) -> str:
    return f"pack={PACK_NAME}/{number}"
