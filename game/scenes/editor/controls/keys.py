"""The keyboard and gamepad on the grid."""

from collections.abc import Callable

from game.hosts.host import Key, Shortcut
from game.scenes.editor.controls.command import Command
from game.scenes.editor.model.session import EditorSession
from game.ui.focus import DIRECTIONS

MODIFIERS = {
    "ControlLeft": "Ctrl", "ControlRight": "Ctrl", "MetaLeft": "Ctrl", "MetaRight": "Ctrl",
    "AltLeft": "Alt", "AltRight": "Alt", "ShiftLeft": "Shift", "ShiftRight": "Shift",
}  # fmt: skip
DRAW = ("Space", "Pad0")
ERASE, ERASE_LETTER = ("Delete", "Backspace", "Pad1"), "x"
LEAVE = ("Escape", "Pad1")
STRIDE = 8  # cells a step, with Shift


class Keys:
    def __init__(
        self, session: EditorSession, commands: list[Command], obey: Callable[[Command], None]
    ) -> None:
        self._session, self._tools, self._obey = session, session.tools, obey
        self._commands = {chord: each for each in commands for chord in each.chords.split()}
        self._modifiers: set[str] = set()
        self._latest = ""  # the code of the key that a shortcut comes from
        self._drawing = ""  # the code of the key that holds the tool down

    def let_go(self) -> None:
        self._modifiers.clear()
        self._drawing = ""

    def hear(self, key: Key) -> bool:
        """False if the key is left for the interface, which also repeats a held direction."""
        if key.code in MODIFIERS:
            (self._modifiers.add if key.down else self._modifiers.discard)(key.code)
        elif key.down:
            self._latest = key.code
            return self._press(key.code)
        elif key.code == self._drawing:
            self._drawing = ""
            self._tools.release()
        return False

    def hear_letter(self, shortcut: Shortcut) -> None:
        chord, bindings = shortcut.letter, self._session.ctx.settings.keys
        if shortcut.command:
            chord = "Ctrl+" + "Shift+" * shortcut.shift + chord
        elif any(self._latest in bindings[direction] for direction in DIRECTIONS):
            return  # the key is in a place that moves the cursor, as Q is on AZERTY
        command = self._commands.get(chord)
        if command and (not shortcut.repeat or (command.repeats and command.ready())):
            self._obey(command)
        elif chord == ERASE_LETTER and not shortcut.repeat:
            self._hold_tool(erasing=True)

    def step(self, direction: str) -> None:
        (column, row), (across, down) = self._tools.cursor, DIRECTIONS[direction]
        stride = STRIDE if "Shift" in self._held() else 1
        self._session.move_cursor((column + across * stride, row + down * stride))

    def _held(self) -> list[str]:
        return sorted({MODIFIERS[code] for code in self._modifiers})

    def _press(self, code: str) -> bool:
        tools, held = self._tools, self._held()
        command = self._commands.get("+".join([*held, code]))
        if code in LEAVE and (tools.gesture or tools.selection or tools.pairing):
            tools.selection = tools.selection if tools.gesture else None
            tools.pairing = None
            tools.cancel()
        elif command and (command.ready() or code not in ERASE):
            self._obey(command)
        elif "Ctrl" in held or "Alt" in held:
            return True  # a shortcut, or the browser's own
        elif code in DRAW + ERASE:
            self._hold_tool(erasing=code in ERASE)
            return False
        else:
            return self._leap(code)
        return True

    def _hold_tool(self, erasing: bool) -> None:
        self._drawing = self._latest
        self._session.viewport.reveal(self._tools.cursor)
        self._tools.press(self._tools.cursor, erasing)

    def _leap(self, code: str) -> bool:
        viewport, far = self._session.viewport, self._tools.content.width
        page = viewport.window.width // viewport.zoom
        across = {"PageUp": -page, "PageDown": page, "Home": -far, "End": far}.get(code)
        if across:
            column, row = self._tools.cursor
            self._session.move_cursor((column + across, row))
        return bool(across)
