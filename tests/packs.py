"""Small packs, and a small site to export them from."""

import gzip
import json
import re

from game.assets import PROJECT
from game.export.site import Identity, Templates, fill_in, finish_site
from game.hosts.host import SITE_LIST, SiteError
from game.levels.jobs import finish
from game.levels.links.pack_link import encoding
from game.levels.packs.folder import PackFile, WorldFile, make_pack, numbered_name
from game.sim.buttons import RIGHT
from game.sim.level import Level
from game.sim.run import Run, final_world

PACK_ID = "0123456789ab"
HOSTILE = '</title></script><img src=x onerror=alert(1)> "{{release}}"'


def walk(length, title=""):
    """A level that is won by holding right."""
    rows = ("." * (length + 3), ".P" + "." * length + "F", "#" * (length + 3))
    return Level(rows, title or f"Walk {length}", "winged")


def cleared(level):
    inputs = bytes([RIGHT]) * 2000
    return level, Run(inputs[: final_world(level, Run(inputs)).tick])


def pack_of(
    clears, title="Three walks", author="Ann", opening="Off we go.", closing="Home.", **identity
):
    named = {numbered_name(number): it for number, it in enumerate(clears, 1)}
    world = WorldFile(title, "meadow", tuple(named))
    return make_pack(PackFile(title, author, (world,), opening, closing, **identity), named)


def walks(*lengths, **words):
    return pack_of([cleared(walk(length)) for length in lengths or (2, 3, 4)], **words)


def code_of(pack):
    return finish(encoding(pack))


def release_of(files):
    """What a site's page tells its scripts."""
    page = files["index.html"].decode()
    return json.loads(re.search(r'<script id="release"[^>]*>(.*?)</script>', page)[1])


class MemorySite:
    """Each file takes one more asking to arrive."""

    def __init__(self):
        audio = ("sound/jump", "music/meadow", "music/frost")
        files = {
            f"game-1/{it}.{end}": f"{it} {end}".encode() for it in audio for end in ("ogg", "mp3")
        }
        files |= {
            "game-1/code.tar.gz": gzip.compress(b"code" * 99, mtime=0),
            "NOTICES.txt": b"licences",
        }
        page = (PROJECT / "web" / "template.html").read_text("utf-8")
        release = {"folder": "game-1", "audio": {"music": {"meadow": "short", "frost": "long"}}}
        templates = Templates(fill_in(page, {"folder": "game-1"}), release, {}, "// worker")
        self.files = finish_site(
            files, templates, Identity("Ledgeling", "", "https://example.test/", "game-1/")
        )
        self._asked = set()

    def read(self, name):
        if name == SITE_LIST:
            name = next(it for it in self.files if it.startswith("site-"))
        self._asked ^= {name}
        if name in self._asked:
            return None
        if name not in self.files:
            raise SiteError(f"{name}: HTTP 404")
        return self.files[name]
