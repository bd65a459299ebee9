"""The editor's main menu, the level's settings, and the list of controls."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.scenes.editor import library
from game.scenes.editor.panel import Panel, then_return
from game.scenes.editor.plan import Plan
from game.scenes.editor.resize import Resize
from game.scenes.menus.settings import open_settings
from game.sim.level import THEMES
from game.sim.tuning import DIALS, RULES
from game.ui import style
from game.ui.dialogs import closing
from game.ui.items import Button, Choice, Item
from game.view import text
from game.view.draw import DrawList

if TYPE_CHECKING:
    from game.scenes.editor.editor import Editor

LONGEST_VALUE = 170  # pixels of a title that fit beside its label
HELP_ROWS, HELP_LINE = 12, text.LINE + 1
# The commands with no button of their own, or whose key is most worth knowing.
HELP_COMMANDS = (
    "play_here", "play", "share", "pieces", "later_piece", "undo", "redo", "select_all", "zoom_out",
    "zoom_in", "arc", "solve", "save_file", "open_file", "menu",
)  # fmt: skip


def open_menu(editor: Editor) -> None:
    app = editor.app

    def command(name: str) -> Button:
        return Button(f"editor.{name}", then_return(editor, editor.commands[name].run))

    items = [
        Button("editor.resume", app.pop),
        command("play_here"),
        Button("editor.level", lambda: _open_level_settings(editor)),
        Button("editor.forget_trails", closing(app, editor.forget_trails)),
        Button("editor.new", lambda: library.open_new(editor)),
        Button("editor.drafts", lambda: app.push(library.Drafts(editor))),
        command("save_file"),
        command("open_file"),
        Button("editor.help", lambda: app.push(Help(editor))),
        Button("title.settings", lambda: open_settings(app)),
        Button("app.to_title", app.go_to_title),
    ]
    heading = lambda: library.name_of(app, editor.bench.plan)  # noqa: E731
    app.push(Panel(editor, heading, items, width=280, across=2))


def _open_level_settings(editor: Editor) -> None:
    app, bench = editor.app, editor.bench

    def count(things: tuple[object, ...]) -> str:
        return str(len(things)) if things else app.say("editor.none")

    items: list[Item] = [
        Button(
            "editor.title",
            lambda: library.ask_title(app, bench.plan, editor.change),
            lambda: _shortened(library.name_of(app, bench.plan)),
        ),
        Choice(
            "editor.theme",
            THEMES,
            lambda: bench.plan.theme,
            lambda theme: editor.change(bench.plan._replace(theme=theme)),
            lambda theme: app.say(f"world.{theme}"),
        ),
        Choice(
            "editor.rules",
            RULES,
            lambda: bench.plan.rules,
            lambda rules: editor.change(bench.plan._replace(rules=rules)),
            lambda rules: app.say(f"editor.rules.{rules}"),
        ),
        Button(
            "editor.size", lambda: app.push(Resize(editor)), lambda: library.size_of(bench.plan)
        ),
        Button(
            "editor.tweaks", partial(_show_tweaks, editor), lambda: count(bench.plan.departures)
        ),
        Button("editor.hints", partial(_show_hints, editor), lambda: count(bench.plan.hints)),
        Button("app.back", app.pop),
    ]
    app.push(Panel(editor, "editor.level", items, width=260))


def _shortened(title: str) -> str:
    first, *rest = text.wrap(title, LONGEST_VALUE)
    return first + text.ELLIPSIS if rest else first


def _show_tweaks(editor: Editor) -> None:
    say, plan = editor.app.say, editor.bench.plan

    def told(name: str, value: int) -> str:
        setting = (
            f"{value} {DIALS[name].unit}"
            if name in DIALS
            else say("app.on" if value else "app.off")
        )
        return f"{say(f'lab.{name}')} {setting}"

    listed = " · ".join(told(*tweak) for tweak in plan.departures)
    cleared = plan._replace(tweaks=()) if listed else None
    _offer_to_clear(editor, "editor.tweaks", listed or say("editor.tweaks.none"), cleared)


def _show_hints(editor: Editor) -> None:
    plan = editor.bench.plan
    message = editor.app.say("editor.hints.about", count=len(plan.hints))
    _offer_to_clear(
        editor, "editor.hints", message, plan._replace(hints=()) if plan.hints else None
    )


def _offer_to_clear(editor: Editor, heading: str, message: str, cleared: Plan | None) -> None:
    app = editor.app
    items = [Button("app.back", app.pop)]
    if cleared:
        items.append(Button("editor.clear", closing(app, partial(editor.change, cleared))))
    app.push(Panel(editor, heading, items, message, width=320, across=2))


class Help(Panel):
    """The controls of the device in use."""

    name = "help"

    def __init__(self, editor: Editor) -> None:
        app, device = editor.app, editor.app.controls.device
        self._rows = [row.split("=") for row in app.say(f"editor.help_{device}").split("\n")]
        for name in HELP_COMMANDS:
            if shortcut := editor.commands[name].shortcut(device):
                self._rows.append([shortcut, app.say(f"editor.{name}")])
        room = min(HELP_ROWS, len(self._rows)) * HELP_LINE + 5
        super().__init__(editor, "editor.help", [Button("app.back", app.pop)], width=380, room=room)

    def introduction(self) -> str:
        return ". ".join((self.heading, *(": ".join(row) for row in self._rows)))

    def draw_body(self, picture: DrawList) -> None:
        x, y, width, _ = self.body
        room = width // -(-len(self._rows) // HELP_ROWS)
        keys = max(text.width(control) for control, _ in self._rows) + 6
        for number, (control, effect) in enumerate(self._rows):
            across, down = divmod(number, HELP_ROWS)
            left, top = x + across * room, y + down * HELP_LINE
            text.write(picture, control, left, top, style.BRIGHT)
            text.write(picture, effect, left + keys, top, style.TEXT, limit=room - keys)
