"""The tools, and what they are doing to the draft. Every device works them the same way."""

from collections.abc import Callable

from game.physics.grid import Cell
from game.scenes.editor.model.brushes import BACK, BACK_WALL
from game.scenes.editor.model.content import START, EditableLevel
from game.scenes.editor.model.doors import DOOR, numbered, paired, with_new_doors_paired
from game.scenes.editor.model.gestures import Carry, Gesture, Marquee, MoveStart, Rectangle, Stroke
from game.scenes.editor.model.open_draft import OpenDraft
from game.scenes.editor.model.words import piece_name
from game.sim.pieces import CODE, EMPTY
from game.sim.registry import Registry
from game.ui.context import Context
from game.ui.dialogs import Waiting
from game.view.draw import Box

TOOLS = ("pencil", "eraser", "rectangle", "fill", "pick", "select", "adjust", "pan")
DRAWING_TOOLS = ("pencil", "rectangle", "fill")
FIRST_SLOTS = "ground platform brick block gem spikes spring snail player flag"
SPARED_SLOTS = "brick block snail spring"  # in turn, they give way to a maker's own pieces
STROKE_SOUND_GAP = 0.1  # seconds; any closer and a quick stroke buzzes
QUICK_FILL_SECONDS = 0.03  # a fill that takes longer goes on behind a panel


def _first_slots(registry: Registry) -> list[int]:
    own = (piece.name for piece in registry.placeable if piece.name not in CODE)
    instead = dict(zip(SPARED_SLOTS.split(), own, strict=False))
    return [registry.codes[instead.get(name, name)] for name in FIRST_SLOTS.split()]


class ToolState:
    def __init__(self, ctx: Context, draft: OpenDraft, ask: Callable[[Cell], None]) -> None:
        """`ask` is called with a cell to adjust, or one that a single press has drawn on."""
        self._ctx, self._ask = ctx, ask
        self.draft = draft
        self.tool = self._drawing_tool = "pencil"
        self.slots = _first_slots(ctx.registry)  # the pieces kept to hand
        self._used = self.slots[::-1]  # the same, with the longest unused first
        self.piece = self.slots[0]
        self.cursor: Cell = (0, 0)
        self.selection: Box | None = None
        self.clipboard: EditableLevel | None = None
        self.gesture: Gesture | None = None
        self.pasting = False  # whether the gesture follows the cursor while nothing is pressed
        self.pairing: Cell | None = None  # the door that waits to be told where it leads
        self._lifted: Gesture | None = None  # a moved selection, to tell if it moved at all
        self._quiet_until = 0.0
        self._preview: tuple[object, EditableLevel] = (None, draft.content)

    @property
    def content(self) -> EditableLevel:
        return self.draft.content

    def shown(self, within: Box) -> EditableLevel:
        """The level with the gesture so far."""
        if self.gesture is None:
            return self.content
        moment = self.gesture, self.gesture.cell, self.gesture.content, within
        if moment != self._preview[0]:
            self._preview = moment, self.gesture.result(within)
        return self._preview[1]

    def take_tool(self, tool: str) -> None:
        self.interrupt()
        self.cancel()
        self.tool, self.pairing = tool, None
        if tool not in ("select", "pan"):
            self.selection = None
        if tool in DRAWING_TOOLS:
            self._drawing_tool = tool

    def take_piece(self, code: int) -> None:
        if code == EMPTY:
            self.take_tool("eraser")
            return
        if code in self.slots:
            self._used.remove(code)
        else:
            self.slots[self.slots.index(self._used.pop(0))] = code
        self._used.append(code)
        self.piece = code
        self.take_tool(self._drawing_tool)

    def start_pairing(self, door: Cell) -> None:
        self.take_tool("adjust")
        self.pairing = door
        self._ctx.announce(self._ctx.say("editor.pairing"))

    # Press, move, release. A cell may lie outside the level; the cursor never does.

    def press(self, cell: Cell, erasing: bool = False) -> None:
        self.move(cell)
        if self.pasting and erasing:
            self.cancel()
        elif self.pasting:
            self.pasting = False
        elif self.gesture is None:
            self.gesture = self._erasure(cell) if erasing else self._gesture(cell)
            if isinstance(self.gesture, Stroke):
                self._sound_stroke(self.content, self.gesture)

    def move(self, cell: Cell) -> None:
        self.cursor, gesture = self.content.nearest(cell), self.gesture
        if gesture and cell != gesture.cell:
            before = gesture.content
            gesture.follow(cell)
            if isinstance(gesture, Stroke):
                self._sound_stroke(before, gesture)

    def release(self, finished: bool = True) -> None:
        gesture = self.gesture
        if gesture is None or self.pasting:
            return
        self.gesture = None
        if type(gesture) is Gesture:
            self._tap(gesture.cell)
        elif type(gesture) is Marquee:
            dismissed = self.selection and gesture.cell == gesture.first
            self._select(None if dismissed else gesture.box())
        elif gesture.cell != gesture.first or gesture is not self._lifted:
            self._commit(gesture.result(self.content.area))
            if not isinstance(gesture, Stroke):
                self._ctx.host.audio.play_sound("place")
            if isinstance(gesture, Carry):
                self._select(self.content.part_of(gesture.box()))
            elif finished and gesture.cell == gesture.first and self._has_placed(gesture.cell):
                self._ask(self.cursor)

    def interrupt(self) -> None:
        """The release will not come. What a stroke has drawn is kept, and a paste stays in hand."""
        if isinstance(self.gesture, Stroke):
            self.release(finished=False)
        elif not self.pasting:
            self.cancel()

    def cancel(self) -> None:
        self.gesture, self.pasting = None, False

    # The selection

    def select_all(self) -> None:
        self.take_tool("select")
        self._select(self.content.area)

    def copy(self) -> None:
        if self.selection:
            self.clipboard = numbered(self.content).copied(self.selection)

    def cut(self) -> None:
        self.copy()
        self.delete()

    def delete(self) -> None:
        if self.selection:
            self._commit(self.content.emptied(self.selection))
            self._ctx.host.audio.play_sound("erase")

    def paste(self) -> None:
        if self.clipboard:
            self.take_tool("select")
            self.gesture = Carry.paste(self.content, self.cursor, self.clipboard)
            self.selection, self.pasting = None, True

    def _has_placed(self, cell: Cell) -> bool:
        """Whether the cell holds the piece in hand, even if it already did."""
        is_drawing = self.tool in DRAWING_TOOLS and self.content.area.holds(*cell)
        return is_drawing and self.content.at(cell) == self.piece

    def _commit(self, content: EditableLevel) -> None:
        self.draft.change(with_new_doors_paired(self.content, content))

    def _select(self, box: Box | None) -> None:
        self.selection = box if box and box.width else None
        if box and box.width:
            self._ctx.announce(self._ctx.say("editor.selected", width=box.width, height=box.height))

    def _gesture(self, cell: Cell) -> Gesture:
        content, tool = self.content, self.tool
        if tool in DRAWING_TOOLS and self.piece == START:
            return MoveStart(content, cell)
        if tool in ("pencil", "eraser"):
            return Stroke(content, cell, self.piece if tool == "pencil" else self._blank(cell))
        if tool == "rectangle":
            return Rectangle(content, cell, self.piece)
        if tool == "select" and self.selection and self.selection.holds(*cell):
            self._lifted = Carry.lift(content, cell, self.selection)
            return self._lifted
        return Marquee(content, cell) if tool == "select" else Gesture(content, cell)

    def _erasure(self, cell: Cell) -> Gesture:
        kind = Rectangle if self.tool == "rectangle" else Stroke
        return kind(self.content, cell, self._blank(cell))

    def _blank(self, cell: Cell) -> int:
        """The empty brush of the map to erase: that of the first cell, or of the chosen piece.

        A back wall is ignored, since every piece in a room has one behind it.
        """
        seen = self.content.seen_at(self.content.nearest(cell))
        return EMPTY | (self.piece if seen in (EMPTY, BACK_WALL) else seen) & BACK

    def _tap(self, cell: Cell) -> None:
        ctx = self._ctx
        if not self.content.area.holds(*cell):
            return
        if self.tool == "pick":
            self.take_piece(self.content.seen_at(cell))
            ctx.host.audio.play_sound("select")
            ctx.announce(piece_name(ctx, self.content.seen_at(cell)))
        elif self.pairing:
            self._pair(self.pairing, cell)
        elif self.tool == "adjust":
            self._ask(cell)
        elif self.tool == "fill":
            ctx.host.audio.play_sound("place")
            job = self._ctx.jobs.start(self.content.filling(cell, self.piece))
            if job.work(QUICK_FILL_SECONDS):
                self._commit(job.result)
            else:
                ctx.push(Waiting(ctx, ctx.say("editor.filling"), job, self._commit))

    def _pair(self, door: Cell, other: Cell) -> None:
        """A press on anything but another door gives up."""
        self.pairing, content = None, self.content
        fits = door != other and content.area.holds(*door)
        if fits and content.at(door) == content.at(other) == DOOR:
            self.draft.change(paired(content, door, other))
            self._ctx.host.audio.play_sound("place")
        else:
            self._ctx.host.audio.play_sound("deny")

    def _sound_stroke(self, before: EditableLevel, stroke: Stroke) -> None:
        layer, now = stroke.code & BACK, self._ctx.seconds
        changed = before.at(self.cursor, layer) != stroke.content.at(self.cursor, layer)
        if changed and now >= self._quiet_until:
            self._quiet_until = now + STROKE_SOUND_GAP
            self._ctx.host.audio.play_sound("erase" if stroke.code == EMPTY | layer else "place")
