"""What the bundles for the canvas host share: the page, its script, the art and the sound."""

import html
import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from game.export.site import COVER, PREVIEW, Identity, Templates, fill_in, finish_site
from game.strings import LANGUAGES, phrases, say
from game.tools.bundle import archives, contents, packer, runtime
from game.tools.bundle.contents import BUILT, WEB, Files
from game.tools.bundle.notices import notices

MEDIA = ("splash*.png", "sound/*.ogg", "music/*.ogg")
PICTURES = ("favicon.png", "icon.png", COVER, PREVIEW)
PALETTE_SIZE = 256
PACKINGS: dict[str, Callable[[bytes], bytes]] = {".gz": archives.gz, ".xz": archives.xz}


class Python(NamedTuple):
    """All that differs between the trimmed Pyodide and the stock one."""

    runtime: Files  # Pyodide's folder
    script: str  # the file of web/js that starts it
    packing: str  # the suffix of what is downloaded before the first frame
    game: Files  # under /assets in Python's file system
    extras: Files  # the same, after the first frame
    library: Files  # from the root, for a Pyodide that has no library of its own
    facts: dict[str, object]  # what only its script is told


def folder_of(pyodide: Files) -> str:
    """Folders are named after what they hold, so no cache can mix two releases."""
    return f"pyodide-{contents.digest(pyodide)}"


def split_data() -> tuple[Files, Files]:
    """The data files that come with the game, and those that come with the extras."""
    data = contents.data()
    late = {name: data.pop(name) for name in list(data) if name.startswith(contents.LATE_DATA)}
    return data, late


def site(python: Python, share_url: str) -> Files:
    # pygbag puts a game's files under assets/.
    packed = packer.pack(python.game, (WEB / "template.html").read_bytes(), cdn="./")
    tars = {
        "game": (f"{packer.NAME}.tar{python.packing}", packed.files),
        "library": (f"library.tar{python.packing}", python.library),
        # Browsers unzip gzip natively, and so without holding up a frame.
        "extras": ("extras.tar.gz", contents.within("assets", python.extras)),
    }
    sheets = _sheets(python.packing)
    plain = {name: archives.tar(files) for name, files in tars.values() if files}
    plain |= sheets
    modules = contents.read(WEB / "js", ["*.js"])
    with ThreadPoolExecutor() as pool:
        packing = pool.map(lambda name: PACKINGS[Path(name).suffix](plain[name]), plain)
        script = runtime.page_script(modules | {"interpreter.js": modules[python.script]})
        release = dict(zip(plain, packing, strict=True)) | {"boot.js": script}
    release |= contents.read(BUILT, MEDIA) | contents.read(BUILT / "mp3", ["*/*.mp3"])
    folder, pyodide = f"game-{contents.digest(release)}", folder_of(python.runtime)

    def download(name: str) -> dict[str, object]:
        return {"url": f"{folder}/{name}", "size": len(plain[name]), "sent": len(release[name])}

    facts = {
        "folder": folder,
        "runtime": pyodide,
        **python.facts,
        **{title: download(name) for title, (name, files) in tars.items() if files},
        "sheets": list(map(download, sheets)),
        "audio": json.loads((BUILT / "audio.json").read_bytes()),
        "words": {language: _page_words(language) for language in LANGUAGES},
    }
    templates = Templates(
        _fill_in(packed.page, folder, pyodide),
        facts,
        _manifest(),
        (WEB / "service-worker.js").read_text("utf-8"),
    )
    files = contents.within(folder, release) | contents.within(pyodide, python.runtime)
    files |= contents.read(BUILT, PICTURES) | notices(runtime.version())
    identity = Identity(packer.TITLE, say("en", "bundle.description"), share_url, f"{folder}/")
    return finish_site(files, templates, identity)


def _sheets(packing: str) -> Files:
    """Only the first is downloaded before the first frame."""
    atlas, sheets = json.loads((BUILT / "atlas.json").read_bytes()), {}
    for number, name in enumerate(atlas["sheets"]):
        boxes = [box for sheet, *box in atlas["frames"] if sheet == number]
        suffix = ".gz" if number else packing
        sheets[Path(name).stem + suffix] = _indexed(Image.open(BUILT / name), boxes)
    return sheets


def _indexed(sheet: Image.Image, boxes: list[list[int]]) -> bytes:
    """A palette of 256 premultiplied colours, then each frame in turn, with a byte for a pixel."""
    swatches = sheet.crop((0, 0, PALETTE_SIZE, 1))
    swatches.frombytes(bytes(range(PALETTE_SIZE)))
    frames = (sheet.crop((x, y, x + width, y + height)) for x, y, width, height in boxes)
    return b"".join(it.tobytes() for it in (swatches.convert("RGBA").convert("RGBa"), *frames))


def _page_words(language: str) -> dict[str, str]:
    words = phrases(language).items()
    return {key.removeprefix("page."): text for key, text in words if key.startswith("page.")}


def _palette() -> dict[str, str]:
    return dict(json.loads((BUILT / "atlas.json").read_bytes())["palette"])


def _fill_in(template: str, folder: str, pyodide: str) -> str:
    """All but the blanks that differ in an exported game, which `finish_site` fills."""
    style = (WEB / "style.css").read_text("utf-8")
    colours = (f"--{name}: {code};" for name, code in _palette().items() if f"--{name})" in style)
    values = {
        "noscript": html.escape(say("en", "bundle.noscript")),
        "colour": _palette()["ink"],
        "folder": folder,
        "style": f":root {{ {' '.join(colours)} }}\n{style}",
        "loading": (WEB / "loading.js").read_text("utf-8"),
        "runtime": pyodide,
    }
    return fill_in(template, values)


def _manifest() -> dict[str, object]:
    return {
        "start_url": "./",
        "display": "fullscreen",
        "background_color": _palette()["ink"],
        "theme_color": _palette()["ink"],
        "icons": [{"src": "icon.png", "sizes": "512x512", "type": "image/png"}],
    }
