"""In an exported game, a link leads only to those of our modes and packs that its menus offer."""

from game.levels.links.addresses import PackAddress, ScreenAddress
from game.levels.packs.pack import PackLevel
from game.levels.reference import LevelRef
from game.levels.sources import Daily, Endless
from game.store.climbs import Climbs
from game.ui.context import Context


def is_offered(ctx: Context, target: object) -> bool:
    """`target` is what a link or a file was found to hold."""
    catalog = ctx.catalog
    match target:
        case ScreenAddress("calendar") | LevelRef(source=Daily()):
            return catalog.is_ours
        case ScreenAddress("lab"):
            return catalog.offers_our_modes
        case LevelRef(source=Endless() as source):
            # A climb that an earlier edition let the player begin can still be finished.
            return catalog.offers_our_modes or source in Climbs(ctx.store).all()
        case PackAddress(pack=name) | LevelRef(source=PackLevel(pack=name)):
            return name not in catalog.packs or any(it.name == name for it in catalog.offered())
    return True
