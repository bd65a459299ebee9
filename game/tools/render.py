"""Pictures of levels and films of runs, drawn by the game's own view."""

import math
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from PIL import Image

from game.look.look import NO_LOOK, Look
from game.physics.grid import Point
from game.physics.units import PIXEL, TICKS_PER_SECOND
from game.physics.units import TILE_PIXELS as TILE
from game.sim.compiled_level import CompiledLevel
from game.sim.level import Level
from game.sim.run import Run, compiled_for, replay
from game.sim.world import World
from game.tools.files import write_image
from game.tools.snapshot import indexed, snapshot
from game.view.actors import waking_frame
from game.view.atlas import COLOURS, SPRITES
from game.view.backdrop import ART_WIDTH, LANDMARK, draw_layer, has_huge_tree, paint_sky, setting_of
from game.view.cells import corner_in_cell
from game.view.draw import Box, DrawList, Scenery
from game.view.signals import door_poses, signal_frames
from game.view.skin import dressed
from game.view.terrain import TerrainView
from game.view.world_view import WorldView

STRIP_WIDTH = 8 * ART_WIDTH  # a level is painted a strip at a time, as it may be 65,536 px wide
DOT_TICKS = 3  # between the dots of a path
FRAME_TICKS = 3  # a GIF counts in hundredths of a second, and three ticks are exactly five
MAX_FRAMES = 1500  # all are held in memory, so a run of over 75 s gets fewer a second
LINGER_TICKS = 60  # for a win or a death to play out
NO_RUN = Run(b"")

# How each thing that moves, and is not a creature, is shown where it starts.
STARTING_SPRITES = {"storm": "icon.storm", "flood": "icon.flood", "player": "bird.rest"}


def render_picture(level: Level, out: Path, run: Run = NO_RUN, look: Look = NO_LOOK) -> None:
    """Write the whole level as it starts, 16 px a cell, with the path of `run` as dots."""
    compiled = compiled_for(level, run)
    width, height = level.width * TILE, level.height * TILE
    path = [
        (world.player.x + world.player.width // 2, world.player.y + world.player.height // 2)
        for world in islice(replay(compiled, run), 0, None, DOT_TICKS)
    ]
    view = TerrainView(level.theme, time_of_day=level.time_of_day)
    view.back, view.poses = level.back, door_poses(level)
    view.signals = signal_frames(World(compiled))
    characters = WorldView(World(compiled)).characters
    whole = Image.new("RGB", (width, height))
    for left in range(0, width, STRIP_WIDTH):
        strip_width = min(STRIP_WIDTH, width - left)
        picture = DrawList()
        _draw_panorama(picture, level, left, width, height)
        picture.origin(-left, 0)
        view.draw(picture, compiled.terrain, Box(left, 0, strip_width, height), tick=0)
        _draw_path(picture, path)
        _draw_movers(picture, compiled)
        if characters:
            picture.origin(
                -left, -1
            )  # in play they sink a pixel, but here all stand in their cells
            characters.draw_figures(picture, Box(left, 1, strip_width, height), blend=1, clock=0)
        whole.paste(snapshot(dressed(picture, look), strip_width, height), (left, 0))
    write_image(out, whole, "PNG")


def render_run(level: Level, run: Run, out: Path, look: Look = NO_LOOK) -> None:
    """Write a looping GIF of what a player would see, at the game's speed."""
    compiled = compiled_for(level, run)
    ticks = sum(1 for _ in _each_tick(compiled, run))
    stride = FRAME_TICKS * math.ceil(ticks / (FRAME_TICKS * MAX_FRAMES))
    first, *rest = (
        _frame(view, world, look)
        for view, world in islice(_each_tick(compiled, run), 0, None, stride)
    )
    milliseconds = stride * 1000 // TICKS_PER_SECOND
    write_image(out, first, "GIF", save_all=True, append_images=rest, duration=milliseconds, loop=0)


def _each_tick(compiled: CompiledLevel, run: Run) -> Iterator[tuple[WorldView, World]]:
    """The view and its world before the run and after each tick of it."""
    shown = World(compiled)
    view = WorldView(shown)
    yield view, shown
    for world in replay(compiled, run):
        if shown.outcome:
            view.snap(world)
        shown = world
        view.tick(world)
        yield view, world
        for _ in range(LINGER_TICKS if world.outcome else 0):
            world.step(0)
            view.tick(world)
            yield view, world


def _frame(view: WorldView, world: World, look: Look) -> Image.Image:
    picture = DrawList()
    view.draw(picture, world, blend=1)
    return indexed(snapshot(dressed(picture, look), view.camera.width, view.camera.height))


def _draw_panorama(picture: DrawList, level: Level, left: int, width: int, height: int) -> None:
    """The backdrop spread over a whole level, with one sun, and the great tree at the far end."""
    picture.origin(-left, 0)
    has_tree = has_huge_tree(level.back)
    theme, time_of_day, layers = setting_of(level.theme, level.time_of_day, has_tree)
    paint_sky(picture, theme, width, height, time_of_day)
    for layer in layers:
        span = ART_WIDTH if layer.part == LANDMARK else width
        picture.origin(width - span - left, 0)
        draw_layer(picture, theme, layer, Box(0, 0, span, height), 0, time_of_day=time_of_day)
    strip = Box(left, 0, min(STRIP_WIDTH, width - left), height)
    picture.scenery = Scenery("level", 0, len(picture), strip, height, theme, time_of_day)


def _draw_path(picture: DrawList, path: list[Point]) -> None:
    for colour, radius in (("ink", 2), ("white", 1)):
        for x, y in path:
            left, top = x // PIXEL - radius, y // PIXEL - radius
            picture.rect(left, top, 2 * radius, 2 * radius, COLOURS[colour])


def _draw_movers(picture: DrawList, compiled: CompiledLevel) -> None:
    for lift in compiled.lifts:
        picture.sprite(SPRITES["raft"][0], lift.x // PIXEL, lift.y // PIXEL)
    for point in compiled.spawn_points:
        frame = waking_frame(point.kind)
        picture.sprite(frame, *corner_in_cell(frame, point.column, point.row))
    for name, sprite in STARTING_SPRITES.items():
        frame = SPRITES[sprite][0]
        for cell in compiled.level.cells_of(name):
            picture.sprite(frame, *corner_in_cell(frame, *cell))
