"""What the editor calls things."""

from game.levels.files.draft import DraftLevel
from game.scenes.editor.model.brushes import BRUSHES
from game.strings import phrases
from game.ui.context import Context


def say_or(ctx: Context, key: str, otherwise: str) -> str:
    """A new row in one of the simulation's tables works before it has any strings."""
    return ctx.say(key) if key in phrases("en") else otherwise


def named(ctx: Context, key: str) -> str:
    return say_or(ctx, key, key.rpartition(".")[2].replace("_", " ").capitalize())


def names(ctx: Context, kind: str, values: tuple[str, ...]) -> dict[str, str]:
    """Each value with its words. The empty one has those of "KIND.none"."""
    return {value: named(ctx, f"{kind}.{value or 'none'}") for value in values}


def piece_name(ctx: Context, code: int) -> str:
    return named(ctx, BRUSHES[code].key)


def piece_about(ctx: Context, code: int) -> str:
    return say_or(ctx, f"{BRUSHES[code].key}.about", BRUSHES[code].about)


def title_of(ctx: Context, content: DraftLevel) -> str:
    return content.title or ctx.say("editor.untitled")


def size_of(content: DraftLevel) -> str:
    return f"{content.width}×{content.height}"
