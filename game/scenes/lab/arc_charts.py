"""The two charts of the Dials page. Each has its own scale, since a deep dive dwarfs a jump."""

from collections.abc import Callable, Mapping

from game.physics.units import TILE_PIXELS
from game.scenes.lab import charts
from game.scenes.lab.measurements import DeepDive, Measurements
from game.sim.arcs import Arc, height
from game.ui import style
from game.view import text
from game.view.draw import Box, DrawList

COLOURS = {
    "formula": charts.FORMULA,
    "held": charts.HELD,
    "tapped": charts.TAPPED,
    "swooped": charts.SWOOPED,
    "dived": charts.DIVED,
    "deep": charts.DEEP,
    "across": charts.DEEP,
    "dip": charts.DEEP,
}
MARGIN = 4
LEGEND_WIDTH = 86  # of a column
LEAST_PLOT_HEIGHT = 12  # in less, only the figures are drawn
MOST_DOTS = 200  # on an arc

Say = Callable[[str], str]


def draw_jumps(picture: DrawList, box: Box, measured: Measurements, say: Say) -> None:
    peaks = {"formula": measured.formula} | measured.peaks
    plot = _draw_legend(picture, box, peaks, say)
    if plot.height < LEAST_PLOT_HEIGHT:
        return
    longest = max(arc[-1][0] for arc in measured.arcs.values())
    scale = min(2, plot.width / longest, plot.height / max(peaks.values()))
    tile = TILE_PIXELS * scale
    for number in range(int(plot.height / tile) + 1):
        colour = style.PANEL if number else style.RIM
        picture.rect(plot.x, plot.bottom - round(number * tile), plot.width + 1, 1, colour)
    promised = plot.bottom - round(measured.formula * scale)
    charts.dashes(picture, plot.x, promised, plot.width + 1, charts.FORMULA)
    for name, arc in reversed(measured.arcs.items()):
        _draw_arc(picture, arc, plot.x, plot.bottom, scale, COLOURS[name])


def draw_deep_dive(picture: DrawList, box: Box, dive: DeepDive, say: Say) -> None:
    """The level line is the height of the take-off."""
    figures = {"deep": round(dive.climb), "across": round(dive.across), "dip": round(dive.dip)}
    plot = _draw_legend(picture, box, figures, say)
    if plot.height < LEAST_PLOT_HEIGHT:
        return
    above = height(dive.arc)
    scale = min(2, plot.width / dive.across, plot.height / (above + dive.dip))
    take_off = plot.y + round(above * scale)
    picture.rect(plot.x, take_off, plot.width + 1, 1, style.RIM)
    _draw_arc(picture, dive.arc, plot.x, take_off, scale, charts.DEEP)


def _draw_legend(picture: DrawList, box: Box, figures: Mapping[str, float], say: Say) -> Box:
    """Gives the room that is left below it."""
    columns = 2 if box.width >= 2 * LEGEND_WIDTH else 1
    rows, column_width = -(-len(figures) // columns), box.width // columns
    for number, (name, pixels) in enumerate(figures.items()):
        column, row = divmod(number, rows)
        x, y = box.x + column * column_width, box.y + 1 + row * text.LINE
        label, left, right = say(f"lab.{name}"), x + MARGIN, x + LEGEND_WIDTH
        figure = f"{charts.figure(pixels)} px"
        if box.width < LEGEND_WIDTH:  # the narrowest phones have room for whole numbers only
            left, right, figure = x + 2, box.right - 1, str(round(pixels))
        elif text.width(label + figure) >= right - left:
            figure = f"{round(pixels)} px"
        text.write(picture, label, left, y, COLOURS[name])
        text.write(picture, figure, right, y, style.TEXT, "right")
    room, used = box.inset(MARGIN), rows * text.LINE
    return room._replace(y=room.y + used, height=room.height - used)


def _draw_arc(picture: DrawList, arc: Arc, x: int, y: int, scale: float, colour: int) -> None:
    points = arc[:: 1 + len(arc) // MOST_DOTS]
    path = [(x + round(across * scale), y + round(down * scale)) for across, down in points]
    charts.dots(picture, path, colour, 2 if scale > 1 else 1)
