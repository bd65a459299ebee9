"""The player's choices. Only those that they have made are stored, so defaults can improve."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from game.hosts.host import Host
from game.input.bindings import DEFAULT_KEYS, DEFAULT_PAD, checked
from game.store.documents import DAMAGE, Document, Store
from game.store.progress import PLUMAGE_BERRIES, PLUMAGE_GEMS
from game.strings import LANGUAGES

T = TypeVar("T")

KEY = "settings"
SWITCH = (False, True)
DEFAULT_PLUMAGE = "canary"


class Setting(Generic[T]):
    """All there is to say of one setting. The menus are made from this, in this order.

    `page` is the menu that shows it. A range of options is in percent, and key bindings have none.
    """

    def __init__(
        self, page: str, default: T | Callable[[Host], T], options: Sequence[T] | None = None
    ) -> None:
        self.page, self._default, self.options = page, default, options

    def __get__(self, settings: "Settings", _owner: object) -> T:
        """A choice lies in the instance's own dictionary, and so hides this."""
        return self._default(settings.host) if callable(self._default) else self._default

    def allows(self, value: Any) -> bool:
        if self.options:
            return type(value) is type(self.options[0]) and value in self.options
        try:
            return bool(checked(value))
        except DAMAGE:
            return False


def _system_language(host: Host) -> str:
    return "zh-Hans" if host.locale.lower().startswith("zh") else "en"


class Settings:
    language = Setting[str]("main", _system_language, LANGUAGES)
    sound = Setting("audio", 80, range(0, 101, 10))
    music = Setting("audio", 60, range(0, 101, 10))
    mute = Setting("audio", False, SWITCH)
    high_contrast = Setting("display", False, SWITCH)
    reduced_motion = Setting[bool]("display", lambda host: host.reduced_motion, SWITCH)
    ghost = Setting("display", True, SWITCH)  # of the player's own best run
    plumage = Setting[str]("display", DEFAULT_PLUMAGE, (*PLUMAGE_BERRIES, *PLUMAGE_GEMS))
    one_button = Setting("controls", True, SWITCH)  # jump again in the air to swoop
    keys = Setting("controls", DEFAULT_KEYS)
    pad = Setting("controls", DEFAULT_PAD)
    touch_size = Setting("controls", 100, range(70, 151, 10))
    touch_mirror = Setting("controls", False, SWITCH)
    help = Setting("assists", True, SWITCH)  # comes unasked to a player who is stuck
    speed = Setting("assists", 100, range(50, 101, 10))
    invincible = Setting("assists", False, SWITCH)
    always_run = Setting("assists", False, SWITCH)

    def __init__(self, store: Store, host: Host) -> None:
        self._store, self.host = store, host
        self._apply(self.stored())

    def assists(self, has_wing: bool) -> bool:
        """Whether any assist is at work. A bird with a wing has no run button to hold."""
        return self.speed < 100 or self.invincible or (self.always_run and not has_wing)

    def stored(self) -> dict[str, Any]:
        return self._store.read(KEY, parse_settings) or {}

    def chosen(self) -> dict[str, Any]:
        """The stored choices, and those at work here, which another tab may have reset."""
        return self.stored() | {name: it for name, it in vars(self).items() if name in SETTINGS}

    def choose(self, **chosen: object) -> None:
        self._write(self._as_stored() | chosen)
        self._apply(chosen)

    def reset(self, *names: str) -> None:
        self._write({name: it for name, it in self._as_stored().items() if name not in names})
        for name in names:
            vars(self).pop(name, None)
        self._apply({})

    def _as_stored(self) -> dict[str, Any]:
        """With what this release does not know, which another may."""
        return self._store.read(KEY, _all_chosen) or {}

    def _write(self, chosen: dict[str, Any]) -> None:
        self._store.write(KEY, {"chosen": chosen}, _all_chosen)

    def _apply(self, chosen: dict[str, Any]) -> None:
        vars(self).update(chosen)
        loudness = 0 if self.mute else 1 / 100
        self.host.audio.set_volumes(self.sound * loudness, self.music * loudness)


SETTINGS: dict[str, Setting[Any]] = {
    name: setting for name, setting in vars(Settings).items() if isinstance(setting, Setting)
}


def _all_chosen(document: Document) -> dict[str, Any]:
    return dict(document["chosen"].items())


def parse_settings(document: Document) -> dict[str, Any]:
    """The choices that this release can honour. One that it cannot leaves the others holding."""
    chosen = _all_chosen(document).items()
    return {name: it for name, it in chosen if name in SETTINGS and SETTINGS[name].allows(it)}
