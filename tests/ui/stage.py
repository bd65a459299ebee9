"""Puts any widgets on a console's screen."""

from game.ui.scene import Scene
from tests.scenes.console import LAPTOP, Console


class Sample(Scene):
    name = "sample"

    def __init__(self, ctx, build):
        super().__init__(ctx)
        self._widgets, self.builds = build, 0

    def build(self):
        self.builds += 1
        return self._widgets()


def showing(build, device=LAPTOP):
    console = Console(device=device)
    console.ctx.go(Sample(console.ctx, build))
    console.frames()
    return console
