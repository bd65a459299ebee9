"""The panel across the top of the lab: a bar of tabs and tools, and the open page below it."""

from collections.abc import Callable

from game.scenes.kit import style
from game.scenes.kit.items import Item
from game.scenes.kit.menu import Menu, grid
from game.scenes.lab.bench import Bench
from game.scenes.lab.pages.dials import Dials
from game.scenes.lab.pages.frames import Frames
from game.scenes.lab.pages.keep import Keep
from game.scenes.lab.pages.page import BOTTOM, LEFT, TOP, Page
from game.scenes.lab.pages.plot import Plot
from game.scenes.lab.pages.rules import Rules
from game.scenes.lab.pages.states import States
from game.scenes.lab.pages.tiles import Tiles
from game.scenes.lab.widgets import Option, Tool
from game.view.draw import WIDTH, DrawList

PAGES = (Dials, Rules, Tiles, States, Plot, Frames, Keep)
BAR_TOP, BAR_ROW = 2, 16
TOOL, TAB, GAP = 19, 40, 3  # widths, each with the space after it
EDGE = BOTTOM + 3


class Drawer:
    def __init__(self, bench: Bench, step: Callable[[], None]) -> None:
        self._bench, app = bench, bench.app
        self.pages: list[Page] = [kind(bench) for kind in PAGES]
        self.page = self.pages[0]
        self.is_open = True
        self.tabs = [self._tab(page) for page in self.pages]
        self.rewind = Tool(lambda: "lab.rewind", bench.rewind)
        self.pause = Tool(lambda: "lab.play" if bench.paused else "lab.pause", bench.toggle_pause)
        self.step = Tool(lambda: "lab.step", step)
        groups: tuple[tuple[list[Item], int], ...] = (
            ([Tool(lambda: "lab.leave", app.go_to_title)], TOOL),
            ([*self.tabs], TAB),
            ([self.rewind, self.pause, self.step], TOOL),
            ([Tool(lambda: "lab.restart", bench.restart)], TOOL),
        )
        self._bar: list[Item] = []
        x = LEFT
        for items, width in groups:
            self._bar += grid(items, x, BAR_TOP, width * len(items) - 2, len(items), BAR_ROW)
            x += width * len(items) + (GAP - 1)
        self.menu = Menu(app, self._bar + self.page.items, focus=len(self._bar))
        self._kept: tuple[object, DrawList] | None = None

    @property
    def bottom(self) -> int:
        return EDGE if self.is_open else TOP

    def turn_to(self, page: Page) -> None:
        """The open page's own tab shuts the drawer, which leaves the sky clear."""
        self.is_open = page is not self.page or not self.is_open
        self.page = page
        self.menu.items = self._bar + (page.items if self.is_open else [])
        self.menu.focus = self.tabs[self.pages.index(page)]

    def draw(self, picture: DrawList, lit: Item | None) -> None:
        bench, app = self._bench, self._bench.app
        looks = (
            picture.left, picture.top, app.settings.language, self.page, self.is_open, lit,
            bench.paused, bench.values, bench.findings,
            [item.value(app) for item in self.page.items],
        )  # fmt: skip
        if self._kept is None or self._kept[0] != looks:
            self._kept = looks, self._still(DrawList(picture.left, picture.top), lit)
        picture.words.extend(self._kept[1].words)
        picture.labels += self._kept[1].labels
        if self.is_open:
            self.page.draw_live(picture)

    def _still(self, picture: DrawList, lit: Item | None) -> DrawList:
        picture.rect(0, 0, WIDTH, self.bottom - 1, style.PANEL)
        picture.rect(0, self.bottom - 1, WIDTH, 1, style.RIM)
        picture.rect(0, self.bottom, WIDTH, 1, style.INK)
        if self.is_open:
            self.page.draw_still(picture)
        for item in self.menu.items:
            item.draw(picture, self._bench.app, item is lit)
        return picture

    def _tab(self, page: Page) -> Option:
        return Option(f"lab.tab.{page.name}", lambda: self.turn_to(page), lambda: self.page is page)
