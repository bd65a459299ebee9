"""The line that a maker's code has given to `world.say`, shown over the bird."""

from game.levels.files.limits import clean_title
from game.scenes.play.hints import set_lines
from game.ui import style
from game.ui.context import Context
from game.view.draw import OPAQUE, Box, DrawList

LONGEST_LINE = 80  # characters


class SaidLine:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self.shown: list[tuple[str, Box]] = []  # as last drawn

    def draw(self, picture: DrawList, line: dict[str, str], room: Box, bird: Box) -> None:
        """`line` is by language. Failing the player's, it is in English or else the first."""
        words = line.get(self._ctx.settings.language) or line.get("en")
        words = clean_title((words or next(iter(line.values()), ""))[:LONGEST_LINE])
        before, self.shown = dict(self.shown), []
        if not words:
            return
        if words not in before:
            self._ctx.announce(words)
        lines, width, height = set_lines(words)
        x = max(room.x, min(bird.x + (bird.width - width) // 2, room.right - width))
        y = bird.y - height if bird.y - height >= room.y else max(room.y, bird.bottom)
        self.shown = [(words, box := Box(x, y, width, height))]
        style.dark_pane(picture, box, OPAQUE * 2 // 3)
        picture.origin(x, y)
        picture.include(lines)
        picture.origin()
