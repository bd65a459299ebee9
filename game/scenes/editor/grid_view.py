"""The picture between the bars: the level, and what the tools lay over it."""

from array import array
from collections.abc import Iterable
from functools import lru_cache

from game.scenes.editor.bench import DRAWING_TOOLS, Bench
from game.scenes.editor.chunks import ICONS, LOOKS, SMALLEST_ICON, Chunks
from game.scenes.editor.plan import Plan, overlap
from game.scenes.editor.trail import TICKS_A_DOT, Trail, dot_words
from game.scenes.editor.viewport import WINDOW, Viewport
from game.sim.arcs import jump_arcs
from game.sim.terrain import BEATS, Terrain, column_of
from game.sim.tuning import Tweaks
from game.sim.units import TILE_PIXELS
from game.sim.world import BEAT_TICKS
from game.store.settings import Settings
from game.ui import style
from game.view import text
from game.view.atlas import COLOURS
from game.view.backdrop import draw_backdrop
from game.view.draw import HEIGHT, RECT, WIDTH, Box, DrawList
from game.view.terrain import CHUNK_COLUMNS, CHUNK_ROWS, CHUNKS_AHEAD, TerrainView
from game.view.tiles import MARGIN

# The terrain view looks this many cells past the window, to join up the ground of whole chunks.
REACH = max((1 + CHUNKS_AHEAD) * CHUNK_COLUMNS, CHUNK_ROWS) + MARGIN
LINE_OPACITY, GHOST_OPACITY, TINT_OPACITY, THUMB_OPACITY = 60, 150, 50, 190
LINE_GAP = TILE_PIXELS  # at every zoom, so zoomed out there is a line only every few cells
ARC_COLOURS = (COLOURS["mint"], COLOURS["yellow"], COLOURS["red"])  # tapped, held, running

_LINES = array("i")
for _at in range(0, WIDTH, LINE_GAP):
    _LINES.fromlist(
        [RECT, _at, 0, 1, HEIGHT, style.RIM, RECT, -LINE_GAP, _at, 2 * WIDTH, 1, style.RIM]
    )


class GridView:
    def __init__(self, bench: Bench, viewport: Viewport, settings: Settings) -> None:
        self._bench, self._viewport, self._settings = bench, viewport, settings
        self._made_for: object = None

    def draw(self, picture: DrawList, tick: int, trails: Iterable[Trail]) -> None:
        """Leaves the clip on the window."""
        viewport = self._viewport
        plan = self._bench.shown(viewport.cells(MARGIN + 1))
        self._prepare(plan)
        level = viewport.on_stage(plan.area)
        inside = overlap(level, WINDOW)
        picture.clip(*WINDOW)
        if inside != WINDOW:
            picture.rect(*WINDOW, style.INK)
            picture.outline(*style.inset(level, -1), style.RIM)
        picture.clip(*inside)
        self._draw_air(picture, plan, inside)
        picture.origin(-viewport.left, -viewport.top)
        if viewport.zoom == TILE_PIXELS:
            self._draw_terrain(picture, plan, inside, tick)
        self._chunks.draw(picture, plan, viewport)
        picture.origin(0, 0)
        self._draw_lines(picture)
        picture.clip(*WINDOW)
        for column, row, _ in plan.hints:
            style.icon(picture, "editor.hint", *viewport.middle_of((column, row)))
        picture.origin(-viewport.left, -viewport.top)
        for trail in trails:
            trail.draw(picture, viewport)
        picture.origin(0, 0)
        for axis in (0, 1):
            if thumb := viewport.thumb(axis):
                style.smoke(picture, style.inset(thumb, 1), THUMB_OPACITY)
                picture.rect(*style.inset(thumb, 2), style.QUIET)

    def draw_arcs(self, picture: DrawList, facing: int) -> None:
        plan, zoom = self._bench.plan, self._viewport.zoom
        picture.origin(*self._viewport.middle_of(self._bench.cursor))
        picture.words.extend(_arc_words(plan.rules, plan.tweaks, zoom, facing))
        picture.origin(0, 0)

    def draw_selection(self, picture: DrawList) -> None:
        bench = self._bench
        cells = (bench.gesture and bench.gesture.box()) or bench.selection
        if cells is None or not cells.width:
            return
        box = self._viewport.on_stage(cells)
        if not bench.gesture:  # what is being drawn or moved is seen as it will be
            picture.alpha(TINT_OPACITY)
            picture.rect(*overlap(box, WINDOW), style.TEXT)
            picture.alpha()
        _frame(picture, box, style.TEXT)
        if bench.gesture:
            size = f"{cells.width}×{cells.height}"
            x = max(0, min(box.x, WINDOW.width - text.width(size) - 5))
            tag = Box(x, max(WINDOW.y, box.y - text.LINE - 3), text.width(size) + 5, text.LINE)
            style.smoke(picture, tag)
            text.write(picture, size, tag.x + 3, tag.y + 1, style.TEXT)

    def draw_cursor(self, picture: DrawList, with_piece: bool) -> None:
        bench = self._bench
        box = self._viewport.on_stage(Box(*bench.cursor, 1, 1))
        drawing = bench.tool in DRAWING_TOOLS and not bench.gesture
        if with_piece and drawing and box.width >= SMALLEST_ICON:
            picture.alpha(GHOST_OPACITY)
            picture.stretch(ICONS[bench.piece], *box)
            picture.alpha()
        _frame(picture, box, style.BAD if bench.tool == "eraser" else style.BRIGHT)

    def _prepare(self, plan: Plan) -> None:
        zoom, high_contrast = self._viewport.zoom, self._settings.high_contrast
        wanted = plan.theme, plan.width, plan.height, zoom, high_contrast
        if wanted != self._made_for:
            self._made_for = wanted
            self._chunks = Chunks(zoom, plan.theme)
            self._terrain_view = TerrainView(plan.theme, high_contrast)
            # Columns become terrain only as they come into sight, and `_sources` says from what.
            self._terrain = Terrain([column_of("." * plan.height)] * (plan.width + 1))
            self._sources = [b""] * plan.width

    def _draw_air(self, picture: DrawList, plan: Plan, inside: Box) -> None:
        viewport, plain = self._viewport, self._settings.high_contrast
        if viewport.zoom == TILE_PIXELS:
            height = plan.height * TILE_PIXELS
            draw_backdrop(picture, plan.theme, viewport.left, viewport.top, height, 0, plain)
        else:
            picture.rect(*inside, style.PANEL if plain else COLOURS[LOOKS[plan.theme].air])

    def _draw_terrain(self, picture: DrawList, plan: Plan, inside: Box, tick: int) -> None:
        viewport = self._viewport
        near = overlap(viewport.cells(REACH), plan.area)
        for column in range(near.x, near.x + near.width):
            if (cells := plan.columns[column]) != self._sources[column]:
                self._sources[column] = cells
                self._terrain.columns[column] = column_of(cells.decode())
        terrain = self._terrain.on_beat(tick // BEAT_TICKS % len(BEATS))
        left, top = viewport.left + inside.x, viewport.top + inside.y
        self._terrain_view.draw(picture, terrain, left, top, tick, inside.width, inside.height)

    def _draw_lines(self, picture: DrawList) -> None:
        picture.origin(-self._viewport.left % LINE_GAP, -self._viewport.top % LINE_GAP)
        picture.alpha(LINE_OPACITY)
        picture.words.extend(_LINES)
        picture.alpha()
        picture.origin(0, 0)


def _frame(picture: DrawList, box: Box, colour: int) -> None:
    picture.outline(*style.inset(box, -2), style.INK)
    picture.outline(*style.inset(box, -1), colour)


@lru_cache(maxsize=2)
def _arc_words(rules: str, tweaks: Tweaks, zoom: int, facing: int) -> "array[int]":
    words = array("i")
    # Running comes first, so that where it is the same as walking it is covered up.
    for arc, colour in reversed([*zip(jump_arcs(rules, tweaks), ARC_COLOURS, strict=True)]):
        points = (*arc[TICKS_A_DOT::TICKS_A_DOT], arc[-1])
        dots = {
            (facing * x * zoom // TILE_PIXELS - 1, y * zoom // TILE_PIXELS - 1) for x, y in points
        }
        words.fromlist(dot_words(dots, colour))
    return words
