"""An exported game's cover, loading pictures, link preview and icons, in its pack's look."""

from collections.abc import Generator
from typing import NamedTuple

from game.export.site import PREVIEW
from game.levels.packs.pack import Pack
from game.levels.reference import resolve_entry
from game.physics.units import TILE_PIXELS as TILE
from game.sim.registry import Registry
from game.sim.run import replay
from game.sim.world import World
from game.view import text
from game.view.atlas import COLOURS, SPRITES, size
from game.view.backdrop import ART_HEIGHT, ART_WIDTH
from game.view.camera import Insets
from game.view.draw import DrawList
from game.view.menu_backdrops import draw_title
from game.view.skin import dressed
from game.view.skin.skin import skin_of
from game.view.tiles import Tiles
from game.view.world_view import WorldView

COVER_SIZE, COVER_SCALE = (315, 250), 2  # itch.io asks for 630 by 500
PREVIEW_SIZE, PREVIEW_SCALE = (400, 210), 3  # chats ask for 1200 by 630, and crop it to 2:1
UPRIGHT_SIZE, UPRIGHT_GROUND, UPRIGHT_TOP = (300, 650), 160, 130
ICON_SIDE, ICON_SCALE = 32, 16  # the manifest says 512. A launcher may cut off the outer tenth
FAVICON_SIDE, FAVICON_SCALE = 24, 2
MARGIN = 10
TITLE_SCALES = (3, 2, 1)
MOST_TITLE_LINES = 2
SHADE = 170  # the opacity of the band behind the title
LATEST_MOMENT = 900  # ticks into the maker's clear


class Poster(NamedTuple):
    picture: DrawList
    width: int
    height: int
    scale: int = 1


def cover(pack: Pack, byline: str, registry: Registry) -> Generator[None, None, Poster]:
    """The first level, in the middle of a jump of the maker's clear, under the title."""
    world = yield from _mid_jump(pack, registry)
    world.player.feathers = world.player.max_feathers  # a used one would show beside the hero
    width, height = COVER_SIZE
    heading, picture, view = DrawList(), DrawList(), WorldView(world)
    foot = _draw_heading(heading, pack.title, byline, width, MARGIN)
    view.camera.resize(width, height, Insets(foot, 0))
    view.snap(world)
    view.draw(picture, world, blend=1)
    picture.origin()
    picture.include(heading)
    return Poster(dressed(picture, pack.look), width, height, COVER_SCALE)


def splashes(pack: Pack, byline: str) -> dict[str, Poster]:
    """The loading pictures and the link preview, which show the title screen, and the icons."""

    def splash(width: int, height: int, top: int, ground: int = 0) -> Poster:
        picture = DrawList()
        _draw_hero(picture, *draw_title(picture, width, height, 0, ground).perch)
        _draw_heading(picture, pack.title, byline, width, top)
        return Poster(dressed(picture, pack.look), width, height)

    return {
        "splash.png": splash(ART_WIDTH, ART_HEIGHT, 2 * MARGIN),
        "splash-upright.png": splash(*UPRIGHT_SIZE, UPRIGHT_TOP, UPRIGHT_GROUND),
        PREVIEW: splash(*PREVIEW_SIZE, 2 * MARGIN)._replace(scale=PREVIEW_SCALE),
        "icon.png": _icon(pack, ICON_SIDE, ICON_SCALE),
        "favicon.png": _icon(pack, FAVICON_SIDE, FAVICON_SCALE),
    }


def _icon(pack: Pack, side: int, scale: int) -> Poster:
    """The hero on the ground, against the sky of the first world."""
    picture, theme, floor = DrawList(), pack.worlds[0].theme, (side + TILE) // 2 + 1
    sky = skin_of(pack.look.pictures).scenery.sky_colours(theme)
    picture.rect(0, 0, side, side, sky[len(sky) // 3])
    picture.stamp(Tiles(theme).sketch(("###",)), (side - 3 * TILE) // 2, floor)
    _draw_hero(picture, side // 2, floor)
    return Poster(dressed(picture, pack.look), side, side, scale)


def _draw_hero(picture: DrawList, x: int, floor: int) -> None:
    """As in play, the frame sinks a pixel into the floor."""
    frame = SPRITES["bird.idle"][0]
    picture.sprite(frame, x - size(frame)[0] // 2, floor + 1 - size(frame)[1])


def _mid_jump(pack: Pack, registry: Registry) -> Generator[None, None, World]:
    """The last top of a jump in the clear's first half, or else the end of that half."""
    found = resolve_entry(pack.levels[0], registry)
    assert found.solution
    half = min(len(found.solution.inputs) // 2 + 1, LATEST_MOMENT)
    top, was_rising = None, False
    for world in replay(found.level, found.solution._replace(inputs=found.solution.inputs[:half])):
        if was_rising and world.player.dy >= 0 and not world.outcome:
            top = world.copy()
        was_rising = world.player.dy < 0
        yield
    return top or world


def _draw_heading(picture: DrawList, title: str, byline: str, width: int, top: int) -> int:
    """As large as fits, on a dark band. Gives the band's foot."""
    room = width - 4 * MARGIN
    for scale in TITLE_SCALES:
        if len(lines := text.wrap(title, room // scale)) <= MOST_TITLE_LINES:
            break
    rows = [(line, scale, "yellow") for line in lines] + [(byline, 1, "white")] * bool(byline)
    height = sum(text.LINE * scale for _, scale, _ in rows) + MARGIN
    picture.alpha(SHADE)
    picture.rect(0, top, width, height, COLOURS["ink"])
    picture.alpha()
    y = top + MARGIN // 2
    for line, scale, colour in rows:
        text.write(
            picture, line, width // 2, y, COLOURS[colour], "center", COLOURS["ink"], scale, room
        )
        y += text.LINE * scale
    return top + height
