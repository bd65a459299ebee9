"""Reads a maker's sheet, and writes the labelled template.

The template's cells are filled with an opaque colour that means clear, so a sheet survives an
editor that drops transparency. That colour is read from a patch on the sheet itself, because
editors shift colours when they convert a picture to grey or to a palette.
"""

from collections import Counter, defaultdict
from collections.abc import Generator
from io import BytesIO
from itertools import count

import png

from game.assets import ASSETS
from game.levels.jobs import finish
from game.look.cells import CELLS, MAX_COLOURS, Cell, LookError
from game.look.layout import HEIGHT, PLACES, SWATCH, WIDTH, Place
from game.look.look import NO_LOOK, Look, Picture
from game.look.png_file import PngFile

TEMPLATE = ASSETS / "built" / "look.png"
MAX_SCALE = 10
MAX_INTERLACED_SCALE = 2  # such a file is unpacked in one step
MAX_LONE_SIDE = 1024  # px, of a picture of the hero alone
CLEAR, OPAQUE = bytes(4), b"\xff"
HERO = CELLS[0]

Pixels = list[bytes]  # RGBA, row by row
_SWATCH = Cell("clear", 1, 1, "")


def read_sheet(content: bytes) -> tuple[Picture, ...]:
    """The cells that are drawn, sorted by name. A fault raises `LookError`."""
    return finish(reading_sheet(content))


def reading_sheet(content: bytes) -> Generator[float, None, tuple[Picture, ...]]:
    """As `read_sheet`, in steps of about a row. It yields the share that is done."""
    file = PngFile(content)
    is_lone = file.width == file.height <= MAX_LONE_SIDE and (
        file.width % HERO.width == 0 or file.width == HERO.width // 2
    )
    scale = max(1, file.width // HERO.width) if is_lone else _scale_of(file)
    for _ in file.checking():
        yield 0
    if is_lone:
        side = file.width // scale
        small = HERO._replace(width=side, height=side)
        (pixels,) = (yield from _cutting(file, {small: (0, 0)}, scale)).values()
        drawn = {HERO: _enlarged(_without_backing(pixels, side), side)}
    else:
        places = {cell: PLACES[cell.name] for cell in CELLS} | {_SWATCH: SWATCH}
        cut = yield from _cutting(file, places, scale)
        (backing,) = cut.pop(_SWATCH)
        drawn = {cell: [CLEAR if it == backing else it for it in cut[cell]] for cell in cut}
    return _pictures(drawn)


def write_sheet(look: Look = NO_LOOK) -> bytes:
    """The template as a PNG file in RGBA, with the look's pictures in their cells."""
    _, _, indices, facts = png.Reader(bytes=TEMPLATE.read_bytes()).read()
    rows, palette = list(indices), [bytes(colour) + OPAQUE for colour in facts["palette"]]
    used = {pixel for picture in look.pictures for pixel in _split(picture.pixels)}
    backing = rows[SWATCH[1]][SWATCH[0]]
    tints = (it.to_bytes(4) for it in count(int.from_bytes(palette[backing]), 256))
    palette[backing] = next(tint for tint in tints if tint not in used)
    sheet = [bytearray(b"".join(map(palette.__getitem__, row))) for row in rows]
    for name, width, _, pixels in look.pictures:
        left, top = PLACES[name]
        for number, pixel in enumerate(_split(pixels)):
            if pixel != CLEAR:
                at = 4 * (left + number % width)
                sheet[top + number // width][at : at + 4] = pixel
    file = BytesIO()
    png.Writer(WIDTH, HEIGHT, greyscale=False, alpha=True).write(file, sheet)
    return file.getvalue()


def _scale_of(file: PngFile) -> int:
    scale: int = file.width // WIDTH
    if (file.width, file.height) != (WIDTH * scale, HEIGHT * scale) or not 0 < scale <= MAX_SCALE:
        raise LookError(
            "sheet.wrong_size",
            found=f"{file.width} × {file.height}",
            wanted=f"{WIDTH} × {HEIGHT}",
            most=MAX_SCALE,
        )
    if file.is_interlaced and scale > MAX_INTERLACED_SCALE:
        raise LookError("sheet.interlaced", most=MAX_INTERLACED_SCALE)
    return scale


def _cutting(
    file: PngFile, places: dict[Cell, Place], scale: int
) -> Generator[float, None, dict[Cell, Pixels]]:
    """Each cell's pixels, each of which must be a square of one colour in the file."""
    cut: dict[Cell, Pixels] = {cell: [] for cell in places}
    crossing = defaultdict(list)  # y -> the cells that a row crosses
    for cell, (left, top) in places.items():
        for y in range(top, top + cell.height):
            crossing[y].append((cell, left))
    above = None
    for number, row in enumerate(file.rows()):
        y, is_repeat = number // scale, number % scale > 0
        for cell, left in () if is_repeat and row == above else crossing[y]:
            colours = file.colours(row, left * scale, (left + cell.width) * scale)
            if not is_repeat:
                cut[cell] += colours[::scale]
            wanted = cut[cell][-cell.width :]
            if any(colours[at::scale] != wanted for at in range(scale)):
                raise LookError("sheet.blurred", cell=cell.name, scale=scale)
        above = row
        yield number / file.height
    return cut


def _without_backing(pixels: Pixels, side: int) -> Pixels:
    """A lone picture with no clear pixel stands on the colour of its top corners.

    Only what is joined to the edge is cleared, so white eyes survive a white backing.
    """
    backing, pixels = pixels[0], pixels[:]
    if CLEAR in pixels or backing != pixels[side - 1]:
        return pixels
    waiting = [(x, y) for x in range(side) for y in range(side) if {x, y} & {0, side - 1}]
    while waiting:
        x, y = waiting.pop()
        if 0 <= x < side and 0 <= y < side and pixels[y * side + x] == backing:
            pixels[y * side + x] = CLEAR
            waiting += (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)
    return pixels


def _enlarged(pixels: Pixels, side: int) -> Pixels:
    steps = [at * side // HERO.width for at in range(HERO.width)]
    return [pixels[y * side + x] for y in steps for x in steps]


def _pictures(drawn: dict[Cell, Pixels]) -> tuple[Picture, ...]:
    colours = {cell: set(pixels) - {CLEAR} for cell, pixels in drawn.items()}
    for cell, pixels in drawn.items():
        if faint := [colour for colour in colours[cell] if not colour.endswith(OPAQUE)]:
            y, x = divmod(min(map(pixels.index, faint)), cell.width)
            raise LookError("sheet.half_clear", cell=cell.name, x=x + 1, y=y + 1)
    if (total := len(set().union(*colours.values()))) > MAX_COLOURS:
        ((name, most),) = Counter({it.name: len(colours[it]) for it in drawn}).most_common(1)
        raise LookError("sheet.colours", total=total, limit=MAX_COLOURS, cell=name, most=most)
    return tuple(
        sorted(
            Picture(cell.name, cell.width, cell.height, b"".join(pixels))
            for cell, pixels in drawn.items()
            if colours[cell]
        )
    )


def _split(pixels: bytes) -> Pixels:
    return [pixels[at : at + 4] for at in range(0, len(pixels), 4)]
