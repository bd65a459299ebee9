"""The lab's scene. Keys and gamepads work the bird or the drawer in turn; pointers work both."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.hosts.host import Blur, Event, Key, Pointer
from game.scenes.lab.bench import Bench
from game.scenes.lab.drawer import Drawer
from game.scenes.lab.playground import PLAYGROUND
from game.scenes.lab.widgets import Switch, Tool
from game.scenes.scene import Scene
from game.sim.clock import Clock
from game.sim.units import PIXEL
from game.ui import style
from game.ui.items import Item
from game.view import text
from game.view.draw import HEIGHT, WIDTH, Box, DrawList

if TYPE_CHECKING:
    from game.app import App

WIND_AFTER, WIND_RATE = 0.3, 0.5  # seconds that step or rewind is held, and its speed after that
FOOT, FOOT_OPACITY = Box(-1, HEIGHT - 12, WIDTH + 2, 13), 200
SEE_THROUGH = 120  # the bird's opacity while it is behind the drawer


class Lab(Scene):
    name = "lab"
    steers_bird = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.bench = Bench(app)
        self.drawer = drawer = Drawer(self.bench, lambda: self.bench.step(not self.in_drawer))
        self.in_drawer = False  # whether keys and gamepad work the drawer
        self._pointed = False  # whether a pointer is on, or last chose, the item in focus
        self._shortcuts: dict[str, Item] = {
            "Comma": drawer.rewind, "KeyP": drawer.pause, "Period": drawer.step,
            "Pad4": drawer.rewind, "Pad11": drawer.pause, "Pad6": drawer.step,
        } | {f"Digit{number}": tab for number, tab in enumerate(drawer.tabs, 1)}  # fmt: skip
        self._pressed: object = None  # the key or finger that last went down
        self._winding: tuple[object, Item] | None = None  # the one that holds step or rewind
        self._wound = 0.0  # seconds
        self._winder = Clock()

    def show(self) -> None:
        self._winding = None
        self.app.host.play_music(PLAYGROUND.theme)
        self.app.announce(f"{self.app.say('title.lab')}. {self._advice()}")

    def handle(self, event: Event) -> bool:
        if isinstance(event, Key):
            return self._hear_key(event)
        if isinstance(event, Pointer):
            return self._hear_pointer(event)
        if isinstance(event, Blur):
            self._winding = None
        return False

    def act(self, action: str) -> None:
        menu = self.drawer.menu
        if action == "restart":
            self.bench.restart()
        elif action == "pause" and self.app.controls.device == "touch":
            self.bench.toggle_pause()
        elif action in (("pause", "back") if self.in_drawer else ("pause", "next")):
            self._change_hands()
        elif not self.in_drawer:
            self._pointed = False
        elif action == "confirm" and self._winds(menu.focus):
            self._use(menu.focus)
        else:
            menu.act(action)
            if action == "confirm" and isinstance(menu.focus, Switch):
                self.app.announce(menu.spoken())

    def update(self, seconds: float) -> None:
        if self._winding:
            self._wound += seconds
            if self._wound > WIND_AFTER:
                for _ in range(self._winder.ticks(seconds, WIND_RATE)):
                    self._winding[1].press()
        self.bench.update(seconds, steered=not self.in_drawer)

    def draw(self, picture: DrawList) -> None:
        bench, drawer = self.bench, self.drawer
        world, view = bench.presenter.world, bench.presenter.view
        view.draw(picture, world, bench.blend if self.app.scene is self else 1.0)
        picture.origin(-view.camera.left, -view.camera.top)
        drawer.page.draw_on_level(picture)
        picture.origin(0, 0)

        lit = drawer.menu.focus if self.in_drawer or self._pointed else None
        middle = (world.player.y + world.player.height // 2) // PIXEL - view.camera.top
        drawer.draw(picture, lit)
        if middle < drawer.bottom:
            self._draw_hidden_bird(picture)
        if self.in_drawer:
            self._draw_way_back(picture)
        style.smoke(picture, FOOT, FOOT_OPACITY)
        line, colour = (self.explain(lit), style.TEXT) if lit else (self._advice(), style.QUIET)
        text.write(picture, line, WIDTH // 2, FOOT.y, colour, "center", limit=WIDTH - 4)

    def report(self) -> dict[str, object]:
        bench, drawer = self.bench, self.drawer
        return {
            **bench.presenter.report(),
            **drawer.menu.report(),
            "page": drawer.page.name,
            "in_drawer": self.in_drawer,
            "paused": bench.paused,
            "values": bench.values,
        }

    def _draw_way_back(self, picture: DrawList) -> None:
        line = self.app.say(
            "lab.to_bird", key="Start" if self.app.controls.device == "pad" else "Esc"
        )
        width, top = text.width(line) + text.LINE, self.drawer.bottom
        style.smoke(picture, Box((WIDTH - width) // 2, top, width, FOOT.height), FOOT_OPACITY)
        text.write(picture, line, WIDTH // 2, top + 1, style.TEXT, "center")

    def _draw_hidden_bird(self, picture: DrawList) -> None:
        player, camera = self.bench.presenter.world.player, self.bench.presenter.view.camera
        x = (player.x + player.width // 2) // PIXEL - camera.left
        picture.clip(0, 0, WIDTH, self.drawer.bottom)
        picture.alpha(SEE_THROUGH)
        sprite = "bird.air" if player.facing > 0 else "bird.air.left"
        style.perch(picture, sprite, x, (player.y + player.height) // PIXEL - camera.top)
        picture.alpha()
        picture.clip()

    def explain(self, item: Item) -> str:
        return self.app.say(f"{item.name() if isinstance(item, Tool) else item.label}.help")

    def _advice(self) -> str:
        device = self.app.controls.device
        if self.bench.paused:
            return self.app.say(f"lab.paused.{device}", tick=self.bench.now.world.tick)
        return self.drawer.page.caption() or self.app.say(f"lab.advice.{device}")

    def _change_hands(self) -> None:
        self.in_drawer, self._pointed = not self.in_drawer, False
        self.app.controls.start_afresh()
        self.app.host.play_sound("pause" if self.in_drawer else "back")
        self.app.announce(self.drawer.menu.spoken() if self.in_drawer else self._advice())

    def _hear_key(self, key: Key) -> bool:
        self._follow(key.code, key.down)
        item = self._shortcuts.get(key.code)
        if not key.down or item is None:
            return False
        bindings = [*self.app.settings.keys.values(), *self.app.settings.pad.values()]
        if any(key.code in codes for codes in bindings):
            return False  # the player has given it to the bird
        self._pointed = False
        self._use(item)
        return True

    def _hear_pointer(self, pointer: Pointer) -> bool:
        menu = self.drawer.menu
        under = next((item for item in menu.items if item.box.holds(pointer.x, pointer.y)), None)
        if pointer.phase != "move":
            self._follow(pointer.finger, pointer.phase == "down")
        if self.app.controls.device == "touch" and self.in_drawer:
            self.in_drawer = False
        if pointer.phase == "down" and under and self._winds(under):
            menu.focus, self._pointed = under, True
            self._use(under)
            return True
        used = menu.handle(pointer)
        self._pointed = used or (under is menu.focus and pointer.phase != "cancel")
        return used

    def _follow(self, source: object, down: bool) -> None:
        if down:
            self._pressed = source
        elif self._winding and self._winding[0] == source:
            self._winding = None

    def _winds(self, item: Item) -> bool:
        return item in (self.drawer.rewind, self.drawer.step)

    def _use(self, item: Item) -> None:
        item.press()
        if self._winds(item):
            self._winding, self._wound = (self._pressed, item), 0.0
