"""Collision under a lens, with a count of the mover's work and a log of its corrections."""

from itertools import pairwise

from game.physics.units import PIXEL
from game.scenes.lab import charts
from game.scenes.lab.overlays import OVERLAYS, draw_lens, draw_overlays
from game.scenes.lab.pages.page import GAP, WIDE, LabPage
from game.scenes.lab.session import LOGGED_CORRECTIONS, LabSession, Snapshot
from game.ui import style
from game.ui.buttons import Toggle
from game.ui.labels import Drawing
from game.ui.layout import Column, Grid, Row
from game.ui.widget import Widget
from game.view import text
from game.view.draw import Box, DrawList

HEADINGS = ("lab.look_ups", "lab.substeps", "lab.log")
LOG_WIDTH, LOG_HEIGHT = 124, (len(HEADINGS) + LOGGED_CORRECTIONS) * text.LINE + 2
SWITCH_WIDTH = 116
LENS_SPAN = 24  # the least of the level's pixels that it shows each way
MARGIN = 4


def look_ups(snapshot: Snapshot) -> int:
    return sum(len(sweep.points) for sweep in snapshot.sweeps)


def substeps(snapshot: Snapshot) -> int:
    """A substep is a sweep of x, of y, or of x and then y."""
    pairs = sum(a.axis + b.axis == "xy" for a, b in pairwise(snapshot.sweeps))
    return len(snapshot.sweeps) - pairs


class TilesPage(LabPage):
    name = "tiles"

    def __init__(self, session: LabSession) -> None:
        super().__init__(session)
        self.shown = set(OVERLAYS)

    def build(self, width: int, height: int) -> Widget:
        lens = Drawing(self._draw_lens, live=True).flex()
        log = charts.Chart(LOG_HEIGHT, self._draw_headings, self._draw_log).flex(0).sized(LOG_WIDTH)
        switches = [self._switch(name) for name in OVERLAYS]
        if width >= WIDE:
            return self.scrolling(Row(Column(*switches, gap=GAP), lens, log, gap=GAP).flex())
        grid = Grid(*switches, cell=SWITCH_WIDTH, gap=GAP)
        return self.scrolling(Row(lens, log, gap=GAP).flex(), grid)

    def draw_on_level(self, picture: DrawList) -> None:
        draw_overlays(picture, self.session.now, self.shown)

    def _switch(self, name: str) -> Widget:
        def show(on: bool) -> None:
            self.shown = self.shown | {name} if on else self.shown - {name}

        return Toggle(self.say(f"lab.{name}"), name in self.shown, show).keyed(f"lab.{name}")

    def _draw_lens(self, picture: DrawList, box: Box) -> None:
        zoom = max(3, min(box.width, box.height) // LENS_SPAN)
        draw_lens(picture, box, self.session.now, self.shown, zoom)

    def _draw_headings(self, picture: DrawList, box: Box) -> None:
        for line, key in enumerate(HEADINGS):
            text.write(picture, self.say(key), box.x + MARGIN, _top(box, line), style.QUIET)

    def _draw_log(self, picture: DrawList, box: Box) -> None:
        now, left, right = self.session.now, box.x + MARGIN, box.right - MARGIN
        for line, count in enumerate((look_ups(now), substeps(now))):
            text.write(picture, str(count), right, _top(box, line), style.TEXT, "right")
        for line, (tick, axis, distance) in enumerate(now.corrections, start=len(HEADINGS)):
            text.write(picture, self.say("lab.tick", tick=tick), left, _top(box, line), style.TEXT)
            moved = f"{axis} {distance / PIXEL:+.2f} px"
            text.write(picture, moved, right, _top(box, line), charts.PUT_BACK, "right")


def _top(box: Box, line: int) -> int:
    return box.y + (box.height - LOG_HEIGHT) // 2 + 1 + line * text.LINE
