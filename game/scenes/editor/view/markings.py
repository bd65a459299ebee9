"""What the editor draws over the level: the cursor, the selection, trails, traps and notes."""

from collections.abc import Sequence
from functools import lru_cache

from game.levels.jobs import finish
from game.physics.units import TILE_PIXELS
from game.scenes.editor.model.session import EditorSession
from game.scenes.editor.model.tools import DRAWING_TOOLS
from game.scenes.editor.model.words import lesson_name
from game.scenes.editor.view.chunks import SMALLEST_ICON
from game.scenes.editor.view.looks import icons_of
from game.scenes.editor.view.trail import TICKS_A_DOT, dot_words
from game.sim.arcs import Arcs, trace_arcs
from game.sim.tuning import Tuning, tune
from game.ui import style
from game.view import text
from game.view.atlas import COLOURS
from game.view.draw import Box, DrawList

GHOST_OPACITY, TINT_OPACITY, TRAP_OPACITY, THUMB_OPACITY = 150, 50, 90, 190
# Tapped, held, running, swooped, dived and deep.
ARC_COLOURS = tuple(COLOURS[name] for name in ("mint", "yellow", "red", "white", "pink", "plum"))
NOTE_WIDTH, NOTE_PADDING = 300, 6
MOST_HOT_SPOTS = 6
MOST_TINTED = 200  # cells of a trap


def draw_findings(picture: DrawList, session: EditorSession) -> None:
    """All that stays put as the cursor moves."""
    viewport = session.viewport
    for column, row, _ in session.content.hints:
        style.icon(picture, "editor.hint", *viewport.middle_of((column, row)))
    picture.origin(*viewport.origin)
    session.wiring.draw(picture, viewport)
    for trap in session.traps:
        picture.include(_tint(trap.cells, viewport.zoom))
    for trail in filter(None, (session.route, *session.runs)):
        trail.draw(picture, viewport)
    picture.origin()
    for trap in session.traps:
        style.icon(picture, "editor.trap", *viewport.middle_of(trap.cell))
    for spot in reversed(session.hot_spots[:MOST_HOT_SPOTS]):  # the worst on top
        words = f"{max(spot.deaths, 0.1):.1f}"
        (x, y), width = viewport.middle_of((spot.column, spot.row)), text.width(words) + 4
        box = Box(x - width // 2, y - text.LINE // 2, width, text.LINE)
        style.rounded(picture, box, COLOURS["red"])
        text.write(picture, words, box.x + 2, box.y, COLOURS["white"])


def draw_tool(picture: DrawList, session: EditorSession) -> None:
    content, viewport = session.content, session.viewport
    # Tracing the arcs at each notch would make the sliders of the tuning dialog stutter.
    if session.arcs and session.ctx.stack.top.name != "tuning":
        picture.origin(*viewport.middle_of(session.tools.cursor))
        tuning = tune(content.rules, content.tweaks, content.registry.moves.get(content.move))
        picture.include(_arcs(tuning, viewport.zoom, session.arcs))
        picture.origin()
    _draw_selection(picture, session)
    if door := session.tools.pairing:
        _outline(picture, viewport.on_screen(Box(*door, 1, 1)), style.GOOD)
    _draw_cursor(picture, session)
    _draw_words(picture, session)
    for axis in (0, 1):
        if session.ctx.device != "touch" and (thumb := viewport.thumb(axis)):
            style.dark_pane(picture, thumb.inset(1), THUMB_OPACITY)
            picture.rect(*thumb.inset(2), style.QUIET)


def note_box(note: str, room: Box, near: tuple[int, int]) -> Box:
    """As near to a point as the room allows."""
    lines = _note_lines(note, room)
    width, height = max(map(text.width, lines)) + 2 * NOTE_PADDING, len(lines) * text.LINE + 8
    x = max(room.x, min(near[0] - width // 2, room.right - width))
    y = max(room.y, min(near[1] - height // 2, room.bottom - height))
    return Box(x, y, width, height)


def draw_note(
    picture: DrawList, note: str, room: Box, near: tuple[int, int], heading: int = style.BRIGHT
) -> int:
    """With its first line in colour. Gives its bottom."""
    box, bright = note_box(note, room, near), len(_note_lines(note.partition("\n")[0], room))
    style.panel(picture, box)
    for number, line in enumerate(_note_lines(note, room)):
        colour = heading if number < bright else style.TEXT
        text.write(picture, line, box.x + NOTE_PADDING, box.y + 4 + number * text.LINE, colour)
    return box.bottom


def _note_lines(note: str, room: Box) -> Sequence[str]:
    return text.wrap(note, min(NOTE_WIDTH, room.width) - 2 * NOTE_PADDING)


def _draw_selection(picture: DrawList, session: EditorSession) -> None:
    tools, window = session.tools, session.viewport.window
    cells = (tools.gesture and tools.gesture.box()) or tools.selection
    if cells is None or not cells.width:
        return
    box = session.viewport.on_screen(cells)
    if not tools.gesture:  # what is being drawn or moved is seen as it will be
        _highlight(picture, box.intersection(window))
    _outline(picture, box, style.TEXT)
    if tools.gesture:
        size = f"{cells.width}×{cells.height}"
        x = max(window.x, min(box.x, window.right - text.width(size) - 5))
        tag = Box(x, max(window.y, box.y - text.LINE - 3), text.width(size) + 5, text.LINE)
        style.dark_pane(picture, tag)
        text.write(picture, size, tag.x + 3, tag.y + 1, style.TEXT)


def _draw_cursor(picture: DrawList, session: EditorSession) -> None:
    tools, window = session.tools, session.viewport.window
    box = session.viewport.on_screen(Box(*tools.cursor, 1, 1))
    if session.ctx.device == "touch":
        if tools.gesture:  # a thumb hides its cell, but not the cell's row and column
            _highlight(picture, window._replace(x=box.x, width=box.width))
            _highlight(picture, window._replace(y=box.y, height=box.height))
    elif tools.tool in DRAWING_TOOLS and not tools.gesture and box.width >= SMALLEST_ICON:
        picture.alpha(GHOST_OPACITY)
        picture.stretch(icons_of(session.content.registry)[tools.piece], *box)
        picture.alpha()
    _outline(picture, box, style.BAD if tools.tool == "eraser" else style.BRIGHT)


def _draw_words(picture: DrawList, session: EditorSession) -> None:
    """The text of the sign or the hint under the cursor."""
    ctx, content, cursor = session.ctx, session.content, session.tools.cursor
    lesson = content.lesson_at(cursor)
    words = [str(it.value) for it in content.properties if it[:3] == (*cursor, "text")]
    words += [lesson_name(ctx, content, lesson)] if lesson else []
    if words and not session.tools.gesture:
        window, cell = session.viewport.window, session.viewport.on_screen(Box(*cursor, 1, 1))
        above = window._replace(height=cell.y - window.y - NOTE_PADDING)
        if window.holds(cell.x, cell.y):
            draw_note(picture, "\n".join(words), above, cell[:2], style.TEXT)


def _highlight(picture: DrawList, box: Box) -> None:
    picture.alpha(TINT_OPACITY)
    picture.rect(*box, style.TEXT)
    picture.alpha()


def _outline(picture: DrawList, box: Box, colour: int) -> None:
    picture.outline(*box.inset(-2), style.INK)
    picture.outline(*box.inset(-1), colour)


@lru_cache(maxsize=32)
def _tint(cells: frozenset[tuple[int, int]], zoom: int) -> DrawList:
    picture = DrawList()
    picture.alpha(TRAP_OPACITY)
    for column, row in sorted(cells, key=lambda cell: -cell[1])[:MOST_TINTED]:
        picture.rect(column * zoom, row * zoom, zoom, zoom, COLOURS["red"])
    picture.alpha()
    return picture


@lru_cache(maxsize=2)
def _traced(tuning: Tuning) -> Arcs:
    return finish(trace_arcs(tuning))


@lru_cache(maxsize=2)
def _arcs(tuning: Tuning, zoom: int, facing: int) -> DrawList:
    picture = DrawList()
    # The plainer jumps come last, and cover the others where they are the same.
    for arc, colour in reversed([*zip(_traced(tuning), ARC_COLOURS, strict=True)]):
        points = (*arc[TICKS_A_DOT::TICKS_A_DOT], *arc[-1:])
        dots = {
            (facing * round(x) * zoom // TILE_PIXELS - 1, round(y) * zoom // TILE_PIXELS - 1)
            for x, y in points
        }
        picture.extend(dot_words(dots, colour))
    return picture
