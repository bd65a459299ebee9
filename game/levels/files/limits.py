"""What makes a level playable and of a fair size, wherever it came from."""

from game.levels.files.piece_names import check_move
from game.levels.files.property_checks import check_agreement, check_properties
from game.sim.doors import pair_doors
from game.sim.level import Level
from game.sim.lifts import find_lifts
from game.sim.pieces import BUILT_IN
from game.sim.pieces.characters import CHARACTERS
from game.sim.traits import CREATURE
from game.sim.tuning import ADDITIONS, DIALS, overrides
from game.strings import InputError

MAX_WIDTH, MAX_HEIGHT, MAX_CELLS = 4096, 256, 262_144
MAX_FILE_BYTES = 2_000_000
MAX_BACKUP_BYTES = 8_000_000  # packed or unpacked; more than a browser will store
MAX_MOVERS = 1000  # creatures, burrs and moving platforms together
MAX_CHARACTERS = 64  # speakers, rivals, lost chicks and nests together
MAX_RIVALS = 4  # each has a world of its own
MAX_TITLE = 60
MAX_AUTHOR = 30
MAX_HINTS = 32

PLAYER, FLAG = BUILT_IN.by_name["player"].glyph, BUILT_IN.by_name["flag"].glyph
# Control codes, changes of direction, half characters, and the two that XML cannot hold.
_UNSAFE_RANGES = (
    (0, 0x1F),
    (0x7F, 0x9F),
    (0x202A, 0x202E),
    (0x2066, 0x2069),
    (0xD800, 0xDFFF),
    (0xFFFE, 0xFFFF),
)
_NOT_IN_TITLES = dict.fromkeys(
    code for first, last in _UNSAFE_RANGES for code in range(first, last + 1)
)


class CellError(InputError):
    """A mistake at one place in the map. Columns and rows count from 0."""

    def __init__(self, key: str, cell: tuple[int, int], /, **values: object) -> None:
        super().__init__(key, **values)
        self.cell = cell


def check_size(width: int, height: int) -> None:
    if width > MAX_WIDTH:
        raise CellError("level.too_wide", (MAX_WIDTH, 0), size=width, limit=MAX_WIDTH)
    if height > MAX_HEIGHT:
        raise CellError("level.too_tall", (0, MAX_HEIGHT), size=height, limit=MAX_HEIGHT)
    if width * height > MAX_CELLS:
        first_past = (0, MAX_CELLS // width)
        raise CellError("level.too_large", first_past, size=width * height, limit=MAX_CELLS)


def check_tweak(name: str, value: object) -> None:
    if name in ADDITIONS:
        if not isinstance(value, bool):
            raise InputError("level.not_a_switch", name=name)
    elif name not in DIALS:
        raise InputError("level.unknown_key", name=name[:40], known=", ".join([*DIALS, *ADDITIONS]))
    elif type(value) is not int or not DIALS[name].least <= value <= DIALS[name].most:
        dial = DIALS[name]
        raise InputError("level.out_of_range", name=name, least=dial.least, most=dial.most)


def clean_title(title: str) -> str:
    """One line, with nothing that could steer a terminal or turn the text round it about."""
    return " ".join(" ".join(title.split()).translate(_NOT_IN_TITLES).split())


def cleaned(level: Level) -> Level:
    """With its maker's words made safe, and one way to write each thing, so that equals compare."""
    properties = {
        it._replace(value=clean_title(it.value)) if isinstance(it.value, str) else it
        for it in level.properties
    }
    return level._replace(
        title=clean_title(level.title),
        author=clean_title(level.author),
        tweaks=overrides(level.rules, dict(level.tweaks)),
        properties=tuple(sorted(properties, key=lambda it: (*it[:3], str(it.value)))),
        back=level.back if any(row.strip(".") for row in level.back) else (),
    )


def count_creatures(level: Level) -> int:
    """With burrs."""
    registry, cells = level.registry, "".join(level.rows)
    names = ["burr", *(piece.name for piece in registry.placeable if piece.traits & CREATURE)]
    return sum(cells.count(registry.character(name)) for name in names)


def check_characters(level: Level) -> None:
    if len(rivals := level.cells_of("rival")) > MAX_RIVALS:
        raise CellError("level.many_rivals", rivals[MAX_RIVALS], limit=MAX_RIVALS)
    if sum(map(level.number_of, CHARACTERS)) > MAX_CHARACTERS:
        raise CellError("level.many_characters", (0, 0), limit=MAX_CHARACTERS)


def check_draft(level: Level) -> Level:
    """Give back a level that can be edited. It may lack a start or a flag, or be too crowded."""
    check_size(level.width, level.height)
    check_move(level.move, level.registry)
    if len(level.title) > MAX_TITLE:
        raise InputError("level.long_title", limit=MAX_TITLE)
    if len(level.author) > MAX_AUTHOR:
        raise InputError("level.long_text", name="author", limit=MAX_AUTHOR)
    if level.back and (len(level.back[0]), len(level.back)) != (level.width, level.height):
        raise InputError("level.back_size", name="back", width=level.width, height=level.height)
    check_properties(level)
    if len(level.hints) > MAX_HINTS:
        raise InputError("level.many_hints", limit=MAX_HINTS)
    for name, value in level.tweaks:
        check_tweak(name, value)
    players = level.find(PLAYER)
    if len(players) > 1:
        raise CellError("level.two_players", players[1])
    return level


def check_level(level: Level) -> Level:
    """Give back a level that can be played, or raise the reason why it cannot."""
    check_draft(level)
    if not any(PLAYER in row for row in level.rows):
        raise CellError("level.no_player", (0, 0))
    if level.goal == "gems" and not level.number_of_gems():
        raise CellError("level.no_gems", (0, 0))
    if level.goal == "flag" and not level.goal_cells():
        raise CellError("level.no_flag", (0, 0))
    if lone := set(level.cells_of("door")) - pair_doors(level).keys():
        raise CellError("level.lone_door", min(lone))
    check_agreement(level)
    check_characters(level)
    movers = count_creatures(level)
    if movers > MAX_MOVERS or (movers := movers + len(find_lifts(level))) > MAX_MOVERS:
        raise CellError("level.crowded", (0, 0), size=movers, limit=MAX_MOVERS)
    return level
