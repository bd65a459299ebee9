"""The tools, and what they are doing to the draft. Every device works them the same way."""

from game.levels.draft import Columns
from game.scenes.editor.content import START, EditableLevel
from game.scenes.editor.gestures import Carry, Gesture, Marquee, MoveStart, Rectangle, Stroke
from game.scenes.editor.open_draft import OpenDraft
from game.scenes.editor.words import piece_name
from game.sim.pieces import CODE
from game.sim.terrain import EMPTY, Cell
from game.ui.context import Context
from game.ui.dialogs import Waiting
from game.ui.job import Job
from game.view.draw import Box

TOOLS = ("pencil", "eraser", "rectangle", "fill", "pick", "select", "pan")
DRAWING_TOOLS = ("pencil", "rectangle", "fill")
FIRST_SLOTS = "ground platform brick block gem spikes spring snail player flag"
STROKE_SOUND_GAP = 0.1  # seconds; any closer and a quick stroke buzzes
PROMPT_FILL = 0.03  # seconds; a fill that takes longer goes on behind a panel


class ToolState:
    def __init__(self, ctx: Context, draft: OpenDraft) -> None:
        self._ctx = ctx
        self.draft = draft
        self.tool = self._drawing_tool = "pencil"
        self.slots = [CODE[name] for name in FIRST_SLOTS.split()]  # the pieces kept to hand
        self._used = self.slots[::-1]  # the same, with the longest unused first
        self.piece = self.slots[0]
        self.cursor: Cell = (0, 0)
        self.selection: Box | None = None
        self.clipboard: Columns = ()
        self.gesture: Gesture | None = None
        self.pasting = False  # whether the gesture follows the cursor while nothing is pressed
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
        self.tool = tool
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

    def release(self) -> None:
        gesture = self.gesture
        if gesture is None or self.pasting:
            return
        self.gesture = None
        if type(gesture) is Gesture:
            self._tap(gesture.cell)
        elif type(gesture) is Marquee:
            dismissed = self.selection and gesture.cell == gesture.first
            self._select(None if dismissed else gesture.box())
        else:
            self.draft.change(gesture.result(self.content.area))
            if not isinstance(gesture, Stroke):
                self._ctx.host.play_sound("place")
            if isinstance(gesture, Carry):
                self._select(self.content.part_of(gesture.box()))

    def interrupt(self) -> None:
        """The release will not come. What a stroke has drawn is kept, and a paste stays in hand."""
        if isinstance(self.gesture, Stroke):
            self.release()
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
            self.clipboard = self.content.copied(self.selection)

    def cut(self) -> None:
        self.copy()
        self.delete()

    def delete(self) -> None:
        if self.selection:
            self.draft.change(self.content.painted([self.selection], EMPTY))
            self._ctx.host.play_sound("erase")

    def paste(self) -> None:
        self.take_tool("select")
        self.gesture = Carry.paste(self.content, self.cursor, self.clipboard)
        self.selection, self.pasting = None, True

    def _select(self, box: Box | None) -> None:
        self.selection = box if box and box.width else None
        if box and box.width:
            self._ctx.announce(self._ctx.say("editor.selected", width=box.width, height=box.height))

    def _gesture(self, cell: Cell) -> Gesture:
        content, tool = self.content, self.tool
        if tool in DRAWING_TOOLS and self.piece == START:
            return MoveStart(content, cell)
        if tool in ("pencil", "eraser"):
            return Stroke(content, cell, self.piece if tool == "pencil" else EMPTY)
        if tool == "rectangle":
            return Rectangle(content, cell, self.piece)
        if tool == "select" and self.selection and self.selection.holds(*cell):
            return Carry.lift(content, cell, self.selection)
        return Marquee(content, cell) if tool == "select" else Gesture(content, cell)

    def _erasure(self, cell: Cell) -> Gesture:
        return (Rectangle if self.tool == "rectangle" else Stroke)(self.content, cell, EMPTY)

    def _tap(self, cell: Cell) -> None:
        ctx = self._ctx
        if not self.content.area.holds(*cell):
            return
        if self.tool == "pick":
            self.take_piece(self.content.at(cell))
            ctx.host.play_sound("select")
            ctx.announce(piece_name(ctx, self.content.at(cell)))
        elif self.tool == "fill":
            ctx.host.play_sound("place")
            job = Job(self.content.filling(cell, self.piece))
            if job.work(PROMPT_FILL):
                self.draft.change(job.result)
            else:
                ctx.push(Waiting(ctx, ctx.say("editor.filling"), job, self.draft.change))

    def _sound_stroke(self, before: EditableLevel, stroke: Stroke) -> None:
        code, now = stroke.content.at(self.cursor), self._ctx.seconds
        if before.at(self.cursor) != code and now >= self._quiet_until:
            self._quiet_until = now + STROKE_SOUND_GAP
            self._ctx.host.play_sound("erase" if code == EMPTY else "place")
