"""What the editor calls things."""

from game.levels.draft import DraftLevel
from game.sim.pieces import BY_CODE
from game.strings import phrases
from game.ui.context import Context


def say_or(ctx: Context, key: str, otherwise: str) -> str:
    """A new row in one of the simulation's tables works before it has any strings."""
    return ctx.say(key) if key in phrases("en") else otherwise


def named(ctx: Context, kind: str, name: str) -> str:
    return say_or(ctx, f"{kind}.{name}", name.replace("_", " ").capitalize())


def piece_name(ctx: Context, code: int) -> str:
    return named(ctx, "piece", BY_CODE[code].name)


def piece_about(ctx: Context, code: int) -> str:
    return say_or(ctx, f"piece.{BY_CODE[code].name}.about", BY_CODE[code].about)


def title_of(ctx: Context, content: DraftLevel) -> str:
    return content.title or ctx.say("editor.untitled")


def size_of(content: DraftLevel) -> str:
    return f"{content.width}×{content.height}"
