"""The level as the editor shows it, on a layer of its own."""

from game.levels.files.draft import rows_of
from game.physics.units import TILE_PIXELS
from game.scenes.editor.model.brushes import BACK
from game.scenes.editor.model.content import EditableLevel
from game.scenes.editor.model.session import EditorSession
from game.scenes.editor.view.chunks import Chunks
from game.scenes.editor.view.looks import colours_of
from game.sim.pieces import BUILT_IN, EMPTY
from game.sim.terrain import Terrain, stored_columns
from game.ui import style
from game.view.backdrop import draw_backdrop, has_huge_tree
from game.view.draw import RECT, Box, DrawList, Layer
from game.view.terrain import CHUNK_COLUMNS, CHUNK_ROWS, CHUNKS_AHEAD, TerrainView
from game.view.tiles import MARGIN

# The terrain view looks this many cells past the window, to join up the ground of whole chunks.
REACH = max((1 + CHUNKS_AHEAD) * CHUNK_COLUMNS, CHUNK_ROWS) + MARGIN
BEAT_TICKS = int(BUILT_IN.by_name["sun_block"].options["beat"].default)
LINE_OPACITY, OUTSIDE_OPACITY = 60, 185
LINE_GAP = TILE_PIXELS  # at every zoom, so zoomed out there is a line only every few cells


class GridView:
    """It works in the pixels of its layer, which are larger than the interface's when magnified."""

    def __init__(self, session: EditorSession) -> None:
        self._session, self._ctx = session, session.ctx
        self._made_for: object = None
        # Each of these is a picture, after what it was drawn for.
        self._behind: tuple[object, DrawList] = None, DrawList()
        self._lines: tuple[object, DrawList] = None, DrawList()

    def layer(self) -> Layer:
        viewport, display = self._session.viewport, self._ctx.display
        content = self._session.tools.shown(viewport.cells(MARGIN + 1))
        times = viewport.magnification
        zoom, view = viewport.zoom // times, Box(*(-(-it // times) for it in viewport.shown))
        self._prepare(content, zoom)
        level = Box(-view.x, -view.y, content.width * zoom, content.height * zoom)
        if zoom == TILE_PIXELS:
            self._read_back(content)
        if self._behind[0] != (view, self._has_tree):
            self._behind = (view, self._has_tree), self._draw_behind(content, view, zoom, level)
        picture = DrawList()
        picture.include(self._behind[1])
        picture.scenery = self._behind[1].scenery
        picture.clip(*level.intersection(Box(0, 0, view.width, view.height)))
        picture.origin(-view.x, -view.y)
        if zoom == TILE_PIXELS:
            self._draw_terrain(picture, content, view.intersection(level.moved(view.x, view.y)))
        elif content.back:
            self._back_chunks.draw(picture, content.back, viewport.cells())
        self._chunks.draw(picture, content.columns, viewport.cells())
        self._draw_lines(picture, view)
        return Layer(
            picture, display.to_device(viewport.window), display.scale * times, opaque=True
        )

    def _prepare(self, content: EditableLevel, zoom: int) -> None:
        high_contrast = self._ctx.settings.high_contrast
        colours = colours_of(content.theme, self._ctx.look)
        wanted = content.theme, content.time_of_day, content.area, zoom, high_contrast, colours
        if wanted != self._made_for:
            self._made_for = wanted
            self._chunks = Chunks(content.registry, zoom, colours)
            self._back_chunks = Chunks(content.registry, zoom, colours, BACK)
            self._terrain_view = TerrainView(
                content.theme, high_contrast, time_of_day=content.time_of_day
            )
            self._back: object = ()  # what the terrain view's scenery was made from
            self._has_tree = False
            self._behind = None, DrawList()
            # Columns become terrain only as they come into sight, and `_sources` says from what.
            self._terrain = _blank_terrain(content)
            self._sources = [b""] * content.width

    def _draw_behind(self, content: EditableLevel, view: Box, zoom: int, level: Box) -> DrawList:
        picture, plain = DrawList(), self._ctx.settings.high_contrast
        if zoom == TILE_PIXELS:
            height = content.height * zoom
            light = content.time_of_day
            draw_backdrop(picture, content.theme, view, height, 0, plain, light, self._has_tree)
        else:
            air = style.PANEL if plain else colours_of(content.theme, self._ctx.look).air
            picture.rect(0, 0, view.width, view.height, air)
        _shade_outside(picture, level, view.width, view.height)
        return picture

    def _draw_terrain(self, picture: DrawList, content: EditableLevel, view: Box) -> None:
        near, tick = content.part_of(self._session.viewport.cells(REACH)), self._ctx.beat
        columns, sources = content.columns, self._sources
        if changed := [x for x in range(near.x, near.right) if columns[x] != sources[x]]:
            stored = stored_columns([columns[x] for x in changed], content.registry)
            for x, cells in zip(changed, stored, strict=False):  # the last is the side wall
                sources[x], self._terrain.columns[x] = columns[x], cells
        self._terrain_view.may_lag = self._session.tools.gesture is not None
        self._terrain_view.poses = self._session.wiring.door_poses
        terrain = self._terrain.with_traits(content.registry.traits_when(tick // BEAT_TICKS % 2))
        self._terrain_view.draw(picture, terrain, view, tick)

    def _read_back(self, content: EditableLevel) -> None:
        if content.back != self._back:
            self._back, self._terrain_view.back = content.back, rows_of(content.back)
            self._has_tree = has_huge_tree(self._terrain_view.back)

    def _draw_lines(self, picture: DrawList, view: Box) -> None:
        if self._lines[0] != view[2:]:
            lines, width, height = DrawList(), view.width + LINE_GAP, view.height + LINE_GAP
            for x in range(0, width, LINE_GAP):
                lines.extend([RECT, x, 0, 1, height, style.RIM])
            for y in range(0, height, LINE_GAP):
                lines.extend([RECT, 0, y, width, 1, style.RIM])
            self._lines = view[2:], lines
        picture.origin(-(view.x % LINE_GAP), -(view.y % LINE_GAP))
        picture.alpha(LINE_OPACITY)
        picture.include(self._lines[1])


def _blank_terrain(content: EditableLevel) -> Terrain:
    """All its columns are one object, so it is quick to make for a level of any width."""
    registry = content.registry
    blank, side_wall = stored_columns([bytes([EMPTY]) * content.height], registry)
    return Terrain([blank] * content.width + [side_wall], registry.traits_when(), registry)


def _shade_outside(picture: DrawList, level: Box, width: int, height: int) -> None:
    inside = level.intersection(Box(0, 0, width, height))
    picture.alpha(OUTSIDE_OPACITY)
    picture.rect(0, 0, width, inside.y, style.INK)
    picture.rect(0, inside.bottom, width, height - inside.bottom, style.INK)
    picture.rect(0, inside.y, inside.x, inside.height, style.INK)
    picture.rect(inside.right, inside.y, width - inside.right, inside.height, style.INK)
    picture.alpha()
    picture.outline(*inside.inset(-1), style.RIM)
