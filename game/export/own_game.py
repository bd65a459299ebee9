"""The files of a pack's own game."""

import json
from collections.abc import Callable, Generator
from typing import NamedTuple

from game.export import posters
from game.export.gathering import gathering
from game.export.site import COVER, Files, Identity, finish_site
from game.hosts.host import Site
from game.levels.jobs import Idle, reporting
from game.levels.packs.document import format_pack
from game.levels.packs.pack import Pack
from game.levels.reference import resolve_entry
from game.sim.pieces import BUILT_IN
from game.sim.registry import Registry
from game.strings import say
from game.view.draw import DrawList
from game.view.png import to_png

Snapshot = Callable[[DrawList, int, int], bytes | None]  # as the host's


class Exported(NamedTuple):
    files: Files
    lacks_audio: bool


def exporting(
    pack: Pack, site: Site, snapshot: Snapshot, registry: Registry = BUILT_IN
) -> Generator[float, None, Exported]:
    """All editions of a pack share their players' saves."""
    pack = pack._replace(id=pack.lasting_id)  # so that the game need not hash as it starts
    templates, files, lacks_audio = yield from gathering(site)
    byline = say("en", "play.by", author=pack.author) if pack.author else ""
    cover = yield from reporting(posters.cover(pack, byline, registry), 1.0)
    for name, poster in ({COVER: cover} | posters.splashes(pack, byline)).items():
        while (pixels := snapshot(poster.picture, poster.width, poster.height)) is None:
            yield Idle(1)
        files[name] = to_png(pixels, poster.width, poster.scale)
        yield 1
    credit = [pack.title, byline, ""]
    for entry in pack.levels:
        author = resolve_entry(entry, registry).level.author
        by = say("en", "play.by", author=author) if author else ""
        credit.append(" ".join(filter(None, (f"{pack.label(entry)}.", entry.title, by))))
        yield 1
    about = [say("en", key) for key in ("export.made_with", "export.generated", "export.licences")]
    files["CREDITS.txt"] = "\n".join([*credit, "", *about, ""]).encode()
    identity = Identity(
        pack.title,
        pack.opening or " ".join(filter(None, (pack.title, byline))),
        pack.address,
        splashes="",
        saves=f"ledgeling-{pack.id}:",
        own_pack=pack_document(pack),
    )
    return Exported(finish_site(files, templates, identity), lacks_audio)


def pack_document(pack: Pack) -> str:
    """As `Host.own_pack` gives it."""
    return json.dumps({"name": pack.name, "facts": format_pack(pack)}, ensure_ascii=False)
