"""The host in a browser page. web/js/page.js is its other half."""

import asyncio
import json
from collections.abc import Callable
from typing import Any, TypeVar, cast

from ledgeling_page import page
from pyodide.ffi import JsException, create_proxy

from game.hosts import host
from game.hosts.frame_loop import FrameLoop
from game.levels.limits import MAX_FILE_BYTES
from game.view.draw import Box, DrawList, Label

_Result = TypeVar("_Result")


class CanvasHost:
    def __init__(self) -> None:
        self.locale: str = page.locale
        self.reduced_motion: bool = page.reducedMotion
        self.share_url: str = page.shareUrl
        self.has_share_sheet: bool = page.hasShareSheet
        self.by_touch: bool = page.byTouch
        self._loop = cast(FrameLoop, asyncio.get_running_loop())
        self._draw = page.draw  # each look-up on a JavaScript object is a crossing
        self._events: list[host.Event] = []
        self._labels: list[Label] = []
        self._extras_ready = False
        page.outside.fileLimit = MAX_FILE_BYTES + 1

    async def next_frame(self) -> float | None:
        now, events = await self._loop.next_frame()
        if events:
            for kind, *fields in json.loads(events):
                self._receive(kind, fields)
        return now

    def _receive(self, kind: str, fields: list[Any]) -> None:
        match kind, fields:
            case "Extras", _:
                self._extras_ready = True
            case "Screen", [width, height, safe, finger]:
                self._events.append(host.Screen(width, height, Box(*safe), finger))
            case "LevelFile", [name, content, watched]:
                self._events.append(host.LevelFile(name, content.encode("latin-1"), watched))
            case _:
                self._events.append(getattr(host, kind)(*fields))

    def events(self) -> list[host.Event]:
        events, self._events = self._events, []
        return events

    def present(self, picture: DrawList) -> None:
        self._draw(*picture.words.buffer_info())
        if picture.labels != self._labels:
            self._labels = list(picture.labels)
            page.text.showLabels(json.dumps(picture.labels))

    def extras_ready(self) -> bool:
        return self._extras_ready

    def report(self, state: dict[str, object]) -> None:
        page.state = create_proxy(lambda: json.dumps(state))

    def play_sound(self, name: str) -> None:
        page.sound.play(name)

    def play_music(self, name: str | None) -> None:
        page.sound.playMusic(name)

    def set_volumes(self, sound: float, music: float) -> None:
        page.sound.setVolumes(sound, music)

    def load(self, key: str) -> str | None:
        text: str | None = _in_storage(lambda: page.storage.load(key))
        return text

    def store(self, key: str, text: str | None) -> None:
        _in_storage(lambda: page.storage.store(key, text))

    def stored_keys(self) -> list[str]:
        return _in_storage(lambda: sorted(page.storage.keys()))

    def show_field(self, box: Box, text: str, name: str, editable: bool) -> None:
        page.text.showField(text, name, editable, *box)

    def field_text(self) -> str:
        return str(page.text.fieldText())

    def hide_field(self) -> None:
        page.text.hideField()

    def announce(self, text: str, language: str) -> None:
        page.text.announce(text, language)

    def copy(self, text: str) -> None:
        page.outside.copy(text)

    def share(self, title: str, link: str) -> None:
        page.outside.share(title, link)

    def pick_file(self) -> bool:
        page.outside.pickFile()
        return True

    def save_file(self, name: str, text: str) -> str:
        page.outside.saveFile(name, text)
        return name

    def toggle_fullscreen(self) -> None:
        page.outside.toggleFullscreen()


def _in_storage(action: Callable[[], _Result]) -> _Result:
    try:
        return action()
    except JsException as error:
        raise host.StorageError(str(error)) from error
