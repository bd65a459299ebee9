"""What an exported game adds to `preload`, so that its kept memory has that too."""

import game.levels.packs.look_checks
import game.look.words
import game.preload
import game.scenes.menus.more_levels  # noqa: F401
from game.levels.packs.catalog import parse_own_pack
from game.levels.reference import resolve_entry
from game.sim.pieces import BUILT_IN
from game.sim.registry import Registry
from game.view.skin.skin import skin_of
from game.view.sprites import sprites_of


def prepare(document: str, registry: Registry = BUILT_IN) -> None:
    """Fills the caches that the first frame reads. `document` is as `Host.own_pack` gives it."""
    pack = parse_own_pack(document)
    sprites_of(registry)
    resolve_entry(pack.levels[0], registry)
    if pack.look.pictures:
        skin_of(pack.look.pictures)
