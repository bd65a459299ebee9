"""The one table of commands. It feeds the buttons, keys, tips and help."""

from collections.abc import Callable
from functools import partial

from game.scenes.editor import playtest
from game.scenes.editor.controls.command import Command, Commands
from game.scenes.editor.dialogs import library, menus, solving
from game.scenes.editor.dialogs.palette import Palette
from game.scenes.editor.model.session import EditorSession
from game.scenes.editor.model.tools import TOOLS
from game.scenes.editor.packs import from_draft

TOOL_KEYS, SLOT_KEYS = "berfimth", "1234567890"


def commands_for(session: EditorSession, take_piece: Callable[[int], None]) -> Commands:
    ctx, tools = session.ctx, session.tools

    def selected() -> object:
        return tools.selection

    def holding(tool: str) -> bool:
        return tools.tool == tool

    def take_slot(number: int) -> None:
        take_piece(tools.slots[number % len(tools.slots)])

    def step_piece(step: int) -> None:
        take_slot(tools.slots.index(tools.piece) + step)

    def show_palette() -> None:
        ctx.push(Palette(ctx, tools.piece, take_piece, commands["pieces"].chords.split()))

    repeating = partial(Command, repeats=True)
    table = [
        Command(tool, key, partial(tools.take_tool, tool), chosen=partial(holding, tool))
        for tool, key in zip(TOOLS, TOOL_KEYS, strict=True)
    ]
    table += [
        Command(f"slot_{number}", key, partial(take_slot, number))
        for number, key in enumerate(SLOT_KEYS)
    ]
    table += [
        Command("pieces", "p q Pad2", show_palette),
        repeating("earlier_piece", "[ Pad4", partial(step_piece, -1)),
        repeating("later_piece", "] Pad5", partial(step_piece, 1)),
        repeating("undo", "Ctrl+z Pad6", session.undo, lambda: tools.draft.history.past),
        repeating(
            "redo", "Ctrl+y Ctrl+Shift+z Pad7", session.redo, lambda: tools.draft.history.future
        ),
        Command("select_all", "Ctrl+a", tools.select_all),
        Command("copy", "Ctrl+c", tools.copy, selected),
        Command("cut", "Ctrl+x", tools.cut, selected),
        Command("paste", "Ctrl+v", tools.paste, lambda: tools.clipboard, lambda: tools.pasting),
        Command("delete", "Delete Backspace", tools.delete, selected),
        repeating("zoom_out", "- Pad10", partial(session.zoom, -1)),
        repeating("zoom_in", "= + Pad11", partial(session.zoom, 1)),
        Command("arc", "j", session.turn_arcs, chosen=lambda: session.arcs),
        Command("solve", "c", partial(solving.solve, session)),
        Command("play_here", playtest.SWITCH, lambda: playtest.play(session, tools.cursor)),
        Command("play", "Shift+Enter", partial(playtest.play, session, None)),
        Command("share", "Ctrl+Enter", partial(from_draft.share, session)),
        Command("save_file", "Ctrl+s", partial(library.save_file, session)),
        Command("open_file", "Ctrl+o", ctx.pick_file),
        Command("help", "? /", lambda: ctx.push(menus.Help(ctx, commands))),
        Command("menu", "Escape Pad9", lambda: ctx.push(menus.MainMenu(session, commands))),
    ]
    commands: Commands = {command.name: command for command in table}
    return commands
