"""The values of the model, and the jumps that they give beside the textbook's formula."""

from functools import partial

from game.physics.units import PIXEL, TILE_PIXELS
from game.scenes.lab import charts
from game.scenes.lab.pages.page import GAP, LabPage
from game.scenes.lab.playground import added_sky, steady_y
from game.scenes.lab.session import LabSession
from game.scenes.lab.values import parse_dial
from game.sim.tuning import DIALS, NO_LIMIT
from game.strings import InputError
from game.ui import style
from game.ui.buttons import Card, Slider
from game.ui.dialogs import AskText
from game.ui.labels import Text
from game.ui.layout import Column, Grid, Row
from game.ui.scroll import BAR
from game.ui.widget import Widget
from game.view import text
from game.view.draw import Box, DrawList

NOTCHES = {
    "gravity": 50,
    "jump_velocity": 10,
    "walk_speed": 5,
    "jump_cut": 5,
    "terminal_velocity": 20,
    "feathers": 1,
    "dive_gravity": 100,
    "dive_speed": 20,
    "swoop_turn": 5,
    "swoop_angle": 5,
}
COLOURS = {
    "formula": charts.FORMULA,
    "held": charts.HELD,
    "tapped": charts.TAPPED,
    "swooped": charts.SWOOPED,
    "dived": charts.DIVED,
}
DIAL_WIDTH, FIGURE_WIDTH = 146, 60
CHART_WIDTH, CHART_HEIGHT, MARGIN = 178, 88, 4
LEGEND_WIDTH = 86  # of a column
LEAST_DIALS_SHOWN = 3  # above the chart; with room for fewer, it goes beside them
LEAST_PLOT_HEIGHT = 12
MOST_DOTS = 40  # on an arc in the level


class DialsPage(LabPage):
    name = "dials"

    def __init__(self, session: LabSession) -> None:
        super().__init__(session)
        self._take_off = session.now.world  # the last in which the bird stood

    def build(self, width: int, height: int) -> Widget:
        """Only the dials scroll, so the chart is in view whichever of them is moved."""
        dials = self.scrolling(Grid(*map(self._dial, DIALS), cell=DIAL_WIDTH, gap=GAP))
        is_tall = height >= CHART_HEIGHT + LEAST_DIALS_SHOWN * (self.ctx.display.target + GAP)
        if is_tall and width < 2 * DIAL_WIDTH + CHART_WIDTH:
            return Column(dials, charts.Chart(CHART_HEIGHT, self._draw_chart), gap=GAP)
        chart = charts.Chart(0, self._draw_chart).flex(0)
        chart.sized(min(CHART_WIDTH, width - DIAL_WIDTH - BAR - 3 * GAP))
        return Row(dials.flex(), chart, gap=GAP)

    def draw_on_level(self, picture: DrawList) -> None:
        """The arcs start where the bird last stood, so that it can be seen to follow them."""
        if self.session.now.world.player.ground_flags:
            self._take_off = self.session.now.world
        if measured := self.session.measurements:
            bird = self._take_off.player
            feet = steady_y(self._take_off) + added_sky(self.session.now.world) + bird.height
            x, y = (bird.x + bird.width // 2) // PIXEL, feet // PIXEL
            for name, arc in reversed(measured.arcs.items()):
                every = 3 * (1 + len(arc) // (3 * MOST_DOTS))  # in step, where arcs coincide
                path = [(x + dx * bird.facing, y + dy) for dx, dy in arc[every::every]]
                charts.dots(picture, path, style.INK, 4)
                charts.dots(picture, path, COLOURS[name], 2)

    def _dial(self, name: str) -> Widget:
        value, label = self.session.values.by_name()[name], self.say(f"lab.{name}")
        figure = f"{value} {DIALS[name].unit}".strip()
        if (name, value) == ("feathers", NO_LIMIT):
            figure = self.say("lab.no_limit")
        notches = range(DIALS[name].least, DIALS[name].most + 1, NOTCHES[name])
        change = partial(self.session.change, name)
        slider = Slider(label, notches, value, change, figure, shows_figure=False)
        slider.keyed(f"lab.{name}").first(name == next(iter(DIALS)))
        ask = partial(self._ask, name, str(value))
        words = Text(figure, style.BRIGHT, "center")
        button = Card(self.say("lab.type", name=label), ask, words, padding=2)
        return Row(slider.flex(), button.keyed("lab.type").sized(FIGURE_WIDTH), gap=1)

    def _ask(self, name: str, typed: str, trouble: str = "") -> None:
        ctx, dial = self.ctx, DIALS[name]

        def accept(typed: str) -> None:
            if name == "feathers" and typed.strip().lower() == self.say("lab.no_limit"):
                typed = str(NO_LIMIT)
            try:
                self.session.change(name, parse_dial(name, typed))
            except InputError as error:
                self._ask(name, typed, ctx.explain(error))

        limits = self.say("lab.limits", least=dial.least, most=dial.most, unit=dial.unit)
        if name == "feathers":
            limits = self.say("lab.feathers.limits", most=NO_LIMIT - 1, top=NO_LIMIT)
        ctx.push(AskText(ctx, self.say(f"lab.{name}"), trouble or limits, typed, accept))

    def _draw_chart(self, picture: DrawList, box: Box) -> None:
        if not (measured := self.session.measurements):
            return
        peaks = {"formula": measured.formula} | measured.peaks
        columns = 2 if box.width >= 2 * LEGEND_WIDTH else 1
        rows, column_width = -(-len(peaks) // columns), box.width // columns
        for number, (name, peak) in enumerate(peaks.items()):
            column, row = divmod(number, rows)
            x, y = box.x + column * column_width, box.y + 1 + row * text.LINE
            text.write(picture, self.say(f"lab.{name}"), x + MARGIN, y, COLOURS[name])
            figure = f"{charts.figure(peak)} px"
            text.write(picture, figure, x + LEGEND_WIDTH, y, style.TEXT, "right")

        x, _, width, height = area = box.inset(MARGIN)
        height -= rows * text.LINE
        if height < LEAST_PLOT_HEIGHT:  # the figures remain, and the level shows the same arcs
            return
        floor, longest = area.bottom, max(arc[-1][0] for arc in measured.arcs.values())
        scale = min(2, width / longest, height / max(peaks.values()))
        tile = TILE_PIXELS * scale
        for number in range(int(height / tile) + 1):
            colour = style.PANEL if number else style.RIM
            picture.rect(x, floor - round(number * tile), width + 1, 1, colour)
        promised = floor - round(measured.formula * scale)
        charts.dashes(picture, x, promised, width + 1, charts.FORMULA)
        for name, arc in reversed(measured.arcs.items()):
            path = [(x + round(dx * scale), floor + round(dy * scale)) for dx, dy in arc]
            charts.dots(picture, path, COLOURS[name], 2 if scale > 1 else 1)
