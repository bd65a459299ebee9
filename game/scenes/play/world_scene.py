"""What playing and watching have in common: a world behind the interface."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from game.levels.jobs import Steps
from game.physics.units import PIXEL
from game.sim.world import World
from game.ui.context import Context
from game.ui.dialogs import wait_for
from game.ui.scene import Scene
from game.view.draw import Box, DrawList
from game.view.presenter import WorldPresenter

if TYPE_CHECKING:
    from game.scenes.play.said_line import SaidLine
    from game.scenes.play.speech import SpeechBubbles

ROOM_ROUND_BIRD = 8  # pixels of the level


def bird_box(presenter: WorldPresenter, scale: int) -> Box:
    """With some room round it, in the pixels of a picture at `scale`."""
    player = presenter.world.player
    bird = Box(*(at // PIXEL for at in (player.x, player.y, player.width, player.height)))
    box = bird.inset(-ROOM_ROUND_BIRD)
    left, top = presenter.to_screen(box.x, box.y)
    right, bottom = presenter.to_screen(box.right, box.bottom)
    return Box(left // scale, top // scale, (right - left) // scale, (bottom - top) // scale)


def play_back(presenter: WorldPresenter, inputs: bytes) -> None:
    """The next tick of a run, through a return to a checkpoint. An outcome plays out."""
    world = presenter.world
    if world.tick < len(inputs):
        if world.outcome == "dead" and (respawned := world.respawn()):
            presenter.cut_to(respawned)
        presenter.step(inputs[world.tick])
    elif world.outcome:
        presenter.step(0)


class WorldScene(Scene):
    def __init__(self, ctx: Context, world: World) -> None:
        super().__init__(ctx)
        self.presenter = WorldPresenter(
            world, ctx.settings, ctx.host.audio.play_sound, ctx.host.audio.play_wind
        )
        self._bubbles: SpeechBubbles | None = None
        self._said: SaidLine | None = None

    @property
    def world(self) -> World:
        return self.presenter.world

    def bird_box(self) -> Box:
        return bird_box(self.presenter, self.ctx.display.scale)

    @property
    def spoken(self) -> list[tuple[str, Box]]:
        """What characters and a maker's code are saying, and where, as last drawn."""
        return [line for it in (self._bubbles, self._said) if it for line in it.shown]

    def draw_speech(self, picture: DrawList, room: Box) -> None:
        if self.presenter.view.characters and not self._bubbles:
            from game.scenes.play.speech import SpeechBubbles  # most starts need none

            self._bubbles = SpeechBubbles(self.ctx, self.presenter)
        if self._bubbles:
            self._bubbles.draw(picture, room, self.bird_box())
        if own := self.presenter.view.own:
            from game.scenes.play.said_line import SaidLine  # only a maker's game loads it

            self._said = self._said or SaidLine(self.ctx)
            self._said.draw(picture, own.line, room, self.bird_box())

    def keep_clear(self) -> list[Box]:
        """The bird, and the way ahead of it and behind."""
        return [self.bird_box()._replace(x=0, width=self.ctx.display.whole.width)]

    def report(self) -> dict[str, object]:
        return self.presenter.report()


AnyWorldScene = TypeVar("AnyWorldScene", bound=WorldScene)


def prepare_scene(
    ctx: Context, make: Callable[[], AnyWorldScene], then: Callable[[AnyWorldScene], object]
) -> None:
    """Make a scene and its first picture, over several frames if one is not enough."""

    def preparing() -> Steps[AnyWorldScene]:
        scene = make()
        if ctx.wait.has_drawn:
            yield
            scene.page.lay_out()  # which sizes the camera
            yield
            for stamp in scene.presenter.view.first_stamps(scene.world):
                ctx.wait.prepare(stamp)
                yield
            ctx.wait.prepare_parts(scene.presenter.draw(1.0).picture)
            yield
            scene.page.draw(interface := DrawList())
            ctx.wait.prepare_parts(interface)
            if ctx.display.touch:
                yield
                ctx.wait.prepare_parts(ctx.controls.touch.layer().picture)
        return scene

    wait_for(ctx, preparing(), then)


def push_prepared(ctx: Context, make: Callable[[], WorldScene]) -> None:
    prepare_scene(ctx, make, ctx.push)
