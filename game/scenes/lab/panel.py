"""The lab's tools, tabs and open page, and how they share the screen with the world."""

from functools import partial

from game.scenes.lab.pages.dials import DialsPage
from game.scenes.lab.pages.frames import FramesPage
from game.scenes.lab.pages.keep import KeepPage
from game.scenes.lab.pages.page import GAP, LabPage
from game.scenes.lab.pages.plot import PlotPage
from game.scenes.lab.pages.rules import RulesPage
from game.scenes.lab.pages.states import StatesPage
from game.scenes.lab.pages.tiles import TilesPage
from game.scenes.lab.session import LabSession
from game.ui import style
from game.ui.buttons import Button, IconButton
from game.ui.labels import Text
from game.ui.layout import Column, Grid, Panel, Row, Spacer
from game.ui.widget import Action, Target, Widget
from game.view.draw import Box, DrawList

# A bare LabPage is empty, and so hides the panel.
PAGES = (DialsPage, RulesPage, TilesPage, StatesPage, PlotPage, FramesPage, KeepPage, LabPage)

# In interface pixels.
BESIDE_FROM = 500  # the width of screen at which the panel stands beside the world
LEAST_BESIDE, MOST_BESIDE, BESIDE_SHARE = 252, 290, 0.42  # its width there
INLINE_TABS_FROM = 470  # the width of panel at which the tabs fit between the tools
TAB_ROWS_FROM = 200  # the height of panel that can spare rows for them
TAB_WIDTH = 56
LEAST_WORLD = 96  # its height below the panel
UPRIGHT_SHARE, WIDE_SHARE, MOST_ABOVE = 0.5, 0.44, 220  # its height above the world


class LabPanel:
    def __init__(self, session: LabSession) -> None:
        self._session, self._ctx = session, session.ctx
        self.pages = [kind(session) for kind in PAGES]
        self.page = self.pages[0]
        self._choosing = False  # whether the list of pages has taken the page's place
        self.world = Spacer()  # the room that is left for it

    def turn_to(self, page: LabPage) -> None:
        if self._choosing or self.pages[-1] in (page, self.page):
            self._ctx.new_screen()  # something else is now under the pointer
        self.page, self._choosing = page, False

    def build(self) -> Widget:
        ctx, self.world = self._ctx, Spacer()
        room = ctx.display.from_device(ctx.world_area).intersection(ctx.display.safe)
        is_open = self._choosing or self.page is not self.pages[-1]
        # Above the world, a sideways phone's panel and thumbs would leave no sky between them.
        is_short = ctx.display.touch and not ctx.display.upright
        if is_open and (is_short or room.width >= BESIDE_FROM):
            return self._beside(room)
        share = UPRIGHT_SHARE if ctx.display.upright else WIDE_SHARE
        most = min(MOST_ABOVE, room.height - LEAST_WORLD, self._clear_height(room))
        height = min(int(room.height * share), most)
        panel = self._panel(room.width, height, is_open).sized(height=height if is_open else None)
        return Column(panel, self.world, gap=0)

    def _beside(self, room: Box) -> Widget:
        """On the side of the jump button, which leaves more room above it than the arrows do."""
        on_left = self._ctx.display.touch and self._ctx.settings.touch_mirror
        width = max(LEAST_BESIDE, min(int(room.width * BESIDE_SHARE), MOST_BESIDE))
        x = room.x if on_left else room.right - width
        height = self._clear_height(Box(x, room.y, width, room.height))
        panel = self._panel(width, height, is_open=True).sized(height=height)
        parts = [self.world, Column(panel).sized(width)]
        return Row(*parts[:: -1 if on_left else 1], gap=0)

    def _clear_height(self, box: Box) -> int:
        """How much of a box lies above the touch controls.

        They count even while they are hidden, or the finger that brings them back would move
        the button that it is pressing.
        """
        display = self._ctx.display
        boxes = self._ctx.controls.touch.boxes().values() if display.touch else ()
        buttons = (display.from_device(it).inset(-1) for it in boxes)
        tops = [it.y for it in buttons if it.intersection(box).width]
        return min([box.bottom, *tops]) - box.y

    def _panel(self, width: int, height: int, is_open: bool) -> Widget:
        say = self._ctx.say
        tab_rows = None
        heading: Widget
        if width >= INLINE_TABS_FROM and not self._choosing:
            heading = Row(*(tab.flex() for tab in self._tabs()), gap=1)
        elif height >= TAB_ROWS_FROM and not self._choosing:
            heading = Text(say("title.lab"), style.BRIGHT, "center")
            tab_rows = Grid(*self._tabs(), gap=1, stretch=True)
        else:
            name = say(f"lab.tab.{self.page.name}" if is_open else "lab.pages")
            heading = Button(name, self._toggle_list, icon="lab.pages", chosen=self._choosing)
            heading.keyed("lab.pages")
        leave = IconButton("ui.previous", say("app.back"), self._ctx.pop).keyed("lab.leave")
        bar = Row(leave, heading.flex(), self._tools(), gap=GAP)
        body: Widget | None = None
        if self._choosing:
            body = Grid(*self._tabs(), cell=TAB_WIDTH, gap=GAP, stretch=True).flex()
        elif is_open:
            bars = 1 if tab_rows is None else 1 + -(-len(self.pages) * TAB_WIDTH // width)
            body = self.page.build(width, height - bars * (self._ctx.display.target + GAP)).flex()
        return Panel(Column(bar, tab_rows, body, gap=GAP), GAP, _draw_panel)

    def _tabs(self) -> list[Target]:
        def tab(page: LabPage) -> Target:
            key, turn = f"lab.tab.{page.name}", partial(self.turn_to, page)
            return Button(self._ctx.say(key), turn, chosen=page is self.page).keyed(key)

        return [tab(page) for page in self.pages]

    def _tools(self) -> Widget:
        session = self._session

        def tool(name: str, action: Action, repeats: bool = False) -> Widget:
            key = f"lab.{name}"  # of its sprite and of its string
            words, chosen = self._ctx.say(key), name == "play"
            return IconButton(key, words, action, chosen=chosen, repeats=repeats).keyed(key)

        return Row(
            tool("rewind", session.rewind, repeats=True),
            tool("play" if session.paused else "pause", session.toggle_pause),
            tool("step", session.step, repeats=True),
            tool("restart", session.restart),
            gap=1,
        )

    def _toggle_list(self) -> None:
        self._choosing = not self._choosing
        self._ctx.new_screen()


def _draw_panel(picture: DrawList, box: Box) -> None:
    picture.rect(*box.inset(-1), style.INK)
    picture.rect(*box, style.PANEL)
