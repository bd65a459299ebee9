"""The physics lab: see and change every idea in the model while playing."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.scenes.app import App


def enter_lab(app: App) -> None:
    app.go_to_title()
