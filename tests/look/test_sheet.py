"""Sheets as editors really save them, and as they get them wrong."""

import zlib
from io import BytesIO
from itertools import combinations
from random import Random

import png
import pytest
from PIL import Image

from game.look.cells import CELLS, MAX_SHEET_BYTES, LookError
from game.look.layout import HEIGHT, PLACES, SWATCH, WIDTH
from game.look.look import Look, Picture
from game.look.png_filters import PixelArtReader
from game.look.sheet import MAX_SCALE, read_sheet, reading_sheet, write_sheet
from game.view.draw import Box
from tests.look.moon import EVERY_CELL, MOON, look_of

SHEET = Image.open(BytesIO(write_sheet(MOON))).copy()
(ROBOT,) = look_of("hero").pictures
LONE = Image.frombytes("RGBA", (16, 16), ROBOT.pixels)


def saved(image, **options):
    image.save(file := BytesIO(), "PNG", **options)
    return file.getvalue()


def written(image, depth=8, **options):
    """Pillow writes neither interlaced files nor 16 bits of colour."""
    stride, values = image.width * len(image.mode), image.tobytes()
    rows = (values[at : at + stride] for at in range(0, len(values), stride))
    rows = rows if depth == 8 else ([value * 257 for value in row] for row in rows)
    writer = png.Writer(*image.size, greyscale=False, bitdepth=depth, **options)
    writer.write(file := BytesIO(), rows)
    return file.getvalue()


def enlarged(image, scale, method=Image.Resampling.NEAREST):
    return image.resize((image.width * scale, image.height * scale), method)


def with_backing_erased():
    erased, backing = SHEET.copy(), SHEET.getpixel(SWATCH)
    for cell in CELLS:
        left, top = PLACES[cell.name]
        for at in range(cell.width * cell.height):
            if (
                erased.getpixel(place := (left + at % cell.width, top + at // cell.width))
                == backing
            ):
                erased.putpixel(place, (9, 9, 9, 0))
    return erased


def refusal(content):
    with pytest.raises(LookError) as caught:
        read_sheet(content)
    assert caught.value.told_in("zh-Hans") != str(caught.value)
    return str(caught.value)


def test_the_template_is_blank():
    assert read_sheet(write_sheet()) == ()


def test_every_cell_comes_back():
    assert read_sheet(write_sheet(EVERY_CELL)) == EVERY_CELL.pictures


def test_a_look_may_use_the_colour_that_the_template_keeps_for_clear():
    look = Look((Picture("hero", 16, 16, bytes(SHEET.getpixel(SWATCH)) * 255 + bytes(4)),))
    assert read_sheet(write_sheet(look)) == look.pictures


def test_cells_lie_apart_on_the_sheet_and_never_move():
    boxes = [Box(*PLACES[it.name], it.width, it.height) for it in CELLS]
    assert all(box.intersection(Box(0, 0, WIDTH, HEIGHT)) == box for box in boxes)
    assert not any(all(one.intersection(two)[2:]) for one, two in combinations(boxes, 2))
    assert (
        zlib.crc32(repr((WIDTH, HEIGHT, [it.name for it in CELLS], boxes)).encode()) == 2963600079
    )


@pytest.mark.parametrize(
    "save",
    [
        lambda: saved(SHEET.convert("RGB")),
        lambda: saved(SHEET.convert("RGB").quantize(method=Image.Quantize.MEDIANCUT)),
        lambda: saved(with_backing_erased()),
        lambda: saved(SHEET.convert("RGB"), transparency=SHEET.getpixel(SWATCH)[:3]),
        lambda: written(SHEET.convert("RGB"), interlace=True),
        lambda: written(SHEET.convert("RGB"), depth=16),
        lambda: saved(enlarged(SHEET.convert("RGB"), 3)),
    ],
    ids=["flattened", "indexed", "erased", "keyed", "interlaced", "16-bit", "enlarged"],
)
def test_a_sheet_reads_the_same_however_it_was_saved(save):
    assert read_sheet(save()) == MOON.pictures


@pytest.mark.parametrize("mode", ["L", "LA", "I;16"])
def test_a_grey_sheet_keeps_its_shapes(mode):
    grey = SHEET.convert("L")
    image = grey.convert("I").point(lambda it: it * 257) if mode == "I;16" else grey
    read = read_sheet(saved(image.convert(mode)))
    assert [it.pixels[3::4] for it in read] == [it.pixels[3::4] for it in MOON.pictures]
    assert all(it.pixels[0::4] == it.pixels[2::4] for it in read)


@pytest.mark.parametrize("scale", [1, 2, 20])
@pytest.mark.parametrize("backing", [None, (244, 246, 255), (255, 0, 255)])
def test_a_lone_picture_is_the_hero(scale, backing):
    """One backing is the robot's own white, which its outline keeps in."""
    lone = LONE
    if backing:
        lone = Image.new("RGB", LONE.size, backing)
        lone.paste(LONE, mask=LONE)
    assert read_sheet(saved(enlarged(lone, scale))) == (ROBOT,)


def test_a_palette_may_have_a_clear_entry():
    (hero,) = read_sheet(saved(LONE.quantize(16), bits=4))
    assert hero.pixels[3::4] == ROBOT.pixels[3::4]


def test_an_eight_pixel_hero_of_one_bit_is_doubled():
    small = Image.new("1", (8, 8))
    small.putpixel((1, 2), 1)
    (hero,) = read_sheet(saved(small))
    assert [at for at in range(256) if hero.pixels[4 * at + 3]] == [66, 67, 82, 83]


def test_a_blurred_sheet_names_the_cell():
    blurred = enlarged(SHEET.convert("RGB"), 2, Image.Resampling.BILINEAR)
    assert 'Cell "hero" is blurred' in refusal(saved(blurred))


def test_a_stray_dot_on_an_enlarged_sheet_names_the_cell():
    sheet, (x, y) = enlarged(SHEET, 2), PLACES["sky"]
    sheet.putpixel((2 * x, 2 * y + 1), (1, 2, 3, 255))
    assert 'Cell "sky" is blurred' in refusal(saved(sheet))


def test_a_half_clear_pixel_is_located():
    sheet, (x, y) = SHEET.copy(), PLACES["gem.2"]
    sheet.putpixel((x + 2, y + 4), (1, 2, 3, 128))
    assert '"gem.2" has a half-transparent pixel, 3 across and 5 down' in refusal(saved(sheet))


def test_too_many_colours_names_the_cell_with_the_most():
    sheet = SHEET.copy()
    sheet.paste(Image.frombytes("RGB", (32, 32), Random(1).randbytes(3072)), PLACES["sun"])
    assert 'Cell "sun" has the most, 1024' in refusal(saved(sheet))


def with_data(width, height, data):
    header = width.to_bytes(4) + height.to_bytes(4) + bytes([8, 6, 0, 0, 0])
    png.write_chunks(file := BytesIO(), [(b"IHDR", header), (b"IDAT", data), (b"IEND", b"")])
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "not a PNG"),
        (b"GIF89a", "not a PNG"),
        (png.signature + bytes(MAX_SHEET_BYTES), "at most 2 MB"),
        (with_data(100, 50, b""), "100 × 50"),
        (with_data(WIDTH * (MAX_SCALE + 1), HEIGHT * (MAX_SCALE + 1), b""), "up to 10 times"),
        (with_data(2**30, 2**30, b""), "A sheet is"),
        (with_data(16, 16, zlib.compress(bytes(65 * 15))), "damaged"),
    ],
    ids=range(7),
)
def test_what_is_no_sheet_is_refused(content, words):
    assert words in refusal(content)


def test_a_file_that_inflates_past_its_picture_is_refused_in_the_first_step():
    with pytest.raises(LookError, match="damaged"):
        next(reading_sheet(with_data(16, 16, zlib.compress(bytes(10_000_000)))))


@pytest.mark.filterwarnings("ignore:PLTE chunk")
def test_damage_anywhere_is_an_error_and_never_a_crash():
    """Checksums are made good again, so that the damage gets past them."""
    chance, refused = Random(2), 0
    for content in (saved(LONE), saved(LONE.quantize()), written(LONE, alpha=True, interlace=True)):
        for _ in range(150):
            chunks = [(kind, bytearray(it)) for kind, it in png.Reader(bytes=content).chunks()]
            data = chance.choice(chunks[:-1])[1]
            data[chance.randrange(len(data))] = chance.choice((0, 1, 2, 3, 4, 16, 255))
            if chance.random() < 0.2:
                chunks.pop(chance.randrange(len(chunks)))
            png.write_chunks(file := BytesIO(), chunks)
            try:
                read_sheet(file.getvalue())
            except LookError:
                refused += 1
    assert refused > 200


@pytest.mark.parametrize("pixel_bytes", [0.25, 1, 3, 4, 8])
def test_filters_are_undone_as_pypng_undoes_them(pixel_bytes):
    chance = Random(3)
    readers = PixelArtReader(bytes=b""), png.Reader(bytes=b"")
    for reader in readers:
        reader.psize = pixel_bytes
    above = None
    for _ in range(300):
        kind, busy = chance.randrange(5), chance.choice((0, 0.03, 0.3, 1))
        line = bytes(chance.randrange(256) * (chance.random() < busy) for _ in range(48))
        ours, theirs = (it.undo_filter(kind, bytearray(line), above) for it in readers)
        assert ours == theirs
        above = theirs if chance.random() < 0.8 else None
