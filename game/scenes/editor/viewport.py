"""Which part of the level shows between the two bars, and how large."""

from game.sim.terrain import Cell, Point
from game.view.draw import HEIGHT, WIDTH, Box

BAR = 22
WINDOW = Box(0, BAR, WIDTH, HEIGHT - 2 * BAR)
MIDDLE = (WINDOW.width // 2, WINDOW.y + WINDOW.height // 2)
ZOOMS = (2, 4, 8, 16)  # pixels a cell
OVERSHOOT = 12  # how far the view goes past an edge, so that the edge can be seen to be one
ELBOW_ROOM = 32  # kept between the cursor and the window's edge
TRACK = 7  # the thickness of a scroll bar
SHORTEST_THUMB = 16


class Viewport:
    """`left` and `top` are where the stage's corner is in the level, in pixels at this zoom."""

    def __init__(self) -> None:
        self.zoom = ZOOMS[-1]
        self.left = self.top = 0
        self._cells = (1, 1)

    @property
    def view(self) -> tuple[int, int, int]:
        return self.zoom, self.left, self.top

    @view.setter
    def view(self, view: tuple[int, int, int]) -> None:
        self.zoom, self.left, self.top = view

    def fit(self, width: int, height: int) -> None:
        """Take the level's size in cells."""
        self._cells = width, height
        self.pan(0, 0)

    def pan(self, across: int, down: int) -> None:
        (least_left, most_left), (least_top, most_top) = self._limits(0), self._limits(1)
        self.left = max(least_left, min(self.left + across, most_left))
        self.top = max(least_top, min(self.top + down, most_top))

    def zoom_by(self, steps: int, about: Point) -> None:
        zoom = ZOOMS[max(0, min(ZOOMS.index(self.zoom) + steps, len(ZOOMS) - 1))]
        self.left = (self.left + about[0]) * zoom // self.zoom - about[0]
        self.top = (self.top + about[1]) * zoom // self.zoom - about[1]
        self.zoom = zoom
        self.pan(0, 0)

    def reveal(self, cell: Cell) -> None:
        x, y, side, _ = self.on_stage(Box(*cell, 1, 1))
        self.pan(*beyond(x, y, ELBOW_ROOM))
        x, y, _, _ = self.on_stage(Box(*cell, 1, 1))
        self.pan(*beyond(x + side, y + side, ELBOW_ROOM))

    def centre(self, cell: Cell) -> None:
        x, y = self.middle_of(cell)
        self.pan(x - MIDDLE[0], y - MIDDLE[1])

    def cell_at(self, x: int, y: int) -> Cell:
        return (x + self.left) // self.zoom, (y + self.top) // self.zoom

    def middle_of(self, cell: Cell) -> Point:
        x, y, side, _ = self.on_stage(Box(*cell, 1, 1))
        return x + side // 2, y + side // 2

    def on_stage(self, cells: Box) -> Box:
        x, y, width, height = (length * self.zoom for length in cells)
        return Box(x - self.left, y - self.top, width, height)

    def cells(self, margin: int = 0) -> Box:
        """Those in the window, whether or not the level reaches them."""
        column, row = self.cell_at(WINDOW.x, WINDOW.y)
        extra = 2 * margin + 2  # the window cuts through a cell at each end
        width, height = WINDOW.width // self.zoom + extra, WINDOW.height // self.zoom + extra
        return Box(column - margin, row - margin, width, height)

    # Scroll bars. Axis 0 lies along the window's foot, and axis 1 down its right side.

    def thumb(self, axis: int) -> Box | None:
        """None if the whole level shows that way."""
        least, most = self._limits(axis)
        if least == most:
            return None
        length = self._thumb_length(axis)
        gone = (self.left, self.top)[axis] - least
        along = (WINDOW[2 + axis] - length) * gone // (most - least)
        if axis:
            return Box(WINDOW.width - TRACK, WINDOW.y + along, TRACK, length)
        return Box(along, WINDOW.y + WINDOW.height - TRACK, length, TRACK)

    def slide_thumb(self, axis: int, start: int) -> None:
        """Put the thumb's top or left end at a place on the stage."""
        least, most = self._limits(axis)
        travel = max(1, WINDOW[2 + axis] - self._thumb_length(axis))
        wanted = least + (start - WINDOW[axis]) * (most - least) // travel
        self.pan(*((0, wanted - self.top) if axis else (wanted - self.left, 0)))

    def _thumb_length(self, axis: int) -> int:
        least, most = self._limits(axis)
        room: int = WINDOW[2 + axis]
        return max(SHORTEST_THUMB, room * room // (room + most - least))

    def _limits(self, axis: int) -> tuple[int, int]:
        """The least and most for `left` or `top`. A level that fits is centred."""
        start, hidden = WINDOW[axis], self._cells[axis] * self.zoom - WINDOW[2 + axis]
        if hidden <= 0:
            return hidden // 2 - start, hidden // 2 - start
        return -start - OVERSHOOT, hidden - start + OVERSHOOT


def beyond(x: int, y: int, margin: int) -> Point:
    """How far a point lies outside the window, once that is shrunk by a margin."""
    inside_x = max(WINDOW.x + margin, min(x, WINDOW.x + WINDOW.width - margin))
    inside_y = max(WINDOW.y + margin, min(y, WINDOW.y + WINDOW.height - margin))
    return x - inside_x, y - inside_y
