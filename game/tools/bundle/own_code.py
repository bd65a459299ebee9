"""Adds a maker's code to Ledgeling's site: compiled for a build, or to be sent on each save."""

import json
from typing import NamedTuple

from game.export.own_game import pack_document
from game.export.site import Listed, format_list, read_list
from game.hosts.host import SITE_LIST
from game.levels.packs.pack import Pack
from game.sim.registry import Registry
from game.tools.bundle import archives, contents, runtime
from game.tools.bundle.browser_limits import check_for_browser
from game.tools.bundle.contents import PACKAGE, Files
from game.tools.bundle.pack_site import FolderSite
from game.user_code.errors import CodeError
from game.user_code.loader import Sources

# What only a game with code has.
OUR_SOURCES = ("ledgeling/*.py", "game/user_code/*.py", "game/user_game/*.py")
ENTRY_SOURCE, ENTRY = "game/user_game/own_main.py", "lib/python3.13/own_main.py"
ADDED = "own/added"  # as own_main.py has it
ARCHIVES = ("library", "game", "extras")


class Code(NamedTuple):
    sources: Sources
    registry: Registry  # that they define


class SiteWithCode:
    """A site with more archives, which its page knows as `ownCode`. An export keeps them."""

    def __init__(self, site: FolderSite, tars: Files, watch: str = "") -> None:
        """`watch` is the address from which a live page gets each save."""
        self._site = site
        folder = f"game-{contents.digest(tars)}"
        self._files, code = {}, dict[str, object](watch=watch)
        for name, tar in tars.items():
            # The whole library goes to a live page, and would take seconds to compress.
            url, sent = (f"{name}.tar", tar) if watch else (f"{name}.tar.gz", archives.gz(tar))
            self._files[f"{folder}/{url}"] = sent
            code[name] = {"url": f"{folder}/{url}", "size": len(tar), "sent": len(sent)}
        templates, listed = read_list(site.read(SITE_LIST))
        listed |= {name: Listed.of(content) for name, content in self._files.items()}
        templates.release["ownCode"] = code
        self._files[SITE_LIST] = format_list(templates, listed)

    def read(self, name: str) -> bytes:
        return self._files.get(name) or self._site.read(name)


def our_sources() -> Files:
    return contents.read(PACKAGE.parent, OUR_SOURCES)


def library_tar() -> bytes:
    """As source, every module that a maker's game could need and Ledgeling's site may lack."""
    stock = archives.unzip((runtime.install() / "python_stdlib.zip").read_bytes())
    files = {name: it for name, it in stock.items() if name.endswith(".py")} | our_sources()
    entry = {ENTRY: files.pop(ENTRY_SOURCE)}
    return archives.tar(entry | contents.within(ADDED, files))


def compiled_tars(code: Code, pack: Pack, site: FolderSite) -> Files:
    """Plays the game in the real runtime, and keeps the modules that this shows it to need."""
    release = read_list(site.read(SITE_LIST))[0].release
    task = {
        "sources": {path: source.decode("latin-1") for path, source in code.sources.items()},
        "imports": check_for_browser(code.sources),
        "pack": pack_document(pack),
    }
    urls = {name: release[name]["url"] for name in ARCHIVES}
    tars = {f"{name}.tar": archives.unpacked(url, site.read(url)) for name, url in urls.items()}
    files = tars | {"sources.tar": library_tar(), "task.json": json.dumps(task).encode()}
    results = runtime.compile_own_code(files)
    if mistake := results["mistake"]:
        raise CodeError(mistake["message"].decode())
    return {name: archives.tar(results[name]) for name in ("first", "later") if results[name]}
