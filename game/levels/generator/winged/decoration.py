"""Adds what has no effect on play: plants, lanterns, windows, the theme, music and title."""

from game.levels.generator.winged.assemble import TOWER
from game.levels.generator.winged.plan import Plan
from game.levels.rng import Rng
from game.sim.level import Level

# Back map glyphs, each as often as it is listed.
PLANTS = {"meadow": "TTFFFBBR", "hollow": "MMMRRBT", "frost": "TTTRRB", "canopy": "TTBBFM"}
PLANTS_INDOORS = "MMRB"
TREE_ROWS = 5
LANTERN_COLUMNS = 9
WINDOW_COLUMNS, WINDOW_WIDTH, WINDOW_ROWS = 9, 3, (3, 4, 5)  # rows under the roof


def decorated(level: Level, plan: Plan) -> Level:
    rng, rows = Rng(plan.seed, 2), level.rows
    back = [list(row) for row in level.back]
    for row in range(1, level.height - 1):
        above, here, below = rows[row - 1 : row + 2]
        if "#" not in above and "#" not in below:
            continue
        for column, glyph in enumerate(here):
            if glyph != ".":
                continue
            indoors = level.back[row][column] == "#"
            if below[column] == "#" and rng.chance(16 if indoors else 30):
                plant = rng.choice(PLANTS_INDOORS if indoors else PLANTS[plan.theme])
                if plant != "T" or _has_room_for_tree(rows, column, row):
                    back[row][column] = plant
            elif above[column] == "#":
                if indoors and column % LANTERN_COLUMNS == 0:
                    back[row][column] = "L"
                elif plan.form == TOWER and 0 <= column % WINDOW_COLUMNS - 3 < WINDOW_WIDTH:
                    for down in WINDOW_ROWS:
                        back[min(row + down - 1, level.height - 1)][column] = "."
                elif rng.chance(12):
                    back[row][column] = "V"
    return level._replace(
        title=plan.title("en"),
        theme=plan.theme,
        back=tuple(map("".join, back)),
        music=plan.music,
        time_of_day=plan.time_of_day,
    )


def _has_room_for_tree(rows: tuple[str, ...], column: int, row: int) -> bool:
    """Whether a tree would stand on firm ground, with no piece in front of it."""
    near = slice(max(0, column - 1), column + 2)
    crown = rows[max(0, row - TREE_ROWS) : row + 1]
    return rows[row + 1][near] == "###" and all(it[near] == "..." for it in crown)
