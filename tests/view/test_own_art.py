"""Pieces and creatures from outside the package are drawn from their definitions alone."""

import subprocess
import sys

import pytest
from PIL import Image

from game.assets import PROJECT
from game.physics.grid import SOLID
from game.sim.compiled_level import CompiledLevel
from game.sim.creatures.creature import Creature
from game.sim.creatures.snail import Snail
from game.sim.level import Level
from game.sim.piece import Piece
from game.sim.pieces import BUILT_IN
from game.tools.render import render_picture
from game.tools.snapshot import sprite_image
from game.view.atlas import COLOURS, SPRITES
from game.view.grids import ArtError
from game.view.sprites import creature_animation, sprites_of
from tests.outside import LEGEND, REGISTRY, ROWS, Toad, square
from tests.view.show import Show


def level_of(rows, registry, **legend):
    table = {ord(glyph): registry.character(name) for glyph, name in legend.items()}
    return Level(tuple(row.translate(table) for row in rows), registry=registry)


def showing(definition, *more, **options):
    """A room with the definition at column 3, row 1."""
    registry = BUILT_IN.extended(definition, *more)
    level = level_of(("......", "P..X.F", "######"), registry, X=definition.name)
    return Show(CompiledLevel(level), **options)


def count(image, colour):
    wanted = tuple(COLOURS[colour].to_bytes(3))
    return sum(number for number, it in image.getcolors(1 << 16) if it[:3] == wanted)


@pytest.mark.parametrize("high_contrast", [False, True])
def test_outside_pieces_and_creatures_are_drawn_in_play(high_contrast):
    show = Show(CompiledLevel(level_of(ROWS, REGISTRY, **LEGEND)), high_contrast=high_contrast)
    for cell, colour in (((1, 2), "orange"), ((10, 3), "red"), ((5, 8), "pink")):
        assert count(show.cell_image(*cell), colour) >= 14 * 14
    assert count(show.play(".").cell_image(10, 7), "wine") >= 10 * 10


def test_they_are_drawn_by_render(tmp_path):
    render_picture(level_of(ROWS, REGISTRY, **LEGEND), tmp_path / "level.png")
    with Image.open(tmp_path / "level.png") as image:
        assert count(image.crop((16, 32, 32, 48)), "orange") == 16 * 16
        assert count(image.crop((160, 112, 176, 128)), "wine") == 12 * 12


def test_two_registries_may_give_one_name_different_art():
    red, blue = (showing(Piece("slab", art=square("piece.slab", it))) for it in "rB")
    for show, colour in ((red, "red"), (blue, "blue"), (red, "red")):
        assert count(show.cell_image(3, 1), colour) == 16 * 16
    assert "piece.slab" not in sprites_of(BUILT_IN)


def test_a_piece_named_like_part_of_a_theme_keeps_its_art():
    show = showing(Piece("wall", art=square("piece.wall", "r")))
    assert count(show.cell_image(3, 1), "red") == 16 * 16


def test_a_small_piece_stands_in_the_middle_of_its_cell():
    image = showing(Piece("peg", art=square("piece.peg", "r", 4))).cell_image(3, 1)
    assert count(image.crop((6, 12, 10, 16)), "red") == 4 * 4


def test_a_piece_with_several_frames_is_animated():
    show = showing(Piece("lamp", art=": piece.lamp\n" + f"{'r' * 16} {'B' * 16}\n" * 16))
    assert count(show.cell_image(3, 1), "red") == 16 * 16
    assert count(show.play(".*8").cell_image(3, 1), "blue") == 16 * 16


def test_a_block_that_is_open_is_dotted():
    art = square("piece.veil", "r")
    closed, opened = (Piece("veil", traits=it, turned_by="red", art=art) for it in (SOLID, 0))
    assert count(showing(closed).cell_image(3, 1), "red") == 16 * 16
    assert count(showing(opened).cell_image(3, 1), "red") == 8 * 8


class Blob(Creature):
    name = "blob"
    states = ("idle", "unheard of")

    def update(self, world):
        self.state = "unheard of"


@pytest.mark.parametrize("definition", [Piece("bare"), Blob])
def test_what_has_no_art_gets_a_placeholder(definition):
    assert count(showing(definition).play(".*2").cell_image(3, 1), "pink") >= 48
    assert count(sprite_image(BUILT_IN.extended(definition), f"icon.{definition.name}"), "pink")


def test_a_creature_drawn_once_faces_both_ways():
    class Newt(Blob):
        name = "newt"
        art = ": newt.idle outline\nrG"

    registry = BUILT_IN.extended(Newt)
    right, left = sprite_image(registry, "newt.idle"), sprite_image(registry, "newt.idle.left")
    assert left == right.transpose(Image.Transpose.FLIP_LEFT_RIGHT) != right
    sprites = sprites_of(registry)
    assert creature_animation(Newt, "any") == (sprites["newt.idle"], sprites["newt.idle.left"])


def test_a_subclass_of_a_built_in_creature_keeps_its_look():
    class Slug(Snail):
        name, glyph = "slug", ""

    assert creature_animation(Slug, "walking") == creature_animation(Snail, "walking")
    assert sprites_of(BUILT_IN.extended(Slug))["icon.slug"] == SPRITES["icon.snail"]


def test_a_creature_that_is_only_spawned_needs_no_registration():
    class Spark(Blob):
        name = "spark"
        art = square("spark", "B", 8)

    class Sparker(Blob):
        def wake(self, world):
            world.spawn(Spark(self.spawn_point._replace(column=4)))

    assert count(showing(Sparker).play(".").cell_image(4, 1), "blue") >= 8 * 7


def test_a_large_sprite_gives_an_icon_of_one_cell():
    registry = BUILT_IN.extended(Piece("boulder", art=square("piece.boulder", "r", 40)))
    assert count(sprite_image(registry, "icon.boulder"), "red") == 16 * 16
    assert sprite_image(REGISTRY, "icon.toad").getbbox() == (2, 4, 14, 16)


@pytest.mark.parametrize("kind", ["ring", "press", "stomp", "bump"])
def test_an_event_of_any_type_and_subject_is_harmless(kind):
    def emit(world, piece, cell):
        world.switch("red", 60)
        world.emit_at(kind, "nothing known", cell, points=100, source="nowhere")

    show = showing(Piece("odd", on_touch=emit)).until(kind, "R*60")
    assert show.places("bird")


def test_a_defeated_creature_tumbles_only_if_it_has_the_sprite():
    class Newt(Toad):
        name = "newt"
        art = square("newt", "v", 12) + square("newt.beaten", "B", 12)

        def update(self, world):
            world.defeat(self)

    class PlainNewt(Newt):
        art = square("newt", "v", 12)

    beaten = sprites_of(BUILT_IN.extended(Newt))["newt.beaten"][0]
    for kind, tumbles in ((Newt, True), (PlainNewt, False)):
        drawn = showing(kind).until("stomp", ".*5").sprites()
        assert (beaten in [frame for frame, _, _ in drawn]) == tumbles


@pytest.mark.parametrize(
    ("art", "message"),
    [
        (": piece.odd\nrr\nr?", r"line 3: '\?' is no colour"),
        ("\n: piece.odd\nrr\nr", "line 4: row 2 has widths"),
        (": piece.odd centre=0,0\nr", "line 1: cannot apply 'centre=0,0'"),
        (": odd\nr", "line 1: one heading must be ': piece.odd'"),
        ("rr", "line 1: rows need a heading"),
    ],
)
def test_bad_art_is_refused_with_its_piece_and_line(art, message):
    with pytest.raises(ArtError, match=f"The art of 'odd', {message}"):
        sprites_of(BUILT_IN.extended(Piece("odd", art=art)))


def test_the_built_in_game_never_loads_the_reader_of_grids():
    script = """
import sys
from game.sim.creatures import CREATURES, acorn
from game.sim.pieces import BUILT_IN
from game.view import cells, sprites, world_view
cells.cell_sprites(BUILT_IN)
for kind in (*CREATURES, acorn.Acorn):
    for state in kind.states:
        sprites.creature_animation(kind, state)
print("game.view.grids" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script], cwd=PROJECT).strip() == b"False"
