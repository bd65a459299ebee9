"""The allow-list: which of the project's files go into a bundle, and where."""

import hashlib
import importlib.util
import json
from collections.abc import Iterable
from pathlib import Path

from game.assets import ASSETS, PROJECT
from game.levels.packs.campaign import MEDALS
from game.levels.packs.ghosts import GHOSTS
from game.strings import LANGUAGES, phrases

Files = dict[str, bytes]  # contents by relative path, with forward slashes

WEB = PROJECT / "web"
BUILT = ASSETS / "built"
PACKAGE = Path(__file__).parents[2]
DIGEST_LENGTH = 12

PACKAGES = (
    "physics", "sim", "look", "levels", "view", "input", "store", "ui", "export", "scenes",
)  # fmt: skip
CORE = ("game/*.py", *(f"game/{part}/**/*.py" for part in PACKAGES))
CANVAS_HOST = tuple(
    f"game/hosts/{name}.py" for name in ("__init__", "host", "canvas", "frame_loop")
)
TEMPLATE = "assets/built/look.png"
DATA = ("assets/built/atlas.json", TEMPLATE, "assets/levels/**/*.*")
# These arrive with the extras.
LATE_DATA = (f"assets/levels/{GHOSTS}/", TEMPLATE)
# What arrives after the first frame, unless an earlier module imports it at its top.
LATE = (
    "game.export",
    "game.levels.links.look_link",
    "game.levels.links.pack_link",
    "game.levels.files.draft",
    "game.levels.packs.folder",
    "game.levels.generator.first",
    "game.levels.generator.proving",
    "game.levels.generator.settings",
    "game.levels.rating",
    "game.levels.solver",
    "game.look.layout",
    "game.look.png_file",
    "game.look.png_filters",
    "game.look.sheet",
    "game.scenes.daily",
    "game.scenes.editor",
    "game.scenes.lab",
    "game.scenes.menus.ending",
    "game.scenes.play.poster",
    "game.scenes.play.reply",
    "game.scenes.play.said_line",
    "game.scenes.play.summary",
    "game.scenes.share",
    "game.scenes.story.closings",
    "game.scenes.story.homecoming",
    "game.sim.move_mistakes",
    "game.sim.notes",
    "game.store.backup",
    "game.store.draft_document",
    "game.store.drafts",
    "game.store.pack_drafts",
    "game.view.grids",
    "game.view.own_art",
    "game.view.own_effects",
    "game.view.own_sounds",
    "game.view.png",
    "png",
    "segno",
)


def read(folder: Path, patterns: Iterable[str]) -> Files:
    paths = sorted(path for pattern in patterns for path in folder.glob(pattern))
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in paths
        if path.is_file() and not path.name.startswith(".")
    }


def write(files: Files, folder: Path) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def within(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def sources(host: Iterable[str]) -> Files:
    """The game's Python with one host, pypng, and the part of segno that encodes a QR code."""
    segno, png = importlib.util.find_spec("segno"), importlib.util.find_spec("png")
    assert segno and segno.origin and png and png.origin
    return (
        read(PROJECT, ["main.py"])
        | read(PACKAGE.parent, (*CORE, *host))
        | {"png.py": Path(png.origin).read_bytes()}
        | within("segno", read(Path(segno.origin).parent, ["consts.py", "encoder.py"]))
        | {"segno/__init__.py": b""}  # the real one imports every picture writer
    )


def data() -> Files:
    """The files that Python reads. A language's are joined, since each file slows the start."""
    files = read(PROJECT, DATA)
    for language in LANGUAGES:
        joined = json.dumps(phrases(language), ensure_ascii=False, separators=(",", ":"))
        files[f"assets/strings/{language}/all.json"] = joined.encode()
    medals = f"assets/levels/{MEDALS}/"
    return {name: it for name, it in files.items() if not name.startswith(medals)}


def digest(files: Files) -> str:
    hashes = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    return hashlib.sha256(json.dumps(hashes, sort_keys=True).encode()).hexdigest()[:DIGEST_LENGTH]
