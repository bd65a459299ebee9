"""The mouse and fingers on the grid."""

from math import dist

from game.hosts.host import MOUSE, Pointer, Wheel
from game.physics.grid import Point
from game.scenes.editor.model.tools import ToolState
from game.scenes.editor.model.viewport import Viewport
from game.ui.geometry import middle

MIDDLE_BUTTON, RIGHT_BUTTON = 1, 2
PINCH_STEP = 1.5  # how much two fingers must spread or close for the next zoom
SECOND_FINGER_SECONDS = 0.35  # a second finger within this time cancels the first's drawing
TAP_SLIP = 6  # a press that moves further is a drag
MOUSE_EDGE, FINGER_EDGE = 3, 10  # a drag this near the window's edge scrolls it
EDGE_SPEED = 0.6  # of the window's width in a second
TOUCHPAD_SECONDS = 0.5  # whole notches this soon after a touchpad's scroll are part of it


class Pointers:
    def __init__(self, tools: ToolState, viewport: Viewport) -> None:
        self._tools, self._viewport = tools, viewport
        self._mouse: Point | None = None  # where it was last seen
        self._down: dict[int, Point] = {}  # by finger
        self._doing = ""  # "draw", "pan" or "scroll", while anything is down
        self._first = Pointer("down", MOUSE, 0, 0)
        self._age = 0.0
        self._dragged = False
        self._spread = 1.0  # between two fingers, at the last change of zoom
        self._pinched = 1.0  # on a touchpad, since the last change of zoom
        self._touchpad_left = 0.0  # seconds
        self._thumb = (0, 0)  # the axis of the scroll bar that is held, and where along its thumb

    def let_go(self) -> None:
        self._down.clear()

    def hear(self, event: Pointer) -> None:
        if event.finger == MOUSE:
            self._mouse = event.x, event.y
        if event.finger not in self._down:
            if self._viewport.window.holds(event.x, event.y):
                self._arrive(event)
        elif event.phase == "move":
            self._drag(event)
        elif event.phase != "down":
            self._lift(event)

    def scroll(self, wheel: Wheel, scale: int) -> None:
        """A wheel zooms. A touchpad, which moves by less than a notch or sideways, pans."""
        if wheel.dx or not wheel.notches or self._touchpad_left > 0:
            self._touchpad_left = TOUCHPAD_SECONDS
            self._viewport.pan(round(wheel.dx / scale), round(wheel.dy / scale))
        else:
            self._zoom_at_mouse(-1 if wheel.notches > 0 else 1)

    def magnify(self, factor: float) -> None:
        self._pinched *= factor
        if steps := _zoom_steps(self._pinched):
            self._pinched = 1.0
            self._zoom_at_mouse(steps)

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._touchpad_left -= seconds
        if self._down and self._doing == "draw" and self._dragged:
            place = self._down[self._first.finger]
            step = round(EDGE_SPEED * self._viewport.window.width * seconds)
            edge = MOUSE_EDGE if self._first.finger == MOUSE else FINGER_EDGE
            across, down = (
                step * ((way > 0) - (way < 0)) for way in self._viewport.beyond(*place, edge)
            )
            if across or down:
                self._viewport.pan(across, down)
                self._draw_to(place)

    def _zoom_at_mouse(self, steps: int) -> None:
        self._viewport.zoom_by(steps, self._mouse or middle(self._viewport.window))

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
                self._tools.cancel()
            self._tools.interrupt()
            self._down[event.finger], self._doing, self._dragged = place, "pan", True
            self._spread = self._gap()
        elif event.phase == "move" and event.finger == MOUSE and not self._down:
            self._tools.move(self._viewport.cell_at(*place))

    def _begin(self, event: Pointer) -> None:
        place = event.x, event.y
        for axis in (0, 1) if event.finger == MOUSE else ():
            thumb = self._viewport.thumb(axis)
            if thumb and place[1 - axis] >= thumb[1 - axis]:
                grip = place[axis] - thumb[axis] if thumb.holds(*place) else thumb[2 + axis] // 2
                self._doing, self._thumb = "scroll", (axis, grip)
                self._drag(event)
                return
        if event.button == MIDDLE_BUTTON or self._tools.tool == "pan":
            self._doing = "pan"
        else:
            self._doing = "draw"
            self._tools.press(self._viewport.cell_at(*place), event.button == RIGHT_BUTTON)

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
            self._tools.cancel()
        elif self._doing == "draw":
            self._draw_to((event.x, event.y))
            self._tools.release()
        elif self._doing == "pan" and not self._dragged:  # a way to set the cursor by touch
            self._tools.move(self._viewport.cell_at(event.x, event.y))

    def _draw_to(self, place: Point) -> None:
        """Nothing is drawn under the bars, where it could not be seen."""
        across, down = self._viewport.beyond(*place, 1)
        self._tools.move(self._viewport.cell_at(place[0] - across, place[1] - down))

    def _pinch(self) -> None:
        gap = self._gap()
        if steps := _zoom_steps(gap / self._spread):
            self._viewport.zoom_by(steps, self._centre())
            self._spread = gap

    def _gap(self) -> float:
        return max(1.0, dist(*self._down.values()))

    def _centre(self) -> Point:
        xs, ys = zip(*self._down.values(), strict=True)
        return sum(xs) // len(xs), sum(ys) // len(ys)


def _zoom_steps(factor: float) -> int:
    return (factor > PINCH_STEP) - (factor < 1 / PINCH_STEP)
