"""What playing and watching have in common: a world behind the interface."""

from game.sim.units import PIXEL
from game.sim.world import World
from game.ui.context import Context
from game.ui.scene import Scene
from game.view.draw import Box
from game.view.presenter import WorldPresenter

ROOM_ROUND_BIRD = 8  # pixels of the level


class WorldScene(Scene):
    def __init__(self, ctx: Context, world: World) -> None:
        super().__init__(ctx)
        self.presenter = WorldPresenter(world, ctx.settings, ctx.host.play_sound)

    @property
    def world(self) -> World:
        return self.presenter.world

    def bird_box(self) -> Box:
        """In interface pixels, with some room round it."""
        player, scale = self.world.player, self.ctx.display.scale
        bird = Box(*(at // PIXEL for at in (player.x, player.y, player.width, player.height)))
        box = bird.inset(-ROOM_ROUND_BIRD)
        left, top = self.presenter.to_screen(box.x, box.y)
        right, bottom = self.presenter.to_screen(box.right, box.bottom)
        return Box(left // scale, top // scale, (right - left) // scale, (bottom - top) // scale)

    def keep_clear(self) -> list[Box]:
        """The bird, and the way ahead of it and behind."""
        return [self.bird_box()._replace(x=0, width=self.ctx.display.whole.width)]

    def report(self) -> dict[str, object]:
        return self.presenter.report()
