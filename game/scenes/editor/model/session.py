"""The editor's state: the draft, the tools, the view, and the results of playing and solving it."""

from collections.abc import Callable

from game.levels.files.digest import COSMETIC_FIELDS
from game.levels.rating.odds import HotSpot
from game.levels.solver.traps import Trap
from game.look.look import Look
from game.physics.grid import Cell
from game.physics.units import TILE_PIXELS
from game.scenes.editor.model.content import EditableLevel
from game.scenes.editor.model.draft_look import DraftLook
from game.scenes.editor.model.open_draft import OpenDraft
from game.scenes.editor.model.tools import ToolState
from game.scenes.editor.model.viewport import Viewport
from game.scenes.editor.model.words import piece_name
from game.scenes.editor.view.trail import Trail
from game.scenes.editor.view.wiring import WiringView
from game.store.drafts import Draft, Drafts
from game.ui.context import Context
from game.ui.geometry import middle

FIRST_CURSOR = 3  # cells right of the start, so that the first press does not erase it
NEXT_ARCS = {0: 1, 1: -1, -1: 0}


class EditorSession:
    def __init__(
        self, ctx: Context, stored: Draft, ask: Callable[[Cell], None], look: Look
    ) -> None:
        self.ctx, self.drafts = ctx, Drafts(ctx.store)
        self.tools, self.viewport = ToolState(ctx, OpenDraft(ctx, stored), ask), Viewport()
        self.look = DraftLook(ctx.store, stored.key, look)
        self.arcs = 0  # the way that the jump arcs face, or 0 to hide them
        self.runs: list[Trail] = []  # of the last attempts at playing
        self.route: Trail | None = None  # the solver's
        self.traps: tuple[Trap, ...] = ()
        self.hot_spots: tuple[HotSpot, ...] = ()  # where the model player dies
        self.wiring = WiringView()
        self._seen = self.content
        self.open(stored)

    @property
    def draft(self) -> OpenDraft:
        return self.tools.draft

    @property
    def content(self) -> EditableLevel:
        return self.tools.content

    def open(self, stored: Draft) -> None:
        self.resume(OpenDraft(self.ctx, stored))

    def resume(self, draft: OpenDraft) -> None:
        self.tools.take_piece(self.tools.piece)
        self.tools.draft = draft
        self.forget_trails()
        self._after_outside_change()
        content = self.content
        column, row = content.start() or (0, content.height - 1)
        self.tools.cursor = content.nearest((column + FIRST_CURSOR, row))
        self.viewport.zoom = TILE_PIXELS
        self.viewport.fit(content.width, content.height)
        self.viewport.centre(column, row)

    def return_to_grid(self) -> None:
        self.ctx.return_to(self.ctx.stack.scenes[0])

    def change(self, content: EditableLevel, step: object = None) -> None:
        self.draft.change(content, step)
        self._after_outside_change()

    def undo(self) -> None:
        self.draft.undo()
        self._after_outside_change()

    def redo(self) -> None:
        self.draft.redo()
        self._after_outside_change()

    def catch_up(self) -> None:
        if self.draft.catch_up():
            self._after_outside_change()

    def follow_changes(self) -> None:
        """What the solver found holds only for the level that it was given."""
        old, new = self._seen, self.content
        self.wiring.follow(new)
        if old is new:
            return
        self._seen = new
        if old._replace(**{name: getattr(new, name) for name in COSMETIC_FIELDS}) != new:
            self.forget_findings()
        if old.area != new.area:
            self.viewport.fit(new.width, new.height)
            self.forget_trails()

    def forget_trails(self) -> None:
        self.runs = []
        self.forget_findings()

    def forget_findings(self) -> None:
        self.route, self.traps, self.hot_spots = None, (), ()

    def move_cursor(self, cell: Cell) -> None:
        self.tools.move(self.content.nearest(cell))
        self.viewport.reveal(self.tools.cursor)
        self.ctx.announce(self.spoken_cursor())

    def spoken_cursor(self) -> str:
        column, row = cursor = self.tools.cursor
        piece = piece_name(self.ctx, self.content.seen_at(cursor))
        return self.ctx.say("editor.cell", column=column + 1, row=row + 1, piece=piece)

    def zoom(self, steps: int) -> None:
        """About the cursor, unless that is out of sight."""
        window, cursor = self.viewport.window, self.viewport.middle_of(self.tools.cursor)
        self.viewport.zoom_by(steps, cursor if window.holds(*cursor) else middle(window))

    def turn_arcs(self) -> None:
        self.arcs = NEXT_ARCS[self.arcs]

    def _after_outside_change(self) -> None:
        """The level has changed by other means than a tool, and may be of another size."""
        tools = self.tools
        tools.cancel()
        tools.pairing = None
        tools.cursor, tools.selection = self.content.nearest(tools.cursor), None
        self.follow_changes()
