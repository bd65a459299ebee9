"""The plumages that berries and gems have earned, and those that are still to come."""

from functools import partial

from game.scenes import routes
from game.store.progress import PLUMAGE_BERRIES, Progress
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
    has_gems = Progress(ctx.results, ctx.catalog.campaign).gem_prices()
    about = ctx.say("wardrobe.about_gems" if has_gems else "wardrobe.about")
    ctx.push(Wardrobe(ctx, ctx.say("wardrobe.heading"), about))


class Wardrobe(Dialog):
    name = "wardrobe"
    width = 280

    def body(self) -> Parts:
        progress = Progress(self.ctx.results, self.ctx.catalog.campaign)
        berries, gems = progress.berries(progress.pack.levels), progress.gems()
        cards = (
            *(self._card(name, "berry", berries, price) for name, price in PLUMAGE_BERRIES.items()),
            *(
                self._card(name, "gem", gems, price)
                for name, price in progress.gem_prices().items()
            ),
        )
        return [Grid(*cards, cell=CELL, gap=2, stretch=True)]

    def _card(self, plumage: str, prize: str, taken: int, needed: int) -> Widget:
        """`prize` is what earns it: "berry" or "gem"."""
        ctx = self.ctx
        name, earned = ctx.say(f"plumage.{plumage}"), needed <= taken

        def wear() -> None:
            if earned:
                ctx.settings.choose(plumage=plumage)
            else:
                ctx.announce(ctx.say(f"wardrobe.locked.{prize}", count=needed))

        price = Align(Row(Icon(f"ui.{prize}"), Text(f"{taken}/{needed}", style.QUIET), gap=1))
        face = Column(
            Drawing(partial(self._draw_bird, plumage, earned), live=True).sized(height=BIRD_HEIGHT),
            Text(name, align="center", lines=1) if earned else price,
            gap=0,
        )
        chosen = plumage == ctx.settings.plumage
        card = Card(name, wear, face, chosen=chosen, padding=1)
        card.sound = "feather" if earned else "deny"
        return card.first(chosen)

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
