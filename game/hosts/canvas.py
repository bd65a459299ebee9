"""The host in a browser page. web/js/page.js is its other half."""

import json
from array import array
from binascii import a2b_base64, b2a_base64
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from ledgeling_page import page
from pyodide.ffi import JsException, create_proxy, to_js

from game.hosts import frame_loop, host
from game.view import atlas
from game.view.draw import Box, DrawList, Label, Layer

_Result = TypeVar("_Result")


class CanvasHost:
    def __init__(self) -> None:
        self.display: host.HostDisplay = _Display()
        self.audio: host.HostAudio = _Audio()
        self.storage: host.HostStorage = _Storage()
        self.text: host.HostText = _Text()
        self.history: host.HostHistory = _History()
        self.sharing: host.HostSharing = _Sharing()
        self.files: host.HostFiles = _Files()
        self.recorder: host.HostRecorder = _Recorder()
        self.extras: host.HostExtras = _Extras()
        self.locale: str = page.locale
        self.reduced_motion: bool = page.reducedMotion
        self.by_touch: bool = page.byTouch
        self.own_pack: str = page.ownPack
        self._events: list[host.Event] = []

    async def next_frame(self) -> float | None:
        now, events = await frame_loop.next_frame()
        if events:
            for kind, *fields in json.loads(events):
                self._receive(kind, fields)
        return now

    def _receive(self, kind: str, fields: list[Any]) -> None:
        match kind, fields:
            case "Screen", [width, height, safe, ratio]:
                self._events.append(host.Screen(width, height, Box(*safe), ratio))
            case "OpenedFile", [name, content, watched]:
                self._events.append(host.OpenedFile(name, a2b_base64(content), watched))
            case _:
                self._events.append(getattr(host, kind)(*fields))

    def events(self) -> list[host.Event]:
        events, self._events = self._events, []
        return events


def _added_frame(frame: int) -> str:
    """web/js/atlas.js asks for this once, when it meets a frame that is on no sheet."""
    pixels = b2a_base64(atlas.ADDED_PIXELS[frame], newline=False).decode()
    return json.dumps([*atlas.size(frame), pixels])


class _Display:
    def __init__(self) -> None:
        self.has_fullscreen: bool = page.hasFullscreen
        self._draw = page.draw  # kept, since each look-up on a JavaScript object is slow
        self._may_rest = False
        self._labels: list[Label] = []
        page.atlas.addedFrame = create_proxy(_added_frame)

    def present(self, layers: Sequence[Layer]) -> None:
        frame, labels = array("i"), []  # web/js/layers.js reads the frame
        for layer in layers:
            frame.fromlist([*layer.box, layer.scale, layer.opaque, len(layer.picture)])
            frame += layer.picture.to_array()
            labels += layer.screen_labels()
        self._draw(*frame.buffer_info(), self._may_rest)
        self._may_rest = False
        if labels != self._labels:
            self._labels = labels
            page.text.showLabels(json.dumps(labels))

    def allow_rest(self) -> None:
        self._may_rest = True

    def snapshot(self, picture: DrawList, width: int, height: int) -> bytes | None:
        words = picture.to_array()
        pixels = page.snapshot(*words.buffer_info(), width, height, json.dumps(picture.labels))
        return None if pixels is None else bytes(pixels.to_bytes())

    def report(self, state: Callable[[], dict[str, object]]) -> None:
        page.state = create_proxy(lambda: json.dumps(state()))

    def toggle_fullscreen(self) -> None:
        page.outside.toggleFullscreen()


class _Audio:
    def play_sound(self, name: str) -> None:
        page.sound.play(name)

    def add_sound(self, name: str, samples: "array[int]", rate: int) -> None:
        page.sound.add(name, to_js(samples), rate)

    def play_wind(self, strength: float) -> None:
        page.sound.playWind(strength)

    def play_music(self, name: str | None) -> None:
        page.sound.playMusic(name)

    def set_volumes(self, sound: float, music: float) -> None:
        page.sound.setVolumes(sound, music)

    def needs_press(self) -> bool:
        return bool(page.sound.needsPress())


class _Storage:
    def load(self, key: str) -> str | None:
        text: str | None = _in_storage(lambda: page.storage.load(key))
        return text

    def store(self, key: str, text: str | None) -> None:
        _in_storage(lambda: page.storage.store(key, text))

    def stored_keys(self) -> list[str]:
        return _in_storage(lambda: sorted(page.storage.keys()))

    def lasts(self) -> bool:
        return bool(page.storage.lasts())

    def persist(self) -> None:
        page.storage.persist()


class _Text:
    def show_field(self, box: Box, text: str, name: str, editable: bool) -> None:
        page.text.showField(text, name, editable, *box)

    def field_text(self) -> str:
        return str(page.text.fieldText())

    def hide_field(self) -> None:
        page.text.hideField()

    def announce(self, text: str, language: str) -> None:
        page.text.announce(text, language)


class _History:
    def set_address(self, fragment: str, mark: str, push: bool) -> bool:
        return bool(page.setAddress(fragment, mark, push))

    def move(self, steps: int) -> None:
        page.moveInHistory(steps)


class _Sharing:
    def __init__(self) -> None:
        self.url: str = page.shareUrl
        self.has_share_sheet: bool = page.hasShareSheet

    def copy(self, text: str) -> None:
        page.outside.copy(text)

    def share(self, title: str, link: str) -> None:
        page.outside.share(title, link)


class _Files:
    def __init__(self) -> None:
        self.confirms_saving = False
        page.outside.fileLimit = host.FILE_LIMIT + 1

    def pick(self) -> bool:
        page.outside.pickFile()
        return True

    def save(self, name: str, content: str | bytes) -> str:
        page.outside.saveFile(name, to_js(content))
        return name

    def open_site(self) -> host.Site | None:
        return _Site() if page.canExport else None


class _Recorder:
    def __init__(self) -> None:
        self.records_clips: bool = page.recorder.recordsClips

    def add(self, frame: Layer, seconds: float) -> None:
        words = frame.picture.to_array()
        details = [*frame.size, frame.scale, seconds > 0, frame.screen_labels()]
        page.record(*words.buffer_info(), json.dumps(details))

    def end(self) -> None:
        page.recorder.end()

    def save(self, stem: str) -> str:
        return str(page.recorder.save(stem))

    def send(self, stem: str, text: str) -> None:
        page.recorder.send(stem, text)


class _Extras:
    def ready(self) -> bool:
        return bool(page.extras.ready)

    def error(self) -> str:
        return str(page.extras.error)

    def retry(self) -> None:
        page.extras.retry()


class _Site:
    def __init__(self) -> None:
        self._files = page.openSite()

    def read(self, name: str) -> bytes | None:
        content = self._files.read(name)
        if isinstance(content, str):
            raise host.SiteError(content)
        return None if content is None else bytes(content.to_bytes())


def _in_storage(action: Callable[[], _Result]) -> _Result:
    try:
        return action()
    except JsException as error:
        raise host.StorageError(str(error)) from error
