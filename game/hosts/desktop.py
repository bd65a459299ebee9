"""What the pygame host needs from an operating system, such as files and the clipboard."""

import asyncio
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import platformdirs
import pygame

from game.hosts.host import Event, StorageError

SUFFIX = ".txt"
USUAL_REFRESH_RATE = 60
ASKING_TIME = 1  # seconds
# Per system: the command that tells the motion setting, and its last word when motion is reduced.
_MOTION_SETTINGS = {
    "darwin": (["defaults", "read", "com.apple.universalaccess", "reduceMotion"], b"1"),
    "linux": (["gsettings", "get", "org.gnome.desktop.interface", "enable-animations"], b"false"),
    "win32": (
        ["reg", "query", r"HKCU\Control Panel\Desktop\WindowMetrics", "/v", "MinAnimate"],
        b"0",
    ),
}
_KEY = re.compile("[a-z0-9-]+")
_NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*\x00-\x1f]')


class Desktop:
    share_url = ""
    has_fullscreen = True
    confirms_saving = True
    by_touch = False

    def __init__(self) -> None:
        self.storage, self.history = FileStorage(), NoHistory()
        self.reduced_motion = _prefers_reduced_motion()
        locales = pygame.system.get_pref_locales()
        first = (locales[0]["language"], locales[0]["country"]) if locales else ("en",)
        self.locale = "-".join(part for part in first if part)
        self._clock = pygame.Clock()

    async def wait_for_display(self) -> None:
        # The clock rounds down to a millisecond, so it holds a frame back only without vsync.
        self._clock.tick(pygame.display.get_current_refresh_rate() or USUAL_REFRESH_RATE)
        await asyncio.sleep(0)  # where Ctrl+C takes effect

    def fit_window(self) -> None:
        """The user chooses its size."""

    def events(self) -> list[Event]:
        return []

    def toggle_fullscreen(self) -> None:
        with suppress(pygame.error):  # some drivers have no such thing
            pygame.display.toggle_fullscreen()

    def copy(self, text: str) -> bool:
        try:
            pygame.scrap.put_text(text)
        except (pygame.error, ValueError):
            return False
        return True

    def paste(self) -> str:
        try:
            return pygame.scrap.get_text()
        except pygame.error:
            return ""

    def save_file(self, name: str, content: bytes) -> str:
        wanted = platformdirs.user_downloads_path() / _NOT_IN_FILE_NAMES.sub("-", name)
        file, copies = wanted, count(2)
        with _as_storage_error():
            wanted.parent.mkdir(parents=True, exist_ok=True)
            while True:
                try:
                    with file.open("xb") as stream:
                        stream.write(content)
                except FileExistsError:
                    file = wanted.with_stem(f"{wanted.stem} ({next(copies)})")
                else:
                    return str(file)


class FileStorage:
    """One file for each key, in the user's data folder."""

    def __init__(self, game: str = "") -> None:
        """A maker's game keeps its saves apart, under its pack's ID."""
        self.folder = platformdirs.user_data_path("ledgeling", appauthor=False) / game

    def load(self, key: str) -> str | None:
        with _as_storage_error():
            try:
                # Escaping keeps the bytes of a damaged file, should the game store it elsewhere.
                return self._file(key).read_bytes().decode("utf-8-sig", "surrogateescape")
            except FileNotFoundError:
                return None

    def store(self, key: str, text: str | None) -> None:
        with _as_storage_error():
            if text is None:
                self._file(key).unlink(missing_ok=True)
            else:
                _replace_whole(self._file(key), text.encode("utf-8", "surrogateescape"))

    def stored_keys(self) -> list[str]:
        with _as_storage_error():
            names = (file.stem for file in self.folder.glob(f"*{SUFFIX}"))
            return sorted(name for name in names if _KEY.fullmatch(name))

    def lasts(self) -> bool:
        return True

    def persist(self) -> None:
        """Files stay until the user removes them."""

    def _file(self, key: str) -> Path:
        if not _KEY.fullmatch(key):
            raise StorageError(f"{key!r} is not a storage key")
        return self.folder / f"{key}{SUFFIX}"


class NoHistory:
    def set_address(self, fragment: str, mark: str, push: bool) -> bool:
        """A window has no address."""
        return False

    def move(self, steps: int) -> None:
        """Nor any history."""


@contextmanager
def _as_storage_error() -> Iterator[None]:
    try:
        yield
    except (OSError, UnicodeError) as error:
        raise StorageError(str(error)) from error


def _replace_whole(file: Path, content: bytes) -> None:
    """A crash or a full disk at any moment leaves either the old file or the new one."""
    file.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(".part", dir=file.parent)
    part = Path(name)
    try:
        with os.fdopen(handle, "wb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(handle)
        part.replace(file)
    finally:
        part.unlink(missing_ok=True)


def _prefers_reduced_motion() -> bool:
    try:
        command, reduced = _MOTION_SETTINGS[sys.platform]
        answer = subprocess.run(command, capture_output=True, timeout=ASKING_TIME, check=False)
    except (KeyError, OSError, subprocess.TimeoutExpired):
        return False
    return answer.stdout.split()[-1:] == [reduced]
