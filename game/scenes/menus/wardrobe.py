"""The plumages that berries have earned, and those that are still to come."""

from functools import partial

from game.scenes import routes
from game.store.progress import PLUMAGE_BERRIES, campaign_berries
from game.ui import style
from game.ui.buttons import Card
from game.ui.context import Context
from game.ui.dialogs import Dialog, Parts
from game.ui.geometry import middle
from game.ui.labels import Drawing, Icon, Text
from game.ui.layout import Align, Column, Grid, Row
from game.ui.widget import Widget
from game.view.atlas import SPRITES, size
from game.view.draw import Box, DrawList
from game.view.plumage import draw_in_plumage

CELL, BIRD_HEIGHT = 54, 22
LOCKED_SHADE = 170  # the opacity of the shadow over a plumage that is still to be earned


def open_wardrobe(ctx: Context, _route: routes.Wardrobe) -> None:
    ctx.push(Wardrobe(ctx, ctx.say("wardrobe.heading"), ctx.say("wardrobe.about")))


class Wardrobe(Dialog):
    name = "wardrobe"
    width = 280

    def body(self) -> Parts:
        berries = campaign_berries(self.ctx.results, self.ctx.catalog.campaign)
        cards = (self._card(name, berries) for name in PLUMAGE_BERRIES)
        return [Grid(*cards, cell=CELL, gap=2, stretch=True)]

    def _card(self, plumage: str, berries: int) -> Widget:
        ctx, needed = self.ctx, PLUMAGE_BERRIES[plumage]
        name, earned = ctx.say(f"plumage.{plumage}"), needed <= berries
        price = Align(Row(Icon("ui.berry"), Text(f"{berries}/{needed}", style.QUIET), gap=1))
        face = Column(
            Drawing(partial(self._draw_bird, plumage, earned), live=True).sized(height=BIRD_HEIGHT),
            Text(name, align="center", lines=1) if earned else price,
            gap=0,
        )
        chosen = plumage == ctx.settings.plumage
        card = Card(name, partial(self._wear, plumage, earned), face, chosen=chosen, padding=1)
        card.sound = "feather" if earned else "deny"
        return card.first(chosen)

    def _wear(self, plumage: str, earned: bool) -> None:
        if earned:
            self.ctx.settings.choose(plumage=plumage)
        else:
            self.ctx.announce(self.ctx.say("wardrobe.locked", count=PLUMAGE_BERRIES[plumage]))

    def _draw_bird(self, plumage: str, earned: bool, picture: DrawList, box: Box) -> None:
        frames = SPRITES["bird.cheer" if plumage == self.ctx.settings.plumage else "bird.idle"]
        frame = frames[self.ctx.beat // 14 * earned % len(frames)]
        width, height = size(frame)
        x, y = middle(box)[0] - width // 2, box.bottom - height - 1
        draw_in_plumage(picture, frame, x, y, plumage)
        if not earned:
            picture.ink(style.INK)
            picture.alpha(LOCKED_SHADE)
            picture.sprite(frame, x, y)
            picture.alpha()
            picture.ink()
