"""The physics lab: see and change every idea in the model while playing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.scenes.lab.lab import Lab

if TYPE_CHECKING:
    from game.app import App


def enter_lab(app: App) -> None:
    app.go(Lab(app))
