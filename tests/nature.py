"""Small levels that need a cloud, a waterfall or one of the worlds' own creatures."""

from game.levels.files.level_file import parse_level

LEGEND = {
    "Q": "cloud", "W": "waterfall", "O": "hunting_owl", "B": "bee", "T": "bat", "G": "frog",
    "R": "hare", "Y": "icicle", "S": "spider",
}  # fmt: skip


def wild(drawing, settings=""):
    legend = "\n".join(f'{glyph} = "{name}"' for glyph, name in LEGEND.items())
    rows = "\n".join(drawing.split())
    return parse_level(f"rules = 'winged'\n{settings}\nmap = '''\n{rows}\n'''\n[legend]\n{legend}")


def cloud_bank(thickness=2, drop=0):
    """The bird starts `drop` rows over a cloud that shuts off the flag."""
    return wild("...P.... " + "........ " * drop + "QQQQQQQQ " * thickness + "........ " * 5
                + "F....... ########")  # fmt: skip


def gorge(before=8, water=2, after=4):
    """A waterfall between two cliffs. The far one is ice, which gives no wall kick."""
    middle = "." * before + "W" * water + "." * after
    return wild(f"......{middle}...... " * 7 + f"..P...{middle}....F. "
                + f"######{middle}IIIIII " * 12)  # fmt: skip


def crossing(glyph, row, gap=26):
    """A gap that is too wide for any swoop, over too shallow a pit for a deep dive."""
    rows = ["." * (gap + 10)] * 8 + [
        "..P.." + "." * gap + "...F.",
        *["#####" + "." * gap + "IIIII"] * 2,
    ]
    middle = 5 + gap // 2
    rows[row] = rows[row][:middle] + glyph + rows[row][middle + 1 :]
    return wild(" ".join(rows))


def corridor(glyph, row):
    rows = ["#" * 30, *["." * 30] * 4, ".P" + "." * 26 + "F.", "#" * 30]
    rows[row] = rows[row][:14] + glyph + rows[row][15:]
    return wild(" ".join(rows))


def meadow(roof=".", width=120):
    """Open ground with a hunting owl, a checkpoint far along, and maybe a roof over the start."""
    rows = ["....O", ".", roof * 4, ".", ".", ".P".ljust(width - 30, ".") + "C" + "." * 28 + "F"]
    return wild(" ".join(row.ljust(width, ".") for row in rows) + " " + "#" * width)
