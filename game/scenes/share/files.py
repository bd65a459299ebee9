"""Handing a file to the player."""

import re

from game.hosts.host import StorageError
from game.scenes import routes
from game.ui.context import Context
from game.ui.dialogs import tell

LONGEST_STEM = 40


def save_level(ctx: Context, route: routes.SaveLevel) -> None:
    from game.levels.file import format_level  # TOML is slow to import, and a backup needs none

    stem = re.sub(r"\W+", "-", route.level.title.lower())[:LONGEST_STEM].strip("-") or "level"
    save_file(ctx, f"{stem}.toml", format_level(route.level))


def save_file(ctx: Context, name: str, text: str) -> None:
    try:
        place = ctx.host.save_file(name, text)
    except StorageError as error:
        tell(ctx, ctx.say("file.save"), ctx.say("file.refused", reason=error))
    else:
        ctx.toast(ctx.say("file.saved", place=place))
