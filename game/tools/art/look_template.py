"""The labelled sheet that makers draw a look on. Our picture stands beside each cell."""

from PIL import Image, ImageColor, ImageDraw

from game.look.cells import CELLS, SECOND, SPARE, Cell
from game.look.layout import GAP, HEADINGS, HEIGHT, LABEL, MARGIN, PLACES, SWATCH, WIDTH
from game.tools.art.pixels import RGBA, Sprites

BACKING = "#5d6f87"  # in no well-known palette, and both light and dark art shows on it
SWATCH_SIDE, LINE = 9, 13
INSTRUCTIONS = (
    "Draw in the cells, facing right. Beside each is what it replaces. Blank cells change nothing.",
    "A second cell is an optional second frame. Save as PNG, at this size or a whole multiple.",
    "This colour means clear, and so does transparency. Leave this patch alone.",
)
# The sprite that stands beside a cell, where that is not "icon.NAME" or "icon.back.NAME".
OURS = {
    **{it: f"bird.{it}" for it in ("walk", "run", "fall", "slide", "climb", "hurt", "cheer")},
    **{it: f"meadow.{it}" for it in ("wall", "tuft", "tree", "sun", "far", "near")},
    "hero": "bird.stand",
    "jump": "bird.air",
    "dive": "bird.tuck",
    "swoop": "bird.skim",
    "blink": "bird.idle",
    "friend": "icon.lost_chick",
    "goal": "piece.flag",
    "acorn": "acorn",
    "owl": "owl.perched",
    "used_block": "piece.spent_block",
    "belt": "piece.belt_right",
    "one_way": "piece.one_way_right",
    "lift": "raft",
    "inside": "meadow.inside",
    "nest": "nest",
}
FRAME = {"blink": 9, "dive": -1}
LARGEST_OVERHANG = 6  # px; a sprite of ours that is larger than its cell by more is shrunk


def paint(sprites: Sprites, font: dict[str, Image.Image]) -> Image.Image:
    sheet = Image.new("RGB", (WIDTH, HEIGHT), RGBA["night"][:3])
    pen = ImageDraw.Draw(sheet)

    def write(words: str, x: int, y: int, colour: str) -> None:
        for letter in words:
            sheet.paste(RGBA[colour][:3], (x, y), font[letter])
            x += font[letter].width

    def box(x: int, y: int, width: int, height: int) -> None:
        pen.rectangle((x - 1, y - 1, x + width, y + height), BACKING, RGBA["ink"])

    for number, line in enumerate(INSTRUCTIONS):
        indent = SWATCH_SIDE + GAP if line is INSTRUCTIONS[-1] else 0
        write(line, MARGIN + indent, 6 + number * LINE, "cloud")
    box(MARGIN, SWATCH[1] - SWATCH_SIDE // 2, SWATCH_SIDE, SWATCH_SIDE)
    for heading, top in HEADINGS.items():
        pen.rectangle((0, top + 3, WIDTH, top + 16), RGBA["ink"])
        write(heading, MARGIN, top + 4, "yellow")
    for cell in CELLS:
        x, y = PLACES[cell.name]
        box(x, y, cell.width, cell.height)
        if not cell.name.endswith(SECOND):
            write(cell.name, x - 1, y - LABEL, "white")
        if cell.name + SECOND not in PLACES and (ours := _ours(cell, sprites)):
            sheet.paste(ours, (x + cell.width + GAP, y + cell.height - ours.height), ours)
    return _indexed(sheet)


def _ours(cell: Cell, sprites: Sprites) -> Image.Image | None:
    name = cell.name.removesuffix(SECOND)
    if name in SPARE:
        return None
    if name == "sky":
        sky = Image.new("RGBA", (cell.width, cell.height))
        for band, colour in enumerate(("azure", "sky", "ice", "cream")):
            sky.paste(RGBA[colour], (0, band * cell.height // 4, cell.width, cell.height))
        return sky
    frames = sprites.get(OURS.get(name, f"icon.{name}")) or sprites[f"icon.back.{name}"]
    picture = frames[FRAME.get(name, 0)]
    picture = picture.crop(picture.getbbox())
    if name in ("far", "near"):
        picture = picture.crop((0, 0, picture.height * 2, picture.height))
    if picture.width > cell.width + LARGEST_OVERHANG or picture.height > cell.height + GAP:
        picture.thumbnail((cell.width, cell.height), Image.Resampling.NEAREST, reducing_gap=None)
    return picture


def _indexed(sheet: Image.Image) -> Image.Image:
    colours = [ImageColor.getrgb(BACKING), *(colour[:3] for colour in RGBA.values())]
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for colour in colours for channel in colour])
    return sheet.quantize(palette=palette, dither=Image.Dither.NONE)
