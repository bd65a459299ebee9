"""A world with its picture and sounds, as play, the editor, the lab and the title show it."""

from collections.abc import Callable, Iterable
from typing import Protocol

from game.physics.units import PIXEL
from game.sim.compiled_level import CompiledLevel
from game.sim.creatures.owl import Owl
from game.sim.world import World
from game.view.bird import Ghost
from game.view.camera import USUAL_HEIGHT, USUAL_WIDTH, Camera, Insets
from game.view.draw import Box, DrawList, Layer
from game.view.plumage import USUAL_PLUMAGE
from game.view.viewport import IN_PLAY, fit
from game.view.world_view import WorldView


class DisplaySettings(Protocol):
    @property
    def reduced_motion(self) -> bool: ...

    @property
    def high_contrast(self) -> bool: ...


def tune_for(compiled: CompiledLevel) -> str:
    if compiled.level.music:
        return compiled.level.music
    if any(home.kind is Owl for home in compiled.spawn_points):
        return "owl"
    if any(chaser.name == "flood" for chaser in compiled.chasers):
        return "flood"
    return "chase" if compiled.chasers else compiled.level.theme


class WorldPresenter:
    def __init__(
        self,
        world: World,
        settings: DisplaySettings,
        play_sound: Callable[[str], None],
        play_wind: Callable[[float], None] | None = None,
    ) -> None:
        self.world, self._settings, self._play_sound = world, settings, play_sound
        self._play_wind, self._wind = play_wind, 0.0
        self._room = Box(0, 0, USUAL_WIDTH, USUAL_HEIGHT), 0, 0
        self.plumage = USUAL_PLUMAGE
        self.shows_aim = False  # for a bird that the player is flying
        self._new_view()

    @property
    def camera(self) -> Camera:
        return self.view.camera

    def resize(self, area: Box, inset_top: int = 0, inset_bottom: int = 0) -> None:
        """Fill an area of the screen, and keep the bird out of the insets. All in device pixels.

        It costs nothing if they are as they were.
        """
        if self._room != (area, inset_top, inset_bottom):
            self._room = area, inset_top, inset_bottom
            self._fit()

    def uncover(self, cover: Box) -> None:
        """For this frame, keep the bird out from under a part of the screen, in device pixels."""
        box, scale = self.viewport
        self.camera.uncover(Box(*(side // scale for side in cover.moved(-box.x, -box.y))))

    def step(self, buttons: int) -> None:
        """After an outcome the world stands still, but its picture plays on."""
        self.world.step(buttons)
        self.view.tick(self.world)
        # The air rushes only in a dive, so that the release is heard against silence.
        wind = self.view.slipstream.wind if self.view.dive.ticks else 0
        if self._play_wind and (wind or self._wind):
            self._play_wind(wind)
        self._wind = wind
        if self.world.events or self.view.sounds:
            names = [*map(self.world.sound_of, self.world.events), *self.view.sounds]
            for name in dict.fromkeys(filter(None, names)):  # a crowd makes each noise once
                self._play_sound(name)

    def cut_to(self, world: World) -> None:
        """Show a world that does not follow from the last: a respawn, a seek, another level."""
        same_level = world.compiled is self.world.compiled
        self.world = world
        if same_level:
            self.view.snap(world)
        else:
            self._new_view()

    def draw(self, blend: float, ghosts: Iterable[Ghost] = ()) -> Layer:
        """The world, `blend` of the way through its last step. More may be drawn on the layer."""
        settings, view = self._settings, self.view
        if (
            settings.reduced_motion != view.reduced_motion
            or settings.high_contrast != view.high_contrast
        ):
            self._new_view()
        picture = DrawList()
        self.view.plumage, self.view.shows_aim = self.plumage, self.shows_aim
        self.view.draw(picture, self.world, blend, ghosts)
        return Layer(picture, *self.viewport, opaque=True)

    def to_screen(self, x: int, y: int) -> tuple[int, int]:
        """From the level's pixels to device pixels, as last drawn."""
        (box, scale), camera = self.viewport, self.camera
        return box.x + (x - camera.left) * scale, box.y + (y - camera.top) * scale

    def report(self) -> dict[str, object]:
        world, player = self.world, self.world.player
        return {
            "tick": world.tick,
            "x": player.x / PIXEL,
            "y": player.y / PIXEL,
            "state": player.state.name,
            "outcome": world.outcome,
        }

    def _new_view(self) -> None:
        settings = self._settings
        self.view = WorldView(self.world, settings.reduced_motion, settings.high_contrast)
        self._fit()

    def _fit(self) -> None:
        area, top, bottom = self._room
        self.viewport = viewport = fit(area, self.world.compiled.revision.number, IN_PLAY)
        insets = Insets(-(-top // viewport.scale), -(-bottom // viewport.scale))
        self.camera.resize(viewport.width, viewport.height, insets)
