"""The one table of what the editor can be told to do. It feeds the bars, keys, tips and help."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.input.bindings import code_name, is_pad
from game.scenes.editor import library, menus, solving, trial
from game.scenes.editor.bench import TOOLS
from game.scenes.editor.palette import Palette

if TYPE_CHECKING:
    from game.scenes.editor.editor import Editor

_TOOL_KEYS = ("KeyB", "KeyE", "KeyR", "KeyF", "KeyI", "KeyM", "KeyH")
_SIGNS = {"Minus": "-", "Equal": "+", "Slash": "?", "BracketLeft": "[", "BracketRight": "]"}


class Command(NamedTuple):
    """Its words are the strings editor.NAME and editor.NAME.about, and its icon is editor.NAME."""

    name: str
    chords: str  # key codes and gamepad buttons, such as "Ctrl+KeyZ Pad6"
    run: Callable[[], object]
    ready: Callable[[], object] = lambda: True
    chosen: Callable[[], object] = bool

    def shortcut(self, device: str) -> str:
        chords = [chord for chord in self.chords.split() if is_pad(chord) == (device == "pad")]
        if device == "touch" or not chords:
            return ""
        return "+".join(_SIGNS.get(code) or code_name(code) for code in chords[0].split("+"))


def commands_for(editor: Editor) -> dict[str, Command]:
    app, bench = editor.app, editor.bench

    def selected() -> object:
        return bench.selection

    def holding(tool: str) -> bool:
        return bench.tool == tool

    table = [
        Command(tool, key, partial(bench.take_tool, tool), chosen=partial(holding, tool))
        for tool, key in zip(TOOLS, _TOOL_KEYS, strict=True)
    ]
    table += [
        Command("pieces", "KeyQ Pad2", lambda: app.push(Palette(editor))),
        Command("earlier_piece", "BracketLeft Pad4", lambda: editor.step_piece(-1)),
        Command("later_piece", "BracketRight Pad5", lambda: editor.step_piece(1)),
        Command("undo", "Ctrl+KeyZ Pad6", editor.undo, lambda: bench.draft.history.past),
        Command(
            "redo",
            "Ctrl+KeyY Ctrl+Shift+KeyZ Pad7",
            editor.redo,
            lambda: bench.draft.history.future,
        ),
        Command("select_all", "Ctrl+KeyA", bench.select_all),
        Command("copy", "Ctrl+KeyC", bench.copy, selected),
        Command("cut", "Ctrl+KeyX", bench.cut, selected),
        Command("paste", "Ctrl+KeyV", bench.paste, lambda: bench.clipboard, lambda: bench.pasting),
        Command("delete", "Delete Backspace", bench.delete, selected),
        Command("zoom_out", "Minus NumpadSubtract Pad10", lambda: editor.zoom(-1)),
        Command("zoom_in", "Equal Shift+Equal NumpadAdd Pad11", lambda: editor.zoom(1)),
        Command("arc", "KeyJ", editor.turn_arcs, chosen=lambda: editor.arcs),
        Command("solve", "KeyC", lambda: solving.solve(editor)),
        Command("play_here", "Enter NumpadEnter Pad8", lambda: trial.play(editor, bench.cursor)),
        Command("play", "Shift+Enter", lambda: trial.play(editor, None)),
        Command("share", "Ctrl+Enter", lambda: trial.share(editor)),
        Command("save_file", "Ctrl+KeyS", lambda: library.save_file(editor)),
        Command("open_file", "Ctrl+KeyO", lambda: library.pick_file(editor)),
        Command("help", "Slash Shift+Slash", lambda: app.push(menus.Help(editor))),
        Command("menu", "Escape Pad9", lambda: menus.open_menu(editor)),
    ]
    return {command.name: command for command in table}
