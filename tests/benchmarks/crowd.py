"""A frame with 500 creatures on screen, beside the same scene in Phaser with Arcade physics.

Both get the same map, pictures and bodies, run at 60 Hz, and take one tick in each frame. The
crowd is hedgehogs, snails and moths in equal parts, each at its own moment of its stride. Ours
ask the mover about a whole stride, and coast through it. Phaser's collide in every tick.
"""

import json
import random
import statistics
import tempfile
from functools import partial
from pathlib import Path

import pygame
from PIL import Image

from game.hosts.pygame_painter import Painter
from game.physics.units import PIXEL, TILE_PIXELS, pixels_per_second
from game.sim.creatures import moth, snail
from game.sim.creatures.creature import STRIDE_TICKS
from game.sim.creatures.hedgehog import TROT
from game.sim.level import Level
from game.sim.pieces import BUILT_IN
from game.sim.terrain import Terrain
from game.tools.bundle import contents
from game.view import backdrop
from game.view.atlas import FRAMES, GLYPHS, SPRITES
from game.view.draw import Box, DrawList
from game.view.terrain import TerrainView
from tests.benchmarks import rig
from tests.browser.driver import serve_folder

CREATURES, LEVEL, TARGET = 500, 1, 2
WIDTH, HEIGHT = 384, 216
MIX = ("hedgehog", "snail", "moth")
ROUNDS, WARM_UP, FRAMES_TIMED = 3, 150, 180
OURS, RENDERERS = "Ledgeling", {"Phaser, canvas": "CANVAS", "Phaser, WebGL": "WEBGL"}
FLOOR = "empty canvas"  # what the browser alone spends on showing a canvas that has changed
EMPTY_CANVAS = """([width, height]) => {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = document.body.appendChild(canvas).getContext("2d", { alpha: false });
    const image = new ImageData(width, height);
    (function frame() { context.putImageData(image, 0, 0); requestAnimationFrame(frame); })();
}"""
ROWS = (
    "........................",
    "........................",
    ".P.#...................F",
    "####..#######..######..#",
    "........................",
    "#.......#..............#",
    "#############...########",
    "........................",
    "...........#............",
    "..######..##########....",
    "........................",
    "#..........#...........#",
    "########################",
)
TOP = HEIGHT - len(ROWS) * TILE_PIXELS  # a low level sits on the bottom of the stage
THEME = Level(ROWS).theme


def places():
    """Each creature's kind, cell, nudge, facing, first wait and strides since a rest."""
    floors = [
        (column, row)
        for row in range(len(ROWS) - 1)
        for column, glyphs in enumerate(zip(ROWS[row], ROWS[row + 1], strict=True))
        if glyphs == (".", "#")
        and (row > 2 or column > 3)
        and "##" in ROWS[row + 1][max(0, column - 1) : column + 2]
    ]
    rng = random.Random(1)
    return [
        (
            *(MIX[number % len(MIX)], *rng.choice(floors), rng.randint(-2, 2), rng.choice((-1, 1))),
            *(rng.randint(1, STRIDE_TICKS), rng.randrange(snail.STRIDES_BETWEEN_RESTS)),
        )
        for number in range(CREATURES)
    ]


def painted(picture, width, height):
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    Painter().paint(picture, surface)
    return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))


def save_tile_map(path):
    """Cut the map's picture into a tile set. Gives the tile in each cell, or -1."""
    picture, side = DrawList(), TILE_PIXELS
    TerrainView(THEME).draw(picture, Terrain.from_rows(ROWS, BUILT_IN), Box(0, 0, WIDTH, HEIGHT), 0)
    whole, tiles, data = painted(picture, WIDTH, HEIGHT), {}, []
    for y in range(0, len(ROWS) * side, side):
        cells = [whole.crop((x, y, x + side, y + side)) for x in range(0, WIDTH, side)]
        data.append(
            [tiles.setdefault(it.tobytes(), len(tiles)) if it.getbbox() else -1 for it in cells]
        )
    Image.frombytes("RGBA", (side, side * len(tiles)), b"".join(tiles)).save(path)
    return data


def save_backdrop(folder):
    """The sky and each layer with its haze already on it. Gives where each goes."""
    sky = DrawList()
    backdrop.draw_sky(sky, THEME, WIDTH, HEIGHT)
    painted(sky, WIDTH, HEIGHT).save(folder / "sky.png")
    layers = [{"name": "sky", "top": 0, "wind": 0}]
    for layer in backdrop.BACKDROPS[THEME].layers:
        stamp = backdrop.hazy(THEME, layer, "")
        painted(stamp, stamp.width, stamp.height).save(folder / f"{layer.part}.png")
        top = backdrop.layer_top(THEME, layer, HEIGHT)
        layers.append({"name": layer.part, "top": top, "wind": layer.wind})
    return layers


def write_phaser_site(folder):
    files = contents.read(contents.WEB / "node_modules/phaser/dist", ["phaser.min.js"])
    assert files, "Phaser is missing: run `npm ci` in web/"
    files |= contents.read(contents.BUILT, ["atlas.png"])
    contents.write(files | {"index.html": (rig.HERE / "phaser_crowd.html").read_bytes()}, folder)
    names = [*MIX[::2], "snail.walking", "snail.idle", "bird.idle", "ui.clock"]
    names += [f"{name}.left" for name in names if f"{name}.left" in SPRITES]
    scene = {
        "rows": ROWS,
        "top": TOP,
        "tiles": save_tile_map(folder / "tiles.png"),
        "layers": save_backdrop(folder),
        "motes": WIDTH * HEIGHT // backdrop.MOTE_AREA,
        "sprites": {name: [FRAMES[frame][1:] for frame in SPRITES[name]] for name in names},
        "glyphs": {glyph: FRAMES[GLYPHS[glyph]][1:] for glyph in "0123456789:."},
        "places": places(),
        "body": [
            BUILT_IN.by_name["snail"].creature.width // PIXEL,
            BUILT_IN.by_name["snail"].creature.height // PIXEL,
        ],
        "paces": dict(
            zip(MIX, map(pixels_per_second, (TROT, snail.WALK, moth.FLUTTER)), strict=True)
        ),
        "stride": STRIDE_TICKS,
        "snail": {"walks": snail.STRIDES_BETWEEN_RESTS * STRIDE_TICKS, "rests": snail.REST_TICKS},
        "flutter": moth.RANGE // PIXEL,
    }
    (folder / "scene.js").write_text(f"const SCENE = {json.dumps(scene)};")


def start_ours(bench):
    bench.start().python(f"play({ROWS}); crowd({places()})")
    return partial(bench.python, "creature_corners()")


def start_phaser(bench, renderer):
    bench.open(renderer)
    assert bench.page.evaluate(f"game.renderer.type === Phaser.{renderer}")
    return partial(bench.page.evaluate, "creatureCorners()")


def frame_times(bench):
    """The mean, and then from a trace, which adds a little, the 99th percentile."""
    mean = bench.mean_frame(FRAMES_TIMED)
    with bench.each_frame() as times:
        bench.frames(FRAMES_TIMED)
    return mean, rig.percentile_99(times)


def measure_floor(browser):
    with rig.tab(browser, "about:blank") as bench:
        bench.page.goto(bench.url)
        bench.page.evaluate(EMPTY_CANVAS, [WIDTH, HEIGHT])
        return frame_times(bench)


def measure(browser, url, start):
    """Milliseconds a frame, with proof that all the creatures are still on the move at home."""
    with rig.tab(browser, url) as bench:
        corners = start(bench)
        bench.frames(WARM_UP)
        before = corners()
        milliseconds = frame_times(bench)
        after = corners()
    for (kind, _, row, *_), (x, y) in zip(places(), after, strict=True):
        floor = (row + 1) * TILE_PIXELS - BUILT_IN.by_name[kind].creature.height // PIXEL
        assert abs(y - floor) < (2 * TILE_PIXELS if kind == "moth" else 1) and 0 <= x < WIDTH
    assert sum(old != new for old, new in zip(before, after, strict=True)) > 0.9 * CREATURES
    return milliseconds


def main():
    with tempfile.TemporaryDirectory() as scratch:
        write_phaser_site(Path(scratch))
        with rig.served_game() as ours, serve_folder(scratch) as theirs, rig.chromium() as browser:
            contenders = {OURS: partial(measure, browser, ours, start_ours)}
            for name, renderer in RENDERERS.items():
                start = partial(start_phaser, renderer=renderer)
                contenders[name] = partial(measure, browser, theirs, start)
            results = rig.alternating(contenders, 1)
            # The slower renderer and the floor are only for comparison, so one round will do.
            del contenders[max(RENDERERS, key=results.get)]
            later = rig.alternating(dict(reversed(contenders.items())), ROUNDS - 1)
            for name, rounds in later.items():
                results[name] += rounds
            results[FLOOR] = [measure_floor(browser)]
    print(f"Main-thread ms a frame with {CREATURES} creatures: medians of up to {ROUNDS} rounds")
    means = {name: [mean for mean, _ in rounds] for name, rounds in results.items()}
    ratios = {
        name: statistics.median(it) / statistics.median(means[OURS]) for name, it in means.items()
    }
    for name, rounds in results.items():
        tails = rig.spread([tail for _, tail in rounds])
        print(f"  {name:16}{rig.spread(means[name])}  {ratios[name]:.2f}x   99th percentile{tails}")
    best = min(RENDERERS, key=ratios.get)
    figure = f"{ratios[best]:.2f}x the speed of the better renderer ({best})"
    for target in (LEVEL, TARGET):
        rig.verdict(f"{figure}, target {target}x", ratios[best] >= target)


if __name__ == "__main__":
    main()
