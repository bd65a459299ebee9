"""The default bundle: the canvas host as bytecode, with its own copy of Pyodide."""

import gzip
import html
import json
from pathlib import Path

from PIL import Image

from game.export.site import COVER, PREVIEW, Identity, Templates, fill_in, finish_site
from game.strings import LANGUAGES, phrases, say
from game.tools.bundle import archives, contents, packer, runtime
from game.tools.bundle.contents import BUILT, WEB, Files
from game.tools.bundle.notices import notices

TABLES = "bytecode"
FIRST, LIBRARY, GAME, EXTRAS = (
    f"{name}.tar.gz" for name in ("first", "library", packer.NAME, "extras")
)
MEDIA = ("splash*.png", "sound/*.ogg", "music/*.ogg")
PICTURES = ("favicon.png", "icon.png", COVER, PREVIEW)
PALETTE_SIZE = 256


def site(share_url: str) -> Files:
    sources, data = contents.sources(contents.CANVAS_HOST), contents.data()
    bytecode = runtime.compile_game(sources | data)
    late = {name: data.pop(name) for name in list(data) if name.startswith(contents.LATE_DATA)}
    stage = data | {"main.py": sources["main.py"], f"{TABLES}/game": bytecode.game}
    packed = packer.pack(stage, (WEB / "template.html").read_bytes(), cdn="./")

    # pygbag puts a game's files under assets/.
    sheets = {
        f"{Path(name).stem}.gz": Image.open(BUILT / name)
        for name in json.loads(data["assets/built/atlas.json"])["sheets"]
    }
    release = {
        GAME: archives.tar_gz(packed.files),
        FIRST: archives.tar_gz(bytecode.first),
        LIBRARY: archives.tar_gz({f"assets/{TABLES}/library": bytecode.library}),
        EXTRAS: archives.tar_gz(
            contents.within("assets", late | {f"{TABLES}/extras": bytecode.extras})
        ),
        "boot.js": runtime.page_script(contents.read(WEB / "js", ["*.js"])),
        **contents.read(BUILT, MEDIA),
        **contents.read(BUILT / "mp3", ["*/*.mp3"]),
        **{name: _indexed(sheet) for name, sheet in sheets.items()},
    }
    # Folders are named after what they hold, so no cache can mix two releases.
    python = runtime.trimmed()
    wasm = python.pop(runtime.WASM)
    folder, pyodide = f"game-{contents.digest(release)}", f"pyodide-{contents.digest(python)}"
    files = contents.within(folder, release) | contents.within(pyodide, python)

    facts = {
        "folder": folder,
        "runtime": pyodide,
        "wasm": _download(files, f"{pyodide}/{runtime.PACKED_WASM}", wasm),
        "first": _download(files, f"{folder}/{FIRST}"),
        "library": _download(files, f"{folder}/{LIBRARY}"),
        "game": _download(files, f"{folder}/{GAME}"),
        "extras": _download(files, f"{folder}/{EXTRAS}"),
        "sheets": [
            _download(files, f"{folder}/{name}") | {"width": sheet.width}
            for name, sheet in sheets.items()
        ],
        "audio": json.loads((BUILT / "audio.json").read_bytes()),
        "lock": runtime.empty_lock(),
        "words": {language: _page_words(language) for language in LANGUAGES},
    }
    templates = Templates(
        _fill_in(packed.page, folder, pyodide),
        facts,
        _manifest(),
        (WEB / "service-worker.js").read_text("utf-8"),
    )
    files |= contents.read(BUILT, PICTURES) | notices(runtime.version())
    identity = Identity(packer.TITLE, say("en", "bundle.description"), share_url, f"{folder}/")
    return finish_site(files, templates, identity)


def _indexed(sheet: Image.Image) -> bytes:
    """A palette of 256 premultiplied colours, then a byte for each pixel."""
    swatches = sheet.crop((0, 0, PALETTE_SIZE, 1))
    swatches.frombytes(bytes(range(PALETTE_SIZE)))
    palette = swatches.convert("RGBA").convert("RGBa").tobytes()
    return archives.gz(palette + sheet.tobytes())


def _download(files: Files, url: str, unpacked: bytes = b"") -> dict[str, object]:
    size = len(unpacked or gzip.decompress(files[url]))
    return {"url": url, "size": size, "sent": len(files[url])}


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
