"""Finds the ID of a pack that release 0.2.0 built, even if its title has changed since."""

import json
import re
from pathlib import Path

from game.export.site import PAGE
from game.levels.packs.document import parse_pack
from game.levels.packs.pack import Pack
from game.store.documents import DAMAGE

_RELEASE = r'<script id="release"[^>]*>(.*?)</script>'


def earlier_id(out: Path, pack: Pack) -> str:
    """Of the game in the folder `out`, if that has no ID and the pack has most of its levels."""
    from game.tools.bundle.output import WEB  # the bundler is slow to import, and only `build` asks

    try:
        (release,) = re.findall(_RELEASE, (out / WEB / PAGE).read_text("utf-8"))
        built = parse_pack(**json.loads(json.loads(release)["ownPack"]))
    except (OSError, *DAMAGE):
        return ""
    digests = {level.digest for level in pack.levels}
    in_common = sum(level.digest in digests for level in built.levels)
    return built.lasting_id if not built.id and 2 * in_common > len(built.levels) else ""
