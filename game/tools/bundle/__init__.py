"""Builds the game as static files, and as the zip that itch.io takes."""

import json
from importlib import metadata
from pathlib import Path

from game.assets import PROJECT
from game.strings import InputError, say
from game.tools.bundle import contents, pygbag_site, pyodide_site
from game.tools.bundle.contents import Files
from game.tools.bundle.output import ITCH_ZIP, WEB, OutputFolder
from game.tools.messages import tell

__all__ = ["ITCH_ZIP", "build"]

SITES = {"pyodide": pyodide_site.site, "pygbag": pygbag_site.site}
INPUTS = (
    "LICENSE",
    "assets/art/fonts/*LICENSE*",
    "assets/built/**/*.*",
    "web/*.*",
    "web/js/*",
    "web/notices/*",
    "web/python/**/*.py",
)


def build(out: Path = Path("dist"), runtime: str = "pyodide", share_url: str = "") -> Path:
    """Write `out/web`, which it gives, and the zip beside it, unless they are up to date."""
    share_url = share_url.partition("#")[0]
    if share_url and not share_url.lower().startswith(("https://", "http://")):
        raise InputError("bundle.bad_share_url", url=share_url)
    try:
        folder = OutputFolder(out)
        inputs = contents.digest(_inputs(runtime, share_url))
        if not folder.is_up_to_date(inputs):
            tell(say("en", "bundle.building"))
            folder.update(inputs, SITES[runtime](share_url))
    except OSError as error:
        raise InputError("bundle.cannot_write", folder=out, cause=error) from error
    return out / WEB


def _inputs(runtime: str, share_url: str) -> Files:
    options = [runtime, share_url, pygbag_site.cdn(), metadata.version("pygbag")]
    return (
        contents.sources(["game/hosts/*.py", "game/tools/bundle/*.py"])
        | contents.data()
        | contents.read(PROJECT, INPUTS)
        | {"options": json.dumps(options).encode()}
    )
