"""The host for the desktop and for pygbag's own runtime."""

import os
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.hosts.host import Blur, Copied, Event, Key, LevelFile, Pointer, Wheel
from game.hosts.pygame_audio import Audio
from game.hosts.pygame_field import Field, put_on_clipboard
from game.hosts.pygame_input import KEY_CODES, pointer
from game.hosts.pygame_pads import Pads
from game.hosts.pygame_window import Window
from game.levels.limits import MAX_FILE_BYTES
from game.view.draw import Box, DrawList

if TYPE_CHECKING:
    from game.hosts.desktop import Desktop
    from game.hosts.pygbag_page import PygbagPage

SDL_HINTS = {
    "SDL_IME_SHOW_UI": "1",  # the input method's own list of choices
    "SDL_IME_SUPPORT_EXTENDED_TEXT": "1",
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",  # buttons go by place, on Nintendo pads too
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows blurs the pixels
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
}
KEYS_PAST_THE_FIELD = ("Enter", "NumpadEnter", "Escape", "Tab")


def _surroundings() -> "Desktop | PygbagPage":
    # Each imports what only its own platform has.
    if sys.platform == "emscripten":
        from game.hosts.pygbag_page import PygbagPage

        return PygbagPage()
    from game.hosts.desktop import Desktop

    return Desktop()


class PygameHost:
    """See `Host` for what each method promises."""

    has_share_sheet = False
    by_touch = False

    def __init__(self, first_events: Sequence[Event] = ()) -> None:
        for hint, value in SDL_HINTS.items():
            os.environ.setdefault(hint, value)
        self._window = Window()
        self._audio = Audio()
        self._pads = Pads()
        self._outside = _surroundings()
        self.share_url = self._outside.share_url
        self.locale = self._outside.locale
        self.reduced_motion = self._outside.reduced_motion
        self._events: list[Event] = [self._window.screen, *first_events]
        self._held: set[str] = set()
        self._wheel = 0.0  # the part of a notch that a touchpad has scrolled so far
        self._field: Field | None = None
        self._field_box = Box(0, 0, 0, 0)
        self._field_given: tuple[str, str, bool] | None = None
        self._closed = False
        pygame.key.stop_text_input()

    # The frame

    async def next_frame(self) -> float | None:
        await self._outside.wait_for_display()
        self._listen()
        return None if self._closed else time.perf_counter()

    def events(self) -> list[Event]:
        events, self._events = self._events + self._outside.events(), []
        return events

    def present(self, picture: DrawList) -> None:
        self._window.paint(picture)
        if self._field:
            self._field.paint(self._window.surface)
        pygame.display.flip()

    def extras_ready(self) -> bool:
        return True

    def report(self, state: dict[str, object]) -> None:
        """Only the default web page has `window.ledgeling`."""

    # Input

    def _listen(self) -> None:
        heard = pygame.event.get()
        if self._window.follow_resize():
            self._events.append(self._window.screen)
        if self._field:
            self._field.area = self._window.area(self._field_box)
        for event in heard:
            self._hear(event)
            if self._field and self._field.focused:
                self._field.hear(event)

    def _hear(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT:
                self._closed = True
            case pygame.KEYDOWN | pygame.KEYUP if event.scancode in KEY_CODES:
                self._key(KEY_CODES[event.scancode], event.type == pygame.KEYDOWN)
            case pygame.MOUSEWHEEL:
                self._wheel -= event.precise_y
                if notches := int(self._wheel):
                    self._wheel -= notches
                    self._events.append(Wheel(notches))
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._held.clear()
                self._events.append(Blur())
            case pygame.DROPFILE:
                self._events.append(_dropped(Path(event.file)))
            case _ if pointed := pointer(event, self._window.size):
                self._point(pointed)
            case _:
                self._events += self._pads.hear(event)

    def _key(self, code: str, down: bool) -> None:
        field = self._field
        if down == (code in self._held):
            return  # a repeat, or the release of a key that the field took
        typed = field and field.focused and (field.composing or code not in KEYS_PAST_THE_FIELD)
        if down and typed:
            return
        self._held ^= {code}
        self._events.append(Key(code, down))

    def _point(self, pointed: Pointer) -> None:
        if not (self._field and self._field.point(pointed.phase, pointed.x, pointed.y)):
            x, y = (int(length // self._window.scale) for length in (pointed.x, pointed.y))
            self._events.append(pointed._replace(x=x, y=y))

    # Sound

    def play_sound(self, name: str) -> None:
        self._audio.play_sound(name)

    def play_music(self, name: str | None) -> None:
        self._audio.play_music(name)

    def set_volumes(self, sound: float, music: float) -> None:
        self._audio.set_volumes(sound, music)

    # Storage

    def load(self, key: str) -> str | None:
        return self._outside.load(key)

    def store(self, key: str, text: str | None) -> None:
        self._outside.store(key, text)

    def stored_keys(self) -> list[str]:
        return self._outside.stored_keys()

    # Text

    def show_field(self, box: Box, text: str, name: str, editable: bool) -> None:
        self._field_box = box
        if self._field is None or self._field_given != (text, name, editable):
            self._field_given = (text, name, editable)
            self._field = Field(self._window.area(box), text, editable)
            self._field.focus(True)
        self._field.area = self._window.area(box)

    def field_text(self) -> str:
        return self._field.text if self._field else ""

    def hide_field(self) -> None:
        if self._field:
            self._field.focus(False)
        self._field = None

    def announce(self, text: str, language: str) -> None:
        """SDL has no way to reach a screen reader."""

    # The world outside

    def copy(self, text: str) -> None:
        self._events.append(Copied(put_on_clipboard(text)))

    def share(self, title: str, link: str) -> None:
        self.copy(link)

    def pick_file(self) -> bool:
        return False

    def save_file(self, name: str, text: str) -> str:
        return self._outside.save_file(name, text)

    def toggle_fullscreen(self) -> None:
        with suppress(pygame.error):  # some drivers have no such thing
            pygame.display.toggle_fullscreen()


def _dropped(file: Path) -> LevelFile:
    try:
        with file.open("rb") as stream:
            return LevelFile(file.name, stream.read(MAX_FILE_BYTES + 1))
    except OSError:  # such as a folder: the game then says that it holds no level
        return LevelFile(file.name, b"")
