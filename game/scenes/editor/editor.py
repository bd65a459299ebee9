"""The editing scene. It holds the parts together, and passes each event to one of them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.hosts.host import Blur, Event, Key, Pointer, Wheel
from game.scenes.editor import library
from game.scenes.editor.bench import TOOLS, Bench, piece_name
from game.scenes.editor.commands import Command, commands_for
from game.scenes.editor.drafts import Draft
from game.scenes.editor.grid_view import GridView
from game.scenes.editor.keys import Keys
from game.scenes.editor.plan import Plan
from game.scenes.editor.pointers import Pointers
from game.scenes.editor.toolbar import Toolbar
from game.scenes.editor.trail import Trail
from game.scenes.editor.viewport import MIDDLE, WINDOW, ZOOMS, Viewport
from game.scenes.scene import Scene
from game.sim.pieces import BY_CODE
from game.sim.run import Run
from game.sim.terrain import Cell
from game.ui import style
from game.ui.menu import DIRECTIONS
from game.view import text
from game.view.draw import WIDTH, Box, DrawList

if TYPE_CHECKING:
    from game.app import App

BACK_TO_GRID = (*TOOLS, "paste")  # commands that are of no use until the grid has the keys
EXPLAINED = (*BACK_TO_GRID, "arc", "copy")  # those whose tip shows for a moment when they are used
NEXT_ARCS = {0: 1, 1: -1, -1: 0}
FIRST_CURSOR = 3  # cells right of the start, so that the first press does not rub it out


class Editor(Scene):
    name = "editor"

    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app)
        self.bench, self.viewport = Bench(app, draft), Viewport()
        self.arcs = 0  # the way that the jump arcs face, or 0 to hide them
        self.runs: list[Trail] = []  # of the last attempts at playing
        self.route: Trail | None = None  # the solver's
        self.proof: tuple[object, Run] | None = None  # a plan's challenge, and the maker's clear
        self.commands = commands_for(self)
        self.toolbar = Toolbar(self)
        self._keys, self._pointers = Keys(self), Pointers(self.bench, self.viewport)
        self._view = GridView(self.bench, self.viewport, app.settings)
        self._size = (0, 0)
        self._welcome = app.say(f"editor.welcome_{app.controls.device}")  # until the first press
        self.open(draft)

    def open(self, draft: Draft) -> None:
        self.bench.take_piece(self.bench.piece)
        self.bench.draft = draft
        self.forget_trails()
        self._settle()
        column, row = draft.plan.start() or (0, draft.plan.height - 1)
        self.bench.cursor = draft.plan.nearest((column + FIRST_CURSOR, row))
        self.viewport.zoom = ZOOMS[-1]
        self.viewport.centre((column, row))

    # The scene

    def show(self) -> None:
        self.app.host.play_music(None)
        name = library.name_of(self.app, self.bench.plan)
        self.app.announce(f"{name}. {self._spoken()}. {self._welcome}".rstrip())

    def hide(self) -> None:
        self._let_go()
        self.toolbar.hush()

    def handle(self, event: Event) -> bool:
        match event:
            case Key(down=True) | Pointer(phase="down"):
                self._welcome = ""
        if isinstance(event, Key):
            return self._keys.hear(event)
        if isinstance(event, Pointer):
            if self._pointers.busy or not self.toolbar.hear(event):
                self._pointers.hear(event)
        elif isinstance(event, Wheel):
            self.viewport.zoom_by(-1 if event.notches > 0 else 1, self._pointers.mouse)
        elif isinstance(event, Blur):
            self._let_go()
        return False

    def act(self, action: str) -> None:
        if self.toolbar.focused:
            self.toolbar.menu.act(action)
        elif action in DIRECTIONS:
            self._keys.step(action)

    def update(self, seconds: float) -> None:
        self._pointers.update(seconds)
        self.toolbar.update(seconds)

    def draw(self, picture: DrawList) -> None:
        app, view = self.app, self._view
        view.draw(picture, app.beat, filter(None, (self.route, *self.runs)))
        if self.arcs:
            view.draw_arcs(picture, self.arcs)
        view.draw_selection(picture)
        view.draw_cursor(picture, with_piece=app.controls.device != "touch")
        picture.clip()
        self.toolbar.lay_out()
        self.toolbar.draw(picture)
        if not self.bench.draft.safe:
            warning = app.say("editor.unsaved")
            style.smoke(picture, Box(-1, WINDOW.y, WIDTH + 2, text.LINE + 2), 220)
            text.write(picture, warning, WIDTH // 2, WINDOW.y + 1, style.BAD, "center")
        if app.scene is self:
            self.toolbar.draw_tip(picture, self._welcome)

    def report(self) -> dict[str, object]:
        bench, viewport = self.bench, self.viewport
        if self.app.scene is not self:
            return {}
        tip = self.toolbar.tip()
        return self.toolbar.report() | {
            "level": bench.plan.title,
            "tool": bench.tool,
            "piece": BY_CODE[bench.piece].name,
            "cursor": bench.cursor,
            "grid": viewport.on_stage(bench.plan.area),
            "zoom": viewport.zoom,
            "tip": tip[1] if tip else "",
        }

    def take_file(self, content: bytes) -> bool:
        library.open_file(self, content)
        return True

    # What keys and buttons ask for

    def obey(self, command: Command) -> None:
        self._pointers.let_go()
        self.bench.interrupt()
        if not command.ready():
            self.app.host.play_sound("deny")
            return
        if command.name in BACK_TO_GRID:
            self.toolbar.focused = False
        if command.name:
            self.app.announce(self.app.say(f"editor.{command.name}"))
        if command.name in EXPLAINED:
            self.toolbar.flash(f"editor.{command.name}")
        command.run()

    def change(self, plan: Plan) -> None:
        self.bench.draft.change(plan)
        self._settle()

    def undo(self) -> None:
        self.bench.draft.undo()
        self._settle()

    def redo(self) -> None:
        self.bench.draft.redo()
        self._settle()

    def take_piece(self, code: int) -> None:
        self.bench.take_piece(code)
        self.toolbar.focused = False
        self.toolbar.flash(f"piece.{BY_CODE[code].name}")
        self.app.announce(piece_name(self.app, code))

    def step_piece(self, step: int) -> None:
        slots = self.bench.slots
        self.take_piece(slots[(slots.index(self.bench.piece) + step) % len(slots)])

    def move_cursor(self, cell: Cell) -> None:
        self.bench.move(self.bench.plan.nearest(cell))
        self.viewport.reveal(self.bench.cursor)
        self.app.announce(self._spoken())

    def zoom(self, steps: int) -> None:
        """About the cursor, unless that is out of sight."""
        cursor = self.viewport.middle_of(self.bench.cursor)
        self.viewport.zoom_by(steps, cursor if WINDOW.holds(*cursor) else MIDDLE)

    def turn_arcs(self) -> None:
        self.arcs = NEXT_ARCS[self.arcs]

    def forget_trails(self) -> None:
        self.runs, self.route = [], None

    def next_zone(self) -> None:
        if not self.toolbar.advance():
            self.focus_grid()

    def focus_grid(self) -> None:
        self.toolbar.focused = False
        self.move_cursor(self.bench.cursor)

    def _spoken(self) -> str:
        if self.toolbar.focused:
            return self.toolbar.menu.spoken()
        column, row = cursor = self.bench.cursor
        piece = piece_name(self.app, self.bench.plan.at(cursor))
        return self.app.say("editor.cell", column=column + 1, row=row + 1, piece=piece)

    def _let_go(self) -> None:
        self._keys.let_go()
        self._pointers.let_go()
        self.bench.interrupt()
        self.bench.cancel()

    def _settle(self) -> None:
        """The plan has changed by other means than a tool, and may be of another size."""
        bench, size = self.bench, (self.bench.plan.width, self.bench.plan.height)
        bench.cancel()
        bench.cursor, bench.selection = bench.plan.nearest(bench.cursor), None
        if size != self._size:
            self._size = size
            self.viewport.fit(*size)
            self.forget_trails()
