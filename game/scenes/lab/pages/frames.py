"""The same jump on a slow display, a fast one, and one of any rate between."""

from game.scenes.lab import marks
from game.scenes.lab.bench import Bench
from game.scenes.lab.pages.page import BOTTOM, LEFT, RIGHT, ROW, TOP, Page
from game.scenes.lab.trials import FASTEST, SLOWEST, Trial
from game.scenes.lab.widgets import Knob, Switch
from game.ui import style
from game.view import text
from game.view.draw import Box, DrawList

RATES = range(SLOWEST, FASTEST + 1, 3)
CHART_WIDTH, GAP = 125, 2
ARC_WIDTH, MARGIN = 56, 5


class Frames(Page):
    name = "frames"

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        switch = Switch("lab.pretend", lambda: bench.pretending, self._pretend)
        knob = Knob("lab.rate", RATES, lambda: bench.rate, bench.choose_rate, " fps")
        knob.LABEL, knob.FIGURE = 28, 42
        switch.box = Box(LEFT, TOP, CHART_WIDTH, ROW)
        knob.box = Box(LEFT + CHART_WIDTH + GAP, TOP, RIGHT - LEFT - CHART_WIDTH - GAP, ROW)
        self.items = [switch, knob]

    def caption(self) -> str:
        return self.say("lab.frames.about")

    def draw_still(self, picture: DrawList) -> None:
        if not (findings := self.bench.findings):
            return
        width, top = (RIGHT - LEFT + GAP) // len(findings.held), TOP + ROW + GAP
        for number, (rate, trial) in enumerate(findings.held.items()):
            colour = marks.HELD if rate == findings.rate else marks.TAPPED
            box = Box(LEFT + number * width, top, width - GAP, BOTTOM - top)
            self._draw_trial(picture, box, rate, trial, colour)

    def _draw_trial(
        self, picture: DrawList, box: Box, rate: int, trial: Trial, colour: int
    ) -> None:
        marks.screen(picture, box)
        x, y, _, height = style.inset(box, MARGIN)
        across, up = ARC_WIDTH / trial.ticks, height / trial.peak
        picture.rect(x, y + height, ARC_WIDTH + 1, 1, style.RIM)
        path = [
            (x + round(at * across), y + height - round(rise * up)) for at, rise in trial.frames
        ]
        marks.dots(picture, path, colour, 2 if len(path) < ARC_WIDTH // 2 else 1)
        lines = (
            (f"{rate} fps", colour),
            (self.say("lab.frame_count", count=len(trial.frames)), style.QUIET),
            (self.say("lab.tick_count", count=trial.ticks), style.TEXT),
            (f"{marks.figure(trial.peak)} px", style.TEXT),
        )
        for number, (line, shade) in enumerate(lines):
            text.write(picture, line, x + ARC_WIDTH + MARGIN, y + number * text.LINE, shade)

    def _pretend(self, on: bool) -> None:
        self.bench.pretending = on
