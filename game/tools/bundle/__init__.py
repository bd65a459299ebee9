"""Builds the game as static files, and as the zip that itch.io takes."""

import json
from importlib import metadata
from pathlib import Path

from game.assets import PROJECT
from game.levels.packs.pack import Pack
from game.strings import InputError, say
from game.tools.bundle import contents, pack_site, pygbag_site, pyodide_site
from game.tools.bundle.contents import Files
from game.tools.bundle.output import ITCH_ZIP, WEB, OutputFolder
from game.tools.bundle.runtime import cache
from game.tools.messages import print_message

__all__ = ["ITCH_ZIP", "build", "cached_build"]

SITES = {"pyodide": pyodide_site.site, "pygbag": pygbag_site.site}
INPUTS = (
    "LICENSE",
    "assets/art/fonts/*LICENSE*",
    "assets/built/**/*.*",
    "web/*.*",
    "web/build/*.*",
    "web/js/*",
    "web/notices/*",
    "web/python/**/*.py",
)


def build(
    out: Path = Path("dist"),
    runtime: str = "pyodide",
    share_url: str = "",
    pack: Pack | None = None,
) -> Path:
    """Write `out/web`, which it gives, and the zip beside it, unless they are up to date.

    With a pack, they are its own game.
    """
    if pack and runtime != "pyodide":
        raise InputError("export.runtime")
    share_url = share_url.partition("#")[0]
    if share_url and not share_url.lower().startswith(("https://", "http://")):
        raise InputError("bundle.bad_share_url", url=share_url)
    try:
        folder = OutputFolder(out)
        inputs = contents.digest(_inputs(runtime, share_url, pack))
        if not folder.is_up_to_date(inputs):
            folder.update(inputs, _site(runtime, share_url, pack))
    except OSError as error:
        raise InputError("bundle.cannot_write", folder=out, cause=error) from error
    return out / WEB


def cached_build() -> Path:
    """Ledgeling's own site, in the user's cache folder."""
    return build(cache() / "build")


def _site(runtime: str, share_url: str, pack: Pack | None) -> Files:
    if pack:
        return pack_site.site(pack, cached_build(), share_url)
    print_message(say("en", "bundle.building"))
    return SITES[runtime](share_url)


def _inputs(runtime: str, share_url: str, pack: Pack | None) -> Files:
    options = [
        runtime,
        share_url,
        pack and pack.name,
        pygbag_site.cdn(),
        metadata.version("pygbag"),
    ]
    return (
        contents.sources(["game/hosts/*.py", "game/tools/bundle/*.py"])
        | contents.data()
        | contents.read(PROJECT, INPUTS)
        | {"options": json.dumps(options).encode()}
    )
