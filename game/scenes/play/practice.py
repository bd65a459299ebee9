"""A small field in which nothing can go wrong, to try the swoop before a race."""

from game.scenes.play.mode import Clear, Command, GameMode
from game.scenes.play.play import PlayScene
from game.sim.level import Hint, Level
from game.ui import style
from game.ui.buttons import Button
from game.ui.context import Context
from game.ui.widget import Widget

# Each gap is too wide for a jump alone, and shallow enough to hop out of.
FIELD = (
    "." * 64,
    "." * 64,
    "." * 64,
    "." * 64,
    "." * 64,
    "." * 64,
    "...............*.*.*.....................*.*.*..................",
    "................................................................",
    "..P............................................................F",
    "###########........###############...........###################",
    "###########........###############...........###################",
    "################################################################",
)
HINTS = (Hint(2, 4, "jump"), Hint(12, 3, "swoop"), Hint(33, 3, "dive"))


class _PracticeMode(GameMode):
    def title(self) -> str:
        return self.ctx.say("race.practise")

    def exit(self) -> Command:
        stack = self.ctx.stack
        return Command("race.ready", lambda: self.ctx.return_to(stack.scenes[0]))


class PracticeScene(PlayScene):
    """It has the level's physics and look."""

    name = "practice"

    def __init__(self, ctx: Context, level: Level) -> None:
        field = Level(FIELD, "", level.rules, level.theme, level.tweaks, HINTS)
        super().__init__(_PracticeMode(ctx, field), banner=False)

    def hud_button(self) -> Widget:
        ctx = self.ctx
        return Button(ctx.say("race.ready"), ctx.pop, tone=style.PRIMARY)

    def conclude(self, clear: Clear) -> None:
        self.ctx.pop()
