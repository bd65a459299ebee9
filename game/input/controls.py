"""Merges every device into one byte of buttons a tick, and into actions for menus."""

from game.hosts.host import MOUSE, Blur, Event, Key, Pointer, Screen, Stick
from game.input.bindings import MENU_CODES, PAUSE_KEY, code_name, is_pad
from game.input.one_button import OneButton
from game.input.preferences import Preferences
from game.input.touch import TouchControls
from game.sim import buttons
from game.sim.tuning import Tuning
from game.sim.world import World
from game.strings import say

BUTTONS = {
    "left": buttons.LEFT,
    "right": buttons.RIGHT,
    "up": buttons.UP,
    "down": buttons.DOWN,
    "jump": buttons.JUMP,
    "run": buttons.RUN,
}
DIRECTIONS = ("left", "right", "up", "down")
# A stick must lean further to start a direction than to keep it, or it would flutter.
# Up and down need more, so that running never drops the bird through a platform.
LEAN_ACROSS, LEAN_DOWN, LEAN_SLACK = 0.4, 0.6, 0.1
REPEAT_AFTER, REPEAT_EVERY = 0.35, 0.08  # seconds
SHIFT_KEYS = ("ShiftLeft", "ShiftRight")
COMMAND_KEYS = ("ControlLeft", "ControlRight", "MetaLeft", "MetaRight")


class Controls:
    def __init__(self, settings: Preferences, device: str) -> None:
        self._settings = settings
        self.device = device  # the last one used: "keys", "pad" or "touch"
        self.touch = TouchControls(settings)
        # Each key, finger and stick axis that is down, and its control. Kept apart, so that
        # letting go of one never lets go of another.
        self._down: dict[object, str] = {}
        self._waiting: dict[int, Pointer] = {}  # fingers that are down while nothing is steered
        self._tapped = 0  # pressed since the last tick, even if released again
        self._last = 0
        self._one_button = OneButton()
        self._repeating: tuple[object, str] | None = None
        self._repeat_in = 0.0
        self._letters: dict[str, str] = {}  # what the keys pressed so far type, by their codes

    def buttons_for(self, world: World) -> int:
        """The buttons for a world's next tick."""
        held = self.buttons()
        return self._one_button.translate(world, held) if self._settings.one_button else held

    def buttons(self) -> int:
        """What is held in one tick."""
        held = 0
        for control in self._down.values():
            held |= BUTTONS.get(control, 0)
        now, self._tapped = held | self._tapped, self._tapped & self._last & buttons.JUMP
        now &= ~self._tapped  # a release and a new press within one tick need a tick between them
        if self._settings.always_run and not self.touch.has_wing:
            now ^= buttons.RUN  # the run button then walks
        elif self.touch.running and self.device == "touch":
            now |= buttons.RUN
        self._last = now
        return now

    def adapt_to(self, tuning: Tuning) -> None:
        """With feathers the run button is the wing, so no assist or switch may hold it down."""
        self.touch.has_wing, self.touch.move = bool(tuning.feathers), tuning.move

    def hear(self, event: Event, steering: bool) -> list[str]:
        """Take in any host event, and give the menu actions that it makes.

        Fingers press the touch controls only while `steering`, when those are shown.
        """
        if isinstance(event, Key):
            return self._hear_key(event, steering)
        if isinstance(event, Stick):
            return self._hear_axis("left", "right", event.x, LEAN_ACROSS) + self._hear_axis(
                "up", "down", event.y, LEAN_DOWN
            )
        if isinstance(event, Pointer) and event.finger != MOUSE:
            self.device = "touch"
            self._hear_finger(event, steering)
        elif isinstance(event, Screen):
            self.touch.screen = event
        elif isinstance(event, Blur):
            self.release_all()
        return []

    def repeated(self, seconds: float) -> str | None:
        """A direction that has been held long enough to act again."""
        if not self._repeating or self._repeating[0] not in self._down:
            return None
        self._repeat_in -= seconds
        if self._repeat_in > 0:
            return None
        self._repeat_in = REPEAT_EVERY
        return self._repeating[1]

    def stop_repeating(self) -> None:
        self._repeating = None

    def take_waiting_fingers(self) -> None:
        """Steering begins: a thumb that is already on a control presses it."""
        for pointer in list(self._waiting.values()):
            self._hear_finger(pointer._replace(phase="down"), steering=True)

    def start_afresh(self) -> None:
        """Call this on a change of scene, so that the press which chose it is not a jump."""
        self._down = {source: held for source, held in self._down.items() if held != "jump"}
        self.forget_taps()
        self.stop_repeating()

    def forget_taps(self) -> None:
        self._tapped = 0

    def release_all(self) -> None:
        self._down.clear()
        self._waiting.clear()
        self.touch.release_all()
        self.start_afresh()

    def prompts(self) -> dict[str, str]:
        """What to call each control, on the device in use."""
        language = self._settings.language
        if self.device == "touch":
            return {name: say(language, f"touch.{name}") for name in BUTTONS}
        bindings = self._settings.pad if self.device == "pad" else self._settings.keys
        # The wing is tapped, and Windows answers five taps of Shift with a dialog.
        avoided = SHIFT_KEYS if self.touch.has_wing else ()
        return {
            name: self.key_name(min(codes, key=avoided.__contains__))
            for name, codes in bindings.items()
        }

    def key_name(self, code: str) -> str:
        """Keys are bound by place, but once pressed they are named as on the player's keyboard."""
        return self._letters.get(code) or code_name(code)

    def _hear_key(self, key: Key, steering: bool) -> list[str]:
        if not key.down:
            self._hold(key.code, None)
            return []
        self.device = "pad" if is_pad(key.code) else "keys"
        if key.letter.isascii() and key.letter.isalpha():  # Shift would change any other sign
            self._letters[key.code] = key.letter.upper()
        if key.letter and any(self._down.get(code) == "" for code in COMMAND_KEYS):
            return []  # a shortcut: Ctrl+Z is no jump, and a Mac would never report its release
        bindings = self._settings.pad if is_pad(key.code) else self._settings.keys
        control = next((name for name, codes in bindings.items() if key.code in codes), "")
        self._hold(key.code, control)
        if key.code == PAUSE_KEY and not control:
            return ["pause" if steering else "resume"]  # in a menu, "pause" would mean back
        action = MENU_CODES.get(key.code) or {"jump": "confirm", "run": ""}.get(control, control)
        actions = self._begin(key.code, action)
        return [*actions, "restart"] if control == "restart" != action else actions

    def _hear_finger(self, pointer: Pointer, steering: bool) -> None:
        """A finger that is on a control stays on it through a pause."""
        follows = steering or (self.touch.owns(pointer) and pointer.phase != "down")
        self._waiting.pop(pointer.finger, None)
        if not follows and pointer.phase in ("down", "move"):
            self._waiting[pointer.finger] = pointer
        pressed = self.touch.follow(pointer, follows)
        for control in BUTTONS:
            self._hold((pointer.finger, control), control if control in pressed else None)

    def _hear_axis(self, less: str, more: str, lean: float, needed: float) -> list[str]:
        source, direction = ("stick", less), more if lean > 0 else less
        kept = self._down.get(source) == direction
        if abs(lean) < needed - LEAN_SLACK * kept:
            self._hold(source, None)
        elif not kept:
            self.device = "pad"
            self._hold(source, direction)
            return self._begin(source, direction)
        return []

    def _hold(self, source: object, control: str | None) -> None:
        if control is None:
            self._down.pop(source, None)
        elif self._down.get(source) != control:
            self._down[source] = control
            self._tapped |= BUTTONS.get(control, 0)

    def _begin(self, source: object, action: str) -> list[str]:
        if action in DIRECTIONS:
            self._repeating, self._repeat_in = (source, action), REPEAT_AFTER
        return [action] if action else []
