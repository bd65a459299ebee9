"""Waiting for the levels that are not in the first download."""

from game.levels.packs.campaign import find_level
from game.levels.reference import LevelRef
from game.ui.context import Context
from game.ui.extras import with_extras
from game.ui.widget import Action


def with_level(ctx: Context, ref: LevelRef, then: Action) -> None:
    """Call `then` once the level can be resolved."""
    is_earlier_edition = ref.kind == "pack" and find_level(ref.source).is_replaced
    if is_earlier_edition or (ref.is_generated and not ref.is_winged):
        with_extras(ctx, then)
    else:
        then()
