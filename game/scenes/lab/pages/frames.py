"""The same jump on a slow display, a fast one, and one of any rate between."""

from functools import partial

from game.scenes.lab import charts
from game.scenes.lab.measurements import FASTEST, SLOWEST, Jump
from game.scenes.lab.pages.page import GAP, WIDE, LabPage
from game.ui import style
from game.ui.buttons import Slider, Toggle
from game.ui.layout import Column, Row
from game.ui.widget import Widget
from game.view import text
from game.view.draw import Box, DrawList

RATES = range(SLOWEST, FASTEST + 1, 3)
FACT_WIDTH, FACT_HEIGHT, MARGIN = 62, 11, 3


class FramesPage(LabPage):
    name = "frames"

    def build(self, width: int, height: int) -> Widget:
        session, rate = self.session, self.session.rate
        switch = Toggle(self.say("lab.pretend"), session.uses_rate, self._use_rate)
        slider = Slider(self.say("lab.rate"), RATES, rate, session.choose_rate, f"{rate} fps")
        jumps = session.measurements.by_rate if session.measurements else {}
        panes = (
            charts.Chart(2 * FACT_HEIGHT, partial(self._draw_jump, *it)) for it in jumps.items()
        )
        return self.scrolling(
            Row(switch.keyed("lab.pretend"), slider.keyed("lab.rate").flex(), gap=GAP),
            (Row if width >= WIDE else Column)(*panes, gap=1).flex(),
        )

    def caption(self) -> str:
        return self.say("lab.frames.about")

    def _use_rate(self, on: bool) -> None:
        self.session.uses_rate = on

    def _draw_jump(self, rate: int, jump: Jump, picture: DrawList, box: Box) -> None:
        colour = charts.HELD if rate == self.session.rate else charts.TAPPED
        facts = (
            (f"{rate} fps", colour),
            (self.say("lab.frame_count", count=len(jump.frames)), style.QUIET),
            (self.say("lab.tick_count", count=jump.ticks), style.TEXT),
            (f"{charts.figure(jump.peak)} px", style.TEXT),
        )
        rows = 4 if box.height >= 4 * FACT_HEIGHT else 2
        left = box.right - FACT_WIDTH * len(facts) // rows
        top = box.y + (box.height - rows * FACT_HEIGHT) // 2
        for number, (fact, shade) in enumerate(facts):
            column, row = divmod(number, rows)
            text.write(picture, fact, left + column * FACT_WIDTH, top + row * FACT_HEIGHT, shade)

        x, _, _, height = area = box.inset(MARGIN)
        width, floor = left - x - 2 * MARGIN, area.bottom
        across, up = width / jump.ticks, height / jump.peak
        picture.rect(x, floor, width + 1, 1, style.RIM)
        path = [(x + round(at * across), floor - round(rise * up)) for at, rise in jump.frames]
        charts.dots(picture, path, colour, 2 if len(path) < width // 2 else 1)
