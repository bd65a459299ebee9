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
    Event,
    HostAudio,
    HostDisplay,
    HostExtras,
    HostFiles,
    HostHistory,
    HostRecorder,
    HostSharing,
    HostStorage,
    HostText,
    Key,
    OpenedFile,
    Site,
    Wheel,
    Zoom,
)
from game.hosts.pygame_audio import Audio
from game.hosts.pygame_pads import Pads
from game.hosts.pygame_parts import (
    PygameDisplay,
    PygameExtras,
    PygameFiles,
    PygameRecorder,
    PygameSharing,
    PygameText,
)
from game.hosts.pygame_window import Window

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


def _this_system() -> "Desktop | PygbagPage":
    # Each imports what only its own platform has.
    if sys.platform == "emscripten":
        from game.hosts.pygbag_page import PygbagPage

        return PygbagPage()
    from game.hosts.desktop import Desktop

    return Desktop()


class PygameHost:
    """Turns SDL's events into the game's, and holds the other parts of a `Host`."""

    own_pack = ""

    def __init__(
        self, first_events: Sequence[Event] = (), open_site: Callable[[], Site] | None = None
    ) -> None:
        for hint, value in SDL_HINTS.items():
            os.environ.setdefault(hint, value)
        self._window = Window()
        self.audio: HostAudio = Audio()
        self._pads = Pads()
        self._system = system = _this_system()
        self._text = PygameText(system)
        self.text: HostText = self._text
        self.display: HostDisplay = PygameDisplay(self._window, self._text, system)
        self.storage: HostStorage = system.storage
        self.history: HostHistory = system.history
        self.sharing: HostSharing = PygameSharing(system, self._post)
        self.files: HostFiles = PygameFiles(system, open_site)
        self.recorder: HostRecorder = PygameRecorder(system, self._post)
        self.extras: HostExtras = PygameExtras()
        self.locale = system.locale
        self.reduced_motion = system.reduced_motion
        self.by_touch = system.by_touch
        self._system.fit_window()
        self._screen = self._window.screen
        self._events: list[Event] = [self._screen, *first_events]
        self._held: set[str] = set()
        self._wheel = 0.0  # the part of a notch that a touchpad has scrolled so far
        self._closed = False
        pygame.key.stop_text_input()
        pygame.key.set_repeat(REPEAT_DELAY, REPEAT_INTERVAL)

    async def next_frame(self) -> float | None:
        await self._system.wait_for_display()
        self._system.fit_window()
        self._listen()
        return None if self._closed else time.perf_counter()

    def events(self) -> list[Event]:
        events, self._events = self._events + self._system.events(), []
        return events

    def _post(self, event: Event) -> None:
        self._events.append(event)

    def _listen(self) -> None:
        heard = pygame.event.get()
        if self._screen != self._window.screen:
            self._screen = self._window.screen
            self._events.append(self._screen)
        for event in heard:
            self._hear(event)
            if (field := self._text.field) and field.focused:
                field.hear(event)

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
                field = self._text.field
                if not (field and field.point(pointed.phase, pointed.x, pointed.y)):
                    self._events.append(pointed)
            case _:
                self._events += self._pads.hear(event)

    def _press(self, code: str, event: pygame.Event) -> None:
        field = self._text.field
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


def _dropped(file: Path) -> OpenedFile:
    try:
        with file.open("rb") as stream:
            return OpenedFile(file.name, stream.read(FILE_LIMIT + 1))
    except OSError:  # such as a folder: the game then says that it holds no level
        return OpenedFile(file.name, b"")
