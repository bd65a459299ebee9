"""A look's backdrop, and the scenes behind the title and the map that are built on it."""

from functools import partial
from math import sin, tau

from game.physics.units import TILE_PIXELS as TILE
from game.view import backdrop, menu_backdrops
from game.view.atlas import COLOURS, SPRITES, size
from game.view.backdrop import ART_HEIGHT, ART_WIDTH, HALF_CLIMB, SINK, SKY_BANDS
from game.view.draw import Box, DrawList, Scenery, Stamp
from game.view.light import mix
from game.view.skin import bitmaps
from game.view.skin.bitmaps import CLEAR, Bitmap
from game.view.skin.rules import Art
from game.view.stamps import StampCache
from game.view.tiles import MARGIN, Tiles, scatter

GROUND_CELLS = {"ground", "inside"}
BACKDROP_CELLS = {"sky", "sun", "far", "near"}
# Name -> its depth, the px from its foot to that of a short view, and its share of a taller one.
LAYERS = {"far": (0.08, 84, 0.55), "near": (0.25, 56, 0.64)}
MENU_SPREAD = 0.3  # more, since a menu's land is at the foot of its view
HILL_HAZE = {"far": 0.82, "near": 0.62}
HILL_HEIGHT, HILL_STEP = 32, 2  # px
SPECK_SPACING = 44  # px between copies of what is dotted on the sky
SUN = 0.88, 0.28  # its middle, as shares of the view: clear of the title on any screen
ISLAND = ("#####", ".###.")
ISLAND_RISE, FLAG_ASIDE = 20, 14  # px from the place of our nest
MAP_VEIL = 70


def sky_of(cell: Bitmap) -> tuple[list[int], Bitmap]:
    """Each row's colour, and what else is drawn on them. A row left clear is a blend of others."""
    commonest = [max(row, key=row.count) for row in cell]
    stops = {y: pixel >> 8 for y, pixel in enumerate(commonest) if pixel}
    colours = []
    for y in range(len(cell) if stops else 0):
        above = max((it for it in stops if it <= y), default=min(stops))
        below = min((it for it in stops if it >= y), default=above)
        colours.append(mix(stops[above], stops[below], (y - above) / (below - above or 1)))
    specks = tuple(tuple(CLEAR if it in commonest else it for it in row) for row in cell)
    return colours, specks


class LookScenery:
    def __init__(self, art: Art) -> None:
        self._art = art
        self.has_backdrop = bool(art.keys() & BACKDROP_CELLS)
        self._sky, self._specks = sky_of(art.get("sky", bitmaps.NOTHING))
        # The commonest colour of a bottom row, in a list that is empty if the row is clear.
        self._feet = {it: bitmaps.colours(art.get(it, ())[-1:])[:1] for it in ("ground", *LAYERS)}
        self._stamps = StampCache[Stamp](capacity=12)

    def in_place_of(self, ours: Scenery) -> DrawList | None:
        """None if ours suits the look. Ground is drawn as ours, for the skin to replace."""
        picture = DrawList()
        if ours.place == "title":
            self._draw_title(picture, ours)
        elif ours.place == "map" and (self.has_backdrop or self._art.keys() & GROUND_CELLS):
            self._draw_map(picture, ours)
        elif not self.has_backdrop:
            return None
        else:
            self._draw_backdrop(picture, ours, ours.view, max(0, ours.floor - ours.view.bottom))
        return picture

    def sky_colours(self, theme: str, time_of_day: str = "") -> list[int]:
        return self._sky or [COLOURS[it] for it in backdrop.backdrop_at(theme, time_of_day).sky]

    def flat_colours(self, theme: str, air: int, earth: int, turf: int) -> tuple[int, int, int]:
        """In place of ours, for a level that is drawn too small for its tiles."""
        if self.has_backdrop:
            sky = self.sky_colours(theme)
            air = sky[len(sky) // 2]
        if ground := self._art.get("ground"):
            earth = bitmaps.colours(ground)[0]
            turf = bitmaps.colours(bitmaps.without_blank_rows(ground)[:2])[0]
        return air, earth, turf

    def _draw_backdrop(self, picture: DrawList, ours: Scenery, view: Box, climbed: int = 0) -> None:
        sky, art = self.sky_colours(ours.theme, ours.time_of_day), self._art
        paint_sky = partial(self._paint_sky, sky, view.width, view.height)
        picture.stamp(self._stamps.get((*sky, view.width, view.height), paint_sky), 0, 0)
        for name in [it for it in LAYERS if it in art] or LAYERS:
            depth, rise, spread = LAYERS[name]
            spread = spread if ours.place == "level" else spread + MENU_SPREAD
            sunk = SINK * climbed / (climbed + HALF_CLIMB) * depth
            foot = ART_HEIGHT - rise + int((view.height - ART_HEIGHT) * spread + sunk)
            if name in art:
                below = self._feet[name]
                strip = self._stamps.get(name, partial(_repeated, art[name]))
            else:
                land = self._feet["ground"] or [COLOURS["ink"]]
                below = [mix(land[0], sky[-1], HILL_HAZE[name])]
                strip = self._stamps.get((name, *below), partial(_hills, below[0], depth))
            for x in range(-(int(view.x * depth) % strip.width), view.width, strip.width):
                picture.stamp(strip, x, foot - strip.height)
            for colour in below:
                picture.rect(0, foot, view.width, view.height - foot, colour)

    def _paint_sky(self, colours: list[int], width: int, height: int) -> Stamp:
        stamp = Stamp(width, height)
        depth = max(1, height * 3 // 4)
        band = max(1, -(-depth // SKY_BANDS))
        for y in range(0, height, band):
            stop, past = divmod(min(y, depth - 1) * (len(colours) - 1), depth)
            stamp.rect(0, y, width, band, mix(colours[stop], colours[stop + 1], past / depth))
        specks = [bitmaps.as_frame(it) for it in (self._specks, bitmaps.mirrored(self._specks))]
        room = SPECK_SPACING - TILE
        for top in range(0, height if any(map(any, self._specks)) else 0, SPECK_SPACING):
            for left in range(-(top * 7 % SPECK_SPACING), width, SPECK_SPACING):
                noise = scatter(left, top)
                stamp.sprite(specks[noise % 2], left + noise // 2 % room, top + noise // 97 % room)
        if sun := self._art.get("sun"):
            x, y = int(width * SUN[0]) - len(sun) // 2, int(height * SUN[1]) - len(sun) // 2
            stamp.sprite(bitmaps.as_frame(sun), x, y)
        return stamp

    def _draw_behind_menu(self, picture: DrawList, ours: Scenery, view: Box) -> None:
        if self.has_backdrop:
            self._draw_backdrop(picture, ours, view)
        else:
            backdrop.draw_backdrop(picture, ours.theme, view, view.height, ours.tick)

    def _draw_title(self, picture: DrawList, ours: Scenery) -> None:
        """An island with the goal on it takes the place of the tree and the nest."""
        (_, _, width, height), foot = ours.view, ours.floor
        self._draw_behind_menu(picture, ours, Box(0, 0, width, foot))
        x, y = menu_backdrops.draw_ledge(picture, width, foot, height - foot).nest
        island, flag = self._stamps.get(ISLAND, _island), SPRITES["piece.flag"]
        picture.stamp(island, x - island.width // 2 + TILE // 2, y - ISLAND_RISE)
        frame = flag[ours.tick // 8 % len(flag)]
        picture.sprite(frame, x + FLAG_ASIDE, y - ISLAND_RISE - size(frame)[1])

    def _draw_map(self, picture: DrawList, ours: Scenery) -> None:
        (_, _, width, height), top = ours.view, ours.floor
        self._draw_behind_menu(picture, ours, Box(0, 0, width, top + menu_backdrops.MAP_HORIZON))
        rows = ("#" * (width // TILE + 3),) * (max(0, height - top) // TILE + 1)
        land = self._stamps.get((ours.theme, rows), lambda: Tiles(ours.theme).sketch(rows))
        picture.stamp(land, 0, top)
        picture.alpha(MAP_VEIL)
        picture.rect(0, top + TILE // 2, width, height - top, COLOURS["ink"])
        picture.alpha()


def _repeated(bitmap: Bitmap) -> Stamp:
    (width, height), frame = bitmaps.size(bitmap), bitmaps.as_frame(bitmap)
    stamp = Stamp(ART_WIDTH, height)
    for x in range(0, ART_WIDTH, width):
        stamp.sprite(frame, x, 0)
    return stamp


def _hills(colour: int, phase: float) -> Stamp:
    stamp = Stamp(ART_WIDTH, HILL_HEIGHT)
    rim = mix(colour, bitmaps.WHITE, 0.08)
    for x in range(0, ART_WIDTH, HILL_STEP):
        turn = tau * (x / ART_WIDTH + 2 * phase)
        top = round(
            HILL_HEIGHT
            * (0.5 + 0.27 * sin(2 * turn) + 0.14 * sin(5 * turn + 1) + 0.04 * sin(13 * turn))
        )
        stamp.rect(x, top, HILL_STEP, HILL_HEIGHT - top, colour)
        stamp.rect(x, top, HILL_STEP, 1, rim)
    return stamp


def _island() -> Stamp:
    width, height = len(ISLAND[0]), len(ISLAND)
    rows = [row.center(width + 2 * MARGIN, ".") for row in ("",) * MARGIN + ISLAND + ("",) * MARGIN]
    stamp = Stamp(width * TILE, height * TILE)
    Tiles("meadow").lay(
        stamp, ["".join(it).encode() for it in zip(*rows, strict=True)], 0, 0, set()
    )
    return stamp
