"""Playing one of a pack's drafts, for the clear that sharing the pack takes."""

from game.levels.files.limits import check_level
from game.scenes import routes
from game.scenes.play import Clear, Command, GameMode, PlayScene
from game.sim.level import Level
from game.store.drafts import Draft, Drafts
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.widget import Action


def play_to_clear(ctx: Context, draft: Draft, then: Action) -> None:
    """`then` follows a clear. InputError if the draft is not yet a level."""
    level = check_level(draft.content.level())
    if ctx.settings.invincible:
        ctx.settings.choose(invincible=False)
    ctx.push(_ClearingScene(_ClearingMode(ctx, draft, level, ctx.stack.top), then))


class _ClearingMode(GameMode):
    def __init__(self, ctx: Context, draft: Draft, level: Level, below: Scene) -> None:
        super().__init__(ctx, level)
        self._draft, self._below = draft, below

    def finish(self, clear: Clear) -> None:
        if not clear.run.invincible:
            Drafts(self.ctx.store).add_clear(self._draft, clear.result())

    def exit(self) -> Command:
        return Command("app.back", lambda: self.ctx.return_to(self._below))


class _ClearingScene(PlayScene):
    def __init__(self, mode: _ClearingMode, then: Action) -> None:
        super().__init__(mode)
        self._then = then

    def conclude(self, clear: Clear) -> None:
        self.mode.exit().action()
        self.ctx.open(routes.Break())
        self._then()
