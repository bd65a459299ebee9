"""How large the interface is drawn on a screen. Widgets are measured in interface pixels."""

from math import ceil

from game.hosts.host import Screen
from game.view.draw import Box

CAPITAL = 7  # the height of the font's capitals
SMALLEST_CAPITAL_CSS, FINGER_CSS = 9, 44
ROOMY = (400, 250)  # the scale is the largest that leaves this much room
CRAMPED = (180, 140)  # the least room; to keep it, a tiny window gets smaller letters
MOUSE_TARGET = 20


class Display:
    def __init__(self, screen: Screen, touch: bool) -> None:
        self.screen = screen
        self.touch = touch  # whether targets must suit a finger

        def scale_for(room: tuple[int, int]) -> int:
            return min(screen.safe.width // room[0], screen.safe.height // room[1])

        readable = ceil(SMALLEST_CAPITAL_CSS * screen.ratio / CAPITAL)
        self.scale = max(1, min(readable, scale_for(CRAMPED)), scale_for(ROOMY))
        self.whole = Box(0, 0, ceil(screen.width / self.scale), ceil(screen.height / self.scale))
        self.safe = self.from_device(screen.safe)  # clear of notches and system bars
        self.upright = screen.height > screen.width
        finger = ceil(FINGER_CSS * screen.ratio / self.scale)
        self.target = max(finger, MOUSE_TARGET) if touch else MOUSE_TARGET  # its least side

    def to_device(self, box: Box) -> Box:
        return Box(*(side * self.scale for side in box))

    def from_device(self, box: Box) -> Box:
        """The whole interface pixels that lie inside a box of device pixels."""
        x, y = ceil(box.x / self.scale), ceil(box.y / self.scale)
        right, bottom = (box.x + box.width) // self.scale, (box.y + box.height) // self.scale
        return Box(x, y, right - x, bottom - y)
