"""Ground with all its edges from one tile, and what stands on it and behind it."""

from functools import partial

from game.physics.units import TILE_PIXELS as TILE
from game.sim.level import THEMES
from game.view import joins
from game.view.skin import bitmaps
from game.view.skin.bitmaps import BLACK, CLEAR, Bitmap, blend, painted
from game.view.skin.plain import plain
from game.view.skin.rules import FLOOR, HIDDEN, TOP, Art, Rule, Rules

SURFACE = 2  # rows of a tile in which a colour of its own marks a top, such as turf
EDGE_SHADE, DEEP_SHADE, WALL_SHADE = 0.45, 0.16, 0.6
PLATFORM_ROWS = 6
TUFT_RARITY = 3  # a maker has one tuft, where we have several
PLANTS = dict.fromkeys(("tree", "bush", "flowers", "rock", "mushroom"), FLOOR) | {"vines": TOP}
HALF, LAST = TILE // 2, TILE - 1


def inside_of(art: Art) -> Bitmap:
    """A tile with a surface of other colours goes on downwards as its lower half, in courses."""
    if "inside" in art:
        return art["inside"]
    tile = art["ground"]
    lower = tile[HALF:]
    has_surface = set().union(*tile[:SURFACE]) - set().union(*lower)
    return lower + tuple(row[HALF:] + row[:HALF] for row in lower) if has_surface else tile


def _edge(top: Bitmap, inside: Bitmap, index: int) -> Bitmap:
    """Open sides and undersides are shaded, and outer corners lose a pixel."""
    shape = joins.SHAPES[index // joins.PHASES]
    tile = inside if shape & joins.UP else top
    open_x = [x for x, side in ((0, joins.LEFT), (LAST, joins.RIGHT)) if not shape & side]
    open_y = [y for y, side in ((0, joins.UP), (LAST, joins.DOWN)) if not shape & side]
    rows = [list(row) for row in tile]
    for x in open_x:
        for row in rows:
            row[x] = blend(row[x], BLACK, EDGE_SHADE)
    if LAST in open_y:
        rows[LAST] = [blend(pixel, BLACK, EDGE_SHADE) for pixel in tile[LAST]]
    for x in open_x:
        for y in open_y:
            rows[y][x] = CLEAR
    return tuple(map(tuple, rows))


def _depths(inside: Bitmap, index: int) -> Bitmap:
    """Darker in each quarter that lies deep in the ground. The bits are as in `joins.CORNERS`."""
    deep, dark = index // joins.PHASES, bitmaps.tinted(inside, BLACK, DEEP_SHADE)
    return tuple(
        (dark if deep >> y // HALF & 1 else inside)[y][:HALF]
        + (dark if deep >> 2 + y // HALF & 1 else inside)[y][HALF:]
        for y in range(TILE)
    )


def _platform(tile: Bitmap, _joined: int) -> Bitmap:
    return tile[: PLATFORM_ROWS - 1] + bitmaps.tinted(tile[-1:], BLACK, EDGE_SHADE)


def _half_dotted(tile: Bitmap) -> Bitmap:
    pairs = zip(tile, bitmaps.dotted(tile), strict=True)
    return tuple(solid[:HALF] + dotted[HALF:] for solid, dotted in pairs)


def _fringe(wall: Bitmap, side: int) -> Bitmap:
    """A pixel of the wall that reaches into the next cell, in the order of `joins.SIDES`."""
    across, down = joins.SIDES[side]
    return bitmaps.shifted(wall, -across * LAST, -down * LAST)


def ground_rules(art: Art) -> Rules:
    themed: Rules = {}  # each replaces "THEME.NAME" in every theme
    rules: Rules = {}
    wall = art.get("wall")
    if top := art.get("ground") or art.get("inside"):
        inside = inside_of(art)
        wall = wall or bitmaps.tinted(inside, BLACK, WALL_SHADE)
        themed |= dict.fromkeys(("tuft", "prop", "hanging", "buried", *PLANTS), HIDDEN)
        themed |= {
            "ground": Rule(partial(_edge, top, inside)),
            "inside": Rule(partial(_depths, inside)),
            "platform": Rule(partial(_platform, top), TOP),
            "carried": plain("spark"),
        }
        raft = painted(2 * TILE, PLATFORM_ROWS, lambda x, y: _platform(top, 0)[y][x % TILE])
        rules["icon.false_wall"] = Rule(lambda _: _half_dotted(top))
        rules["raft"] = Rule(lambda _: raft, TOP)
    if wall:
        themed |= {"wall": Rule(lambda _: wall), "wall_fringe": Rule(partial(_fringe, wall))}
        rules["icon.back.back_wall"] = themed["wall"]
    if tuft := art.get("tuft"):
        themed["tuft"] = Rule(lambda at: bitmaps.NOTHING if at % TUFT_RARITY else tuft)
    for name, anchor in PLANTS.items():
        if name in art:
            themed[name] = art.frames(name, bitmaps.mirrored).anchored(anchor)
            rules[f"icon.back.{name}"] = themed[name].icon(TILE)
    themed |= {name: art.frames(name) for name in ("platform", "ladder") if name in art}
    return rules | {f"{theme}.{name}": rule for theme in THEMES for name, rule in themed.items()}
