"""Pictures for watching a level: a run as a screen shows it, and the map with the run's path."""

from math import ceil

from PIL import Image, ImageDraw

from game.levels.solver.moves import cell_of
from game.physics.units import PIXEL, TICKS_PER_SECOND, TILE_PIXELS
from game.sim.run import Run, replay
from game.tools.render import render_picture
from game.tools.snapshot import indexed
from tests.scenes.playing import playing

SHEET_WIDTH, GAP, CAPTION = 2000, 4, 14  # pixels
FRAMES, CURTAIN_FRAMES = 24, 30
RULER_CELLS = 10


def write_sheet(level, inputs, device, out, every=0, span=range(0)):
    """A frame of the real play screen every so many ticks, of the whole run or a span of it."""
    console = playing(level, device=device)
    console.frames(CURTAIN_FRAMES)
    frames, scene = [], console.top
    # Pressing keys would put the touch buttons away, and the help ghost is no part of the level.
    console.ctx.controls.buttons_for = lambda world: inputs[min(world.tick, len(inputs) - 1)]
    console.ctx.settings.help = scene.waiting = False
    span = range(span.start, min(span.stop or len(inputs), len(inputs)))
    every = every or max(1, ceil(len(span) / (FRAMES - 1)))
    for tick in sorted({*span[::every], span.stop}):
        while scene.world.tick < tick and not scene.world.outcome:
            console.frames()
        picture, scale = console.screenshot(), scene.presenter.viewport.scale
        now, cell = scene.world.tick, cell_of(scene.world.player)
        caption = f"tick {now}  {now / TICKS_PER_SECOND:.1f} s  {cell}"
        frames.append((picture.reduce(scale), caption))
        if scene.world.outcome:
            break
    indexed(_tiled(frames)).save(out)


def _tiled(frames):
    width, height = frames[0][0].width + GAP, frames[0][0].height + CAPTION
    across = max(1, round(SHEET_WIDTH / width))
    sheet = Image.new("RGB", (across * width, ceil(len(frames) / across) * height))
    pen = ImageDraw.Draw(sheet)
    for number, (picture, caption) in enumerate(frames):
        x, y = number % across * width, number // across * height
        pen.text((x + 2, y + 1), caption)
        sheet.paste(picture, (x, y + CAPTION))
    return sheet


def write_map(level, inputs, out):
    """With rulers and each second marked. A long level is cut into strips, one under another."""
    render_picture(level, out, Run(inputs))
    with Image.open(out) as file:
        whole = file.convert("RGB")
    pen = ImageDraw.Draw(whole)

    def label(x, y, words, colour):
        pen.text((x, y), words, colour, stroke_width=1, stroke_fill="black")

    for column in range(0, level.width, RULER_CELLS):
        for row in range(0, level.height, RULER_CELLS):
            label(column * TILE_PIXELS + 1, row * TILE_PIXELS, f"{column},{row}", "white")
    for world in replay(level, Run(inputs)):
        if world.tick % TICKS_PER_SECOND == 0:
            x, y = world.player.x // PIXEL, world.player.y // PIXEL
            label(x, y - CAPTION, f"{world.tick // TICKS_PER_SECOND}s", "yellow")
    strips = ceil(whole.width / SHEET_WIDTH)
    width, height = ceil(whole.width / strips), whole.height + GAP
    folded = Image.new("RGB", (width, strips * height))
    for number in range(strips):
        folded.paste(whole, (-number * width, number * height))
    folded.save(out)
