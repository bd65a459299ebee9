"""A world with its picture and sounds."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.sim.creatures.owl import Owl
from game.sim.layout import Layout
from game.sim.units import PIXEL
from game.sim.world import World
from game.view.world_view import WorldView

if TYPE_CHECKING:
    from game.app import App


def tune_for(layout: Layout) -> str:
    set_piece = layout.chasers or any(home.kind is Owl for home in layout.homes)
    return "chase" if set_piece else layout.level.theme


class WorldPresenter:
    def __init__(self, app: App, world: World) -> None:
        self.app, self.world = app, world
        self.view = WorldView(world, app.settings.reduced_motion, app.settings.high_contrast)

    def follow_settings(self) -> None:
        settings, view = self.app.settings, self.view
        wanted = settings.reduced_motion, settings.high_contrast
        if wanted != (view.reduced_motion, view.high_contrast):
            self.view = WorldView(self.world, *wanted)

    def step(self, buttons: int) -> None:
        """After an outcome the world stands still, but its picture plays on."""
        self.world.step(buttons)
        self.view.tick(self.world)
        if self.world.events or self.view.sounds:
            self._play([*(event.type for event in self.world.events), *self.view.sounds])

    def cut_to(self, world: World) -> None:
        self.world = world
        self.view.snap(world)

    def report(self) -> dict[str, object]:
        world, player = self.world, self.world.player
        return {
            "tick": world.tick,
            "x": player.x / PIXEL,
            "y": player.y / PIXEL,
            "state": player.state.name,
            "outcome": world.outcome,
        }

    def _play(self, sounds: Iterable[str]) -> None:
        for name in dict.fromkeys(sounds):  # a crowd makes each noise once
            self.app.host.play_sound(name)
