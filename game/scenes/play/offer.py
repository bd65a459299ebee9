"""The offer to slow down or skip. It sits under the HUD, and play goes on behind it."""

from collections.abc import Sequence

from game.scenes.play.mode import Command
from game.ui import style
from game.ui.context import Context
from game.ui.labels import Text
from game.ui.layout import Align, Column, Panel, Row
from game.ui.widget import Widget


def offer_panel(ctx: Context, commands: Sequence[Command]) -> Widget:
    """Keys and pads steer the bird, so they reach the same commands through the pause menu."""
    pause = {"keys": "Escape", "pad": "Pad9"}.get(ctx.device)
    words = ctx.say("help.offer")
    if pause:
        words = ctx.say("help.offer_by_menu", key=ctx.controls.key_name(pause))
    buttons = Row(*(command.button(ctx) for command in commands))
    return Panel(Column(Text(words, style.BRIGHT, "center"), Align(buttons), gap=2), margin=6)
