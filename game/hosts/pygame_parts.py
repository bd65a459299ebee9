"""The pygame host's smaller parts. The protocols in host.py say what each method promises."""

import sys
from collections.abc import Callable, Sequence
from typing import Protocol

import pygame

from game.hosts.host import Copied, Event, Recorded, Site
from game.hosts.pygame_field import Clipboard, Field
from game.hosts.pygame_recorder import Recorder
from game.hosts.pygame_window import Window, snapshot
from game.view.draw import Box, DrawList, Layer

Post = Callable[[Event], None]  # sends an event to the game


class System(Clipboard, Protocol):
    """What these parts need from a desktop, or from pygbag's page."""

    share_url: str
    has_fullscreen: bool
    confirms_saving: bool

    def toggle_fullscreen(self) -> None: ...

    def save_file(self, name: str, content: bytes) -> str: ...


class PygameText:
    def __init__(self, clipboard: Clipboard) -> None:
        self._clipboard = clipboard
        self.field: Field | None = None
        self._given: tuple[str, str, bool] | None = None

    def show_field(self, box: Box, text: str, name: str, editable: bool) -> None:
        if self.field is None or self._given != (text, name, editable):
            self._given = (text, name, editable)
            self.field = Field(pygame.Rect(box), text, editable, self._clipboard)
            self.field.focus(True)
        self.field.area = pygame.Rect(box)

    def field_text(self) -> str:
        return self.field.text if self.field else ""

    def hide_field(self) -> None:
        if self.field:
            self.field.focus(False)
        self.field = None

    def announce(self, text: str, language: str) -> None:
        """SDL has no way to reach a screen reader."""


class PygameDisplay:
    def __init__(self, window: Window, text: PygameText, system: System) -> None:
        self._window, self._text, self._system = window, text, system
        self.has_fullscreen = system.has_fullscreen

    def present(self, layers: Sequence[Layer]) -> None:
        self._window.paint(layers)
        if self._text.field:
            self._text.field.paint(self._window.surface)
        pygame.display.flip()

    def allow_rest(self) -> None:
        """A window keeps its pace."""

    def snapshot(self, picture: DrawList, width: int, height: int) -> bytes | None:
        return snapshot(picture, width, height)

    def report(self, state: Callable[[], dict[str, object]]) -> None:
        """Only the default web page has `window.ledgeling`."""

    def toggle_fullscreen(self) -> None:
        self._system.toggle_fullscreen()


class PygameSharing:
    def __init__(self, system: System, post: Post) -> None:
        self._system, self._post = system, post
        self.url, self.has_share_sheet = system.share_url, False

    def copy(self, text: str) -> None:
        self._post(Copied(self._system.copy(text)))

    def share(self, title: str, link: str) -> None:
        self.copy(link)


class PygameFiles:
    def __init__(self, system: System, open_site: Callable[[], Site] | None) -> None:
        self._system, self._open_site = system, open_site
        self.confirms_saving = system.confirms_saving

    def pick(self) -> bool:
        return False

    def save(self, name: str, content: str | bytes) -> str:
        return self._system.save_file(
            name, content.encode() if isinstance(content, str) else content
        )

    def open_site(self) -> Site | None:
        return self._open_site() if self._open_site else None


class PygameRecorder:
    def __init__(self, system: System, post: Post) -> None:
        self._system, self._post = system, post
        self.records_clips = sys.platform != "emscripten"
        self._recorder, self._recorded = Recorder(), Recorder()

    def add(self, frame: Layer, seconds: float) -> None:
        self._recorder.add(frame, seconds)

    def end(self) -> None:
        self._recorder, self._recorded = Recorder(), self._recorder
        self._recorded.finish()
        self._post(Recorded(done=True, sendable=False))

    def save(self, stem: str) -> str:
        return self._system.save_file(stem + self._recorded.suffix, self._recorded.content)

    def send(self, stem: str, text: str) -> None:
        self.save(stem)


class PygameExtras:
    def ready(self) -> bool:
        return True

    def error(self) -> str:
        return ""

    def retry(self) -> None:
        """They are here from the start."""
