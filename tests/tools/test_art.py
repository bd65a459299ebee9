import json
import string
from io import BytesIO

import pytest
from PIL import Image

from game.sim.pieces import BUILT_IN
from game.tools.art import build, fonts, sheet
from game.tools.art.grids import read_sprites
from game.tools.art.pixels import RGBA
from game.view.atlas import FRAMES, GLYPHS, SHEETS, SPRITES, size
from game.view.grids import ArtError


@pytest.fixture
def read(tmp_path):
    def sprites_in(source):
        file = tmp_path / "art.txt"
        file.write_bytes(source.encode())
        return read_sprites([file])

    return sprites_in


def pixels(png):
    picture = Image.open(BytesIO(png)).convert("RGBA")
    return picture.size, picture.tobytes()


def cut_out(frame):
    number, x, y, width, height = FRAMES[frame]
    with Image.open(build.BUILT / SHEETS[number]) as picture:
        return picture.crop((x, y, x + width, y + height)).convert("RGBA")


def shape(name):
    return cut_out(SPRITES[name][0]).getchannel("A").tobytes()


def test_the_built_art_is_up_to_date():
    # Pictures are compared by their pixels, since builds of zlib compress differently.
    def content(name, data):
        return pixels(data) if name.endswith(".png") else json.loads(data)

    stale = [
        name
        for name, data in build.build().items()
        if content(name, data) != content(name, (build.BUILT / name).read_bytes())
    ]
    assert not stale, "run python -m game.tools.art"


def test_packing_keeps_every_colour_and_clear_pixel():
    frames = [Image.new("RGBA", (90, 1 + n), colour) for n, colour in enumerate(RGBA.values())]
    packed, corners = sheet.pack(frames)
    packed = packed.convert("RGBA")
    for frame, (x, y) in zip(frames, corners, strict=True):
        assert packed.crop((x, y, x + frame.width, y + frame.height)) == frame
        assert packed.getpixel((x + frame.width, y))[3] == 0


def test_sheets_fit_the_textures_of_old_phones():
    assert max(max(x + width, y + height) for _, x, y, width, height in FRAMES) <= 4096


def test_every_piece_has_an_icon_one_tile_in_size():
    assert {size(SPRITES[f"icon.{piece.name}"][0]) for piece in BUILT_IN.placeable} == {(16, 16)}


@pytest.mark.parametrize(
    "names",
    [
        "piece.spikes piece.thorns piece.spring hedgehog snail.walking moth squirrel.idle acorn",
        "piece.sun_block piece.sun_block.off piece.moon_block.off",
        "ui.medal.gold ui.medal.silver ui.medal.bronze ui.medal.none",
    ],
)
def test_things_that_must_be_told_apart_differ_in_shape(names):
    assert len({shape(name) for name in names.split()}) == len(names.split())


def test_the_first_sheet_has_ascii_with_digits_of_one_width():
    frames = [FRAMES[GLYPHS[c]] for c in string.printable if c.isprintable()]
    assert {(number, height) for number, _, _, _, height in frames} == {(0, 12)}
    assert len({size(GLYPHS[digit]) for digit in string.digits}) == 1


def test_the_late_sheet_has_just_the_other_characters_that_the_game_says():
    late = {character for character, frame in GLYPHS.items() if FRAMES[frame][0]}
    assert late == fonts.characters_in_use() - fonts.latin().keys()


def test_a_character_in_neither_font_is_named():
    with pytest.raises(ArtError, match="ก"):
        fonts.hanzi({"鸟", "ก"})


def test_a_colour_outside_the_palette_is_refused():
    with pytest.raises(ArtError, match="stray uses"):
        sheet.check_colours("stray", Image.new("RGBA", (1, 1), (1, 2, 3, 255)))


def test_frames_lie_side_by_side_and_options_apply_in_order(read):
    sprites = read(": _dots\nr. .y\n: dots from=_dots order=1,0 swap=rG outline mirror")
    assert list(sprites) == ["dots", "dots.left"]
    yellow, green = sprites["dots"]
    assert yellow.size == (4, 3)
    assert yellow.getpixel((2, 1)) == sprites["dots.left"][0].getpixel((1, 1)) == RGBA["yellow"]
    assert (green.getpixel((1, 1)), green.getpixel((1, 0))) == (RGBA["grass"], RGBA["ink"])


def test_a_grid_saved_on_windows_reads_the_same(read):
    assert read("\ufeff: dot \r\n\r\nr.\r\n") == read(": dot\nr.\n")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("rr", "art.txt:1: rows need a heading"),
        ("; note\n: dot\nrr\nr", "art.txt:4: row 2 has widths"),
        (": dot\nr?", "'\\?' is no colour"),
        (": dot", "dot has no rows"),
        (": dot\nr\n: dot\nr", "art.txt:3: there is already"),
        (": dot spin\nr", "cannot apply 'spin'"),
        (": dot from=nothing", "cannot apply 'from=nothing'"),
    ],
)
def test_a_faulty_grid_is_refused_with_its_place(read, source, message):
    with pytest.raises(ArtError, match=message):
        read(source)


def test_a_failed_save_leaves_the_built_files_as_they_were(tmp_path):
    folder = tmp_path / "built"
    build.save({"atlas.json": b"old"}, folder)
    with pytest.raises(FileNotFoundError):
        build.save({"atlas.json": b"new", "no/such/folder": b""}, folder)
    assert (folder / "atlas.json").read_bytes() == b"old"
    assert list(tmp_path.iterdir()) == [folder]
