"""A level being drawn from left to right. Heights count up from the bottom row, which is 0."""

from game.levels.rng import Rng
from game.sim.pieces import BUILT_IN

HEIGHT = 22
LOWEST, HIGHEST = 3, 12  # where the main path may run
HARDEST = 13
EMPTY, GROUND, GEM = (BUILT_IN.by_name[name].glyph for name in ("empty", "ground", "gem"))


class Builder:
    def __init__(self, rng: Rng, theme: str, rules: str) -> None:
        self.rng, self.theme = rng, theme
        self.modern = rules == "modern"
        self.columns: list[list[str]] = []
        self.floor = rng.randint(LOWEST + 2, LOWEST + 5)  # the height at which the bird now stands
        self.difficulty = 0  # how hard the next segment should be, up to HARDEST

    @property
    def x(self) -> int:
        """The next column to be drawn."""
        return len(self.columns)

    def scaled(self, easiest: int, hardest: int) -> int:
        """A measure that runs from one value to the other as the difficulty rises."""
        return easiest + ((hardest - easiest) * self.difficulty + HARDEST // 2) // HARDEST

    def gap_width(self, rise: int = 0) -> int:
        """A fair gap for the rules and the difficulty, before a ledge `rise` rows higher."""
        widest = self.scaled(2, 5) if self.modern else 2
        return max(1, widest - (rise > 1) - (rise > 0 and widest > 3))

    def slope(self) -> int:
        """1 for up or -1 for down, at random. The way to the middle heights is likelier."""
        return 1 if self.rng.randint(LOWEST, HIGHEST - 3) >= self.floor else -1

    def step(self, rise: int) -> None:
        self.floor = max(LOWEST, min(HIGHEST, self.floor + rise))

    def creature(self) -> str:
        return "hedgehog" if self.rng.chance(self.scaled(-10, 60)) else "snail"

    # Each of these adds columns, and returns the x of the first.

    def gap(self, width: int) -> int:
        self.columns += ([EMPTY] * HEIGHT for _ in range(width))
        return self.x - width

    def ground(self, width: int, top: str = "ground") -> int:
        left = self.ledge(width, top)
        self.fill(left, 0, width, self.floor - 1, "ground")
        return left

    def ledge(self, width: int, piece: str) -> int:
        """A floor with nothing under it."""
        left = self.gap(width)
        self.fill(left, self.floor - 1, width, 1, piece)
        return left

    def jump(self, width: int, rise: int = 0, gems: bool = True) -> int:
        """A pit, with gems along the way over it."""
        left, before = self.gap(width), self.floor
        self.step(rise)
        if gems:
            self.arc(left, width, max(before, self.floor) + (before >= self.floor))
        return left

    # These draw over columns that have already been added.

    def fill(self, left: int, bottom: int, width: int, height: int, piece: str) -> None:
        glyph = BUILT_IN.by_name[piece].glyph
        for column in self.columns[left : left + width]:
            for y in range(max(0, bottom), min(HEIGHT, bottom + height)):
                if glyph != GEM or column[y] == EMPTY:
                    column[y] = glyph

    def put(self, x: int, y: int, piece: str) -> None:
        self.fill(x, y, 1, 1, piece)

    def gems(self, left: int, y: int, width: int) -> None:
        self.fill(left, y, width, 1, "gem")

    def arc(self, left: int, width: int, y: int) -> None:
        for along in range(width):
            self.put(left + along, y + (0 < along < width - 1 or width < 3), "gem")
