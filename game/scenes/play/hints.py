"""Lessons that hang in the level, naming the controls of the device in use."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.sim.units import PIXEL, TILE_PIXELS
from game.sim.world import World
from game.ui import style
from game.view import text
from game.view.camera import Camera
from game.view.draw import OPAQUE, Box, DrawList

if TYPE_CHECKING:
    from game.app import App

WIDEST = 140
CLEAR_WITHIN, GONE_BEYOND = 120, 170  # pixels from the bird


def draw_hints(picture: DrawList, app: App, world: World, camera: Camera) -> None:
    for column, row, lesson in world.layout.level.hints:
        x, y = (at * TILE_PIXELS + TILE_PIXELS // 2 for at in (column, row))
        away = max(abs(x - world.player.x // PIXEL), abs(y - world.player.y // PIXEL))
        if away >= GONE_BEYOND:
            continue
        opacity = min(OPAQUE, OPAQUE * (GONE_BEYOND - away) // (GONE_BEYOND - CLEAR_WITHIN))
        key = (
            "lesson.run_touch"
            if (lesson, app.controls.device) == ("run", "touch")
            else f"lesson.{lesson}"
        )
        lines = text.wrap(app.say(key, **app.controls.prompts()), WIDEST)
        width, height = max(map(text.width, lines)) + 12, len(lines) * text.LINE + 5
        x, top = max(x, width // 2 + 2) - camera.left, y - camera.top - height // 2
        style.smoke(picture, Box(x - width // 2, top, width, height), opacity * 2 // 3)
        picture.alpha(opacity)
        for number, line in enumerate(lines):
            text.write(picture, line, x, top + 3 + number * text.LINE, style.TEXT, "center")
        picture.alpha()
