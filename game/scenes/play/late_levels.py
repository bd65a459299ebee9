"""Waiting for the levels whose generator is not in the first download."""

from game.levels.reference import LevelRef
from game.levels.sources import Daily, Endless, pinned
from game.ui.context import Context
from game.ui.extras import with_extras
from game.ui.widget import Action


def with_level(ctx: Context, ref: LevelRef, then: Action) -> None:
    """Call `then` once the level can be resolved."""
    match ref.source and pinned(ref.source):
        case Daily(is_winged=False) | Endless(is_winged=False):
            with_extras(ctx, then)
        case _:
            then()
