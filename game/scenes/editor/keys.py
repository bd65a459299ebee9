"""The keyboard and gamepad on the grid."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.hosts.host import Key
from game.scenes.editor.viewport import WINDOW
from game.ui.menu import DIRECTIONS

if TYPE_CHECKING:
    from game.scenes.editor.editor import Editor

MODIFIERS = {
    "ControlLeft": "Ctrl", "ControlRight": "Ctrl", "MetaLeft": "Ctrl", "MetaRight": "Ctrl",
    "AltLeft": "Alt", "AltRight": "Alt", "ShiftLeft": "Shift", "ShiftRight": "Shift",
}  # fmt: skip
DRAW = ("Space", "Pad0")
ERASE = ("KeyX", "Delete", "Backspace", "Pad1")
LEAVE = ("Escape", "Pad1")
TO_BARS = ("Tab", "Pad3")
PRESS_BUTTON = ("Enter", "NumpadEnter", *DRAW)
SLOT_KEYS = tuple(f"Digit{digit}" for digit in "1234567890")
STRIDE = 8  # cells a step, with Shift


class Keys:
    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._commands = {
            chord: command
            for command in editor.commands.values()
            for chord in command.chords.split()
        }
        self._modifiers: set[str] = set()
        self._drawing = ""  # the key that holds the tool down

    def let_go(self) -> None:
        self._modifiers.clear()
        self._drawing = ""

    def hear(self, key: Key) -> bool:
        """False leaves the key to become an action, and lets a held direction go on repeating."""
        editor = self._editor
        if key.code in MODIFIERS:
            (self._modifiers.add if key.down else self._modifiers.discard)(key.code)
        elif not key.down:
            if key.code == self._drawing:
                self._drawing = ""
                editor.bench.release()
        elif key.code in TO_BARS:
            editor.next_zone()
            return True
        elif editor.toolbar.focused and key.code in LEAVE:
            editor.focus_grid()
            return True
        elif not (editor.toolbar.focused and key.code in PRESS_BUTTON):
            return self._press(key.code)
        return False

    def step(self, direction: str) -> None:
        (column, row), (across, down) = self._editor.bench.cursor, DIRECTIONS[direction]
        stride = STRIDE if "Shift" in self._held() else 1
        self._editor.move_cursor((column + across * stride, row + down * stride))

    def _held(self) -> list[str]:
        return sorted({MODIFIERS[code] for code in self._modifiers})

    def _press(self, code: str) -> bool:
        editor, bench, held = self._editor, self._editor.bench, self._held()
        command = self._commands.get("+".join([*held, code]))
        if code in LEAVE and (bench.gesture or bench.selection):
            bench.selection = bench.selection if bench.gesture else None
            bench.cancel()
        elif command and (command.ready() or code not in ERASE):
            editor.obey(command)
        elif "Ctrl" in held or "Alt" in held:
            return True  # the browser's own
        elif code in SLOT_KEYS:
            editor.take_piece(bench.slots[SLOT_KEYS.index(code)])
        elif code in DRAW + ERASE:
            self._drawing = code
            editor.viewport.reveal(bench.cursor)
            bench.press(bench.cursor, erasing=code in ERASE)
            return False
        else:
            return self._leap(code)
        return True

    def _leap(self, code: str) -> bool:
        editor = self._editor
        page, far = WINDOW.width // editor.viewport.zoom, editor.bench.plan.width
        across = {"PageUp": -page, "PageDown": page, "Home": -far, "End": far}.get(code)
        if across:
            column, row = editor.bench.cursor
            editor.move_cursor((column + across, row))
        return bool(across)
