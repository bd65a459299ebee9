"""The scenes behind the title and the map, composed for a picture of any size."""

from typing import NamedTuple

from game.physics.grid import Point
from game.physics.units import TILE_PIXELS as TILE
from game.view.atlas import SPRITES, size
from game.view.backdrop import (
    ART_HEIGHT,
    ART_WIDTH,
    BACKDROPS,
    LANDMARK,
    ROW_SHIFT,
    draw_layer,
    draw_motes,
    draw_sky,
)
from game.view.draw import Box, DrawList, Scenery, Stamp
from game.view.map_scenery import HEADROOM, dress_land
from game.view.stamps import StampCache
from game.view.tiles import Tiles

LEDGE = ("#######", "#######", "######.")
PERCH_X = 70
NEST = (102, 114)  # the middle of its underside, from the right and the foot of the scene
GOAL_CLEARANCE = 94  # from the right of the scene, to just left of the goal that a look puts there
MAP_HORIZON = 60  # how much of the backdrop's foot the map's land hides
# How far the map's two edges reach into its flat land.
MAP_BACK_OVERLAP, MAP_FRONT_OVERLAP = 15, 35

_stamps = StampCache[Stamp](capacity=2)


class TitleAnchors(NamedTuple):
    """Where a bird can stand."""

    perch: Point  # on the ledge
    nest: Point  # the middle of its underside


def draw_title(
    picture: DrawList, width: int, height: int, tick: int, ground: int = 0
) -> TitleAnchors:
    """The title's scene, without the logo or the bird. It stands on `ground` px of earth."""
    start, foot = len(picture), height - ground
    view = Box(0, 0, width, foot)
    draw_sky(picture, "meadow", width, foot)
    for layer in BACKDROPS["meadow"].layers:
        if layer.part != LANDMARK:
            draw_layer(picture, "meadow", layer, view, tick)
    _stand(picture, "meadow.great_tree", width - size(SPRITES["meadow.great_tree"][0])[0], foot)
    _stand(picture, "nest", width - NEST[0] - size(SPRITES["nest"][0])[0] // 2, foot - NEST[1])
    _stand(picture, "meadow.ledge", 0, foot - len(LEDGE) * TILE)
    anchors = draw_ledge(picture, width, foot, ground)
    draw_motes(picture, "meadow", view, tick)
    whole = Box(0, 0, width, height)
    picture.scenery = Scenery("title", start, len(picture), whole, foot, "meadow", tick=tick)
    return anchors


def draw_ledge(picture: DrawList, width: int, foot: int, ground: int) -> TitleAnchors:
    top = foot - len(LEDGE) * TILE
    picture.stamp(_stamps.get((width, ground), lambda: _land(width, ground)), 0, top)
    return TitleAnchors((PERCH_X, top), (width - NEST[0], foot - NEST[1]))


def draw_map(
    picture: DrawList,
    theme: str,
    width: int,
    height: int,
    tick: int,
    top: int,
    bottom: int,
    stops: tuple[Box, ...] = (),
) -> None:
    """A world's page of the map. Its flat land runs from `top` to `bottom`, 50 px or more."""
    start, view = len(picture), Box(0, 0, width, top + MAP_HORIZON)
    draw_sky(picture, theme, width, view.height)
    for layer in BACKDROPS[theme].layers[:-1]:
        # A view shorter than the art would sink the layers behind the land.
        rise = int(max(0, ART_HEIGHT - view.height) * (1 - layer.spread)) if layer.base else 0
        draw_layer(picture, theme, layer, view, tick, -rise)
    back, land, front, cliff = SPRITES[f"{theme}.map"]
    field = SPRITES[f"{theme}.map_field"][0]
    land_top, front_top = top + MAP_BACK_OVERLAP, bottom - MAP_FRONT_OVERLAP
    cliff_top = front_top + size(front)[1]
    picture.stretch(land, 0, land_top, width, front_top - land_top)
    picture.stretch(cliff, 0, cliff_top, width, height - cliff_top)
    first = (width - ART_WIDTH) // 2 % -ART_WIDTH  # one copy is centred
    for x in range(first, width, ART_WIDTH):
        picture.sprite(back, x, land_top - size(back)[1])
        picture.sprite(front, x, front_top)
    spacing = size(field)[1]
    rows = max(1, (bottom - top) // spacing)
    for row in range(rows):
        y = top + (bottom - top) * (2 * row + 1) // (2 * rows) - spacing // 2
        for x in range(-(row * ROW_SHIFT % ART_WIDTH), width, ART_WIDTH):
            picture.sprite(field, x, y)
    flat = Box(0, land_top, width, bottom - land_top)
    dressing = _stamps.get((theme, flat, stops), lambda: dress_land(theme, flat, stops))
    picture.stamp(dressing, 0, land_top - HEADROOM)
    draw_motes(picture, theme, whole := Box(0, 0, width, height), tick)
    picture.scenery = Scenery("map", start, len(picture), whole, top, theme)


def _stand(picture: DrawList, name: str, left: int, foot: int) -> None:
    frame = SPRITES[name][0]
    picture.sprite(frame, left, foot - size(frame)[1])


def _land(width: int, ground: int) -> Stamp:
    """The ledge, and the earth below it, which runs on past the picture's right side."""
    columns = width // TILE + 3 if ground else 0
    earth = ("#" * columns,) * -(-ground // TILE)
    return Tiles("meadow").sketch((*(row.ljust(columns, ".") for row in LEDGE), *earth))
