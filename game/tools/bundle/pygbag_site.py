"""The bundle for pygbag's own runtime: the pygame-ce host as source, in pygbag's template."""

import os
import urllib.request
from http.client import HTTPException

from game.assets import PROJECT
from game.strings import InputError
from game.tools.bundle import archives, contents, packer
from game.tools.bundle.contents import BUILT, Files
from game.tools.bundle.notices import notices

CDN_SECONDS = 15
HOST = tuple(f"game/hosts/{name}.py" for name in ("__init__", "host", "desktop", "pyg*"))
MEDIA = ("assets/built/*.png", "assets/built/audio.json", "assets/built/*/*.ogg")


def cdn() -> str:
    return os.environ.get("LEDGELING_PYGBAG_CDN", "https://pygame-web.github.io/cdn/0.9.3/")


def _template() -> bytes:
    """pygbag would fetch this itself, but would retry a failure for ever."""
    url = f"{cdn()}default.tmpl"
    try:
        with urllib.request.urlopen(url, timeout=CDN_SECONDS) as response:
            return bytes(response.read())
    except (OSError, HTTPException, ValueError) as error:
        raise InputError("bundle.no_cdn", url=url, cause=error) from error


def site(share_url: str) -> Files:
    stage = contents.sources(HOST) | contents.data() | contents.read(PROJECT, MEDIA)
    if share_url:
        stage["assets/share-url.txt"] = share_url.encode()
    packed = packer.pack(stage, _template(), cdn())
    return {
        "index.html": packed.page.encode(),
        f"{packer.NAME}.apk": archives.zip_up(packed.files),  # the template's choice on itch.io
        f"{packer.NAME}.tar.gz": archives.tar_gz(packed.files),  # and on every other host
        **contents.read(BUILT, ["favicon.png", "cover.png"]),
        **notices(pyodide=None),
    }
