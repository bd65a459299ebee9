"""Ways to take the tuned values away: each is the playground with those values in it."""

from functools import partial

from game.levels.reference import LevelRef
from game.scenes import routes
from game.scenes.lab import charts
from game.scenes.lab.pages.page import GAP, LabPage
from game.sim.level import Level
from game.ui import style
from game.ui.buttons import Button
from game.ui.labels import Text
from game.ui.layout import Column, Grid, Panel
from game.ui.widget import Widget

BUTTON_WIDTH, MARGIN = 76, 4


class KeepPage(LabPage):
    name = "keep"

    def build(self, width: int, height: int) -> Widget:
        level = self.session.level()
        ways = {
            "lab.link": routes.Share(LevelRef(level), level.title),
            "lab.save": routes.SaveLevel(level),
            "lab.edit": routes.Editor(level),
        }
        buttons = (
            Button(self.say(key), partial(self.ctx.open, route)).keyed(key)
            for key, route in ways.items()
        )
        lines = [Text(it, style.TEXT if "=" in it else style.BRIGHT) for it in _listing(level)]
        note = None if level.tweaks else Text(self.say("lab.untuned"), style.QUIET)
        return self.scrolling(
            Grid(*buttons, cell=BUTTON_WIDTH, gap=GAP, stretch=True),
            Panel(Column(*lines, note, gap=0), MARGIN, charts.background).flex(),
        )


def _listing(level: Level) -> list[str]:
    """The lines that set the physics, as the file has them."""
    from game.levels.files.level_file import format_level  # TOML is slow to import

    wanted = {"rules", "[tuning]", *dict(level.tweaks)}
    return [line for line in format_level(level).splitlines() if line.split(" ")[0] in wanted]
