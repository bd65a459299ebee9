"""What the game asks of the machine that it runs on, and what it hears back.

Positions are screen pixels: the host scales each by a whole number of device pixels.
"""

from typing import NamedTuple, Protocol

from game.view.draw import Box, DrawList


class Key(NamedTuple):
    """A key or gamepad button changed. Held keys do not repeat.

    Keys go by their place, as in `KeyboardEvent.code`: "KeyA", "Space". Gamepad buttons are
    "Pad0" to "Pad16" in the standard layout, with the d-pad at 12 to 15.
    """

    code: str
    down: bool


class Stick(NamedTuple):
    """The left stick moved. Each axis runs from -1 to 1, and an unplugged pad gives zeros."""

    x: float
    y: float


class Pointer(NamedTuple):
    phase: str  # "down", "move", "up" or "cancel"
    finger: int  # tells touches apart; MOUSE for the mouse
    x: int
    y: int
    button: int = 0  # on "down" and "up": 0 left, 1 middle, 2 right


MOUSE = -1


class Wheel(NamedTuple):
    notches: int  # positive is towards the user


class Screen(NamedTuple):
    """The screen's size, at least that of the stage. Sent first, and after each change."""

    width: int
    height: int
    safe: Box  # the part that no notch or system bar covers
    finger: int  # how many screen pixels make a comfortable touch target (48 CSS pixels)


class Blur(NamedTuple):
    """The game lost the keyboard or was hidden, so releases may never arrive."""


class Address(NamedTuple):
    """The part of the address after "#": at the start if there is one, and on each change."""

    fragment: str


class LevelFile(NamedTuple):
    """A file was picked or dropped, or, if `watched`, the one being played was saved."""

    name: str
    content: bytes  # cut just past the size limit, so a huge file is never read whole
    watched: bool = False


class Copied(NamedTuple):
    """The answer to `Host.copy`."""

    done: bool


Event = Key | Stick | Pointer | Wheel | Screen | Blur | Address | LevelFile | Copied


class StorageError(Exception):
    """Storage is blocked or full."""


class Host(Protocol):
    locale: str  # the user's first language, such as "zh-CN"
    reduced_motion: bool  # the system's setting
    share_url: str  # where links should point, or "" if only codes make sense here
    has_share_sheet: bool
    by_touch: bool  # whether a finger is the usual way to point

    # The frame

    async def next_frame(self) -> float | None:
        """Wait for the display. Gives the time in seconds, or None once the window is closed."""

    def events(self) -> list[Event]:
        """Everything since the last call, in order."""

    def present(self, picture: DrawList) -> None: ...

    def extras_ready(self) -> bool:
        """Whether the editor, lab, solver and generator have arrived and can be imported."""

    def report(self, state: dict[str, object]) -> None:
        """Take the dictionary that the game keeps up to date for `window.ledgeling.state()`."""

    # Sound

    def play_sound(self, name: str) -> None: ...

    def play_music(self, name: str | None) -> None:
        """Loop a tune, or stop. Asking for the one that is playing changes nothing."""

    def set_volumes(self, sound: float, music: float) -> None: ...

    # Storage. Keys are lower-case letters, digits and hyphens. All raise StorageError.

    def load(self, key: str) -> str | None: ...

    def store(self, key: str, text: str | None) -> None:
        """Replace the value as a whole, or remove it."""

    def stored_keys(self) -> list[str]: ...

    # Text

    def show_field(self, box: Box, text: str, name: str, editable: bool) -> None:
        """Show, or move, the one native text field, with its text selected.

        While it has the keyboard, only Enter, Escape and Tab arrive as keys.
        """

    def field_text(self) -> str: ...

    def hide_field(self) -> None: ...

    def announce(self, text: str, language: str) -> None:
        """Tell a screen reader."""

    # The world outside

    def copy(self, text: str) -> None: ...

    def share(self, title: str, link: str) -> None: ...

    def pick_file(self) -> bool:
        """Ask for a level file. False if this host has no picker, and takes only drops."""

    def save_file(self, name: str, text: str) -> str:
        """Hand a file to the user without replacing another. Gives where it went."""

    def toggle_fullscreen(self) -> None: ...
