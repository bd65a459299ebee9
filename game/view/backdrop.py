"""What lies behind a level: a sky, layers that slide at their own rates, and drifting motes.

The sky and each layer are stamps, made on first use, so a backdrop is about a dozen blits.
"""

from functools import cache
from typing import NamedTuple

from game.view.atlas import COLOURS, SPRITES, size
from game.view.draw import HEIGHT, RECT, WIDTH, DrawList, Stamp
from game.view.tiles import Tiles

SKY_BAND = 6  # px of one colour
SINK = 110  # how far a layer that moved with the level would sink, over an endless climb
HALF_CLIMB = 200  # px of climbing after which layers have sunk half as far as they ever will
MOTES = 14
MOTE_DEPTH = 0.6
MOTE_BLINK = 40  # ticks; a mote that blinks is dark for one of these in four
MOTE_SWAY = (0, 1, 2, 3, 3, 3, 2, 1)
MAP_RISE = 62  # the map looks down on the land, so its horizon is higher than a level's
LANDMARK = "landmark"  # the great tree, seen from afar
TITLE_LEDGE_TOP = 168
TITLE_LEDGE = ("#######", "#######", "######.")
TITLE_NEST = (282, 102)  # the middle of its underside
SINKS, STAYS, REPEATS = "sinks", "stays", "repeats"
# Squares and cubes of its number give each mote its own x, y, moment, pace and size.
_EACH_MOTE = [
    ((mote + 2) ** 3 * 29, mote * 67, mote * mote * 53, 1 + mote % 3 / 3, 1 + (mote % 3 == 2))
    for mote in range(MOTES)
]


class Layer(NamedTuple):
    part: str
    depth: float  # 0 stays still, and 1 would move with the level
    haze: int  # how much of the air's colour veils it, 0 to 255
    top: int | None = None  # at the foot of a level; by default it rests on the stage's bottom
    wind: float = 0  # px a tick
    climb: str = SINKS  # what it does as the camera rises


class Motes(NamedTuple):
    colour: str
    dx: float
    dy: float
    blink: bool


class Scene(NamedTuple):
    sky: tuple[str, ...]  # top to bottom
    air: str
    layers: tuple[Layer, ...]  # farthest first
    motes: Motes


SCENES = {
    "meadow": Scene(
        ("azure", "sky", "ice", "cream", "cream"),
        "ice",
        (
            Layer("clouds", 0.03, 30, top=0, wind=0.04),
            Layer("far", 0.05, 160),
            Layer(LANDMARK, 0.08, 135),
            Layer("middle", 0.18, 120),
            Layer("near", 0.38, 95),
        ),
        Motes("white", -0.22, 0.08, blink=False),
    ),
    "hollow": Scene(
        ("night", "deep", "pine", "teal"),
        "deep",
        (
            Layer("far_roof", 0.06, 110, top=0, climb=STAYS),
            Layer("far", 0.08, 110),
            Layer("middle", 0.2, 135),
            Layer("roof", 0.3, 70, top=0, climb=STAYS),
            Layer("near", 0.4, 115),
        ),
        Motes("mint", 0.04, -0.12, blink=True),
    ),
    "frost": Scene(
        ("navy", "plum", "pink", "cream", "gold"),
        "lilac",
        (
            Layer("clouds", 0.03, 70, top=0, wind=0.06),
            Layer("far", 0.06, 120),
            Layer("middle", 0.18, 115),
            Layer("near", 0.38, 75),
        ),
        Motes("white", -0.3, 0.45, blink=False),
    ),
    "canopy": Scene(
        ("ink", "night", "navy", "blue"),
        "navy",
        (
            Layer("clouds", 0.03, 130, top=0, wind=0.03),
            Layer("far", 0.06, 150),
            Layer("middle", 0.2, 125, top=0, climb=REPEATS),
            Layer("roof", 0.3, 70, top=0, climb=STAYS),
            Layer("near", 0.4, 70),
        ),
        Motes("yellow", 0.07, -0.05, blink=True),
    ),
}


def draw_backdrop(
    picture: DrawList,
    theme: str,
    left: int,
    top: int,
    level_height_px: int,
    tick: int,
    high_contrast: bool = False,
) -> None:
    """Fill the stage for a camera at `left`, `top`. Layers overhang it, so clip first."""
    if high_contrast:
        picture.rect(0, 0, WIDTH, HEIGHT, COLOURS["ink"])
        return
    climbed = max(0, level_height_px - HEIGHT - top)
    # Sinking slows with height, so that the land is still in sight from the tallest level.
    sunk = {SINKS: SINK * climbed / (climbed + HALF_CLIMB), STAYS: 0, REPEATS: climbed}
    picture.stamp(_sky(theme), 0, 0)
    for layer in SCENES[theme].layers:
        _draw_layer(picture, theme, layer, left, int(sunk[layer.climb] * layer.depth), tick)
    _draw_motes(picture, theme, left, top, tick)


def draw_map(picture: DrawList, theme: str, tick: int) -> None:
    """Fill the stage with a world's page of the map. Its land spans y = 95 to 165."""
    picture.stamp(_sky(theme), 0, 0)
    for layer in SCENES[theme].layers[:-1]:
        rise = min(MAP_RISE, _placed(theme, layer)[1]) if layer.top is None else 0
        _draw_layer(picture, theme, layer, 0, -rise, tick)
    picture.sprite(SPRITES[f"{theme}.map"][0], 0, 0)
    _draw_motes(picture, theme, 0, 0, tick)


def draw_title(picture: DrawList, tick: int) -> None:
    """Fill the stage with the title's scene, without the logo or the bird."""
    picture.stamp(_sky("meadow"), 0, 0)
    for layer in SCENES["meadow"].layers:
        if layer.part != LANDMARK:
            _draw_layer(picture, "meadow", layer, 0, 0, tick)
    tree, plants = SPRITES["meadow.great_tree"][0], SPRITES["meadow.ledge"][0]
    picture.sprite(tree, WIDTH - size(tree)[0], 0)
    nest = SPRITES["nest"][0]
    width, height = size(nest)
    picture.sprite(nest, TITLE_NEST[0] - width // 2, TITLE_NEST[1] - height)
    picture.sprite(plants, 0, TITLE_LEDGE_TOP - size(plants)[1])
    picture.stamp(_ledge(), 0, TITLE_LEDGE_TOP)
    _draw_motes(picture, "meadow", 0, 0, tick)


@cache
def _placed(theme: str, layer: Layer) -> tuple[Stamp, int]:
    """A layer's picture, and its top at the foot of a level."""
    stamp = hazy(theme, layer)
    return stamp, HEIGHT - stamp.height if layer.top is None else layer.top


def _draw_layer(
    picture: DrawList, theme: str, layer: Layer, left: int, drop: int, tick: int
) -> None:
    stamp, top = _placed(theme, layer)
    x, y = -(int(left * layer.depth + tick * layer.wind) % stamp.width), top + drop
    for row in (y % HEIGHT - HEIGHT, y % HEIGHT) if layer.climb == REPEATS else (y,):
        picture.stamp(stamp, x, row)
        picture.stamp(stamp, x + stamp.width, row)


def _draw_motes(picture: DrawList, theme: str, left: int, top: int, tick: int) -> None:
    name, dx, dy, blink = SCENES[theme].motes
    colour, across, down = COLOURS[name], left * MOTE_DEPTH, top * MOTE_DEPTH
    words: list[int] = []
    for start_x, start_y, head_start, pace, side in _EACH_MOTE:
        age = tick + head_start
        if blink and age // MOTE_BLINK % 4 == 0:
            continue
        x = int(start_x + age * dx * pace - across) % WIDTH + MOTE_SWAY[age // 16 % len(MOTE_SWAY)]
        words += (RECT, x, int(start_y + age * dy * pace - down) % HEIGHT, side, side, colour)
    picture.words.fromlist(words)


def draw_sky(picture: DrawList, theme: str, width: int, height: int) -> None:
    stops = [COLOURS[name].to_bytes(3) for name in SCENES[theme].sky]
    band = max(SKY_BAND, SKY_BAND * height // HEIGHT)
    for y in range(0, height, band):
        stop, past = divmod(y * (len(stops) - 1), height)
        pairs = zip(stops[stop], stops[stop + 1], strict=True)
        colour = int.from_bytes(upper + (lower - upper) * past // height for upper, lower in pairs)
        picture.rect(0, y, width, band, colour)
    picture.sprite(SPRITES[f"{theme}.sky"][0], 0, 0)


@cache
def _sky(theme: str) -> Stamp:
    stamp = Stamp(WIDTH, HEIGHT)
    draw_sky(stamp, theme, WIDTH, HEIGHT)
    return stamp


@cache
def hazy(theme: str, layer: Layer) -> Stamp:
    frame = SPRITES[f"{theme}.{layer.part}"][0]
    stamp = Stamp(*size(frame))
    stamp.sprite(frame, 0, 0)
    stamp.ink(COLOURS[SCENES[theme].air])
    stamp.alpha(layer.haze)
    stamp.sprite(frame, 0, 0)
    return stamp


@cache
def _ledge() -> Stamp:
    return Tiles("meadow").sketch(TITLE_LEDGE)
