"""A small pane of the buttons that a run is holding, as the player's own device shows them."""

from typing import NamedTuple

from game.scenes.play.teaching.prompt import HOLD
from game.scenes.play.teaching.prompt_picture import (
    CAP_HEIGHT,
    as_played,
    cap_width,
    control_of,
    draw_cap,
)
from game.sim.buttons import DOWN, JUMP, LEFT, RIGHT, RUN, UP, WING
from game.ui import style
from game.ui.context import Context
from game.view import text
from game.view.draw import Box, DrawList

TAUGHT = {LEFT: "left", RIGHT: "right", JUMP: "jump", WING: "wing"}
UNTAUGHT = {UP: "up", DOWN: "down"}  # `state().asks` has no names for these


class ButtonBadge(NamedTuple):
    ctx: Context
    held: int
    has_wing: bool
    facing: int

    def asks(self) -> list[str]:
        held = self.held & ~(RUN * (not self.has_wing))
        return as_played(self.ctx, tuple(HOLD + it for bit, it in TAUGHT.items() if held & bit))

    def draw(self, picture: DrawList, x: int, bottom: int, room: Box) -> None:
        ctx, held = self.ctx, self.held
        lit = [control_of(ask) for ask in self.asks()]
        lit += [name for bit, name in UNTAUGHT.items() if held & bit]
        lit += ["run"] * bool(held & RUN and not self.has_wing)
        facing = "left" if self.facing < 0 else "right"
        way = next((it for it in lit if it in ("left", "right")), facing)
        controls = [*dict.fromkeys((way, "jump", *lit))]
        words = ctx.say("help.like_this")
        caps = sum(cap_width(ctx, control) + 3 for control in controls) - 3
        width, height = max(caps, text.width(words)) + 8, CAP_HEIGHT + text.LINE + 6
        left = max(room.x, min(x - width // 2, room.right - width))
        top = max(room.y, min(bottom - height, room.bottom - height))
        style.dark_pane(picture, Box(left, top, width, height), 130)
        text.write(picture, words, left + width // 2, top + 1, style.TEXT, "center")
        x = left + (width - caps) // 2
        for control in controls:
            draw_cap(ctx, picture, control, x, top + text.LINE + 3, control in lit)
            x += cap_width(ctx, control) + 3
