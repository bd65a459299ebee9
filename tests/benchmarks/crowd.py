"""A frame with 500 creatures on screen, beside the same scene in Phaser with Arcade physics.

Both get the same map, pictures and bodies, run at 60 Hz, and take one tick in each frame.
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
from game.sim.creatures.creature import STRIDE_TICKS
from game.sim.creatures.hedgehog import TROT, Hedgehog
from game.sim.level import Level
from game.sim.terrain import Terrain
from game.sim.units import PIXEL, TILE_PIXELS, pixels_per_second
from game.tools.bundle import contents
from game.view import backdrop
from game.view.atlas import FRAMES, GLYPHS, SPRITES
from game.view.draw import HEIGHT, WIDTH, DrawList
from game.view.terrain import TerrainView
from tests.benchmarks import rig
from tests.browser.driver import serve_folder

CREATURES, TARGET = 500, 2
ROUNDS, WARM_UP, FRAMES_TIMED = 5, 200, 160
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
    """The column, row, nudge in pixels and facing of each creature, out of the bird's reach."""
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
        (*rng.choice(floors), rng.randint(-2, 2), rng.choice((-1, 1))) for _ in range(CREATURES)
    ]


def painted(picture, width, height):
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    Painter().paint(picture, surface)
    return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))


def save_tile_map(path):
    """Cut the map's picture into a tile set. Gives the tile in each cell, or -1."""
    picture, side = DrawList(), TILE_PIXELS
    TerrainView(THEME).draw(picture, Terrain.from_rows(ROWS), 0, 0, 0)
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
    for layer in backdrop.SCENES[THEME].layers:
        stamp = backdrop.hazy(THEME, layer)
        painted(stamp, stamp.width, stamp.height).save(folder / f"{layer.part}.png")
        top = HEIGHT - stamp.height if layer.top is None else layer.top
        layers.append({"name": layer.part, "top": top, "wind": layer.wind})
    return layers


def write_phaser_site(folder):
    files = contents.read(contents.WEB / "node_modules/phaser/dist", ["phaser.min.js"])
    assert files, "Phaser is missing: run `npm ci` in web/"
    files |= contents.read(contents.BUILT, ["atlas.png"])
    contents.write(files | {"index.html": (rig.HERE / "phaser_crowd.html").read_bytes()}, folder)
    names = ("hedgehog", "hedgehog.left", "bird.rest", "ui.gem", "ui.clock")
    scene = {
        "rows": ROWS,
        "top": TOP,
        "tiles": save_tile_map(folder / "tiles.png"),
        "layers": save_backdrop(folder),
        "motes": backdrop.MOTES,
        "sprites": {name: [FRAMES[frame][1:] for frame in SPRITES[name]] for name in names},
        "glyphs": {glyph: FRAMES[GLYPHS[glyph]][1:] for glyph in "0123456789:."},
        "places": places(),
        "body": [Hedgehog.width // PIXEL, Hedgehog.height // PIXEL],
        "pace": pixels_per_second(TROT),
        "rest": STRIDE_TICKS,
    }
    (folder / "scene.js").write_text(f"const SCENE = {json.dumps(scene)};")


def start_ours(bench):
    bench.start().python(f"play({ROWS}); crowd({places()})")
    return partial(bench.python, "creature_corners()")


def start_phaser(bench, renderer):
    bench.open(renderer)
    assert bench.page.evaluate(f"game.renderer.type === Phaser.{renderer}")
    return partial(bench.page.evaluate, "creatureCorners()")


def measure_floor(browser):
    with rig.tab(browser, "about:blank") as bench:
        bench.page.goto(bench.url)
        bench.page.evaluate(EMPTY_CANVAS, [WIDTH, HEIGHT])
        return bench.mean_frame(FRAMES_TIMED)


def measure(browser, url, start):
    """Milliseconds a frame, with proof that all the creatures are still pacing their floors."""
    with rig.tab(browser, url) as bench:
        corners = start(bench)
        bench.frames(WARM_UP)
        before = corners()
        milliseconds = bench.mean_frame(FRAMES_TIMED)
        after = corners()
    floors = [(row + 1) * TILE_PIXELS - Hedgehog.height // PIXEL for _, row, _, _ in places()]
    assert [round(y) for _, y in after] == floors
    assert all(0 <= x < WIDTH for x, _ in after)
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
            contenders[FLOOR] = partial(measure_floor, browser)
            results = rig.alternating(contenders, ROUNDS)
    print(f"Main-thread ms a frame with {CREATURES} creatures: medians of {ROUNDS} rounds")
    ratios = {
        name: statistics.median(times) / statistics.median(results[OURS])
        for name, times in results.items()
    }
    for name, times in results.items():
        print(f"  {name:16}{rig.spread(times)}  {ratios[name]:.2f}x")
    best = min(RENDERERS, key=ratios.get)
    figure = f"{ratios[best]:.2f}x the speed of the better renderer ({best}), target {TARGET}x"
    rig.verdict(figure, ratios[best] >= TARGET)


if __name__ == "__main__":
    main()
