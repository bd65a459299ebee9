"""Handing a file to the player."""

import re
from collections.abc import Callable

from game.hosts.host import StorageError
from game.scenes import routes
from game.ui.context import Context
from game.ui.dialogs import show_notice

LONGEST_STEM = 40


def save_level(ctx: Context, route: routes.SaveLevel) -> None:
    from game.levels.file import format_level  # TOML is slow to import, and a backup needs none

    save_file(ctx, f"{file_stem(route.level.title)}.toml", format_level(route.level))


def file_stem(title: str) -> str:
    return re.sub(r"\W+", "-", title.lower())[:LONGEST_STEM].strip("-") or "level"


def save_file(ctx: Context, name: str, content: str | bytes) -> None:
    report_saving(ctx, lambda: ctx.host.save_file(name, content))


def report_saving(ctx: Context, save: Callable[[], str]) -> None:
    try:
        place = save()
    except StorageError as error:
        show_notice(ctx, ctx.say("file.save"), ctx.say("file.refused", reason=error))
    else:
        ctx.toast(ctx.say("file.saved", place=place))
