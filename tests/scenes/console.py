"""The whole game on a host that lives in memory, with a player's hands on it."""

import json

from game.app import App
from game.assets import ASSETS
from game.hosts.host import MOUSE, Address, Copied, Key, Pointer, Screen, StorageError
from game.input.controls import BUTTONS
from game.view.draw import HEIGHT, WIDTH, Box

AUDIO = json.loads((ASSETS / "built" / "audio.json").read_bytes())
LONGEST_SITTING = 3600  # seconds of game time


class MemoryHost:
    reduced_motion = False
    has_share_sheet = True
    by_touch = False

    def __init__(self, storage=None, locale="en-GB", share_url="https://example.test/game/"):
        self.storage = {} if storage is None else storage
        self.locale, self.share_url = locale, share_url
        self.refuses = ()  # of "load" and "store"
        self.extras = True
        self.queue, self.sounds, self.spoken, self.shared = [], [], [], []
        self.music = self.field = self.clipboard = None
        self.files = {}

    def events(self):
        events, self.queue = self.queue, []
        return events

    def present(self, picture):
        self.picture = picture

    def extras_ready(self):
        return self.extras

    def report(self, state):
        self.state = state

    def play_sound(self, name):
        assert name in AUDIO["sounds"]
        self.sounds.append(name)

    def play_music(self, name):
        assert name is None or name in AUDIO["music"]
        self.music = name

    def set_volumes(self, sound, music):
        self.volumes = sound, music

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

    def show_field(self, box, text, name, editable):
        self.field = text

    def field_text(self):
        return self.field

    def hide_field(self):
        self.field = None

    def announce(self, text, language):
        self.spoken.append(text)

    def copy(self, text):
        self.clipboard = text
        self.queue.append(Copied(True))

    def share(self, title, link):
        self.shared.append(link)

    def pick_file(self):
        return True

    def save_file(self, name, text):
        self.files[name] = text
        return name

    def toggle_fullscreen(self):
        self.fullscreen = True

    def _allow(self, use):
        if use in self.refuses:
            raise StorageError


class Console:
    def __init__(self, address="", host=None, rate=60, **options):
        self.host = host or MemoryHost(**options)
        self.app = App(self.host)
        self.now, self.rate = 0.0, rate
        self._held = 0
        self.resize(WIDTH, HEIGHT)
        if address:
            self.send(Address(address))

    @property
    def state(self):
        return self.host.state

    @property
    def scene(self):
        return self.state["scene"]

    def frames(self, count=1):
        for _ in range(count):
            self.now += 1 / self.rate
            assert self.now < LONGEST_SITTING, "Whatever the test waits for has not happened"
            self.app.frame(self.now)

    def send(self, *events):
        self.host.queue += events
        self.frames()

    def wait_for(self, scene, most=5000):
        for _ in range(most):
            if self.scene == scene:
                return
            self.frames()
        raise AssertionError(f"Still in {self.scene}, not {scene}")

    def resize(self, width, height, finger=29, safe=None):
        self.send(Screen(width, height, safe or Box(0, 0, width, height), finger))

    def press(self, *codes):
        for code in codes:
            self.send(Key(code, True), Key(code, False))

    def point(self, phase, x, y, finger=MOUSE, button=0):
        """In stage pixels."""
        self.send(Pointer(phase, finger, x + self.app.left, y + self.app.top, button))

    def click(self, x, y, finger=MOUSE):
        self.point("down", x, y, finger)
        self.point("up", x, y, finger)

    def choose(self, *labels, finger=MOUSE):
        for label in labels:
            x, y, width, height = self.state["items"][label]
            self.click(x + width // 2, y + height // 2, finger)

    def enter_text(self, text):
        assert self.host.field is not None
        self.host.field = text
        self.press("Enter")

    def play(self, inputs, let_go=True):
        """Hold the keys for each tick's buttons, waiting out any hit-stop."""
        for buttons in inputs:
            tick = self.state["tick"]
            self._hold(buttons)
            for _ in range(100):
                self.frames()
                if self.state["tick"] != tick:
                    break
        if let_go:
            self._hold(0)

    def screenshot(self):
        from game.tools.snapshot import snapshot

        return snapshot(self.host.picture, self.app.screen.width, self.app.screen.height)

    def _hold(self, buttons):
        for control, bit in BUTTONS.items():
            if (buttons ^ self._held) & bit:
                self.host.queue.append(Key(self.app.settings.keys[control][0], bool(buttons & bit)))
        self._held = buttons
