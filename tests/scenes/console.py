"""The whole game on a host that lives in memory, with a player's hands on it.

Positions are in CSS pixels, as in `state()`.
"""

from itertools import count
from typing import NamedTuple

from game.app import App
from game.hosts.host import (
    MOUSE,
    Address,
    Key,
    Pointer,
    Screen,
    Shortcut,
)
from game.input.controls import BUTTONS
from game.sim.pieces import BUILT_IN
from game.store.lessons import EVERY_LESSON
from game.strings import phrases, say
from game.view.draw import Box
from tests.scenes.memory_host import MemoryHost

STEP_SECONDS = 0.0005  # what each step of a job is taken to last, on any machine
FINGER = 1


class Device(NamedTuple):
    width: int
    height: int
    ratio: float = 1
    touch: bool = False


DEVICES = {
    "small-phone": Device(375, 553, 2, touch=True),
    "narrow-phone": Device(360, 640, 3, touch=True),
    "tall-phone": Device(412, 785, 2.625, touch=True),
    "sideways-phone": Device(740, 300, 2.81, touch=True),
    "tablet": Device(820, 1106, 2, touch=True),
    "laptop": Device(1366, 635),
    "frame": Device(768, 432, 1.25),
}
PHONE, LAPTOP = DEVICES["small-phone"], DEVICES["laptop"]


class Console:
    """Its player looks at each screen before pressing, unless `hasty` is set.

    Unless it `is_new`, it has done every lesson.
    """

    longest_sitting = 3600  # seconds of game time

    def __init__(
        self,
        address="",
        host=None,
        rate=60,
        device=LAPTOP,
        is_new=False,
        registry=BUILT_IN,
        clock=None,
        **options,
    ):
        self.host = host or MemoryHost(**options)
        self.host.by_touch |= device.touch
        self.host.audio.allows_unknown_sounds = registry is not BUILT_IN
        self.app = App(self.host, registry, clock or count(step=STEP_SECONDS).__next__)
        self.ctx = self.app.ctx
        if not is_new:
            self.ctx.lessons.done |= set(EVERY_LESSON)
        self.now, self.rate = 0.0, rate
        self.hasty = False
        self._held = 0
        self.resize(device, then=self.host.history.tab.load())
        if address:
            self.visit(address)

    @property
    def state(self):
        return self.host.display.state()

    @property
    def top(self):
        return self.ctx.stack.top

    @property
    def scene(self):
        return self.top.name

    @property
    def names(self):
        """Of every target on the page, in view or not."""
        return [target.name for target in self.top.page.targets]

    def say(self, key, **values):
        return say(self.ctx.settings.language, key, **values)

    def frames(self, count=1):
        for _ in range(count):
            self.now += 1 / self.rate
            assert self.now < self.longest_sitting, "Whatever the test waits for has not happened"
            self.app.frame(self.now)
            # Neither a wait with no dialog nor the game's own moves in the history take any time.
            while self.ctx.wait.is_on or any(isinstance(it, Address) for it in self.host.queue):
                self.app.frame(self.now)

    def send(self, *events):
        if not self.hasty:
            self.ctx.stack.guard.relax()
        self.host.history.tab.hear(events)
        self.host.queue += events
        self.frames()

    def open(self, route):
        self.ctx.open(route)
        self.frames()

    def wait_for(self, scene, most=5000):
        for _ in range(most):
            if self.scene == scene:
                return
            self.frames()
        raise AssertionError(f"Still in {self.scene}, not {scene}")

    # The browser

    def resize(self, device, safe=None, then=()):
        """`safe` is in device pixels."""
        self.device = device
        width, height = round(device.width * device.ratio), round(device.height * device.ratio)
        self.send(Screen(width, height, safe or Box(0, 0, width, height), device.ratio), *then)

    def visit(self, address):
        self.send(self.host.history.tab.type_address(address))

    def go_back(self, steps=1):
        self.send(*self.host.history.tab.press_back(steps))

    def go_forward(self):
        self.go_back(-1)

    def reloaded(self):
        """The same page, opened again."""
        host = MemoryHost(self.host.storage, self.host.locale)
        host.history.tab = self.host.history.tab.reloaded()
        return Console(host=host, device=self.device, registry=self.ctx.registry)

    # Keys

    def press(self, *codes):
        for code in codes:
            self.send(Key(code, True), Key(code, False))

    def shortcut(self, letter, command=False, shift=False):
        code = f"Digit{letter}" if letter.isdigit() else f"Key{letter.upper()}"
        held = ["ControlLeft"] * command + ["ShiftLeft"] * shift
        self.send(
            *(Key(modifier, True) for modifier in held),
            Key(code, True, letter),
            Shortcut(letter, command, shift),
            *(Key(key, False) for key in (code, *held)),
        )

    def enter_text(self, text):
        assert self.host.text.field is not None
        self.host.text.field = text
        self.press("Enter")

    def play(self, inputs, let_go=True):
        """Hold the keys for each tick's buttons, waiting out any hit-stop."""
        # A stored run may press jump in the air, and mean it.
        self.ctx.settings.one_button = False
        if getattr(self.top, "waiting", False) and not self.top.starts_clock(inputs[0]):
            self.top.starts_clock(BUTTONS["jump"])
            self.top.waiting = False  # a script may begin by standing still
        for buttons in inputs:
            tick = self._tick()
            self._hold(buttons)
            for _ in range(100):
                self.frames()
                if self._tick() != tick:
                    break
        del self.ctx.settings.one_button
        if let_go:
            self._hold(0)

    # Pointers. Unless told, they use a finger on a touch device and the mouse on any other.

    def point(self, phase, x, y, finger=None, button=0):
        finger = (FINGER if self.device.touch else MOUSE) if finger is None else finger
        ratio = self.device.ratio
        self.send(Pointer(phase, finger, int(x * ratio), int(y * ratio), button))

    def click(self, x, y, finger=None, button=0):
        self.point("down", x, y, finger, button)
        self.point("up", x, y, finger, button)

    def drag(self, start, end, finger=None, steps=4):
        self.point("down", *start, finger)
        for step in range(1, steps + 1):
            self.point(
                "move",
                *(a + (b - a) * step / steps for a, b in zip(start, end, strict=True)),
                finger,
            )
        self.point("up", *end, finger)

    def css(self, x, y):
        """The middle of an interface pixel."""
        scale = self.ctx.display.scale / self.device.ratio
        return (x + 0.5) * scale, (y + 0.5) * scale

    def box(self, name):
        """Scrolls to a target, given by its name or by the key of that string."""
        page = self.top.page
        name = self.say(name) if name in phrases("en") else name
        if target := page.find(name):
            page.reveal(target)
        found = [it for it in self.state["targets"] if it["name"] == name]
        assert found, f"No {name!r} in {self.scene}, only {self.names}"
        return [found[0][side] for side in Box._fields]

    def middle(self, name):
        x, y, width, height = self.box(name)
        return x + width / 2, y + height / 2

    def choose(self, *names, finger=None):
        for name in names:
            self.click(*self.middle(name), finger)

    def double_click(self, name):
        place, hasty = self.middle(name), self.hasty
        self.click(*place)
        self.hasty = True
        self.frames(8)
        self.click(*place)
        self.hasty = hasty

    def screenshot(self):
        """A Pillow image, in device pixels."""
        import pygame
        from PIL import Image

        from game.hosts.pygame_painter import Painter

        surface = pygame.Surface(self.ctx.display.screen[:2])
        Painter().paint_layers(self.host.display.layers, surface)
        return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))

    def _tick(self):
        return self.ctx.stack.visible()[0].report().get("tick")

    def _hold(self, buttons):
        for control, bit in BUTTONS.items():
            if (buttons ^ self._held) & bit:
                self.host.queue.append(Key(self.ctx.settings.keys[control][0], bool(buttons & bit)))
        self._held = buttons
