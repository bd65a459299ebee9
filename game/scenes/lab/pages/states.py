"""The state machine, with the state that the bird is in and the way that it came there lit."""

from typing import NamedTuple

from game.physics.grid import Point
from game.scenes.lab import charts
from game.scenes.lab.pages.page import LabPage
from game.ui import style
from game.ui.widget import Widget
from game.view import text
from game.view.draw import Box, DrawList

WIDTH, HEIGHT = 244, 98  # of the diagram as it is laid out below; it is stretched to its pane
MOST_STRETCH = 1.7
NODES = {
    "idle": Box(4, 14, 50, 14),
    "walking": Box(4, 42, 50, 14),
    "skimming": Box(4, 70, 50, 14),
    "jump": Box(104, 14, 48, 14),
    "falling": Box(104, 42, 48, 14),
    "sliding": Box(104, 70, 48, 14),
    "diving": Box(191, 14, 49, 14),
    "swooping": Box(191, 42, 49, 14),
    "climbing": Box(191, 70, 49, 14),
}
GROUND = ("idle", "walking", "skimming")
AIR = ("jump", "falling", "sliding")
WING = ("diving", "swooping")
# An arrow that meets one of these frames stands for each state inside it.
FRAMES = (Box(2, 11, 61, 76), Box(102, 11, 61, 76), Box(189, 11, 53, 48))


class Edge(NamedTuple):
    starts: tuple[str, ...]
    ends: tuple[str, ...]
    corners: tuple[Point, ...]
    label: str = ""
    label_at: Point = (0, 0)  # the middle of its bottom


EDGES = (
    Edge(("idle",), ("walking", "skimming"), ((24, 28), (24, 41))),
    Edge(("walking",), ("idle",), ((34, 41), (34, 28))),
    Edge(("walking",), ("skimming",), ((24, 56), (24, 69))),
    Edge(("skimming",), ("walking",), ((34, 69), (34, 56))),
    Edge(("skimming",), ("idle",), ((54, 77), (59, 77), (59, 21), (54, 21))),
    Edge(GROUND, ("jump",), ((63, 24), (103, 24)), "press", (82, 24)),
    Edge(AIR, GROUND, ((101, 52), (63, 52)), "land", (82, 52)),
    Edge(GROUND, ("falling", "sliding"), ((63, 80), (101, 80)), "no_floor", (82, 80)),
    Edge(("jump",), ("falling", "sliding"), ((109, 28), (109, 41))),
    Edge(("falling",), ("jump",), ((117, 41), (117, 28))),
    Edge(("falling",), ("sliding",), ((117, 56), (117, 69)), "wall", (133, 69)),
    Edge(("sliding",), ("falling",), ((109, 69), (109, 56))),
    Edge(("sliding",), ("jump",), ((152, 77), (159, 77), (159, 21), (152, 21)), "kick", (146, 41)),
    Edge(AIR, ("diving",), ((163, 24), (190, 24)), "wing", (176, 23)),
    Edge(("diving",), ("swooping",), ((204, 28), (204, 41)), "let_go", (224, 41)),
    Edge(("swooping",), ("diving",), ((196, 41), (196, 28))),
    Edge(WING, AIR, ((188, 49), (163, 49))),
    Edge(WING, GROUND, ((215, 10), (215, 4), (29, 4), (29, 10))),
    Edge(("swooping",), ("climbing",), ((215, 56), (215, 69))),
    Edge(AIR, ("climbing",), ((163, 74), (190, 74)), "ladder", (179, 72)),
    Edge(("climbing",), AIR, ((190, 81), (163, 81))),
    Edge(GROUND, ("climbing",), ((24, 87), (24, 95), (221, 95), (221, 84))),
    Edge(("climbing",), GROUND, ((209, 84), (209, 92), (34, 92), (34, 87))),
)


def edge_between(start: str, end: str) -> Edge | None:
    return next((edge for edge in EDGES if start in edge.starts and end in edge.ends), None)


class StatesPage(LabPage):
    name = "states"

    def build(self, width: int, height: int) -> Widget:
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
