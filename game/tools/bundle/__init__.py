"""Builds the game as static files, and as the zip that itch.io takes."""

import json
import sys
import tempfile
from importlib import metadata
from pathlib import Path

from game.assets import PROJECT
from game.strings import InputError, say
from game.tools.bundle import archives, contents, pygbag_site, pyodide_site
from game.tools.bundle.contents import Files

SITES = {"pyodide": pyodide_site.site, "pygbag": pygbag_site.site}
ITCH_ZIP = "ledgeling-itch.zip"
RECEIPT = ".ledgeling-build"  # what the last build was made from, and what it wrote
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
    web, receipt = out / "web", out / RECEIPT
    try:
        if web.exists() and not receipt.exists() and any(web.iterdir()):
            raise InputError("bundle.not_ours", folder=web)
        inputs = _inputs(runtime, share_url)
        if not receipt.exists() or receipt.read_bytes() != _receipt(inputs, _outputs(out)):
            print(say("en", "bundle.building"), file=sys.stderr)
            site = SITES[runtime](share_url)
            outputs = contents.within("web", site) | {ITCH_ZIP: archives.zip_up(site)}
            _replace(out, outputs | {RECEIPT: _receipt(inputs, outputs)})
    except OSError as error:
        raise InputError("bundle.cannot_write", folder=out, cause=error) from error
    return web


def _inputs(runtime: str, share_url: str) -> Files:
    options = [runtime, share_url, pygbag_site.cdn(), metadata.version("pygbag")]
    return (
        contents.sources(["game/hosts/*.py", "game/tools/bundle/*.py"])
        | contents.data()
        | contents.read(PROJECT, INPUTS)
        | {"options": json.dumps(options).encode()}
    )


def _outputs(out: Path) -> Files:
    return contents.read(out, ["web/**/*", ITCH_ZIP])


def _receipt(inputs: Files, outputs: Files) -> bytes:
    return f"{contents.digest(inputs)} {contents.digest(outputs)}\n".encode()


def _replace(out: Path, outputs: Files) -> None:
    """Write everything aside first, so that a full disk leaves the last build as it was."""
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out, prefix=".building-") as folder:
        new = Path(folder, "new")
        contents.write(outputs, new)
        (out / RECEIPT).touch()
        (new / ITCH_ZIP).replace(out / ITCH_ZIP)
        if (out / "web").exists():
            (out / "web").rename(Path(folder, "old"))
        for name in ("web", RECEIPT):
            (new / name).replace(out / name)
