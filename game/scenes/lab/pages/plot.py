"""The last few seconds of y and dy. Down is positive, as in the simulation."""

from functools import partial
from itertools import islice

from game.physics.units import PIXEL, TICKS_PER_SECOND, TILE, pixels_per_second
from game.scenes.lab import charts
from game.scenes.lab.pages.page import WIDE, LabPage
from game.scenes.lab.playground import steady_y
from game.sim.world import World
from game.ui import style
from game.ui.widget import Widget
from game.view import text
from game.view.draw import Box, DrawList

LANE_HEIGHT, READING_WIDTH, MARGIN = 36, 58, 4
LEAST_RANGE = 3 * TILE + TILE // 2  # so that a hop looks small beside a jump


class PlotPage(LabPage):
    name = "plot"

    def build(self, width: int, height: int) -> Widget:
        return self.scrolling(
            charts.Chart(LANE_HEIGHT, partial(_draw_axes, "y", charts.HELD), self._draw_y),
            charts.Chart(LANE_HEIGHT, partial(_draw_axes, "dy", charts.TAPPED), self._draw_dy),
        )

    def caption(self) -> str:
        return self.say("lab.plot.about")

    def _draw_y(self, picture: DrawList, box: Box) -> None:
        ys, area = [steady_y(it) for it in self._worlds(box)], _plot_area(box)
        lowest = max(ys)
        span = max(lowest - min(ys), LEAST_RANGE)
        trace = [area.bottom - (lowest - y) * area.height // span for y in ys]
        _draw_trace(picture, box, trace, charts.HELD, f"{ys[-1] / PIXEL:.2f} px")

    def _draw_dy(self, picture: DrawList, box: Box) -> None:
        dys, area = [it.player.dy for it in self._worlds(box)], _plot_area(box)
        zero = area.y + area.height // 2
        span = 2 * max(self.session.presenter.world.tuning.jump_velocity, max(dys), -min(dys))
        picture.rect(area.x, zero, area.width, 1, style.PLATE)
        trace = [zero + dy * area.height // span for dy in dys]
        _draw_trace(picture, box, trace, charts.TAPPED, f"{pixels_per_second(dys[-1]):.0f} px/s")

    def _worlds(self, box: Box) -> list[World]:
        """As many as there is room for, oldest first."""
        ticks = _plot_area(box).width // _stride(box)
        return [it.world for it in islice(reversed(self.session.history), ticks + 1)][::-1]


def _plot_area(box: Box) -> Box:
    x, y, width, height = box.inset(MARGIN)
    return Box(x + READING_WIDTH, y, width - READING_WIDTH, height - 1)


def _stride(box: Box) -> int:
    """Pixels for each tick."""
    return 2 if box.width >= WIDE else 1


def _draw_axes(name: str, colour: int, picture: DrawList, box: Box) -> None:
    area = _plot_area(box)
    text.write(picture, name, box.x + MARGIN, box.y + box.height // 2 - text.LINE, colour)
    for x in range(area.right, area.x - 1, -_stride(box) * TICKS_PER_SECOND // 2):
        picture.rect(x, box.y + 1, 1, box.height - 2, style.PANEL)


def _draw_trace(picture: DrawList, box: Box, trace: list[int], colour: int, reading: str) -> None:
    stride = _stride(box)
    charts.curve(picture, _plot_area(box).right - (len(trace) - 1) * stride, trace, colour, stride)
    text.write(picture, reading, box.x + MARGIN, box.y + box.height // 2, style.TEXT)
