"""Seeded rooms of scattered pieces, and runs that wander through them and then win."""

from random import Random
from typing import NamedTuple

from game.levels.files.limits import check_level
from game.levels.runs.script import parse_script
from game.levels.solver import WINNABLE, solve
from game.sim.level import Level
from game.sim.pieces import BUILT_IN
from game.sim.properties import Property
from game.sim.run import Run, replay
from game.sim.tuning import DIALS, RULES, overrides

WIDTH = 26
WANDER_TICKS, STEP_BACK_TICKS = 600, 40
SOLVER_LIMIT = 30_000
BUTTONS = ("R", "L", ".", "RJ", "LJ", "J", "RJ", "RX", "LX", "X", "XD", "D", "U")
HOLDS = (1, 3, 6, 7, 11, 12, 13, 20, 30, 45)
OWL, ICICLE, CHICK = map(BUILT_IN.character, ("hunting_owl", "icicle", "lost_chick"))


class Kind(NamedTuple):
    pieces: str  # names, each as often as it is placed
    height: int = 10
    dials: bool = False  # whether the rules are drawn too, with some dials at their limits


KINDS = {
    "bats": Kind("bat " * 3 + "ground " * 6),
    "bees": Kind("bee " * 5 + "ground " * 6),
    "frogs": Kind("frog " * 6 + "ground " * 6),
    "hares": Kind("hare " * 5 + "ground " * 14 + "spikes " * 3),
    "icicles": Kind("icicle " * 12 + "platform " * 6, height=16),
    "spiders": Kind("spider " * 5 + "ground " * 6),
    "hunting owls": Kind("hunting_owl " * 2 + "platform cloud ground " * 4),
    "clouds": Kind("cloud " * 60 + "brick spring ground " * 3, height=14),
    "waterfalls": Kind("waterfall " * 40 + "ladder spring " * 4, height=14),
    "dives": Kind("spring brick snail " * 3, height=50, dials=True),
    "blocks": Kind("sun_block moon_block " * 24 + "bee frog icicle hunting_owl " * 3, height=6),
    "doors": Kind("door " * 20, height=3),
    "checkpoints": Kind("checkpoint platform ground " * 10 + "spikes " * 8),
    "timers": Kind(
        "red_switch green_switch checkpoint spikes " * 4 + "red_gate green_gate " * 9, 4
    ),
    "bricks": Kind("brick " * 50),
    "characters": Kind("speaker lost_chick nest bee", height=5),
}
# What chance would seldom give: a map, and the buttons that start its run.
DRAWN = {
    "a respawn undoes a switch": (f"{'.' * 18} .P..3...C.......F. #####6666666..####", "R*200"),
    "a hunting owl far from the bird": (f"P.F{'.' * 90}{OWL} {'#' * 94}", "R*30"),
    "a respawn with no ground to go back to": ("P.... 66666 ..... C.... ^...F #####", ".*50"),
    "a stack of two doors that is its own pair": ("..... ..D.. P.D.F #####", "R*14 RJ*40"),
    "a stomp shatters an icicle": (f"P..... #..... .{ICICLE}.... .....F ######", "R*8 .*60"),
    "a chick wins after the last gem": (f"P.*..{CHICK}. #######", "R*90"),
}


def drawn(drawing):
    """A map with no flag is won by its gems."""
    level = Level(tuple(drawing.split()), rules="winged")
    return level if "F" in drawing else level._replace(goal="gems")


def room(kind, seed, registry=BUILT_IN, move=""):
    """The bird starts on a ledge beside a checkpoint, and the flag is on the floor far from it."""
    random = Random(seed)
    cells = [["."] * WIDTH for _ in range(kind.height)] + [["#"] * WIDTH]
    start = random.randrange(1, kind.height)
    cells[start][1:3], cells[start + 1][:4], cells[-2][-1] = "PC", "####", "F"
    free = [(column, row) for column in range(5, WIDTH - 1) for row in range(kind.height)]
    names, properties = kind.pieces.split(), []
    for name, (column, row) in zip(names, random.sample(free, len(names)), strict=True):
        cells[row][column] = registry.character(name)
        properties += _properties(registry.by_name[name], column, row, random)
    rules = random.choice(RULES) if kind.dials else "winged"
    level = Level(
        tuple(map("".join, cells)),
        rules=rules,
        tweaks=overrides(rules, _dials(random)) if kind.dials else (),
        properties=tuple(sorted(properties)),
        registry=registry,
        move=move,
    )
    return check_level(level)


def wandering(seed):
    random, inputs = Random(seed), parse_script("R*20")
    while len(inputs) < WANDER_TICKS:
        inputs += parse_script(f"{random.choice(BUTTONS)}*{random.choice(HOLDS)}")
    return inputs


def winning(level, inputs):
    """As much of the buttons as the solver can still win from, and then its win."""
    worlds = [world.copy() for world in replay(level, Run(inputs))]
    if worlds[-1].outcome == "won":
        return Run(inputs[: len(worlds)])
    for world in worlds[::-STEP_BACK_TICKS]:
        if not world.outcome and (rest := solve(world, limit=SOLVER_LIMIT)).verdict == WINNABLE:
            return Run(inputs[: worlds.index(world) + 1] + rest.inputs)
    raise ValueError("No win was found. Choose another seed.")


def _properties(piece, column, row, random):
    for name, option in piece.options.items():
        # Any other would have to agree with another cell's.
        if option.scope == "cell" and name != "pair" and random.random() < 0.4:
            numbers = option.numbers
            values = (numbers[0], numbers[-1], random.choice(numbers)) if numbers else option.words
            if (value := random.choice(values or ["Mind the gap. 小心"])) != option.default:
                yield Property(column, row, name, value)


def _dials(random):
    dials = random.sample(list(DIALS), 3)
    limits = {name: random.choice((DIALS[name].least, DIALS[name].most)) for name in dials}
    return {"feathers": 2} | limits
