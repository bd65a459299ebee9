"""The whole game on a host that lives in memory, with a player's hands on it.

Positions are in CSS pixels, as in `state()`.
"""

import json
from itertools import count
from typing import NamedTuple

from game.app import App
from game.assets import ASSETS
from game.hosts.host import (
    MOUSE,
    Address,
    Copied,
    Key,
    Pointer,
    Recorded,
    Screen,
    ShareRefused,
    Shortcut,
    StorageError,
)
from game.input.controls import BUTTONS
from game.sim.level import LESSONS
from game.store.lessons import BOUNCE
from game.strings import phrases, say
from game.ui.job import Job
from game.view.draw import Box
from tests.scenes.tab import Tab

AUDIO = json.loads((ASSETS / "built" / "audio.json").read_bytes())
LONGEST_SITTING = 3600  # seconds of game time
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


class MemoryHost:
    reduced_motion = False
    has_share_sheet = has_fullscreen = records_clips = True
    by_touch = confirms_saving = False
    own_pack, site = "", None

    def __init__(self, storage=None, locale="en-GB", share_url="https://example.test/game/"):
        self.storage = {} if storage is None else storage
        self.locale, self.share_url = locale, share_url
        self.refuses = ()  # of "load", "store" and "share"
        self.extras, self.extras_failure = True, ""
        self.lasting, self.persisted, self.sound_held = True, False, False
        self.queue, self.sounds, self.spoken, self.shared = [], [], [], []
        self.music = self.field = self.field_box = self.clipboard = None
        self.files, self.wind = {}, 0
        self.frames_recorded = []
        self.tab = Tab()

    @property
    def history(self):
        """The addresses that Back can reach. The last is the page's own."""
        return [entry.fragment for entry in self.tab.entries[: self.tab.index + 1]]

    def events(self):
        events, self.queue = self.queue, []
        return events

    def present(self, layers):
        self.layers = layers

    def snapshot(self, picture, width, height):
        from game.hosts.pygame_window import snapshot

        return snapshot(picture, width, height)

    def open_site(self):
        return self.site

    def allow_rest(self):
        pass

    def report(self, state):
        self.state = state

    def extras_ready(self):
        return self.extras

    def extras_error(self):
        return self.extras_failure

    def retry_extras(self):
        self.extras_failure = ""

    def play_sound(self, name):
        assert name in AUDIO["sounds"]
        self.sounds.append(name)

    def play_wind(self, strength):
        assert 0 <= strength <= 1
        self.wind = strength

    def play_music(self, name):
        assert name is None or name in AUDIO["music"]
        self.music = name

    def set_volumes(self, sound, music):
        self.volumes = sound, music

    def sound_needs_press(self):
        return self.sound_held

    def load(self, key):
        self._allow("load")
        return self.storage.get(key)

    def store(self, key, text):
        self._allow("store")
        if text is None:
            self.storage.pop(key, None)
        else:
            self.storage[key] = text

    def stored_keys(self):
        self._allow("load")
        return list(self.storage)

    def storage_lasts(self):
        return self.lasting

    def persist_storage(self):
        self.persisted = True

    def show_field(self, box, text, name, editable):
        self.field, self.field_box = text, box

    def field_text(self):
        return self.field

    def hide_field(self):
        self.field = self.field_box = None

    def announce(self, text, language):
        self.spoken.append(text)

    def set_address(self, fragment, mark, push):
        return self.tab.write(fragment, mark, push)

    def move_in_history(self, steps):
        self.queue += self.tab.move(steps)

    def copy(self, text):
        self.clipboard = text
        self.queue.append(Copied(True))

    def share(self, title, link):
        self._share(link)

    def pick_file(self):
        return True

    def save_file(self, name, text):
        self.files[name] = text
        return name

    def toggle_fullscreen(self):
        self.fullscreen = True

    def record(self, frame, seconds):
        self.frames_recorded.append((frame, seconds))

    def end_recording(self):
        self.recording, self.frames_recorded = self.frames_recorded, []
        self.queue.append(Recorded(done=True, sendable=self.has_share_sheet))

    def save_recording(self, stem):
        return self.save_file(stem, self.recording)

    def send_recording(self, stem, text):
        self._share((self.recording, text))

    def _share(self, content):
        if "share" in self.refuses:
            self.queue.append(ShareRefused())
        else:
            self.shared.append(content)

    def _allow(self, use):
        if use in self.refuses:
            raise StorageError


class Console:
    """Its player looks at each screen before pressing, unless `hasty` is set.

    Unless it `is_new`, it has done every lesson.
    """

    def __init__(self, address="", host=None, rate=60, device=LAPTOP, is_new=False, **options):
        Job.clock = count(step=STEP_SECONDS).__next__
        self.host = host or MemoryHost(**options)
        self.host.by_touch |= device.touch
        self.app = App(self.host)
        self.ctx = self.app.ctx
        if not is_new:
            self.ctx.lessons.done |= {*LESSONS, BOUNCE}
        self.now, self.rate = 0.0, rate
        self.hasty = False
        self._held = 0
        self.resize(device, then=self.host.tab.load())
        if address:
            self.visit(address)

    @property
    def state(self):
        return self.host.state()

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
            assert self.now < LONGEST_SITTING, "Whatever the test waits for has not happened"
            self.app.frame(self.now)
            while any(isinstance(event, Address) for event in self.host.queue):
                self.app.frame(self.now)  # the game's own moves in the history take no time

    def send(self, *events):
        if not self.hasty:
            self.ctx.stack.guard.relax()
        self.host.tab.hear(events)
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
        self.send(self.host.tab.type_address(address))

    def go_back(self, steps=1):
        self.send(*self.host.tab.press_back(steps))

    def go_forward(self):
        self.go_back(-1)

    def reloaded(self):
        """The same page, opened again."""
        host = MemoryHost(self.host.storage, self.host.locale)
        host.tab = self.host.tab.reloaded()
        return Console(host=host, device=self.device)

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
        assert self.host.field is not None
        self.host.field = text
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
        Painter().paint_layers(self.host.layers, surface)
        return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))

    def _tick(self):
        return self.ctx.stack.visible()[0].report().get("tick")

    def _hold(self, buttons):
        for control, bit in BUTTONS.items():
            if (buttons ^ self._held) & bit:
                self.host.queue.append(Key(self.ctx.settings.keys[control][0], bool(buttons & bit)))
        self._held = buttons
