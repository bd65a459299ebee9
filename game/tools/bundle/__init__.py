"""Builds the game as static files, and as the zip that itch.io takes."""

import json
from importlib import metadata
from pathlib import Path

from game.assets import PROJECT
from game.levels.packs.pack import Pack
from game.strings import InputError, say
from game.tools.bundle import contents, own_code, pack_site, pygbag_site, pyodide_site, stock_site
from game.tools.bundle.contents import Files
from game.tools.bundle.output import ITCH_ZIP, WEB, OutputFolder
from game.tools.bundle.own_code import Code
from game.tools.bundle.runtime import cache
from game.tools.messages import print_message

__all__ = ["ITCH_ZIP", "Code", "build", "cached_build"]

SITES = {"pyodide": pyodide_site.site, "stock": stock_site.site, "pygbag": pygbag_site.site}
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
    code: Code | None = None,
) -> Path:
    """Write `out/web`, which it gives, and the zip beside it, unless they are up to date.

    With a pack, they are its own game, whose rules may be a maker's `code`.
    """
    if pack and runtime != "pyodide":
        raise InputError("export.runtime")
    share_url = share_url.partition("#")[0]
    if share_url and not share_url.lower().startswith(("https://", "http://")):
        raise InputError("bundle.bad_share_url", url=share_url)
    try:
        folder = OutputFolder(out)
        inputs = contents.digest(_inputs(runtime, share_url, pack) | _code_inputs(code))
        if not folder.is_up_to_date(inputs):
            folder.update(inputs, _site(runtime, share_url, pack, code))
    except OSError as error:
        raise InputError("bundle.cannot_write", folder=out, cause=error) from error
    return out / WEB


def cached_build() -> Path:
    """Ledgeling's own site, in the user's cache folder."""
    return build(cache() / "build")


def _site(runtime: str, share_url: str, pack: Pack | None, code: Code | None) -> Files:
    if pack:
        ours = pack_site.FolderSite(cached_build())
        if not code:
            return pack_site.site(pack, ours, share_url)
        tars = own_code.compiled_tars(code, pack, ours)
        return pack_site.site(pack, own_code.SiteWithCode(ours, tars), share_url, code.registry)
    print_message(say("en", "bundle.building"))
    return SITES[runtime](share_url)


def _code_inputs(code: Code | None) -> Files:
    if not code:
        return {}
    entry = next(iter(code.sources)).encode()
    return own_code.our_sources() | contents.within("own", dict(code.sources)) | {"entry": entry}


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
