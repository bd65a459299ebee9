"""The buttons round the grid, in the arrangement that suits the screen."""

from collections.abc import Callable
from functools import partial

from game.scenes.editor.controls.command import Command, Commands
from game.scenes.editor.model.session import EditorSession
from game.scenes.editor.model.tools import DRAWING_TOOLS, TOOLS
from game.scenes.editor.model.words import piece_about, piece_name
from game.scenes.editor.view.areas import Overview
from game.scenes.editor.view.looks import brush_icon
from game.ui import style
from game.ui.buttons import Card
from game.ui.labels import Drawing, Icon, Text
from game.ui.layout import Align, Column, Grid, Panel, Row, Spacer
from game.ui.scroll import BAR, Scroll
from game.ui.widget import Widget
from game.view import text
from game.view.draw import Box, DrawList

SMALLEST = 24  # a button's width, which leaves room round a piece
BARS_NEED = (17, 9)  # buttons across and down; with less, a sideways screen has them at its sides
GROUP_GAP = 4
EDITING_TOOLS = tuple(tool for tool in TOOLS if tool != "pan")
SELECTION_COMMANDS = ("copy", "cut", "paste", "delete")
WIDEST_FIGURES = "0000,000"


class Toolbar:
    """A command's button has the command's name as its key, and a piece's has its code."""

    def __init__(
        self, session: EditorSession, commands: Commands, obey: Callable[[Command], None]
    ) -> None:
        self._session, self._ctx = session, session.ctx
        self._commands, self._obey = commands, obey

    def state(self) -> object:
        """All that the buttons show."""
        tools, history = self._session.tools, self._session.draft.history
        ready = map(bool, (history.past, history.future, tools.selection, tools.clipboard))
        return tools.tool, tools.piece, tools.pasting, self._session.arcs, *ready, *tools.slots

    def tip(self, key: object) -> str:
        """A button's name and shortcut, over what it does."""
        ctx, slots = self._ctx, self._session.tools.slots
        if isinstance(key, int) and key in slots:
            command = self._commands[f"slot_{slots.index(key)}"]
            name, about = piece_name(ctx, key), piece_about(ctx, key)
            if key in ctx.registry.by_code and ctx.registry.by_code[key].options:
                about += "\n" + ctx.say("editor.adjustable")
        elif isinstance(key, str) and key in self._commands:
            command = self._commands[key]
            name, about = ctx.say(f"editor.{key}"), ctx.say(f"editor.{key}.about")
            if key == "arc" and self._session.content.move:  # which has no arcs of its own
                about = ctx.say("editor.arc.about_jumps")
        else:
            return ""
        shortcut = command.shortcut(ctx.device)
        return f"{name}  [{shortcut}]\n{about}" if shortcut else f"{name}\n{about}"

    def around(self, grid: Widget) -> Widget:
        display = self._ctx.display
        if display.upright:
            return self._stacked(grid)
        across, down = (count * display.target for count in BARS_NEED)
        roomy = display.safe.width >= across and display.safe.height >= down
        return self._bars(grid) if roomy else self._sides(grid)

    def _stacked(self, grid: Widget) -> Widget:
        """Everything is below the grid, where one thumb reaches it."""
        view = Row(
            *self._buttons("pan"),
            Overview(self._session).flex(),
            *self._buttons("zoom_out", "zoom_in", "arc"),
            gap=0,
        )
        tools = Row(*(it.flex() for it in self._buttons(*EDITING_TOOLS)), gap=0)
        actions = Row(
            *self._buttons("menu", "undo", "redo", "solve"),
            *(it.flex() for it in self._buttons("share", "play", worded=True)),
            gap=0,
        )
        # With room for a scroll bar, so that the grid stays still as that comes and goes.
        pieces = self._pieces().sized(height=self._ctx.display.target + BAR)
        return Column(grid, _bar(Column(view, pieces, tools, actions, gap=0)), gap=0)

    def _bars(self, grid: Widget) -> Widget:
        upper = Row(
            *self._buttons("menu"),
            Row(*self._buttons(*TOOLS), gap=0),
            Row(*self._buttons("undo", "redo"), gap=0),
            Spacer(),
            Row(*self._buttons("solve"), *self._buttons("play", "share", worded=True), gap=0),
            gap=GROUP_GAP,
        )
        lower = Row(
            self._pieces().flex(),
            Row(*self._buttons("arc", "zoom_out", "zoom_in"), gap=0),
            # At the corner, where a page that embeds the game may put a button of its own.
            Drawing(self._draw_place, live=True).sized(text.width(WIDEST_FIGURES)),
            gap=GROUP_GAP,
        )
        return Column(_bar(upper), grid, _bar(lower), gap=0)

    def _sides(self, grid: Widget) -> Widget:
        """Two columns under each thumb."""
        side = max(SMALLEST, self._ctx.display.target)

        def pairs(buttons: list[Widget]) -> Widget:
            return Scroll(Grid(*buttons, cell=side, gap=0)).sized(2 * side + BAR).flex()

        left = self._buttons("menu", *TOOLS, "arc", "zoom_out", "zoom_in")
        actions = self._buttons("share", "play", "undo", "redo", "solve", "pieces")
        right = Column(
            Grid(*actions, cell=side, gap=0).sized(2 * side),
            pairs(self._slot_buttons(False)),
            gap=0,
        )
        left_side = Column(pairs(left))
        return Row(_bar(left_side), grid, _bar(right), gap=0)

    def _pieces(self) -> Widget:
        slots = Scroll(Row(*self._slot_buttons(True), gap=0), sideways=True).keyed("pieces")
        return Row(*self._buttons("pieces"), slots.flex(), gap=0)

    def _slot_buttons(self, worded: bool) -> list[Widget]:
        """With the select tool, its commands take the place of the pieces."""
        tools = self._session.tools
        if tools.tool == "select":
            return [
                *self._buttons(*SELECTION_COMMANDS, worded=worded),
                *self._buttons("select_all"),
            ]
        return [
            Card(
                piece_name(self._ctx, code),
                partial(self._obey, self._commands[f"slot_{number}"]),
                brush_icon(self._ctx.registry, code),
                chosen=code == tools.piece and tools.tool in DRAWING_TOOLS,
                padding=2,
            )
            .sized(SMALLEST)
            .keyed(code)
            for number, code in enumerate(tools.slots)
        ]

    def _buttons(self, *names: str, worded: bool = False) -> list[Widget]:
        return [self._button(self._commands[name], worded).keyed(name) for name in names]

    def _button(self, command: Command, worded: bool) -> Widget:
        label, icon = self._ctx.say(f"editor.{command.name}"), Icon(f"editor.{command.name}")
        tone = style.PRIMARY if command.name == "play" else style.PLAIN
        button = Card(
            label,
            partial(self._obey, command),
            Align(Row(icon, Text(label, tone.words, lines=1), gap=2)) if worded else icon,
            tone=tone,
            chosen=bool(command.chosen()),
            enabled=bool(command.ready()),
            padding=3 if worded else 2,
        )
        return button if worded else button.sized(SMALLEST)

    def _draw_place(self, picture: DrawList, box: Box) -> None:
        column, row = self._session.tools.cursor
        x, y = box.x + box.width // 2, box.y + (box.height - text.LINE) // 2 + 1
        text.write(picture, f"{column + 1},{row + 1}", x, y, style.QUIET, "center")


def _bar(content: Widget) -> Widget:
    return Panel(content, margin=0, paint=lambda picture, box: picture.rect(*box, style.PANEL))
