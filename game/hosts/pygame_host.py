"""The host for the desktop and for pygbag's own runtime."""

import os
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.hosts import pygame_input
from game.hosts.host import (
    FILE_LIMIT,
    Blur,
    Copied,
    Event,
    Key,
    OpenedFile,
    Recorded,
    Site,
    Wheel,
    Zoom,
)
from game.hosts.pygame_audio import Audio
from game.hosts.pygame_field import Field
from game.hosts.pygame_pads import Pads
from game.hosts.pygame_recorder import Recorder
from game.hosts.pygame_window import Window, snapshot
from game.view.draw import Box, DrawList, Layer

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
REPEAT_DELAY, REPEAT_INTERVAL = 400, 35  # milliseconds
NOTCH = 100  # pixels of scrolling, as in a browser
ZOOM_STEP = 1.4  # for each notch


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
    own_pack = ""
    records_clips = sys.platform != "emscripten"

    def __init__(
        self, first_events: Sequence[Event] = (), open_site: Callable[[], Site] | None = None
    ) -> None:
        self._open_site = open_site
        for hint, value in SDL_HINTS.items():
            os.environ.setdefault(hint, value)
        self._window = Window()
        self._audio = Audio()
        self._pads = Pads()
        self._outside = _surroundings()
        self.share_url = self._outside.share_url
        self.locale = self._outside.locale
        self.reduced_motion = self._outside.reduced_motion
        self.has_fullscreen = self._outside.has_fullscreen
        self.confirms_saving = self._outside.confirms_saving
        self.by_touch = self._outside.by_touch
        self._outside.fit_window()
        self._screen = self._window.screen
        self._events: list[Event] = [self._screen, *first_events]
        self._held: set[str] = set()
        self._wheel = 0.0  # the part of a notch that a touchpad has scrolled so far
        self._field: Field | None = None
        self._field_given: tuple[str, str, bool] | None = None
        self._closed = False
        self._recorder, self._recorded = Recorder(), Recorder()
        pygame.key.stop_text_input()
        pygame.key.set_repeat(REPEAT_DELAY, REPEAT_INTERVAL)

    # The frame

    async def next_frame(self) -> float | None:
        await self._outside.wait_for_display()
        self._outside.fit_window()
        self._listen()
        return None if self._closed else time.perf_counter()

    def events(self) -> list[Event]:
        events, self._events = self._events + self._outside.events(), []
        return events

    def present(self, layers: Sequence[Layer]) -> None:
        self._window.paint(layers)
        if self._field:
            self._field.paint(self._window.surface)
        pygame.display.flip()

    def snapshot(self, picture: DrawList, width: int, height: int) -> bytes | None:
        return snapshot(picture, width, height)

    def allow_rest(self) -> None:
        """A window keeps its pace."""

    def report(self, state: Callable[[], dict[str, object]]) -> None:
        """Only the default web page has `window.ledgeling`."""

    # The extras

    def extras_ready(self) -> bool:
        return True

    def extras_error(self) -> str:
        return ""

    def retry_extras(self) -> None:
        """They are here from the start."""

    # Input

    def _listen(self) -> None:
        heard = pygame.event.get()
        if self._screen != self._window.screen:
            self._screen = self._window.screen
            self._events.append(self._screen)
        for event in heard:
            self._hear(event)
            if self._field and self._field.focused:
                self._field.hear(event)

    def _hear(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT:
                self._closed = True
            case pygame.KEYDOWN if code := pygame_input.KEY_CODES.get(event.scancode):
                self._press(code, event)
            case pygame.KEYUP if (code := pygame_input.KEY_CODES.get(event.scancode)) in self._held:
                self._held.remove(code)
                self._events.append(Key(code, False))
            case pygame.MOUSEWHEEL:
                self._scroll(event.precise_x, -event.precise_y)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._held.clear()
                self._events.append(Blur())
            case pygame.DROPFILE:
                self._events.append(_dropped(Path(event.file)))
            case _ if pointed := pygame_input.pointer(event, self._window.surface.size):
                if not (self._field and self._field.point(pointed.phase, pointed.x, pointed.y)):
                    self._events.append(pointed)
            case _:
                self._events += self._pads.hear(event)

    def _press(self, code: str, event: pygame.Event) -> None:
        field = self._field
        if field and field.focused and (field.composing or code not in KEYS_PAST_THE_FIELD):
            return
        repeat = code in self._held
        if not repeat:
            self._held.add(code)
            self._events.append(Key(code, True, pygame_input.letter(event)))
        if shortcut := pygame_input.shortcut(event, repeat):
            self._events.append(shortcut)

    def _scroll(self, across: float, down: float) -> None:
        if pygame_input.is_command(pygame.key.get_mods()):
            self._events.append(Zoom(ZOOM_STEP**-down))
            return
        self._wheel += down
        notches = int(self._wheel)
        self._wheel -= notches
        self._events.append(Wheel(notches, round(across * NOTCH), round(down * NOTCH)))

    # Sound

    def play_sound(self, name: str) -> None:
        self._audio.play_sound(name)

    def play_wind(self, strength: float) -> None:
        self._audio.play_wind(strength)

    def play_music(self, name: str | None) -> None:
        self._audio.play_music(name)

    def set_volumes(self, sound: float, music: float) -> None:
        self._audio.set_volumes(sound, music)

    def sound_needs_press(self) -> bool:
        return False

    # Storage

    def load(self, key: str) -> str | None:
        return self._outside.load(key)

    def store(self, key: str, text: str | None) -> None:
        self._outside.store(key, text)

    def stored_keys(self) -> list[str]:
        return self._outside.stored_keys()

    def storage_lasts(self) -> bool:
        return self._outside.storage_lasts()

    def persist_storage(self) -> None:
        self._outside.persist_storage()

    # Text

    def show_field(self, box: Box, text: str, name: str, editable: bool) -> None:
        if self._field is None or self._field_given != (text, name, editable):
            self._field_given = (text, name, editable)
            self._field = Field(pygame.Rect(box), text, editable, self._outside)
            self._field.focus(True)
        self._field.area = pygame.Rect(box)

    def field_text(self) -> str:
        return self._field.text if self._field else ""

    def hide_field(self) -> None:
        if self._field:
            self._field.focus(False)
        self._field = None

    def announce(self, text: str, language: str) -> None:
        """SDL has no way to reach a screen reader."""

    # The world outside

    def set_address(self, fragment: str, mark: str, push: bool) -> bool:
        return self._outside.set_address(fragment, mark, push)

    def move_in_history(self, steps: int) -> None:
        self._outside.move_in_history(steps)

    def copy(self, text: str) -> None:
        self._events.append(Copied(self._outside.copy(text)))

    def share(self, title: str, link: str) -> None:
        self.copy(link)

    def pick_file(self) -> bool:
        return False

    def save_file(self, name: str, content: str | bytes) -> str:
        return self._outside.save_file(
            name, content.encode() if isinstance(content, str) else content
        )

    def open_site(self) -> Site | None:
        return self._open_site() if self._open_site else None

    def toggle_fullscreen(self) -> None:
        self._outside.toggle_fullscreen()

    # Pictures and clips

    def record(self, frame: Layer, seconds: float) -> None:
        self._recorder.add(frame, seconds)

    def end_recording(self) -> None:
        self._recorder, self._recorded = Recorder(), self._recorder
        self._recorded.finish()
        self._events.append(Recorded(done=True, sendable=False))

    def save_recording(self, stem: str) -> str:
        return self._outside.save_file(stem + self._recorded.suffix, self._recorded.content)

    def send_recording(self, stem: str, text: str) -> None:
        self.save_recording(stem)


def _dropped(file: Path) -> OpenedFile:
    try:
        with file.open("rb") as stream:
            return OpenedFile(file.name, stream.read(FILE_LIMIT + 1))
    except OSError:  # such as a folder: the game then says that it holds no level
        return OpenedFile(file.name, b"")
