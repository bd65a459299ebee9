"""What happens at a break in play."""

from game.scenes import routes
from game.ui.context import Context
from game.ui.extras import with_extras


def protect_progress(ctx: Context, _route: routes.Break) -> None:
    def save() -> None:
        from game.scenes.share import save_backup  # one of the extras

        save_backup(ctx)

    if "backup" not in ctx.offered:
        ctx.offered.add("backup")
        ctx.host.storage.persist()
        if not ctx.host.storage.lasts():
            say = ctx.say
            ctx.toast(say("backup.offer"), say("backup.save"), lambda: with_extras(ctx, save))
