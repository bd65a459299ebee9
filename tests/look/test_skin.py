"""What a look puts in the place of each of our sprites."""

from array import array
from random import Random
from types import SimpleNamespace

import pytest

import ledgeling
from game.look.cells import CELLS, SPARE
from game.look.look import NO_LOOK, Look, Picture
from game.sim.pieces import BUILT_IN
from game.tools.snapshot import snapshot
from game.view import atlas
from game.view.atlas import SPRITES
from game.view.backdrop import draw_backdrop
from game.view.draw import Box, DrawList
from game.view.feathers import Feathers
from game.view.grids import ArtError
from game.view.plumage import SIBLING_PLUMAGE, draw_in_plumage
from game.view.skin import dressed
from game.view.sprites import creature_animation, sprites_of
from game.view.tiles import Tiles
from tests.look.drawn import colours_in, frames_in, sprite
from tests.look.moon import COLOURS, EVERY_CELL, GRIDS, MOON, colour_of, look_of, picture

CELL = {cell.name: cell for cell in CELLS}
OURS = [frame for frames in SPRITES.values() for frame in frames]
VIEW = Box(0, 0, 200, 216)


def swapped(frame, look):
    (own,) = frames_in(dressed(sprite(frame), look))
    return own


def rgb(letter):
    return tuple(bytes.fromhex(COLOURS[letter]))


def sky(look):
    draw_backdrop(ours := DrawList(), "meadow", VIEW, VIEW.height, 0)
    return dressed(ours, look)


def test_with_no_look_a_picture_is_not_even_copied():
    assert dressed(ours := sprite(1), NO_LOOK) is ours


def test_every_cell_of_the_sheet_is_used():
    shown = colours_in(frames_in(dressed(sprite(*OURS), EVERY_CELL)) | frames_in(sky(EVERY_CELL)))
    unused = [it.name for it in CELLS if colour_of(it) not in shown and "own" not in it.name]
    assert unused == ["sky"]  # which is painted as bands
    assert snapshot(sky(EVERY_CELL), *VIEW[2:]).getpixel((0, 0)) == tuple(
        colour_of(CELL["sky"])[:3]
    )


def test_a_blank_cell_stays_ours():
    look = look_of("snail")
    changed = {name for name, frames in SPRITES.items() if swapped(frames[0], look) != frames[0]}
    assert "snail.walking.left" in changed and all("snail" in name for name in changed)
    assert frames_in(sky(look)) == frames_in(sky(NO_LOOK))


@pytest.mark.parametrize("seed", range(3))
def test_any_few_dots_in_any_cells_can_be_drawn(seed):
    chance = Random(seed)

    def dotted(cell):
        pixels = [bytes(4)] * (cell.width * cell.height)
        for _ in range(1 + seed * chance.randrange(3)):
            pixels[chance.randrange(len(pixels))] = chance.randbytes(3) + b"\xff"
        return Picture(cell.name, cell.width, cell.height, b"".join(pixels))

    look = Look(tuple(sorted(dotted(it) for it in CELLS if not seed or chance.random() < 0.5)))
    for frame in frames_in(dressed(sprite(*OURS), look)) | frames_in(sky(look)):
        width, height = atlas.size(frame)
        assert width and height
        assert (
            frame not in atlas.ADDED_PIXELS or len(atlas.ADDED_PIXELS[frame]) == 4 * width * height
        )


@pytest.mark.parametrize("pose", ["idle", "walk", "run", "fall", "climb", "cheer", "soar", "tuck"])
def test_a_hero_of_one_picture_moves_in_its_own_colours(pose):
    look = look_of("hero")
    frames = {swapped(frame, look) for frame in SPRITES[f"bird.{pose}"]}
    assert len(frames) > 1
    assert colours_in(frames) <= colours_in([swapped(SPRITES["bird.stand"][0], look)])


def test_a_hero_stands_on_the_floor_wherever_it_is_in_its_cell():
    dot = picture("hero", "." * 16 + " .......r........" + " ................" * 14)
    bird = SPRITES["bird.stand"][0]
    shown = snapshot(dressed(sprite(bird), Look((dot,))), *atlas.size(bird))
    assert shown.getbbox() == (8, 15, 9, 16)  # the bird's last row is sunk in the floor


def test_a_plumage_leaves_the_hero_alone_and_the_sibling_is_another():
    def shown(plumage):
        draw_in_plumage(ours := DrawList(), SPRITES["bird.stand"][0], 0, 0, plumage)
        return frames_in(dressed(ours, MOON))

    assert shown("bluebird") == shown("canary") != shown(SIBLING_PLUMAGE)
    assert shown(SIBLING_PLUMAGE) <= atlas.ADDED_PIXELS.keys()


def test_one_tile_has_its_surface_only_on_top_and_nothing_of_ours_grows_on_it():
    ours = DrawList()
    ours.stamp(Tiles("meadow").sketch(("." * 20,) * 2 + ("#" * 20,) * 5), 0, 0)
    shown = snapshot(dressed(ours, look_of("ground")), 300, 112)
    white = [y for y in range(112) if rgb("w") in {shown.getpixel((x, y)) for x in range(300)}]
    assert (white, shown.getbbox()[1]) == ([32, 33], 32)


def test_ground_alone_leaves_our_backdrop():
    ours = snapshot(sky(NO_LOOK), *VIEW[2:])
    assert snapshot(sky(look_of("ground")), *VIEW[2:]).tobytes() == ours.tobytes()


@pytest.mark.parametrize(("left", "most", "dots"), [(1, 1, 0), (3, 3, 0), (0, 1, 1), (2, 3, 3)])
def test_swoops_are_counted_beside_a_hero_only_once_one_is_used(left, most, dots):
    player = SimpleNamespace(feathers=left, max_feathers=most)
    fan = DrawList.of_array(array("i", Feathers(player, False).words(player, 20, 20, 1, 210)))
    frames = dressed(fan, MOON).to_array()[::3]
    assert sum(any(atlas.ADDED_PIXELS[it]) for it in frames) == dots
    assert dressed(fan, look_of("ground")).to_array() == fan.to_array()


def test_a_sky_blends_its_rows_and_scatters_its_dots():
    shown = snapshot(sky(look_of("sky")), *VIEW[2:])
    counts = {colour: count for count, colour in shown.getcolors()}
    assert shown.getpixel((0, 0)) == rgb("n") and len(counts) > 12 and counts[rgb("w")] > 8


class Blob(ledgeling.Creature):
    name, art = "blob", SPARE[1]

    def update(self, world):
        pass


def test_a_definition_shows_its_spare_cell_or_else_a_placeholder():
    snail = BUILT_IN.by_name["snail"].creature
    crab = type("Crab", (snail,), {"name": "crab", "art": SPARE[1]})
    sprites = sprites_of(BUILT_IN.extended(ledgeling.Piece("crate", art=SPARE[0]), Blob))
    look = Look((picture("own1", GRIDS["ground"]), picture("own2", GRIDS["snail"])))
    for name in ("piece.crate", "icon.crate"):
        assert atlas.ADDED_PIXELS[swapped(sprites[name][0], look)] == look.pictures[0].pixels
        assert swapped(sprites[name][0], MOON) == sprites[name][0]
    for kind in (Blob, crab):
        right, left = creature_animation(kind, kind.states[0])
        frames = {swapped(frame, look) for frame in (*right, *left)}
        assert len(frames) == 4 and bytes((*rgb("g"), 255)) in colours_in(frames)


def test_a_cell_that_does_not_exist_is_refused():
    with pytest.raises(ArtError, match="own1 to own12"):
        sprites_of(BUILT_IN.extended(ledgeling.Piece("crate", art="own13")))
