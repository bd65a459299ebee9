"""What the game asks of the machine that it runs on, and what it hears back.

Positions and sizes are in device pixels. The game chooses each layer's scale.
"""

from array import array
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from game.levels.files.limits import MAX_BACKUP_BYTES
from game.view.draw import Box, DrawList, Layer

MOUSE = -1
SITE_LIST = ""  # only the host knows its real name, which changes with each release
FILE_LIMIT = MAX_BACKUP_BYTES  # no level file is larger


class Key(NamedTuple):
    """A key or gamepad button changed. Held keys do not repeat.

    Keys go by their place, as in `KeyboardEvent.code`: "KeyA", "Space". Gamepad buttons are
    "Pad0" to "Pad16" in the standard layout, with the d-pad at 12 to 15. See also `UnmappedPad`.
    """

    code: str
    down: bool
    letter: str = ""  # on the way down, the character on the player's key, in lower case


class Shortcut(NamedTuple):
    """A character key was pressed or repeats, by its letter. It follows the press's `Key`.

    Digits go by place, and so do the letters of a layout that is not Latin.
    """

    letter: str  # in lower case
    command: bool = False  # Ctrl, or Cmd on a Mac
    shift: bool = False
    repeat: bool = False


class Stick(NamedTuple):
    """The left stick moved. Each axis runs from -1 to 1, and an unplugged pad gives zeros."""

    x: float
    y: float


class UnmappedPad(NamedTuple):
    """A gamepad of unknown layout was plugged in.

    Its first two axes are the `Stick`. The rest arrive as keys that mean nothing until they are
    mapped: buttons from "Joy0", "JoyAxis2+" and "JoyAxis2-", and "JoyUp", "JoyDown", "JoyLeft"
    and "JoyRight" for a hat.
    """

    name: str


class Pointer(NamedTuple):
    phase: str  # "down", "move", "up" or "cancel"
    finger: int  # tells touches apart; MOUSE for the mouse
    x: int
    y: int
    button: int = 0  # on "down" and "up": 0 left, 1 middle, 2 right


class Wheel(NamedTuple):
    """The wheel or a touchpad scrolled. Positive is towards the user, or to the right."""

    notches: int  # whole steps of `dy`, so often 0 on a touchpad
    dx: int = 0
    dy: int = 0


class Zoom(NamedTuple):
    """A touchpad was pinched, or the wheel turned with Ctrl. Fingers on a screen are `Pointer`s."""

    factor: float  # above 1 is closer


class Screen(NamedTuple):
    """The screen's size, at least 1 by 1. Sent first, and after each change."""

    width: int
    height: int
    safe: Box  # the part that no notch or system bar covers
    ratio: float  # device pixels to a CSS pixel


class Blur(NamedTuple):
    """The game lost the keyboard, was hidden or left fullscreen. Releases may never arrive."""


class Address(NamedTuple):
    """The part of the address after "#".

    Sent at the start if there is one, when the user types one, and on each move in the history.
    """

    fragment: str
    mark: str = ""  # what `set_address` kept with this entry of the history


class OpenedFile(NamedTuple):
    """A file was picked or dropped, or, if `watched`, the level being played was saved."""

    name: str
    content: bytes  # cut just past FILE_LIMIT, so a huge file is never read whole
    watched: bool = False


class Copied(NamedTuple):
    """The answer to `HostSharing.copy`."""

    done: bool


class ShareRefused(NamedTuple):
    """The share sheet did not open. Closing it without sending is no refusal."""


class Recorded(NamedTuple):
    """The answer to `HostRecorder.end`."""

    done: bool
    sendable: bool  # whether the share sheet takes the file


Input = Key | Shortcut | Stick | UnmappedPad | Pointer | Wheel | Zoom
Event = Input | Screen | Blur | Address | OpenedFile | Copied | ShareRefused | Recorded


class StorageError(Exception):
    """Storage is blocked or full."""


class SiteError(Exception):
    """A file of the game's own site cannot be had."""


class Site(Protocol):
    """The files of the game's web version, for one export."""

    def read(self, name: str) -> bytes | None:
        """None until it has arrived: ask again in a later frame. `SITE_LIST` lists the others."""


class HostDisplay(Protocol):
    """The window or page that shows the game."""

    has_fullscreen: bool

    def present(self, layers: Sequence[Layer]) -> None:
        """Show the layers, the first lowest, on black. One that has not changed costs little."""

    def allow_rest(self) -> None:
        """Before `present`: while the picture stays as it is, a few frames a second will do."""

    def snapshot(self, picture: DrawList, width: int, height: int) -> bytes | None:
        """Its RGB pixels, labels included. None while some of its art has yet to arrive."""

    def report(self, state: Callable[[], dict[str, object]]) -> None:
        """Take the function that answers `window.ledgeling.state()`, between frames."""

    def toggle_fullscreen(self) -> None: ...


class HostAudio(Protocol):
    """Sound effects and music, by name."""

    def play_sound(self, name: str) -> None:
        """An effect that is heard often comes at a slightly different pitch each time.

        An unknown name is silent, since a maker's piece may emit any type of event.
        """

    def add_sound(self, name: str, samples: "array[int]", rate: int) -> None:
        """From now on, `play_sound` plays these 16-bit mono samples for this name."""

    def play_wind(self, strength: float) -> None:
        """Louder and higher from 0 to 1. It dies away unless it is asked for again and again."""

    def play_music(self, name: str | None) -> None:
        """Loop a tune, or stop. Asking for the one that is playing changes nothing."""

    def set_volumes(self, sound: float, music: float) -> None: ...

    def needs_press(self) -> bool:
        """Whether sound is held back until a key, click or tap. A gamepad may not count."""


class HostStorage(Protocol):
    """Text by key. Keys are lower-case letters, digits and hyphens.

    `load`, `store` and `stored_keys` raise StorageError.
    """

    def load(self, key: str) -> str | None: ...

    def store(self, key: str, text: str | None) -> None:
        """Replace the value as a whole, or remove it."""

    def stored_keys(self) -> list[str]: ...

    def lasts(self) -> bool:
        """False where the browser clears it unasked, as Safari does after a week or in a frame."""

    def persist(self) -> None:
        """Ask the browser to keep it. Call this at a break, once there is something to lose."""


class HostText(Protocol):
    """Text that the system handles: the field that the player types in, and the screen reader."""

    def show_field(self, box: Box, text: str, name: str, editable: bool) -> None:
        """Show, or move, the one native text field, with its text selected.

        While it has the keyboard, only Enter, Escape and Tab arrive as keys.
        """

    def field_text(self) -> str: ...

    def hide_field(self) -> None: ...

    def announce(self, text: str, language: str) -> None:
        """Tell a screen reader."""


class HostHistory(Protocol):
    """The page's address, and the browser's Back and Forward."""

    def set_address(self, fragment: str, mark: str, push: bool) -> bool:
        """Show this after "#", in a new entry of the history if `push`. No `Address` follows.

        False if it was not done. A window or a frame never adds an entry.
        """

    def move(self, steps: int) -> None:
        """Forward, or back if negative. An `Address` follows, if the entry is the game's."""


class HostSharing(Protocol):
    """The clipboard and the share sheet."""

    url: str  # where links should point, or "" if only codes make sense here
    has_share_sheet: bool

    def copy(self, text: str) -> None: ...

    def share(self, title: str, link: str) -> None:
        """Open the share sheet, or answer with `ShareRefused`."""


class HostFiles(Protocol):
    """The player's files, and the game's own."""

    confirms_saving: bool  # False in a page, which is not told when a download is blocked

    def pick(self) -> bool:
        """Ask for a level file or a backup. False if this host has no picker, only drops."""

    def save(self, name: str, content: str | bytes) -> str:
        """Hand a file to the user without replacing another.

        Gives where it went if the host `confirms_saving`, and otherwise only its name.
        """

    def open_site(self) -> Site | None:
        """None if this host cannot get at the web version."""


class HostRecorder(Protocol):
    """Makes a picture or a clip from frames."""

    records_clips: bool  # besides pictures

    def add(self, frame: Layer, seconds: float) -> None:
        """Add a frame to a clip, in real time. With 0 seconds, it is a picture by itself."""

    def end(self) -> None:
        """Make the file. It is kept until the next is begun."""

    def save(self, stem: str) -> str:
        """As `HostFiles.save`, with the suffix of its format."""

    def send(self, stem: str, text: str) -> None:
        """As `HostSharing.share`, and in the same frame as the press."""


class HostExtras(Protocol):
    """The editor, lab, solver and first generator, which are downloaded after the first frame."""

    def ready(self) -> bool:
        """Whether they can be imported."""

    def error(self) -> str:
        """Why the last download failed, such as "HTTP 404", or "". The host goes on trying."""

    def retry(self) -> None:
        """Forget the error, and try again at once."""


class Host(Protocol):
    """The frame loop and its events, and one part for each other job."""

    display: HostDisplay
    audio: HostAudio
    storage: HostStorage
    text: HostText
    history: HostHistory
    sharing: HostSharing
    files: HostFiles
    recorder: HostRecorder
    extras: HostExtras

    locale: str  # the user's first language, such as "zh-CN"
    reduced_motion: bool  # the system's setting
    by_touch: bool  # whether a finger is the usual way to point
    own_pack: str  # in an exported game, its pack as a stored document; otherwise ""

    async def next_frame(self) -> float | None:
        """Wait for the display. Gives the time in seconds, or None once the window is closed.

        Browsers allow copying, sharing, picking a file, fullscreen and the soft keyboard only
        while they handle a press. So a key's press and a pointer's release each get a frame of
        their own at once, in which no time has passed. Make those calls in that frame.
        """

    def events(self) -> list[Event]:
        """Everything since the last call, in order."""
