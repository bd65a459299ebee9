"""Collision under a lens, with a count of the mover's work and a log of its corrections."""

from itertools import pairwise

from game.scenes.lab import marks
from game.scenes.lab.bench import Bench, Moment
from game.scenes.lab.overlays import OVERLAYS, draw_lens, draw_overlays
from game.scenes.lab.pages.page import BOTTOM, LEFT, RIGHT, TOP, Page
from game.scenes.lab.widgets import Switch
from game.sim.units import PIXEL
from game.ui import style
from game.ui.menu import grid
from game.view import text
from game.view.draw import Box, DrawList

SWITCHES_WIDTH, ROW = 100, 19
ZOOM = 3
LENS = Box(LEFT + SWITCHES_WIDTH + 2, TOP, 134, BOTTOM - TOP)
LOG = Box(LENS.x + LENS.width + 2, TOP, RIGHT - LENS.x - LENS.width - 2, BOTTOM - TOP)
MARGIN = 5


def look_ups(moment: Moment) -> int:
    return sum(len(sweep.points) for sweep in moment.sweeps)


def substeps(moment: Moment) -> int:
    """A substep is a sweep of x, of y, or of x and then y."""
    pairs = sum(a.axis + b.axis == "xy" for a, b in pairwise(moment.sweeps))
    return len(moment.sweeps) - pairs


class Tiles(Page):
    name = "tiles"

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.shown = set(OVERLAYS)
        self.items = grid([*map(self._switch, OVERLAYS)], LEFT, TOP, SWITCHES_WIDTH, row=ROW)

    def draw_still(self, picture: DrawList) -> None:
        marks.screen(picture, LOG)
        for line, key in enumerate(("lab.look_ups", "lab.substeps", "lab.log")):
            text.write(picture, self.say(key), LOG.x + MARGIN, self._top(line), style.QUIET)

    def draw_live(self, picture: DrawList) -> None:
        now, right = self.bench.now, RIGHT - MARGIN
        draw_lens(picture, LENS, now, self.shown, ZOOM)
        for line, count in enumerate((look_ups(now), substeps(now))):
            text.write(picture, str(count), right, self._top(line), style.TEXT, "right")
        for line, (tick, axis, distance) in enumerate(now.corrections, start=3):
            top = self._top(line)
            text.write(picture, self.say("lab.tick", tick=tick), LOG.x + MARGIN, top, style.TEXT)
            moved = f"{axis} {distance / PIXEL:+.2f} px"
            text.write(picture, moved, right, top, marks.PUT_BACK, "right")

    def draw_on_level(self, picture: DrawList) -> None:
        draw_overlays(picture, self.bench.now, self.shown)

    @staticmethod
    def _top(line: int) -> int:
        return TOP + 1 + line * text.LINE

    def _switch(self, name: str) -> Switch:
        return Switch(
            f"lab.{name}",
            lambda: name in self.shown,
            lambda on: self.shown.add(name) if on else self.shown.remove(name),
            OVERLAYS[name],
        )
