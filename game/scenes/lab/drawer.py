"""The panel across the top of the lab: a bar of tabs and tools, and the open page below it."""

from collections.abc import Callable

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
from game.ui import style
from game.ui.items import Item
from game.ui.menu import Menu, grid
from game.view.draw import WIDTH, DrawList

PAGES = (Dials, Rules, Tiles, States, Plot, Frames, Keep)
BAR_TOP, BAR_ROW = 2, 16
TOOL, TAB, GAP = 19, 40, 3  # widths, each with the space after it
EDGE = BOTTOM + 3


class Layer:
    """Part of the picture, which is worked out again only when what it shows has changed."""

    def __init__(self) -> None:
        self._shown: object = None
        self._kept = DrawList()

    def draw(self, picture: DrawList, shown: object, paint: Callable[[DrawList], None]) -> None:
        shown = shown, picture.left, picture.top
        if shown != self._shown:
            self._shown, self._kept = shown, DrawList(picture.left, picture.top)
            paint(self._kept)
        picture.words.extend(self._kept.words)
        picture.labels += self._kept.labels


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
        self._bar_layer, self._items_layer, self._still_layer = Layer(), Layer(), Layer()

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
        bench, app, page = self._bench, self._bench.app, self.page
        picture.rect(0, 0, WIDTH, self.bottom - 1, style.PANEL)
        picture.rect(0, self.bottom - 1, WIDTH, 1, style.RIM)
        picture.rect(0, self.bottom, WIDTH, 1, style.INK)

        def items(group: list[Item]) -> Callable[[DrawList], None]:
            def draw_each(layer: DrawList) -> None:
                for item in group:
                    item.draw(layer, app, item is lit)

            return draw_each

        self._bar_layer.draw(picture, (page, lit, bench.paused), items(self._bar))
        if self.is_open:
            shown = page, lit, bench.values, [item.value(app) for item in page.items]
            self._items_layer.draw(picture, shown, items(page.items))
            self._still_layer.draw(picture, (page, bench.findings), page.draw_still)
            page.draw_live(picture)

    def _tab(self, page: Page) -> Option:
        return Option(f"lab.tab.{page.name}", lambda: self.turn_to(page), lambda: self.page is page)
