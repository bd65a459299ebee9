"""The folder that a build writes. People keep their own files there too, such as CNAME or .git.

A manifest lists what the last build wrote, with hashes, and nothing else is ever removed.
"""

import hashlib
import json
import shutil
import zipfile
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.strings import InputError, say
from game.tools.bundle import archives, contents
from game.tools.bundle.contents import Files
from game.tools.files import write_files
from game.tools.messages import print_message

WEB = "web"
ITCH_ZIP = "ledgeling-itch.zip"
MANIFEST = ".ledgeling-build"
# All that release 0.1.0 could write in web/. Its manifest held only a digest of the whole.
_VERSION_1_NAMES = (
    *("index.html", "service-worker.js", "manifest.json", "NOTICES.txt"),
    *("favicon.png", "icon.png", "cover.png", "ledgeling.apk", "ledgeling.tar.gz"),
    *(f"game-{'[0-9a-f]' * 12}/**/*", "pyodide-[0-9]*/pyodide.*"),
)


class Manifest(NamedTuple):
    inputs: str  # a digest of what the build was made from
    hashes: dict[str, str]  # by path within the folder


class OutputFolder:
    def __init__(self, path: Path) -> None:
        self._path = path
        web = path / WEB
        if web.exists() and not (path / MANIFEST).exists() and any(web.iterdir()):
            raise InputError("bundle.not_ours", folder=web)
        self._last = _read_manifest(path)

    def is_up_to_date(self, inputs: str) -> bool:
        return self._last.inputs == inputs and all(map(self._is_as_built, self._last.hashes))

    def update(self, inputs: str, site: Files) -> None:
        self._last = _read_manifest(self._path)  # another build may have finished meanwhile
        files = _with_zip(site)
        hashes = _hashes(files)
        changed = [name for name in files if _hash_of(self._path / name) != hashes[name]]
        stale = [name for name in self._last.hashes.keys() - files if self._is_as_built(name)]
        self._path.mkdir(parents=True, exist_ok=True)
        (self._path / MANIFEST).touch()  # a first build that is cut short can be run again
        self._move_aside([name for name in changed if not self._is_as_built(name)])
        # Folders go before the pages that name them, as the site may be live.
        changed.sort(key=lambda name: -name.count("/"))
        for name in changed:
            (self._path / name).parent.mkdir(parents=True, exist_ok=True)
        manifest = json.dumps(Manifest(inputs, hashes)._asdict(), indent=1, sort_keys=True)
        write_files(
            {self._path / name: files[name] for name in changed}
            | {self._path / MANIFEST: manifest.encode()}
        )
        for name in stale:
            self._remove(name)

    def _is_as_built(self, name: str) -> bool:
        return name in self._last.hashes and _hash_of(self._path / name) == self._last.hashes[name]

    def _move_aside(self, names: list[str]) -> None:
        """Whatever stands at these names is someone's work. It is kept outside the site."""
        folders = (self._path / f"kept-{number}" for number in count(1))
        kept = next(folder for folder in folders if not folder.exists())
        for name in names:
            path = self._path / name
            if path.exists() or path.is_symlink():
                (kept / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.move(path, kept / name)
                print_message(say("en", "bundle.kept", file=path, kept=kept / name))

    def _remove(self, name: str) -> None:
        (self._path / name).unlink(missing_ok=True)
        with suppress(OSError):  # at the first folder that holds anything else
            for folder in Path(name).parents[:-2]:
                (self._path / folder).rmdir()


def _read_manifest(folder: Path) -> Manifest:
    """If it is missing or damaged, no file is known to be a build's."""
    with suppress(FileNotFoundError, ValueError):
        text = (folder / MANIFEST).read_text("utf-8")
        if not text.startswith("{"):
            _, digest = text.split()
            return Manifest("", _hashes(_version_1_files(folder, digest)))
        match json.loads(text):
            case {"inputs": str(inputs), "hashes": dict(hashes)} if all(map(_is_output, hashes)):
                return Manifest(inputs, hashes)
    return Manifest("", {})


def _version_1_files(folder: Path, digest: str) -> Files:
    """The zip and the site are copies of each other, so either one, if unchanged, gives both."""
    with suppress(FileNotFoundError, zipfile.BadZipFile):
        packed = (folder / ITCH_ZIP).read_bytes()
        files = contents.within(WEB, archives.unzip(packed)) | {ITCH_ZIP: packed}
        if contents.digest(files) == digest:
            return files
    files = _with_zip(contents.read(folder / WEB, _VERSION_1_NAMES))
    return files if contents.digest(files) == digest else {}


def _is_output(name: str) -> bool:
    return name == ITCH_ZIP or (name.startswith(f"{WEB}/") and ".." not in Path(name).parts)


def _with_zip(site: Files) -> Files:
    return contents.within(WEB, site) | {ITCH_ZIP: archives.zip_up(site)}


def _hashes(files: Files) -> dict[str, str]:
    return {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}


def _hash_of(path: Path) -> str | None:
    """None for anything but a plain file, which is all that a build writes."""
    is_plain = path.is_file() and not path.is_symlink()
    return hashlib.sha256(path.read_bytes()).hexdigest() if is_plain else None
