"""What a page of the lab is."""

from game.scenes.lab.session import LabSession
from game.ui.layout import Column
from game.ui.scroll import Scroll
from game.ui.widget import Widget
from game.view.draw import DrawList

GAP = 2
WIDE = 380  # a page of this width puts its parts side by side


class LabPage:
    """A control's key names its string. With ".help" added, it names the control's tip."""

    name = "hide"

    def __init__(self, session: LabSession) -> None:
        self.session, self.ctx, self.say = session, session.ctx, session.ctx.say

    def build(self, width: int, height: int) -> Widget:
        return Widget()

    def caption(self) -> str:
        """A line about what the chart shows now, if it needs one."""
        return ""

    def draw_on_level(self, picture: DrawList) -> None:
        """With the level's origin."""

    def scrolling(self, *parts: Widget | None) -> Widget:
        return Scroll(Column(*parts, gap=GAP)).keyed(self.name)
