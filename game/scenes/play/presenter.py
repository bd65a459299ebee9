"""DEPRECATED: game.view.presenter takes its place."""

from typing import Any

from game.sim.world import World
from game.view import presenter
from game.view.presenter import tune_for

__all__ = ["WorldPresenter", "tune_for"]


class WorldPresenter(presenter.WorldPresenter):
    def __init__(self, app: Any, world: World) -> None:
        super().__init__(world, app.settings, app.host.play_sound)

    def follow_settings(self) -> None:
        self.draw(1)
