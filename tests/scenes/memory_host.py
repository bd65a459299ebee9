"""A host that lives in memory. Each part keeps what it was asked to do, for a test to read."""

import json
from collections import UserDict

from game.assets import ASSETS
from game.hosts.host import Copied, Recorded, ShareRefused, StorageError
from tests.scenes.tab import Tab

AUDIO = json.loads((ASSETS / "built" / "audio.json").read_bytes())


class MemoryHost:
    reduced_motion = by_touch = False
    own_pack = ""

    def __init__(self, storage=None, locale="en-GB", share_url="https://example.test/game/"):
        self.locale, self.queue = locale, []
        self.display, self.audio, self.text = MemoryDisplay(), MemoryAudio(), MemoryText()
        self.storage = MemoryStorage({} if storage is None else storage)
        self.history = MemoryHistory(self.queue)
        self.sharing = MemorySharing(self.queue, share_url)
        self.files, self.extras = MemoryFiles(), MemoryExtras()
        self.recorder = MemoryRecorder(self.queue, self.sharing, self.files)

    def events(self):
        events = self.queue.copy()
        self.queue.clear()
        return events


class MemoryDisplay:
    has_fullscreen = True

    def present(self, layers):
        self.layers = layers

    def allow_rest(self):
        pass

    def snapshot(self, picture, width, height):
        from game.hosts.pygame_window import snapshot

        return snapshot(picture, width, height)

    def report(self, state):
        self.state = state

    def toggle_fullscreen(self):
        self.fullscreen = True


class MemoryAudio:
    def __init__(self):
        self.sounds, self.music, self.wind, self.is_held = [], None, 0, False
        self.added = {}

    # A real host is silent for one. In the built-in game it would be a mistake.
    allows_unknown_sounds = False

    def play_sound(self, name):
        if name in AUDIO["sounds"] or name in self.added:
            self.sounds.append(name)
        else:
            assert self.allows_unknown_sounds, name

    def add_sound(self, name, samples, rate):
        self.added[name] = samples, rate

    def play_wind(self, strength):
        assert 0 <= strength <= 1
        self.wind = strength

    def play_music(self, name):
        assert name is None or name in AUDIO["music"]
        self.music = name

    def set_volumes(self, sound, music):
        self.volumes = sound, music

    def needs_press(self):
        return self.is_held


class MemoryStorage(UserDict):
    """It writes to the dictionary that it is given, which several hosts may share as tabs do."""

    def __init__(self, data):
        self.data = data
        self.refuses = ()  # of "load" and "store"
        self.lasting, self.persisted = True, False

    def load(self, key):
        self._allow("load")
        return self.data.get(key)

    def store(self, key, text):
        self._allow("store")
        if text is None:
            self.data.pop(key, None)
        else:
            self.data[key] = text

    def stored_keys(self):
        self._allow("load")
        return list(self.data)

    def lasts(self):
        return self.lasting

    def persist(self):
        self.persisted = True

    def _allow(self, use):
        if use in self.refuses:
            raise StorageError


class MemoryText:
    def __init__(self):
        self.field, self.field_box, self.spoken = None, None, []

    def show_field(self, box, text, name, editable):
        self.field, self.field_box = text, box

    def field_text(self):
        return self.field

    def hide_field(self):
        self.field = self.field_box = None

    def announce(self, text, language):
        self.spoken.append(text)


class MemoryHistory:
    def __init__(self, queue):
        self._queue, self.tab = queue, Tab()

    @property
    def addresses(self):
        """Those that Back can reach. The last is the page's own."""
        return [entry.fragment for entry in self.tab.entries[: self.tab.index + 1]]

    def set_address(self, fragment, mark, push):
        return self.tab.write(fragment, mark, push)

    def move(self, steps):
        self._queue += self.tab.move(steps)


class MemorySharing:
    has_share_sheet = True

    def __init__(self, queue, url):
        self._queue, self.url = queue, url
        self.clipboard, self.shared, self.refuses = None, [], False

    def copy(self, text):
        self.clipboard = text
        self._queue.append(Copied(True))

    def share(self, title, link):
        if self.refuses:
            self._queue.append(ShareRefused())
        else:
            self.shared.append(link)


class MemoryFiles:
    confirms_saving = False

    def __init__(self):
        self.saved, self.site = {}, None

    def pick(self):
        return True

    def save(self, name, content):
        self.saved[name] = content
        return name

    def open_site(self):
        return self.site


class MemoryRecorder:
    records_clips = True

    def __init__(self, queue, sharing, files):
        self._queue, self._sharing, self._files = queue, sharing, files
        self._frames = []

    def add(self, frame, seconds):
        self._frames.append((frame, seconds))

    def end(self):
        self.recording, self._frames = self._frames, []
        self._queue.append(Recorded(done=True, sendable=self._sharing.has_share_sheet))

    def save(self, stem):
        return self._files.save(stem, self.recording)

    def send(self, stem, text):
        self._sharing.share(stem, (self.recording, text))


class MemoryExtras:
    have_arrived, failure = True, ""

    def ready(self):
        return self.have_arrived

    def error(self):
        return self.failure

    def retry(self):
        self.failure = ""
