"""The player's choices. Only those that they have made are stored, so defaults can improve."""

from collections.abc import Sequence
from typing import Any

from game.hosts.host import Host
from game.input.bindings import DEFAULT_KEYS, DEFAULT_PAD, Bindings, checked
from game.store.documents import Document, Store
from game.strings import LANGUAGES

KEY = "settings"

_SWITCH = (False, True)
RANGES = {  # in percent
    "sound": range(0, 101, 10),
    "music": range(0, 101, 10),
    "speed": range(50, 101, 10),
    "touch_size": range(70, 151, 10),
}
ALLOWED: dict[str, Sequence[object]] = {
    **RANGES,
    "language": LANGUAGES,
    "mute": _SWITCH,
    "reduced_motion": _SWITCH,
    "high_contrast": _SWITCH,
    "ghost": _SWITCH,
    "invincible": _SWITCH,
    "always_run": _SWITCH,
    "touch_mirror": _SWITCH,
}


def parse_settings(document: Document) -> dict[str, Any]:
    chosen = dict(document["chosen"])
    for name, value in chosen.items():
        if name in ("keys", "pad"):
            checked(value)
        elif value not in ALLOWED[name] or type(value) is not type(ALLOWED[name][0]):
            raise ValueError(name)
    return chosen


class Settings:
    sound = 80
    music = 60
    mute = False
    high_contrast = False
    ghost = True  # of the player's own best run
    speed = 100
    invincible = False
    always_run = False
    touch_size = 100
    touch_mirror = False
    keys: Bindings = DEFAULT_KEYS
    pad: Bindings = DEFAULT_PAD

    def __init__(self, store: Store, host: Host) -> None:
        self._store, self._host = store, host
        self.language = "zh-Hans" if host.locale.lower().startswith("zh") else "en"
        self._apply(self.stored())

    @property
    def reduced_motion(self) -> bool:
        return bool(vars(self).get("reduced_motion", self._host.reduced_motion))

    @property
    def assisted(self) -> bool:
        return self.speed < 100 or self.invincible or self.always_run

    def stored(self) -> dict[str, Any]:
        return self._store.read(KEY, parse_settings) or {}

    def choose(self, **chosen: object) -> None:
        self._store.write(KEY, {"chosen": self.stored() | chosen}, parse_settings)
        self._apply(chosen)

    def _apply(self, chosen: dict[str, Any]) -> None:
        vars(self).update(chosen)
        loudness = 0 if self.mute else 1 / 100
        self._host.set_volumes(self.sound * loudness, self.music * loudness)
