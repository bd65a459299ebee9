"""Work on one map's cells, held as columns. Each change shares the columns that it leaves alone."""

from collections.abc import Generator, Iterable, Iterator

from game.levels.files.draft import Columns
from game.physics.grid import Cell
from game.sim.pieces import EMPTY
from game.view.draw import Box

RUNS_A_SLICE = 200
_NOTHING = bytes([EMPTY])
_WHERE_DRAWN = bytes(0 if code == EMPTY else 0xFF for code in range(256))


def spanning(one: Cell, other: Cell) -> Box:
    (left, right), (top, bottom) = map(sorted, zip(one, other, strict=True))
    return Box(left, top, right - left + 1, bottom - top + 1)


def part_of(columns: Columns, box: Box) -> Box:
    """The cells of a box that are in the map. With none, it is empty both ways."""
    part = box.intersection(Box(0, 0, len(columns), len(columns[0])))
    return part if part.width and part.height else Box(0, 0, 0, 0)


def find(columns: Columns, codes: Iterable[int]) -> Iterator[Cell]:
    """The cells of each code in turn, from the left."""
    cells, height = b"".join(columns), len(columns[0])
    for code in codes:
        place = -1
        while (place := cells.find(code, place + 1)) >= 0:
            yield divmod(place, height)


def painted(columns: Columns, boxes: Iterable[Box], code: int) -> Columns:
    """Whatever lies outside the map is left out."""
    changed = list(columns)
    for box in boxes:
        left, top, width, height = part_of(columns, box)
        paint, below = bytes([code]) * height, top + height
        changed[left : left + width] = [
            cells[:top] + paint + cells[below:] for cells in changed[left : left + width]
        ]
    return tuple(changed)


def pasted(columns: Columns, patch: Columns, corner: Cell, within: Box) -> Columns:
    """The patch's empty cells leave what is under them."""
    box = Box(*corner, len(patch), len(patch[0]))
    left, top, width, height = part_of(columns, box.intersection(within))
    changed, skipped, below = list(columns), top - box.y, top + height
    for column in range(left, left + width):
        cells, new = changed[column], patch[column - box.x][skipped : skipped + height]
        # As whole numbers, a column's cells are all chosen between in one step.
        under, drawn = int.from_bytes(cells[top:below]), new.translate(_WHERE_DRAWN)
        merged = under ^ ((under ^ int.from_bytes(new)) & int.from_bytes(drawn))
        changed[column] = cells[:top] + merged.to_bytes(height) + cells[below:]
    return tuple(changed)


def filling(
    columns: Columns, kinds: Columns, cell: Cell, code: int
) -> Generator[None, None, Columns]:
    """Replace the cells that are joined to one and of its kind, pausing after each slice."""
    kind, stride = kinds[cell[0]][cell[1]], len(columns[0]) + 1
    # A zero ends each column, and a column of zeros follows the last.
    cells, waiting = (bytearray(b"\0".join((b"", *it, bytes(stride)))) for it in (columns, kinds))
    waiting = waiting.translate(bytes(each == kind for each in range(256)))
    paint, seeds, runs = bytes([code]), [1 + cell[0] * stride + cell[1]], 0
    while seeds:
        seed = seeds.pop()
        if not waiting[seed]:
            continue
        first, end = waiting.rfind(0, 0, seed) + 1, waiting.find(0, seed)
        cells[first:end], waiting[first:end] = paint * (end - first), bytes(end - first)
        for side in (-stride, stride) if first > stride else (stride,):
            seed = first + side
            while (seed := waiting.find(1, seed, end + side)) >= 0:
                seeds.append(seed)
                seed = waiting.find(0, seed)
        runs += 1
        if not runs % RUNS_A_SLICE:
            yield
    return tuple(bytes(cells).split(b"\0")[1 : len(columns) + 1])


def framed(columns: Columns, frame: Box) -> Columns:
    """Cut or grown to a box, which may reach past any side."""
    kept = part_of(columns, frame)
    above, blank = _NOTHING * (kept.y - frame.y), (_NOTHING * frame.height,)
    changed = blank * (kept.x - frame.x) + tuple(
        (above + cells[kept.y : kept.bottom]).ljust(frame.height, _NOTHING)
        for cells in columns[kept.x : kept.right]
    )
    return changed + blank * (frame.width - len(changed))
