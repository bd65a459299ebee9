"""Handing a file to the player."""

import re
from collections.abc import Callable
from unicodedata import category

from game.hosts.host import StorageError
from game.scenes import routes
from game.scenes.share.copy_dialog import CopyDialog
from game.ui.context import Context
from game.ui.dialogs import show_notice

LONGEST_STEM = 40


def save_level(ctx: Context, route: routes.SaveLevel) -> None:
    from game.levels.files.level_file import (
        format_level,  # TOML is slow to import, and a backup needs none
    )

    save_file(ctx, f"{file_stem(route.level.title)}.toml", format_level(route.level))


def file_stem(title: str) -> str:
    """The title's words, joined by hyphens. A word keeps its marks, such as Hindi's vowels."""
    title = title.lower()
    categories = "".join(category(character)[0] for character in title)
    words = (title[slice(*word.span())] for word in re.finditer("[LN][LMN]*", categories))
    return "-".join(words)[:LONGEST_STEM].strip("-") or "level"


def save_file(ctx: Context, name: str, content: str | bytes) -> None:
    text = content if isinstance(content, str) else ""
    report_saving(ctx, lambda: ctx.host.files.save(name, content), text)


def report_saving(ctx: Context, save: Callable[[], str], text: str = "") -> None:
    """Save, and claim success only if the host confirms it. `text` is offered to copy."""
    ctx.new_screen()  # or a double-click would save it twice
    try:
        place = save()
    except StorageError as error:
        show_notice(ctx, ctx.say("file.save"), ctx.say("file.refused", reason=error))
        return
    if ctx.host.files.confirms_saving:
        ctx.toast(ctx.say("file.saved", place=place))
    else:
        message = ctx.say("file.requested", name=place)
        ctx.toast(message, ctx.say("file.missing"), lambda: _offer_another_way(ctx, text))


def _offer_another_way(ctx: Context, text: str) -> None:
    heading = ctx.say("file.missing")
    advice = "file.copy_instead" if text else "file.use_browser"
    message = f"{ctx.say('file.blocked')}\n{ctx.say(advice)}"
    if to_copy := text or ctx.host.sharing.url:
        ctx.push(CopyDialog(ctx, heading, message, to_copy))
    else:
        show_notice(ctx, heading, message)
