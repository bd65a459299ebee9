"""The mouse and fingers on the grid."""

from math import dist

from game.hosts.host import MOUSE, Pointer
from game.scenes.editor.bench import Bench
from game.scenes.editor.viewport import MIDDLE, WINDOW, Viewport, beyond
from game.sim.terrain import Point

MIDDLE_BUTTON, RIGHT_BUTTON = 1, 2
PINCH_STEP = 1.5  # how much two fingers must spread or close for the next zoom
SECOND_FINGER_SECONDS = 0.35  # one that lands this soon shows that the first never meant to draw
TAP_SLIP = 6  # a press that moves further is a drag
EDGE = 3  # a drag this near the window's edge scrolls it
EDGE_SPEED = 240  # pixels a second


class Pointers:
    def __init__(self, bench: Bench, viewport: Viewport) -> None:
        self._bench, self._viewport = bench, viewport
        self.mouse = MIDDLE  # where it was last seen
        self._down: dict[int, Point] = {}  # by finger
        self._doing = ""  # "draw", "pan" or "scroll", while anything is down
        self._first = Pointer("down", MOUSE, 0, 0)
        self._age = 0.0
        self._dragged = False
        self._spread = 1.0  # between two fingers, at the last change of zoom
        self._thumb = (0, 0)  # the axis of the scroll bar that is held, and where along its thumb

    @property
    def busy(self) -> bool:
        return bool(self._down)

    def let_go(self) -> None:
        self._down.clear()

    def hear(self, event: Pointer) -> None:
        if event.finger == MOUSE:
            self.mouse = event.x, event.y
        if event.finger not in self._down:
            if WINDOW.holds(event.x, event.y):
                self._arrive(event)
        elif event.phase == "move":
            self._drag(event)
        elif event.phase == "cancel" or (
            event.phase == "up" and event.button == self._first.button
        ):
            self._lift(event)

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._down and self._doing == "draw" and self._dragged:
            place = self._down[self._first.finger]
            step = max(1, round(EDGE_SPEED * seconds))
            across, down = (step * ((way > 0) - (way < 0)) for way in beyond(*place, EDGE))
            if across or down:
                self._viewport.pan(across, down)
                self._draw_to(place)

    def _arrive(self, event: Pointer) -> None:
        place = event.x, event.y
        if event.phase == "down" and not self._down:
            self._down[event.finger], self._first = place, event
            self._age, self._dragged = 0.0, False
            self._begin(event)
        elif (
            event.phase == "down"
            and len(self._down) == 1
            and MOUSE not in (event.finger, *self._down)
        ):
            if self._doing == "draw" and self._age < SECOND_FINGER_SECONDS:
                self._bench.cancel()
            self._bench.interrupt()
            self._down[event.finger], self._doing, self._dragged = place, "pan", True
            self._spread = self._gap()
        elif event.phase == "move" and event.finger == MOUSE and not self._down:
            self._bench.move(self._viewport.cell_at(*place))

    def _begin(self, event: Pointer) -> None:
        place = event.x, event.y
        for axis in (0, 1) if event.finger == MOUSE else ():
            thumb = self._viewport.thumb(axis)
            if thumb and place[1 - axis] >= thumb[1 - axis]:
                grip = place[axis] - thumb[axis] if thumb.holds(*place) else thumb[2 + axis] // 2
                self._doing, self._thumb = "scroll", (axis, grip)
                self._drag(event)
                return
        if event.button == MIDDLE_BUTTON or self._bench.tool == "pan":
            self._doing = "pan"
        else:
            self._doing = "draw"
            self._bench.press(self._viewport.cell_at(*place), event.button == RIGHT_BUTTON)

    def _drag(self, event: Pointer) -> None:
        place, (old_x, old_y) = (event.x, event.y), self._centre()
        self._down[event.finger] = place
        self._dragged |= dist(place, (self._first.x, self._first.y)) > TAP_SLIP
        if self._doing == "draw":
            self._draw_to(place)
        elif self._doing == "scroll":
            axis, grip = self._thumb
            self._viewport.slide_thumb(axis, place[axis] - grip)
        else:
            x, y = self._centre()
            self._viewport.pan(old_x - x, old_y - y)
            if len(self._down) > 1:
                self._pinch()

    def _lift(self, event: Pointer) -> None:
        del self._down[event.finger]
        if self._doing == "draw" and event.phase == "cancel":
            self._bench.cancel()
        elif self._doing == "draw":
            self._draw_to((event.x, event.y))
            self._bench.release()
        elif self._doing == "pan" and not self._dragged:  # a way to set the cursor by touch
            self._bench.move(self._viewport.cell_at(event.x, event.y))

    def _draw_to(self, place: Point) -> None:
        """Nothing is drawn under the bars, where it could not be seen."""
        across, down = beyond(*place, 1)
        self._bench.move(self._viewport.cell_at(place[0] - across, place[1] - down))

    def _pinch(self) -> None:
        gap = self._gap()
        steps = (gap > self._spread * PINCH_STEP) - (gap < self._spread / PINCH_STEP)
        if steps:
            self._viewport.zoom_by(steps, self._centre())
            self._spread = gap

    def _gap(self) -> float:
        return max(1.0, dist(*self._down.values()))

    def _centre(self) -> Point:
        xs, ys = zip(*self._down.values(), strict=True)
        return sum(xs) // len(xs), sum(ys) // len(ys)
