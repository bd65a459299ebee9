"""The state machine, with the state that the bird is in and the way that it came there lit."""

from typing import NamedTuple

from game.scenes.lab import charts
from game.scenes.lab.pages.page import LabPage
from game.sim.terrain import Point
from game.ui import style
from game.ui.widget import Widget
from game.view import text
from game.view.draw import Box, DrawList

WIDTH, HEIGHT = 244, 98  # of the diagram as it is laid out below; it is stretched to its pane
MOST_STRETCH = 1.7
NODES = {
    "idle": Box(5, 14, 56, 14),
    "walking": Box(5, 70, 56, 14),
    "jump": Box(104, 14, 50, 14),
    "falling": Box(104, 42, 50, 14),
    "sliding": Box(104, 70, 50, 14),
    "climbing": Box(191, 42, 50, 14),
}
GROUND, AIR = ("idle", "walking"), ("jump", "falling", "sliding")
# An arrow that meets one of these frames stands for each state inside it.
FRAMES = (Box(3, 11, 60, 76), Box(102, 11, 62, 76))


class Edge(NamedTuple):
    starts: tuple[str, ...]
    ends: tuple[str, ...]
    corners: tuple[Point, ...]
    label: str = ""
    label_at: Point = (0, 0)  # the middle of its bottom


EDGES = (
    Edge(("idle",), ("walking",), ((27, 28), (27, 69))),
    Edge(("walking",), ("idle",), ((39, 69), (39, 28))),
    Edge(GROUND, ("jump",), ((63, 24), (103, 24)), "press", (82, 24)),
    Edge(AIR, GROUND, ((101, 52), (63, 52)), "land", (82, 52)),
    Edge(GROUND, ("falling", "sliding"), ((63, 80), (101, 80)), "no_floor", (82, 80)),
    Edge(("jump",), ("falling", "sliding"), ((110, 28), (110, 41))),
    Edge(("falling",), ("jump",), ((118, 41), (118, 28))),
    Edge(("falling",), ("sliding",), ((118, 56), (118, 69)), "wall", (133, 69)),
    Edge(("sliding",), ("falling",), ((110, 69), (110, 56))),
    Edge(("sliding",), ("jump",), ((154, 77), (160, 77), (160, 21), (154, 21)), "kick", (147, 41)),
    Edge(AIR, ("climbing",), ((164, 24), (216, 24), (216, 41)), "ladder", (190, 24)),
    Edge(("climbing",), AIR, ((190, 49), (164, 49))),
    Edge(GROUND, ("climbing",), ((27, 87), (27, 95), (222, 95), (222, 56))),
    Edge(("climbing",), GROUND, ((210, 56), (210, 92), (39, 92), (39, 87))),
)


def edge_between(start: str, end: str) -> Edge | None:
    return next((edge for edge in EDGES if start in edge.starts and end in edge.ends), None)


class StatesPage(LabPage):
    name = "states"

    def build(self, width: int) -> Widget:
        return self.scrolling(charts.Chart(HEIGHT, self._draw_all, self._draw_lit))

    def caption(self) -> str:
        return self.say(f"lab.state.{self.session.now.world.player.state.name}")

    def _draw_all(self, picture: DrawList, pane: Box) -> None:
        for frame in FRAMES:
            style.rounded(picture, _stretched_box(frame, pane), style.PANEL)
        for edge in EDGES:
            self._draw_edge(picture, pane, edge, style.RIM, style.QUIET)
        for name in NODES:
            self._draw_node(picture, pane, name, style.PLAIN)

    def _draw_lit(self, picture: DrawList, pane: Box) -> None:
        now = self.session.now
        name = now.world.player.state.name
        if edge := edge_between(now.came_from, name):
            self._draw_edge(picture, pane, edge, style.BRIGHT, style.BRIGHT)
        self._draw_node(picture, pane, name, style.PRIMARY)

    def _draw_edge(self, picture: DrawList, pane: Box, edge: Edge, line: int, words: int) -> None:
        charts.arrow(picture, [_stretched(corner, pane) for corner in edge.corners], line)
        if edge.label:
            x, y = _stretched(edge.label_at, pane)
            text.write(
                picture, self.say(f"lab.edge.{edge.label}"), x, y - text.LINE, words, "center"
            )

    def _draw_node(self, picture: DrawList, pane: Box, name: str, tone: style.Tone) -> None:
        x, y, width, height = box = _stretched_box(NODES[name], pane)
        style.rounded(picture, box, tone.face)
        label, top = self.say(f"lab.node.{name}"), y + (height - text.LINE + 1) // 2
        text.write(picture, label, x + width // 2, top, tone.words, "center")


def _stretched(point: Point, pane: Box) -> Point:
    across, down = min(pane.width / WIDTH, MOST_STRETCH), min(pane.height / HEIGHT, MOST_STRETCH)
    return (
        pane.x + int(pane.width / 2 + (point[0] - WIDTH / 2) * across),
        pane.y + int(pane.height / 2 + (point[1] - HEIGHT / 2) * down),
    )


def _stretched_box(box: Box, pane: Box) -> Box:
    (x, y), (right, bottom) = _stretched(box[:2], pane), _stretched((box.right, box.bottom), pane)
    return Box(x, y, right - x, bottom - y)
