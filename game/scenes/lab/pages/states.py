"""The state machine, with the state that the bird is in and the way that it came there lit."""

from typing import NamedTuple

from game.scenes.lab import marks
from game.scenes.lab.pages.page import BOTTOM, LEFT, RIGHT, TOP, Page
from game.sim.terrain import Point
from game.ui import style
from game.view import text
from game.view.draw import Box, DrawList

NODES = {
    "idle": Box(12, 31, 52, 15),
    "walking": Box(12, 70, 52, 15),
    "jump": Box(150, 31, 52, 15),
    "falling": Box(150, 70, 52, 15),
    "sliding": Box(236, 70, 52, 15),
    "climbing": Box(324, 31, 52, 15),
}
GROUND, AIR = ("idle", "walking"), ("jump", "falling", "sliding")
# An arrow that meets one of these frames stands for each state inside it.
FRAMES = (Box(8, 28, 60, 61), Box(146, 28, 146, 61))


class Edge(NamedTuple):
    starts: tuple[str, ...]
    ends: tuple[str, ...]
    corners: tuple[Point, ...]
    label: str = ""
    label_at: Point = (0, 0)  # the middle of its top


EDGES = (
    Edge(("idle",), ("walking",), ((32, 46), (32, 69))),
    Edge(("walking",), ("idle",), ((44, 69), (44, 46))),
    Edge(GROUND, ("jump",), ((68, 42), (149, 42)), "press", (107, 30)),
    Edge(AIR, GROUND, ((145, 61), (68, 61)), "land", (107, 49)),
    Edge(GROUND, ("falling", "sliding"), ((68, 80), (149, 80)), "no_floor", (107, 68)),
    Edge(("jump",), ("falling", "sliding"), ((170, 46), (170, 69))),
    Edge(("falling",), ("jump",), ((182, 69), (182, 46))),
    Edge(("falling",), ("sliding",), ((202, 74), (235, 74)), "wall", (219, 61)),
    Edge(("sliding",), ("falling",), ((235, 81), (202, 81))),
    Edge(("sliding",), ("jump",), ((280, 69), (280, 42), (202, 42)), "kick", (241, 30)),
    Edge(AIR, ("climbing",), ((292, 72), (356, 72), (356, 46)), "ladder", (326, 74)),
    Edge(("climbing",), AIR, ((344, 46), (344, 62), (292, 62))),
    Edge(GROUND, ("climbing",), ((32, 27), (32, 21), (356, 21), (356, 30))),
    Edge(("climbing",), GROUND, ((344, 30), (344, 24), (44, 24), (44, 27))),
)


def edge_between(start: str, end: str) -> Edge | None:
    return next((edge for edge in EDGES if start in edge.starts and end in edge.ends), None)


class States(Page):
    name = "states"

    def caption(self) -> str:
        return self.say(f"lab.state.{self.bench.now.world.player.state.name}")

    def draw_still(self, picture: DrawList) -> None:
        marks.screen(picture, Box(LEFT, TOP, RIGHT - LEFT, BOTTOM - TOP))
        for frame in FRAMES:
            style.rounded(picture, frame, style.PANEL)
        for edge in EDGES:
            self._draw_edge(picture, edge, style.RIM, style.QUIET)
        for name in NODES:
            self._draw_node(picture, name, lit=False)

    def draw_live(self, picture: DrawList) -> None:
        now = self.bench.now
        name = now.world.player.state.name
        if edge := edge_between(now.came_from, name):
            self._draw_edge(picture, edge, style.BRIGHT, style.BRIGHT)
        self._draw_node(picture, name, lit=True)

    def _draw_edge(self, picture: DrawList, edge: Edge, stroke: int, lettering: int) -> None:
        marks.arrow(picture, edge.corners, stroke)
        if edge.label:
            label = self.say(f"lab.edge.{edge.label}")
            text.write(picture, label, *edge.label_at, lettering, "center")

    def _draw_node(self, picture: DrawList, name: str, lit: bool) -> None:
        x, y, width, _ = box = NODES[name]
        style.plate(picture, box, lit)
        label, colour = self.say(f"lab.node.{name}"), style.INK if lit else style.TEXT
        text.write(picture, label, x + width // 2, y + 2, colour, "center")
