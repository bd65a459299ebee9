"""Which tile a cell of ground needs so that it joins up with its neighbours.

A neighbourhood is nine bits, one for each cell of a 3 x 3 square that is ground: down the left
column first, then the middle, then the right. The painter and the view share this numbering.
"""

UP_LEFT, LEFT, DOWN_LEFT, UP, SELF, DOWN, UP_RIGHT, RIGHT, DOWN_RIGHT = (1 << n for n in range(9))
BURIED = 0b111_111_111

# The cells that meet at each corner: top left, bottom left, top right, bottom right.
CORNERS = (
    UP_LEFT | UP | LEFT,
    DOWN_LEFT | DOWN | LEFT,
    UP_RIGHT | UP | RIGHT,
    DOWN_RIGHT | DOWN | RIGHT,
)
PHASES = 2  # each tile comes in two halves of one pattern, laid like a chessboard


def shape(neighbourhood: int) -> int:
    """Forget each diagonal neighbour that makes no difference, which leaves 47 shapes."""
    kept = neighbourhood & (UP | DOWN | LEFT | RIGHT) | SELF
    for corner in CORNERS:
        if neighbourhood & corner == corner:
            kept |= corner
    return kept


_SHAPE_OF = [shape(neighbourhood) for neighbourhood in range(BURIED + 1)]
SHAPES = sorted(set(_SHAPE_OF))
# Where each neighbourhood's tiles start among a theme's "ground" frames.
FIRST_FRAME = [SHAPES.index(kept) * PHASES for kept in _SHAPE_OF]

# A track's frame has a bit for each of these sides that it goes on to, and a rim of ice for
# each that it ends at.
SIDES = ((-1, 0), (1, 0), (0, -1), (0, 1))
ICE_PATTERN = 4  # the facets of ice repeat after this many cells each way
# A streamline's frames go by its length in cells, with this many variants of each length.
LONGEST_STREAMLINE, STREAMLINE_TAKES = 6, 2
GUST_SIZES, GUST_GROWTH = 4, 4  # each of a gust's frames is this many px longer at both ends
WATER_STEP, WATER_STEPS = 4, 16  # px that water falls from frame to frame, and the frames
