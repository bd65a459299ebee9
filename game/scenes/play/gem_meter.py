"""The campaign's running total of gems, filling a bar towards the plumage that it earns next."""

from game.store.progress import GemGoal
from game.ui import style
from game.ui.labels import Drawing, Icon, Text
from game.ui.layout import Align, Column, Row
from game.ui.widget import Widget
from game.view.atlas import COLOURS, SPRITES, size
from game.view.draw import Box, DrawList
from game.view.plumage import draw_in_plumage

BIRD = SPRITES["bird.stand"][0]
BAR_HEIGHT = 2


def gem_goal_meter(goal: GemGoal) -> Widget:
    def draw_bar(picture: DrawList, box: Box) -> None:
        picture.rect(*box, style.RIM)
        filled = box.width * min(goal.taken, goal.wanted) // goal.wanted
        picture.rect(*box._replace(width=filled), COLOURS["mint"])

    def draw_bird(picture: DrawList, box: Box) -> None:
        draw_in_plumage(picture, BIRD, box.x, box.y, goal.plumage)

    figure = Text(f"{goal.taken}/{goal.wanted}", align="center")
    count = Column(figure, Drawing(draw_bar).sized(height=BAR_HEIGHT), gap=0)
    reward = Align(Drawing(draw_bird).sized(*size(BIRD))) if goal.plumage else None
    return Row(Icon("ui.gem"), Align(count), reward, gap=1)
