"""A look as part of a pack's link: its words, its colours, its cells, and then their pixels.

Changing the model in `_code_pixels` changes the link format.
"""

from game.levels.jobs import Steps
from game.levels.links.coder import Coder
from game.levels.links.values import Reader, Writer
from game.levels.packs.look_checks import check_look
from game.levels.packs.look_document import CLEAR, OPAQUE, from_indices, palette_of, to_indices
from game.look.cells import CELLS, MAX_COLOURS, MAX_WORD_LENGTH, WORDS, Cell
from game.look.look import Look, Picture
from game.strings import InputError

MOST_CODED_PIXELS = 16_384  # of all cells together; any further cells are deflated
_MOST_WORD_BYTES = 4 * MAX_WORD_LENGTH
_COLOUR_BITS = 24


def write_look(writer: Writer, look: Look) -> Steps[None]:
    words, pictures = dict(look.words), {it.name: it for it in look.pictures}
    _write_subset(writer, [noun in words for noun in WORDS])
    for noun in filter(words.__contains__, WORDS):
        writer.text(words[noun])
    palette = palette_of(look.pictures)
    writer.count(len(palette) - 1)
    for colour in palette[1:]:
        writer.bits((), _COLOUR_BITS, int.from_bytes(colour[:3]))
    _write_subset(writer, [cell.name in pictures for cell in CELLS])
    room = MOST_CODED_PIXELS
    for cell in (cell for cell in CELLS if cell.name in pictures):
        indices = to_indices(pictures[cell.name], palette)
        if (room := room - len(indices)) >= 0:
            _code_pixels(writer, cell, indices, len(palette))
        else:
            writer.bulk(indices)
        yield


def read_look(reader: Reader) -> Steps[Look]:
    """A picture's size is its cell's, so a link cannot ask for more than a whole sheet."""
    nouns = [WORDS[place] for place in _read_subset(reader, len(WORDS))]
    words = [(noun, reader.text(_MOST_WORD_BYTES)) for noun in nouns]
    palette = [CLEAR]
    for _ in range(reader.count(MAX_COLOURS)):
        palette.append(reader.bits((), _COLOUR_BITS).to_bytes(3) + OPAQUE)
    pictures, room = [], MOST_CODED_PIXELS
    for cell in [CELLS[place] for place in _read_subset(reader, len(CELLS))]:
        size = cell.width * cell.height
        if (room := room - size) >= 0:
            indices = _code_pixels(reader, cell, bytes(size), len(palette))
        else:
            indices = reader.bulk(size)
        try:
            pixels = from_indices(indices, palette)
        except ValueError:
            raise InputError("link.altered") from None
        pictures.append(Picture(cell.name, cell.width, cell.height, pixels))
        yield
    return check_look(Look(tuple(sorted(pictures)), tuple(sorted(words))))


def _write_subset(writer: Writer, chosen: list[bool]) -> None:
    """Which entries of a table are used. It stops at the last one, so the table may grow."""
    while chosen and not chosen[-1]:
        chosen = chosen[:-1]
    writer.count(len(chosen))
    for is_chosen in chosen:
        writer.choice(("chosen",), is_chosen)


def _read_subset(reader: Reader, table_size: int) -> list[int]:
    if (size := reader.count()) > table_size:
        raise InputError("link.newer")
    return [place for place in range(size) if reader.choice(("chosen",), False)]


def _code_pixels(coder: Coder, cell: Cell, indices: bytes, colours: int) -> bytes:
    """A pixel mostly has the colour of a neighbour, so each of those is offered in turn."""
    coded, index_bits = bytearray(), (colours - 1).bit_length()
    last_row = [0] * (cell.width + 2)  # with a clear pixel at each end
    for start in range(0, len(indices), cell.width):
        row = [0]
        for x, index in enumerate(indices[start : start + cell.width]):
            left, (above_left, above, above_right) = row[x], last_row[x : x + 3]
            shape = left == above, above == above_left, left == above_left, above == above_right
            for rank, offer in enumerate(dict.fromkeys((left, above, above_right, above_left))):
                contexts = ("pixel", rank, shape), ("pixel", rank, shape, offer)
                if coder.choice(contexts, index == offer):
                    row.append(offer)
                    break
            else:
                row.append(coder.bits((cell, ("beside", left)), index_bits, index))
        coded += bytes(row[1:])
        last_row = [*row, 0]
    return bytes(coded)
