"""Ways to take the tuned values away: each is the playground with those values in it."""

from game.levels.file import format_level
from game.scenes.lab import marks
from game.scenes.lab.bench import Bench
from game.scenes.lab.pages.page import BOTTOM, LEFT, RIGHT, TOP, Page
from game.scenes.opening import open_editor
from game.scenes.play.sharing import save_level, share_place
from game.ui import style
from game.ui.items import Button
from game.ui.menu import grid
from game.view import text
from game.view.draw import Box, DrawList

BUTTONS_WIDTH, ROW = 104, 25
LISTING = Box(LEFT + BUTTONS_WIDTH + 2, TOP, RIGHT - LEFT - BUTTONS_WIDTH - 2, BOTTOM - TOP)
LINES, COLUMNS, MARGIN = 6, 2, 5


class Keep(Page):
    name = "keep"

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        buttons = [
            Button("lab.save", self._save),
            Button("lab.link", self._share),
            Button("lab.edit", lambda: open_editor(bench.app, bench.level())),
        ]
        self.items = grid(buttons, LEFT, TOP, BUTTONS_WIDTH, row=ROW)

    def draw_still(self, picture: DrawList) -> None:
        """The lines that set the physics, as the file has them."""
        marks.screen(picture, LISTING)
        level = self.bench.level()
        wanted = {"rules", "[tuning]", *dict(level.tweaks)}
        lines = [line for line in format_level(level).splitlines() if line.split(" ")[0] in wanted]
        for number, line in enumerate(lines):
            column, row = divmod(number, LINES)
            x, y = LISTING.x + MARGIN + column * LISTING.width // COLUMNS, TOP + 1 + row * text.LINE
            text.write(picture, line, x, y, style.TEXT if "=" in line else style.BRIGHT)
        if not level.tweaks:
            x, y = LISTING.x + MARGIN, TOP + 1 + text.LINE
            text.write(picture, self.say("lab.untuned"), x, y, style.QUIET)

    def _save(self) -> None:
        save_level(self.bench.app, self.bench.level())

    def _share(self) -> None:
        from game.levels.link import Shared, encode

        level = self.bench.level()
        share_place(self.bench.app, encode(Shared(level)), level.title)
