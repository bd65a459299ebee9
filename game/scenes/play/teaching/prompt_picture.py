"""Shows a prompt: its words, with a picture of each control that it asks for."""

from game.input.touch_picture import MOVE_ICON
from game.scenes.play.teaching.coach import WELL_DONE
from game.scenes.play.teaching.lessons import HighJump, Jump, Move, OwnMove, WallKick
from game.scenes.play.teaching.prompt import HOLD, Prompt
from game.strings import phrases
from game.ui import style
from game.ui.context import Context
from game.ui.geometry import overlap
from game.view import text
from game.view.draw import Box, DrawList

PADDING, SIDE, CAP_HEIGHT = 6, 8, 20
HEADING = 2  # its scale, where that fits
BLINK_TICKS = 20
SECOND_PRESSES = ("tap_again", "hold_again", "cue")
JUMP_THEN_WING = ("tap_in_air", "hold_in_air")
KEY_CAP = style.Tone("cloud", "white", "mist", "ink", None)


def control_of(ask: str) -> str:
    """Its name in the bindings."""
    return ask.removeprefix(HOLD).replace("wing", "run")


def is_one_button(ctx: Context) -> bool:
    """A move that can start on the ground is taught on the wing button, which alone does that."""
    move = ctx.controls.touch.move
    return ctx.settings.one_button and not (move and move.on_ground)


def as_played(ctx: Context, asks: tuple[str, ...]) -> list[str]:
    """With one button, the wing is another press of jump."""
    return [ask.replace("wing", "jump") if is_one_button(ctx) else ask for ask in asks]


def undimmed_controls(ctx: Context, prompt: Prompt) -> frozenset[str]:
    """The words name a move's buttons even while it is too soon to press them."""
    if prompt.lesson == Move.name or (prompt.step == WELL_DONE and not prompt.asks):
        named: tuple[str, ...] = ()
    elif prompt.lesson in (Jump.name, HighJump.name, WallKick.name):
        named = ("jump",)
    else:
        named = ("jump", "wing")
    return frozenset(map(control_of, as_played(ctx, (*prompt.asks, *named))))


def is_blinked_off(ctx: Context) -> bool:
    return bool(ctx.beat // BLINK_TICKS % 2)


def lit_controls(ctx: Context, asks: list[str]) -> frozenset[str]:
    """The controls to highlight in this frame. One that is to be tapped blinks."""
    is_dark = is_blinked_off(ctx)
    return frozenset(control_of(ask) for ask in asks if ask.startswith(HOLD) or not is_dark)


def words_of(ctx: Context, prompt: Prompt) -> tuple[str, str]:
    """The heading and the line under it."""
    names, move = ctx.controls.prompts(), ctx.controls.touch.move
    move_name, about = move.words_in(ctx.settings.language) if move else ("", "")
    if ctx.device == "touch":
        wing = ctx.say("teach.move_button" if move else "teach.wing_button", move=move_name)
        names |= {"jump": ctx.say("teach.jump_button"), "run": wing}
    is_same = is_one_button(ctx) or prompt.lesson == "wall_jump"
    key = f"teach.step.{prompt.step}"
    for variant in (f"{key}.{prompt.lesson}", f"{key}.wing" * (not is_same)):
        key = variant if variant in phrases("en") else key
    way = "left" if HOLD + "left" in prompt.asks else "right"
    line = ctx.say(key, way=names[way], jump=names["jump"], wing=names["run"])
    if prompt.lesson == OwnMove.name:
        return move_name, f"{about}\n{line}" if about and prompt.step != WELL_DONE else line
    return ctx.say(f"teach.{prompt.lesson}"), line


def cap_width(ctx: Context, control: str) -> int:
    if ctx.device == "touch":
        return CAP_HEIGHT + 2
    return max(CAP_HEIGHT, text.width(ctx.controls.prompts()[control]) + 10)


def draw_cap(ctx: Context, picture: DrawList, control: str, x: int, y: int, lit: bool) -> None:
    """The control as it looks on the device in use. A lit one is pressed in."""
    box = Box(x, y, cap_width(ctx, control), CAP_HEIGHT)
    middle = x + box.width // 2
    if ctx.device == "touch":
        tone = {"jump": style.PRIMARY, "run": style.CHOSEN}.get(control, style.PLAIN.lit)
        style.plate(picture, box, tone, sunk=lit)
        picture.ink(tone.words)
        icon = "wing" if control == "run" else control
        sprite = MOVE_ICON if icon == "wing" and ctx.controls.touch.move else f"touch.{icon}"
        style.icon(picture, sprite, middle, y + CAP_HEIGHT // 2 - 1 + lit)
        picture.ink()
    else:
        style.plate(picture, box, style.PRIMARY if lit else KEY_CAP, sunk=lit)
        name = ctx.controls.prompts()[control]
        text.write(picture, name, middle + 1, y + 4 + lit, style.INK, "center")
    if lit:
        style.ring(picture, box.inset(-1))


class PromptPicture:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self.box: Box | None = None  # as last drawn
        self._is_low = False

    def draw(self, picture: DrawList, prompt: Prompt, room: Box, bird: Box) -> None:
        ctx = self._ctx
        heading, line = words_of(ctx, prompt)
        is_done = prompt.step == WELL_DONE
        asks = as_played(ctx, prompt.asks)
        controls, lit = [*map(control_of, asks)], lit_controls(ctx, asks)
        if prompt.step in SECOND_PRESSES and len(controls) < 2:  # shown, though not yet asked for
            controls = [*dict.fromkeys((*controls, *map(control_of, as_played(ctx, ("wing",)))))]
        elif prompt.step in JUMP_THEN_WING:  # both show throughout, so that the box keeps its size
            controls = [*dict.fromkeys(map(control_of, as_played(ctx, ("jump", "wing"))))]
        caps = sum(cap_width(ctx, control) + 4 for control in controls)
        inside = room.width - 2 * SIDE
        # Room is kept for two controls, so that the heading is one size throughout a lesson.
        most_caps = max(caps, sum(cap_width(ctx, it) + 4 for it in ("right", "jump")))
        scale = HEADING if text.width(heading, HEADING) + most_caps + 4 <= inside else 1
        limit = inside - caps - 4  # a maker's name for a move may be too long even so
        top_width = min(text.width(heading, scale), limit) + caps + 4 * bool(caps)
        lines = text.wrap(line, inside)
        width = max(top_width, *map(text.width, lines)) + 2 * SIDE
        height = (HEADING + len(lines)) * text.LINE + 2 * PADDING
        self.box = box = self._place(width, height, room, bird)

        style.rounded(picture, box.inset(-1), style.INK)
        style.rounded(picture, box, style.GOOD if is_done else style.BRIGHT)
        style.rounded(picture, box.inset(1), style.PANEL)
        x, y = box.x + (width - top_width) // 2, box.y + PADDING - 1
        colour = style.GOOD if is_done else style.BRIGHT
        lowered = (HEADING - scale) * text.LINE // 2
        text.write(picture, heading, x, y + lowered, colour, scale=scale, limit=limit)
        x += top_width - caps + 4
        for control in controls:
            draw_cap(ctx, picture, control, x, y + 1, control in lit)
            x += cap_width(ctx, control) + 4
        for number, words in enumerate(lines, HEADING):
            y = box.y + PADDING + 1 + number * text.LINE
            text.write(picture, words, box.x + width // 2, y, style.TEXT, "center")

    def _place(self, width: int, height: int, room: Box, bird: Box) -> Box:
        """In the sky. It moves to the bottom only if the bird would be behind it, and stays."""
        x = room.x + (room.width - width) // 2
        high = Box(x, room.y + max(0, room.height - 4 * height) // 5, width, height)
        low = high._replace(y=room.bottom - height)
        if overlap(low if self._is_low else high, bird):
            self._is_low = not self._is_low
        return low if self._is_low else high
