"""The values of the model, and the jumps that they give beside the textbook's formula."""

from functools import partial

from game.physics.units import PIXEL, TILE_PIXELS
from game.scenes.lab import charts
from game.scenes.lab.arc_charts import COLOURS, LEGEND_WIDTH, draw_deep_dive, draw_jumps
from game.scenes.lab.pages.page import GAP, LabPage
from game.scenes.lab.playground import CLIFF_EDGE, added_sky, faces_valley, steady_y
from game.scenes.lab.session import LabSession
from game.scenes.lab.values import parse_dial
from game.sim.tuning import DIALS, NO_LIMIT, SWOOP_DIALS
from game.sim.world import World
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
DIAL_WIDTH, FIGURE_WIDTH = 146, 55
CHART_WIDTH, CHART_HEIGHT = 178, 88
LEAST_CHART_WIDTH = 64  # for a name beside its figure; the dials give way to it
LEAST_DIALS_SHOWN = 3  # above the chart; with room for fewer, it goes beside them
MOST_DOTS = 40  # on an arc in the level
SIGN_INDENT = 14  # leaves room for its arrow


class DialsPage(LabPage):
    name = "dials"

    def __init__(self, session: LabSession) -> None:
        super().__init__(session)
        self._take_off = session.now.world  # the last in which the bird stood
        self._last_dial = ""  # the one that was moved last

    def build(self, width: int, height: int) -> Widget:
        """Only the dials scroll, so the chart is in view whichever of them is moved."""
        has_feather = self.session.values.by_name()["feathers"]
        names = [name for name in DIALS if has_feather or name not in SWOOP_DIALS]
        dials = self.scrolling(Grid(*map(self._dial, names), cell=DIAL_WIDTH, gap=GAP))
        is_tall = height >= CHART_HEIGHT + LEAST_DIALS_SHOWN * (self.ctx.display.target + GAP)
        if is_tall and width < 2 * DIAL_WIDTH + CHART_WIDTH:
            return Column(dials, charts.Chart(CHART_HEIGHT, self._draw_chart), gap=GAP)
        chart = charts.Chart(0, self._draw_chart).flex(0)
        chart.sized(max(LEAST_CHART_WIDTH, min(CHART_WIDTH, width - DIAL_WIDTH - BAR - 3 * GAP)))
        return Row(dials.sized(0).flex(), chart, gap=GAP)

    def draw_on_level(self, picture: DrawList) -> None:
        """The arcs start where the bird last stood, so that it can be seen to follow them."""
        world, measured = self.session.now.world, self.session.measurements
        if world.player.ground_flags:
            self._take_off = world
        if not measured:
            return
        bird = self._take_off.player
        x = (bird.x + bird.width // 2) // PIXEL
        y = (steady_y(self._take_off) + added_sky(world) + bird.height) // PIXEL
        arcs = measured.arcs
        if measured.deep:
            self._draw_signpost(picture, world)
            # Anywhere else, the deep dive's arc would only run into the ground.
            if faces_valley(bird):
                arcs = arcs | {"deep": measured.deep.arc}
        for name, arc in reversed(arcs.items()):
            every = 3 * (1 + len(arc) // (3 * MOST_DOTS))  # in step, where arcs coincide
            path = [(x + round(dx) * bird.facing, y + round(dy)) for dx, dy in arc[every::every]]
            charts.dots(picture, path, style.INK, 4)
            charts.dots(picture, path, COLOURS[name], 2)

    def _draw_signpost(self, picture: DrawList, world: World) -> None:
        """On the face of the cliff, where it covers neither the bird nor an arc."""
        column, row = CLIFF_EDGE
        words = self.say("lab.valley")
        x, y = (column + 1) * TILE_PIXELS + 2, row * TILE_PIXELS + added_sky(world) // PIXEL + 5
        box = Box(x, y, SIGN_INDENT + text.width(words) + 3, text.LINE + 1)
        charts.background(picture, box)
        middle = y + box.height // 2
        charts.arrow(picture, [(x + SIGN_INDENT - 4, middle), (x + 3, middle)], charts.DEEP)
        text.write(picture, words, x + SIGN_INDENT, y + 1, charts.DEEP)

    def _dial(self, name: str) -> Widget:
        value, label = self.session.values.by_name()[name], self.say(f"lab.{name}")
        figure = f"{value} {DIALS[name].unit}".strip()
        if (name, value) == ("feathers", NO_LIMIT):
            figure = self.say("lab.no_limit")
        notches = range(DIALS[name].least, DIALS[name].most + 1, NOTCHES[name])
        change = partial(self._change, name)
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
                self._change(name, parse_dial(name, typed))
            except InputError as error:
                self._ask(name, typed, ctx.explain(error))

        limits = self.say("lab.limits", least=dial.least, most=dial.most, unit=dial.unit)
        if name == "feathers":
            limits = self.say("lab.feathers.limits", most=NO_LIMIT - 1, top=NO_LIMIT)
        ctx.push(AskText(ctx, self.say(f"lab.{name}"), trouble or limits, typed, accept))

    def _change(self, name: str, value: int) -> None:
        self._last_dial = name
        self.session.change(name, value)

    def _draw_chart(self, picture: DrawList, box: Box) -> None:
        """A chart with no room for both parts shows the one for the dial that was moved last."""
        if not (measured := self.session.measurements):
            return
        if measured.deep and box.width >= 3 * LEGEND_WIDTH:
            split = box.width * 2 // 3
            draw_jumps(picture, box._replace(width=split), measured, self.say)
            rest = box._replace(x=box.x + split, width=box.width - split)
            draw_deep_dive(picture, rest, measured.deep, self.say)
        elif measured.deep and self._last_dial in SWOOP_DIALS:
            draw_deep_dive(picture, box, measured.deep, self.say)
        else:
            draw_jumps(picture, box, measured, self.say)
