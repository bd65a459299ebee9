"""The level editor. docs/editor.md describes it, and docs/architecture.md its code."""

from game.look.look import NO_LOOK
from game.scenes import routes
from game.scenes.editor.dialogs.library import first_draft
from game.scenes.editor.packs.pack_list import PackList
from game.scenes.editor.scene import EditorScene
from game.ui.context import Context

__all__ = ["open_editor"]


def open_editor(ctx: Context, route: routes.Editor) -> None:
    look = ctx.look if route.level else NO_LOOK  # of the pack that the level was taken from
    ctx.go(editor := EditorScene(ctx, first_draft(ctx, route.level), look))
    if route.at_packs:
        ctx.push(PackList(editor.session))
