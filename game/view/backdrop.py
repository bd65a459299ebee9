"""What lies behind a level: a sky, layers that slide at their own rates, and drifting motes.

The art is ART_WIDTH by ART_HEIGHT. A wider view repeats it. A taller one spreads the layers out,
each by its own share of the extra height, so that the horizon rises and the land deepens.
The sky and each layer are stamps, so a backdrop is about a dozen blits.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from game.sim.scenery import BARK
from game.view.atlas import COLOURS, SPRITES, size
from game.view.draw import RECT, Box, DrawList, Scenery, Stamp
from game.view.light import LIGHTS, mix
from game.view.stamps import StampCache

ART_WIDTH, ART_HEIGHT = 384, 216
SKY_BANDS = 36
SINK = 110  # how far a layer that moved with the level would sink, over an endless climb
HALF_CLIMB = 200  # px of climbing after which layers have sunk half as far as they ever will
TREE_SINK = 0.7  # from a huge tree, the land sinks at this share of its depth, with no end
HORIZON = 0.55  # the share of a tall view's extra height that goes to the sky
ROW_SHIFT = 151  # px sideways between rows of the same picture, so that no pattern shows
ROOM_FOR_CLOUDS = 60  # px above the clouds, for a second row
NEAR_ROW_GAP = 34
CLOUD_GLOW = 210
MOTE_AREA = 5900  # square px for each mote
MOST_MOTES = 40
MOTE_DEPTH = 0.6
MOTE_BLINK = 40  # ticks; a mote that blinks is dark for one of these in four
MOTE_SWAY = (0, 1, 2, 3, 3, 3, 2, 1)
CLOUDS = "clouds"
LANDMARK = "landmark"  # the great tree, seen from afar
SINKS, STAYS, REPEATS = "sinks", "stays", "repeats"
# Squares and cubes of its number give each mote its own x, y, moment, pace and size.
_EACH_MOTE = [
    ((mote + 2) ** 3 * 29, mote * 67, mote * mote * 53, 1 + mote % 3 / 3, 1 + (mote % 3 == 2))
    for mote in range(MOST_MOTES)
]


class Parallax(NamedTuple):
    part: str
    depth: float  # 0 stays still, and 1 would move with the level
    haze: int  # how much of the air's colour veils it, 0 to 255
    spread: float = 0  # the share of a tall view's extra height that goes above it
    base: str = ""  # the colour of the land below it. A layer with none hangs from the top
    wind: float = 0  # px a tick
    climb: str = SINKS  # what it does as the camera rises


class Sun(NamedTuple):
    across: float  # the share of the view's width that is left of its middle
    y: int
    spread: float
    sprite: str


class Motes(NamedTuple):
    colour: str
    dx: float
    dy: float
    blink: bool


class Backdrop(NamedTuple):
    sky: tuple[str, ...]  # top to bottom
    sun: Sun | None  # or moon
    air: str
    layers: tuple[Parallax, ...]  # farthest first
    motes: Motes
    stars: str = ""
    thicker: float = 0  # extra haze, as a share of each layer's remaining colour


BACKDROPS = {
    "meadow": Backdrop(
        ("azure", "sky", "ice", "cream", "cream"),
        Sun(0.115, 40, 0.5, "meadow.sun"),
        "ice",
        (
            Parallax(CLOUDS, 0.03, 30, 0.5, wind=0.04),
            Parallax("far", 0.05, 160, HORIZON, "teal"),
            Parallax(LANDMARK, 0.08, 135, 0.58, "leaf"),
            Parallax("middle", 0.18, 120, 0.6, "leaf"),
            Parallax("near", 0.38, 95, 0.7, "pine"),
        ),
        Motes("white", -0.22, 0.08, blink=False),
    ),
    "hollow": Backdrop(
        ("night", "deep", "pine", "teal"),
        None,
        "deep",
        (
            Parallax("far_roof", 0.06, 110, climb=STAYS),
            Parallax("far", 0.08, 110, HORIZON, "pine"),
            Parallax("middle", 0.2, 135, 0.6, "night"),
            Parallax("roof", 0.3, 70, climb=STAYS),
            Parallax("near", 0.4, 115, 0.72, "night"),
        ),
        Motes("mint", 0.04, -0.12, blink=True),
        "hollow.stars",
    ),
    "frost": Backdrop(
        ("navy", "plum", "pink", "cream", "gold"),
        Sun(0.65, 112, HORIZON, "frost.sun"),
        "lilac",
        (
            Parallax(CLOUDS, 0.03, 70, 0.5, wind=0.06),
            Parallax("far", 0.06, 120, HORIZON, "slate"),
            Parallax("middle", 0.18, 115, 0.62, "slate"),
            Parallax("near", 0.38, 75, 0.74, "dusk"),
        ),
        Motes("white", -0.3, 0.45, blink=False),
        "frost.stars",
    ),
    "canopy": Backdrop(
        ("ink", "night", "navy", "blue"),
        Sun(0.73, 62, 0.25, "canopy.sun"),
        "navy",
        (
            Parallax(CLOUDS, 0.03, 130, 0.5, wind=0.03),
            Parallax("far", 0.06, 150, 0.62, "night"),
            Parallax("middle", 0.2, 125, climb=REPEATS),
            Parallax("roof", 0.3, 70, climb=STAYS),
            Parallax("near", 0.4, 70, 0.8, "ink"),
        ),
        Motes("yellow", 0.07, -0.05, blink=True),
        "canopy.stars",
    ),
}

# Time of day -> its sun or moon, and its stars.
HEAVENS = {
    "day": (BACKDROPS["meadow"].sun, ""),
    "dawn": (Sun(0.22, 98, HORIZON, "meadow.sun"), ""),
    "dusk": (Sun(0.7, 108, HORIZON, "frost.sun"), "frost.stars"),
    "night": (BACKDROPS["canopy"].sun, "canopy.stars"),
}

_stamps = StampCache[Stamp](capacity=24)  # every theme's layers, and a few skies


@cache
def backdrop_at(theme: str, time_of_day: str) -> Backdrop:
    own = BACKDROPS[theme]
    if not (light := LIGHTS.get(time_of_day)):
        return own
    if not own.sun:  # underground, where the day is only a glow
        return own._replace(sky=light.cave_sky, air=light.cave_air, thicker=light.haze)
    sun, stars = HEAVENS[time_of_day]
    lit = own._replace(sky=light.sky, sun=sun, air=light.air, stars=stars, thicker=light.haze)
    if time_of_day == "night" and theme == "meadow":
        return lit._replace(motes=BACKDROPS["canopy"].motes)  # fireflies
    return lit


def has_huge_tree(back: tuple[str, ...]) -> bool:
    return any(BARK in row for row in back)


@cache
def setting_of(
    theme: str, time_of_day: str, has_tree: bool
) -> tuple[str, str, tuple[Parallax, ...]]:
    """The theme, light and layers of a backdrop.

    A huge tree in front takes the place of the distant one, and of the canopy's trunks and roof.
    """
    if has_tree and theme == "canopy":
        theme, time_of_day = "meadow", time_of_day or "night"
    layers = BACKDROPS[theme].layers
    return theme, time_of_day, tuple(it for it in layers if not has_tree or it.part != LANDMARK)


def draw_backdrop(
    picture: DrawList,
    theme: str,
    view: Box,
    level_height: int,
    tick: int,
    high_contrast: bool = False,
    time_of_day: str = "",
    has_tree: bool = False,
) -> None:
    """Fill a view of the level, drawing from 0, 0. Layers overhang it."""
    if high_contrast:
        picture.rect(0, 0, view.width, view.height, COLOURS["ink"])
        return
    start, climbed = len(picture), max(0, level_height - view.bottom)
    # Sinking slows with height, so that the land is still in sight from the tallest level.
    sunk = {SINKS: SINK * climbed / (climbed + HALF_CLIMB), STAYS: 0, REPEATS: climbed}
    if has_tree:
        sunk[SINKS] = climbed * TREE_SINK
    theme, time_of_day, layers = setting_of(theme, time_of_day, has_tree)
    draw_sky(picture, theme, view.width, view.height, time_of_day)
    for layer in layers:
        drop = int(sunk[layer.climb] * layer.depth)
        draw_layer(picture, theme, layer, view, tick, drop, time_of_day)
    draw_motes(picture, theme, view, tick, time_of_day)
    picture.scenery = Scenery("level", start, len(picture), view, level_height, theme, time_of_day)


def backdrop_stamps(theme: str, view: Box, time_of_day: str, has_tree: bool) -> list[Stamp]:
    """Those that `draw_backdrop` uses."""
    theme, time_of_day, layers = setting_of(theme, time_of_day, has_tree)
    sky = _sky(theme, view.width, view.height, time_of_day)
    return [sky, *(hazy(theme, layer, time_of_day) for layer in layers)]


def draw_sky(picture: DrawList, theme: str, width: int, height: int, time_of_day: str = "") -> None:
    picture.stamp(_sky(theme, width, height, time_of_day), 0, 0)


def draw_layer(
    picture: DrawList,
    theme: str,
    layer: Parallax,
    view: Box,
    tick: int,
    drop: int = 0,
    time_of_day: str = "",
) -> None:
    slid = int(view.x * layer.depth + tick * layer.wind)
    picture.include(_placed(theme, layer, time_of_day, view.width, view.height, slid, drop))


@lru_cache(maxsize=16)  # a far layer stays on the same pixel for many frames
def _placed(
    theme: str, layer: Parallax, time_of_day: str, width: int, height: int, slid: int, drop: int
) -> DrawList:
    picture, stamp = DrawList(), hazy(theme, layer, time_of_day)
    y = layer_top(theme, layer, height) + drop
    if y >= height and layer.base:
        return picture
    # There is one great tree, however wide the view.
    period = max(stamp.width, width) if layer.part == LANDMARK else stamp.width
    rows = [(slid, y)]
    if layer.climb == REPEATS:
        rows = [(slid, top) for top in range(y % -ART_HEIGHT, height, ART_HEIGHT)]
    elif layer.part == CLOUDS and y - drop >= ROOM_FOR_CLOUDS:
        rows.append((slid // 2 + ROW_SHIFT, y - stamp.height))
    elif layer is BACKDROPS[theme].layers[-1]:  # the nearest layer repeats down a tall view
        while y + stamp.height < height:
            y += NEAR_ROW_GAP
            rows.append((slid + len(rows) * ROW_SHIFT, y))
    for offset, top in rows:
        for x in range(-(offset % period), width, period):
            picture.stamp(stamp, x, top)
    if layer.base and layer.part != LANDMARK:
        foot = y + stamp.height
        picture.rect(0, foot, width, height - foot, _land(theme, layer, time_of_day))
    return picture


@cache
def _land(theme: str, layer: Parallax, time_of_day: str) -> int:
    air, haze = _veil(theme, layer, time_of_day)
    return mix(COLOURS[layer.base], air, haze / 255)


@lru_cache(maxsize=32)
def layer_top(theme: str, layer: Parallax, height: int) -> int:
    """In a view of this height at the foot of a level."""
    top = ART_HEIGHT - size(SPRITES[f"{theme}.{layer.part}"][0])[1] if layer.base else 0
    return top + int((height - ART_HEIGHT) * layer.spread)


def draw_motes(picture: DrawList, theme: str, view: Box, tick: int, time_of_day: str = "") -> None:
    name, dx, dy, blink = backdrop_at(theme, time_of_day).motes
    left, top, width, height = view
    colour, across, down = COLOURS[name], left * MOTE_DEPTH, top * MOTE_DEPTH
    words: list[int] = []
    for start_x, start_y, head_start, pace, side in _EACH_MOTE[: width * height // MOTE_AREA]:
        age = tick + head_start
        if blink and age // MOTE_BLINK % 4 == 0:
            continue
        x = int(start_x + age * dx * pace - across) % width + MOTE_SWAY[age // 16 % len(MOTE_SWAY)]
        words += (RECT, x, int(start_y + age * dy * pace - down) % height, side, side, colour)
    picture.extend(words)


def _veil(theme: str, layer: Parallax, time_of_day: str) -> tuple[int, int]:
    """The air's colour and opacity."""
    backdrop = backdrop_at(theme, time_of_day)
    if layer.part == CLOUDS and backdrop.thicker:  # they catch the sky's glow
        return COLOURS[backdrop.sky[len(backdrop.sky) // 2]], int(
            CLOUD_GLOW * (0.55 + backdrop.thicker)
        )
    return COLOURS[backdrop.air], layer.haze + int((255 - layer.haze) * backdrop.thicker)


def hazy(theme: str, layer: Parallax, time_of_day: str) -> Stamp:
    """A layer's picture, veiled by the air."""

    def make() -> Stamp:
        frame = SPRITES[f"{theme}.{layer.part}"][0]
        stamp = Stamp(*size(frame))
        stamp.sprite(frame, 0, 0)
        air, haze = _veil(theme, layer, time_of_day)
        stamp.ink(air)
        stamp.alpha(haze)
        stamp.sprite(frame, 0, 0)
        return stamp

    return _stamps.get((theme, layer.part, time_of_day), make)


def paint_sky(
    picture: DrawList, theme: str, width: int, height: int, time_of_day: str = ""
) -> None:
    """As `draw_sky`, but with no stamp, for a picture of any size."""
    backdrop, extra = backdrop_at(theme, time_of_day), height - ART_HEIGHT
    stops = [COLOURS[name] for name in backdrop.sky]
    depth = ART_HEIGHT + int(extra * HORIZON)  # the glow stays at the horizon
    band = -(-depth // SKY_BANDS)
    for y in range(0, depth, band):
        stop, past = divmod(y * (len(stops) - 1), depth)
        picture.rect(0, y, width, band, mix(stops[stop], stops[stop + 1], past / depth))
    picture.rect(0, depth, width, height - depth, stops[-1])
    for frame in SPRITES.get(backdrop.stars, ()):
        for row, y in enumerate(range(0, max(1, extra * 4 // 5), size(frame)[1])):
            for x in range(-(row * ROW_SHIFT % ART_WIDTH), width, ART_WIDTH):
                picture.sprite(frame, x, y)
    if sun := backdrop.sun:
        frame = SPRITES[sun.sprite][0]
        radius = size(frame)[0] // 2
        x, y = int(width * sun.across), sun.y + int(extra * sun.spread)
        picture.sprite(frame, x - radius, y - radius)


def _sky(theme: str, width: int, height: int, time_of_day: str) -> Stamp:
    def make() -> Stamp:
        stamp = Stamp(width, height)
        paint_sky(stamp, theme, width, height, time_of_day)
        return stamp

    return _stamps.get((theme, width, height, time_of_day), make)
