"""What a page of the drawer is."""

from game.scenes.lab.bench import Bench
from game.ui.items import Item
from game.view.draw import WIDTH, DrawList

LEFT, TOP, RIGHT, BOTTOM = 3, 19, WIDTH - 3, 93  # of the room that a page has
ROW = 15


class Page:
    name: str

    def __init__(self, bench: Bench) -> None:
        self.bench, self.say = bench, bench.app.say
        self.items: list[Item] = []

    def caption(self) -> str:
        """A line about what the instrument shows now, if it needs one."""
        return ""

    def draw_still(self, picture: DrawList) -> None:
        """What changes only with the findings. It is kept between frames."""

    def draw_live(self, picture: DrawList) -> None:
        """What follows the bird."""

    def draw_on_level(self, picture: DrawList) -> None:
        """With the level's origin."""
