"""The lab's scene. Keys and gamepads work the bird or the panel in turn; pointers work both."""

from collections.abc import Sequence
from functools import partial

from game.hosts.host import Blur, Event, Key
from game.physics.clock import Clock
from game.physics.units import PIXEL, TILE_PIXELS
from game.scenes import routes
from game.scenes.lab.panel import LabPanel
from game.scenes.lab.playground import PLAYGROUND, steady_y
from game.scenes.lab.session import LabSession
from game.scenes.lab.values import Values
from game.ui import style
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.widget import Action, Widget
from game.view import text
from game.view.draw import Box, DrawList, Layer
from game.view.viewport import PREFERRED, fit

REPEAT_AFTER, REPEAT_RATE = 0.3, 0.5  # seconds that step or rewind is held, and its speed then
TIP_SECONDS = 4  # that a tip outlasts the finger which asked for it
TIP_OPACITY, TIP_MARGIN, TIP_LINE = 200, 3, text.LINE + 1
CAPTIONS_FROM = 110  # interface pixels; in a lower world they would hide the top of a jump


def open_lab(ctx: Context, route: routes.Lab) -> None:
    scene = LabScene(ctx)
    ctx.go(scene)
    if level := route.level:
        scene.session.replace(Values(level.rules).changed(dict(level.tweaks)))


class LabScene(Scene):
    name = address = "lab"
    steers_bird = shows_under = True

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.session = session = LabSession(ctx)
        self.panel = panel = LabPanel(session)
        self.page.has_keys = False
        self._shortcuts: dict[str, Action] = {
            "Comma": session.rewind, "KeyP": session.toggle_pause, "Period": session.step,
            "Pad4": session.rewind, "Pad11": session.toggle_pause, "Pad6": session.step,
        }  # fmt: skip
        for number, page in enumerate(panel.pages, 1):
            self._shortcuts[f"Digit{number}"] = partial(panel.turn_to, page)
        self._last_key = ""
        self._repeating: tuple[str, Action] | None = None  # a held key, and step or rewind
        self._held_seconds = 0.0
        self._repeat_clock = Clock()
        self._touch_tip = "lab.advice.touch", ctx.seconds + TIP_SECONDS  # and when it goes

    # What it shows

    def build(self) -> Widget:
        return self.panel.build()

    def watch(self) -> object:
        session, settings = self.session, self.ctx.settings
        touch = settings.touch_size, settings.touch_mirror
        return session.values, session.paused, session.measurements, self.panel.page, touch

    def draw_world(self) -> Layer:
        ctx, session, presenter = self.ctx, self.session, self.session.presenter
        area = visible = self._world_box()
        if area.width == ctx.world_area.width:
            # A short strip would be drawn small, so the picture goes on behind the panel.
            wanted = PREFERRED[1] * fit(ctx.world_area).scale
            top = max(0, min(area.y, area.bottom - wanted))
            area = Box(area.x, top, area.width, area.bottom - top)
        thumbs = ctx.controls.touch.covered() if ctx.display.touch else 0
        if thumbs and area.width < ctx.world_area.width:
            # In half the screen the bird is right over the ladder buttons, so it must clear them.
            thumbs = area.bottom - ctx.controls.touch.boxes()["up"].y
        presenter.resize(area, visible.y - area.y, thumbs)
        layer = presenter.draw(session.blend if self.on_top else 1.0)
        layer.picture.origin(-presenter.camera.left, -presenter.camera.top)
        self.panel.page.draw_on_level(layer.picture)
        return layer

    def draw(self, picture: DrawList) -> None:
        if self.on_top:
            self._draw_tip(picture)
        super().draw(picture)

    def keep_clear(self) -> list[Box]:
        presenter = self.session.presenter
        player, scale = presenter.world.player, presenter.viewport.scale
        corner = presenter.to_screen(player.x // PIXEL, player.y // PIXEL)
        bird = Box(*corner, TILE_PIXELS * scale, TILE_PIXELS * scale)
        lines, tip = self._tip_lines()
        return [self.ctx.display.from_device(bird), *([tip] if lines else ())]

    def introduction(self) -> str:
        return ". ".join(self.ctx.say(it) for it in ("title.lab", f"lab.advice.{self.ctx.device}"))

    def report(self) -> dict[str, object]:
        session = self.session
        return {
            **session.presenter.report(),
            "y": steady_y(session.presenter.world) / PIXEL,
            "page": self.panel.page.name,
            "in_drawer": self.page.has_keys,
            "paused": session.paused,
            "rules": session.values.rules,
            "values": session.values.by_name(),
            "tip": self._tip(),
        }

    def _world_box(self) -> Box:
        """In device pixels. Where the panel is not in the way, it runs to the screen's edge."""
        display, area, hole = self.ctx.display, self.ctx.world_area, self.panel.world.box
        room = display.to_device(hole)
        left = room.x if hole.x > display.safe.x else 0
        right = room.right if hole.right < display.safe.right else area.right
        top = min(room.y if hole.y > display.safe.y else 0, area.bottom - 1)
        return Box(left, top, max(1, right - left), area.bottom - top)

    def _tip(self) -> str:
        """About the control in use, or else about the page and the keys."""
        ctx, lit = self.ctx, self.page.lit
        key = f"{lit.key}.help" if lit and lit.key else ""
        if ctx.device == "touch":
            key = self._touch_tip[0] if ctx.seconds < self._touch_tip[1] else ""
        tip = ctx.say(key) if key else self._advice()
        if key and self.session.paused and ctx.device != "touch":
            tip += "\n" + ctx.say("lab.tick", tick=self.session.now.world.tick)
        if self.page.has_keys:
            tip += "\n" + ctx.say("lab.to_bird", key="Start" if ctx.device == "pad" else "Esc")
        return tip

    def _advice(self) -> str:
        ctx, session = self.ctx, self.session
        advice = "" if ctx.device == "touch" else ctx.say(f"lab.advice.{ctx.device}")
        if session.paused:
            advice = ctx.say(f"lab.paused.{ctx.device}", tick=session.now.world.tick)
        elif self._world_box().height < CAPTIONS_FROM * ctx.display.scale:
            return advice
        return "\n".join(filter(None, (self.panel.page.caption(), advice)))

    def _tip_lines(self) -> tuple[Sequence[str], Box]:
        """With their place, along the top of the world."""
        tip, room = self._tip(), self.panel.world.box
        lines = text.wrap(tip, room.width - 2 * TIP_MARGIN) if tip else ()
        return lines, room._replace(height=len(lines) * TIP_LINE + 1)

    def _draw_tip(self, picture: DrawList) -> None:
        lines, (x, y, width, height) = self._tip_lines()
        if not lines:
            return
        picture.alpha(TIP_OPACITY)
        picture.rect(x, y, width, height, style.INK)
        picture.alpha()
        for number, line in enumerate(lines):
            colour = style.QUIET if line.startswith("[") else style.TEXT
            text.write(picture, line, x + width // 2, y + 1 + number * TIP_LINE, colour, "center")

    # What happens to it

    def show(self) -> None:
        self._repeating = None
        self.ctx.controls.adapt_to(self.session.presenter.world.tuning)
        self.ctx.host.audio.play_music(PLAYGROUND.theme)
        super().show()

    def handle(self, event: Event) -> bool:
        if isinstance(event, Key):
            return self._hear_key(event)
        if isinstance(event, Blur):
            self._repeating = None
        used = super().handle(event)
        if (lit := self.page.lit) and lit.key and self.ctx.device == "touch":
            explained = lit.key not in ("lab.pages", "lab.pause", "lab.rewind", "lab.step")
            self._touch_tip = f"{lit.key}.help", self.ctx.seconds + TIP_SECONDS * explained
        return used

    def act(self, action: str) -> None:
        page = self.page
        if action == "restart":
            self.session.restart()
        elif action in ("pause", "back" if page.has_keys else "next"):
            self._give_keys(to_panel=not page.has_keys)
        elif page.has_keys and action == "confirm" and page.focus and page.focus.repeats:
            self._start_repeating(page.focus.press)
        elif page.has_keys:
            page.act(action)

    def update(self, seconds: float) -> None:
        if self.page.has_keys and self.ctx.device == "touch":
            self.page.has_keys, self.session.steered = False, True
        if self._repeating:
            self._held_seconds += seconds
            if self._held_seconds > REPEAT_AFTER:
                for _ in range(self._repeat_clock.ticks(seconds, REPEAT_RATE)):
                    self._repeating[1]()
        self.session.update(seconds)

    def _give_keys(self, to_panel: bool) -> None:
        ctx, page = self.ctx, self.page
        page.has_keys, self.session.steered = to_panel, not to_panel
        page.act("")  # shows the focus, even if the mouse was used last
        if to_panel and page.focus:
            page.reveal(page.focus)
        ctx.controls.start_afresh()
        ctx.host.audio.play_sound("pause" if to_panel else "back")
        ctx.announce(page.spoken() if to_panel else self._advice())

    def _hear_key(self, key: Key) -> bool:
        if not key.down:
            if self._repeating and self._repeating[0] == key.code:
                self._repeating = None
            return False
        self._last_key = key.code
        settings, action = self.ctx.settings, self._shortcuts.get(key.code)
        bound = (
            code for codes in (*settings.keys.values(), *settings.pad.values()) for code in codes
        )
        if action is None or key.code in bound:
            return False
        if action in (self.session.rewind, self.session.step):
            self._start_repeating(action)
        else:
            action()
        return True

    def _start_repeating(self, action: Action) -> None:
        action()
        self._repeating, self._held_seconds = (self._last_key, action), 0.0
