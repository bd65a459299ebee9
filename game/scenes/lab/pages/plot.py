"""The last few seconds of y and dy. Down is positive, as in the simulation."""

from itertools import islice

from game.scenes.lab import marks
from game.scenes.lab.pages.page import BOTTOM, LEFT, RIGHT, TOP, Page
from game.sim.units import PIXEL, TICKS_PER_SECOND, TILE, pixels_per_second
from game.ui import style
from game.view import text
from game.view.draw import Box, DrawList

TICKS, STRIDE = 150, 2  # shown, and pixels for each
LANE = (BOTTOM - TOP) // 2
Y_LANE = Box(LEFT, TOP, RIGHT - LEFT, LANE - 1)
DY_LANE = Box(LEFT, TOP + LANE, RIGHT - LEFT, LANE)
END = RIGHT - 3
MARGIN = 3
SPAN = LANE - 2 * MARGIN - 1
LEAST_HEIGHT = 3 * TILE + TILE // 2  # so that a hop looks small beside a jump


class Plot(Page):
    name = "plot"

    def caption(self) -> str:
        return self.say("lab.plot.about")

    def draw_still(self, picture: DrawList) -> None:
        for lane, name, colour in ((Y_LANE, "y", marks.HELD), (DY_LANE, "dy", marks.TAPPED)):
            marks.screen(picture, lane)
            text.write(picture, name, lane.x + 5, lane.y + 5, colour)
            for back in range(0, TICKS + 1, TICKS_PER_SECOND // 2):
                picture.rect(END - back * STRIDE, lane.y + 1, 1, lane.height - 2, style.PANEL)
        zero = DY_LANE.y + MARGIN + SPAN // 2
        picture.rect(END - TICKS * STRIDE, zero, TICKS * STRIDE, 1, style.PLATE)

    def draw_live(self, picture: DrawList) -> None:
        history, tuning = self.bench.history, self.bench.presenter.world.tuning
        birds = [moment.world.player for moment in islice(reversed(history), TICKS + 1)][::-1]
        ys, dys = [bird.y for bird in birds], [bird.dy for bird in birds]
        left = END - (len(birds) - 1) * STRIDE

        lowest, floor = max(ys), Y_LANE.y + MARGIN + SPAN
        height = max(lowest - min(ys), LEAST_HEIGHT)
        trace = [floor - (lowest - y) * SPAN // height for y in ys]
        marks.curve(picture, left, trace, marks.HELD, STRIDE)

        zero = DY_LANE.y + MARGIN + SPAN // 2
        speeds = 2 * max(tuning.jump_velocity, max(dys), -min(dys))
        marks.curve(picture, left, [zero + dy * SPAN // speeds for dy in dys], marks.TAPPED, STRIDE)

        readings = f"{ys[-1] / PIXEL:.2f} px", f"{pixels_per_second(dys[-1]):.0f} px/s"
        for lane, reading in zip((Y_LANE, DY_LANE), readings, strict=True):
            text.write(picture, reading, lane.x + 5, lane.y + 5 + text.LINE, style.TEXT)
