"""What the editor calls things."""

from game.levels.files.draft import DraftLevel
from game.scenes.editor.model.brushes import Brush, brushes_of
from game.strings import phrases
from game.ui.context import Context


def say_or(ctx: Context, key: str, otherwise: str) -> str:
    """A maker's pieces and options have no strings, so they need something to fall back on."""
    return ctx.say(key) if key in phrases("en") else otherwise


def named(ctx: Context, key: str) -> str:
    return say_or(ctx, key, key.rpartition(".")[2].replace("_", " ").capitalize())


def names(ctx: Context, kind: str, values: tuple[str, ...]) -> dict[str, str]:
    """Each value with its words. The empty one has those of "KIND.none"."""
    return {value: named(ctx, f"{kind}.{value or 'none'}") for value in values}


def lesson_name(ctx: Context, content: DraftLevel, lesson: str) -> str:
    """In a level with a maker's move, the hint for the swoop teaches that move."""
    if lesson == "swoop" and (move := content.registry.moves.get(content.move)):
        return move.words_in(ctx.settings.language)[0]
    return named(ctx, f"editor.lesson.{lesson or 'none'}")


def piece_name(ctx: Context, code: int) -> str:
    return _words(ctx, brushes_of(ctx.registry)[code])[0]


def piece_about(ctx: Context, code: int) -> str:
    return _words(ctx, brushes_of(ctx.registry)[code])[1]


def _words(ctx: Context, brush: Brush) -> tuple[str, str]:
    own = brush.words.get(ctx.settings.language) or brush.words.get("en")
    return own or (named(ctx, brush.key), say_or(ctx, f"{brush.key}.about", brush.about))


def title_of(ctx: Context, content: DraftLevel) -> str:
    return content.title or ctx.say("editor.untitled")


def size_of(content: DraftLevel) -> str:
    return f"{content.width}×{content.height}"
