"""The five values of the model, and the jumps that they give beside the textbook's formula."""

from game.scenes.lab import marks
from game.scenes.lab.bench import Bench
from game.scenes.lab.pages.page import BOTTOM, LEFT, RIGHT, ROW, TOP, Page
from game.scenes.lab.trials import Findings
from game.scenes.lab.widgets import Knob
from game.sim.arcs import Arc
from game.sim.tuning import DIALS
from game.sim.units import PIXEL, TILE_PIXELS
from game.ui import style
from game.ui.menu import grid
from game.view import text
from game.view.draw import Box, DrawList

NOTCHES = {
    "gravity": 50,
    "jump_velocity": 10,
    "walk_speed": 5,
    "jump_cut": 5,
    "terminal_velocity": 20,
}
KNOBS_WIDTH = 220
SCREEN = Box(LEFT + KNOBS_WIDTH + 2, TOP, RIGHT - LEFT - KNOBS_WIDTH - 2, BOTTOM - TOP)
CHART = Box(SCREEN.x + 4, TOP + 5, 76, SCREEN.height - 10)
LEGEND_ROW = 23
MOST_BEADS = 20  # on an arc in the level


def _coloured_arcs(findings: Findings) -> list[tuple[Arc, int]]:
    return [(findings.held_arc, marks.HELD), (findings.tapped_arc, marks.TAPPED)]


class Dials(Page):
    name = "dials"

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.items = grid([self._knob(name) for name in DIALS], LEFT, TOP, KNOBS_WIDTH, row=ROW)
        self._take_off = bench.now.world.player

    def draw_still(self, picture: DrawList) -> None:
        marks.screen(picture, SCREEN)
        if not (findings := self.bench.findings):
            return
        formula, held = findings.formula, findings.held[findings.rate].peak
        x, y, width, height = CHART
        floor = y + height
        scale = min(1, width / findings.held_arc[-1][0], height / max(formula, held))
        tile = TILE_PIXELS * scale
        for number in range(int(height / tile) + 1):
            colour = style.PANEL if number else style.RIM
            picture.rect(x, floor - round(number * tile), width + 1, 1, colour)
        marks.dashes(picture, x, floor - round(formula * scale), width + 1, marks.FORMULA)
        for arc, colour in _coloured_arcs(findings):
            path = [(x + round(dx * scale), floor + round(dy * scale)) for dx, dy in arc]
            marks.dots(picture, path, colour)

        legend = (
            ("formula", formula, marks.FORMULA),
            ("held", held, marks.HELD),
            ("tapped", findings.tapped.peak, marks.TAPPED),
        )
        for number, (name, peak, colour) in enumerate(legend):
            left, top = x + width + 8, TOP + 3 + number * LEGEND_ROW
            text.write(picture, self.say(f"lab.{name}"), left, top, colour)
            text.write(picture, f"{marks.figure(peak)} px", left, top + text.LINE - 1, style.TEXT)

    def draw_on_level(self, picture: DrawList) -> None:
        """The arcs start where the bird last stood, so that it can be seen to follow them."""
        if self.bench.now.world.player.footing:
            self._take_off = self.bench.now.world.player
        if findings := self.bench.findings:
            bird = self._take_off
            x, y = (bird.x + bird.width // 2) // PIXEL, (bird.y + bird.height) // PIXEL
            for arc, colour in _coloured_arcs(findings):
                every = 2 + len(arc) // MOST_BEADS
                path = [(x + dx * bird.facing, y + dy) for dx, dy in arc[every::every]]
                marks.dots(picture, path, style.INK, 4)
                marks.dots(picture, path, colour, 2)

    def _knob(self, name: str) -> Knob:
        dial, bench = DIALS[name], self.bench
        return Knob(
            f"lab.{name}",
            range(dial.least, dial.most + 1, NOTCHES[name]),
            lambda: bench.values[name],
            lambda value: bench.choose({name: value}),
            f" {dial.unit}",
        )
