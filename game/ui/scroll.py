"""A window on content that may be longer than the room for it."""

from game.ui import style
from game.ui.widget import Widget
from game.view.draw import Box, DrawList

BAR = 5  # the room for the scroll bar, taken only while there is more to see
SHORTEST_THUMB = 10
PEEK = 10  # pixels shown past the focused row, so that the player sees there is more


class Scroll(Widget):
    """Scrolls down, or `sideways`. Key it if a screen shows different lists in one place."""

    def __init__(self, content: Widget, sideways: bool = False) -> None:
        self.children = [content]
        self._content, self.sideways = content, sideways
        self.offset = 0.0
        self.most = 0  # the offset at the far end

    def content_width(self) -> int:
        return self._content.wanted_width()

    def least_width(self) -> int:
        return self.display.target if self.sideways else self._content.least_width()

    def content_height(self, width: int) -> int:
        if not self.sideways:
            return self._content.wanted_height(width)
        length = self.content_width()
        return self._content.wanted_height(max(width, length)) + BAR * (length > width)

    def least_height(self, width: int) -> int:
        height = self.content_height(width)
        return height if self.sideways else min(height, self.display.target)

    def place(self, box: Box, clip: Box) -> None:
        super().place(box, clip)
        x, y, width, height = box
        if self.sideways:
            self.most = max(0, self.content_width() - width)
            width, height = width + self.most, height - BAR * bool(self.most)
        elif self.content_height(width) > height:
            width -= BAR
            self.most = max(0, self.content_height(width) - height)
            height += self.most
        self.offset = max(0, min(self.most, self.offset))
        x, y = (x - round(self.offset), y) if self.sideways else (x, y - round(self.offset))
        self._content.place(Box(x, y, width, height), clip.intersection(box))

    def move(self, by: float) -> bool:
        """False if it is already at that end."""
        before, self.offset = self.offset, max(0, min(self.most, self.offset + by))
        if round(before) != round(self.offset):
            self.place(self.box, self.clip)
        return before != self.offset

    def reveal(self, box: Box) -> None:
        (start, length), (window, room) = self._along(box), self._along(self.box)
        peek = max(0, min(PEEK, (room - length) // 2))
        before, after = start - peek - window, start + length + peek - window - room
        self.move(before if before < 0 else max(0, min(before, after)))

    def drag_ratio(self, x: int, y: int) -> float:
        """How far it scrolls for each pixel that a mouse drags from here."""
        box, room = self.box, self._along(self.box)[1]
        from_edge = box.y + box.height - y if self.sideways else box.x + box.width - x
        return (room + self.most) / room if from_edge <= BAR else -1

    def draw(self, picture: DrawList) -> None:
        if not self.most:
            return
        start, room = self._along(self.box)
        thumb = max(SHORTEST_THUMB, room * room // (room + self.most))
        along = start + round((room - thumb) * self.offset / self.most)
        x, y, width, height = self.box
        for at, length, colour in ((start, room, style.INK), (along, thumb, style.QUIET)):
            if self.sideways:
                style.rounded(picture, Box(at, y + height - 3, length, 3), colour)
            else:
                style.rounded(picture, Box(x + width - 3, at, 3, length), colour)

    def _along(self, box: Box) -> tuple[int, int]:
        return (box.x, box.width) if self.sideways else (box.y, box.height)
