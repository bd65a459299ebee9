"""Plays the example, or a stage of the tutorial, with the buttons and maps of the game itself."""

from random import Random
from typing import NamedTuple

from examples import four_states
from game.levels.runs.script import parse_script
from game.physics.grid import grid_from_text
from game.physics.units import PIXEL, pixels_per_second
from game.sim import buttons
from game.sim.level import Level

BUTTONS = {
    buttons.LEFT: four_states.LEFT,
    buttons.RIGHT: four_states.RIGHT,
    buttons.JUMP: four_states.JUMP,
}


class Tick(NamedTuple):
    """In pixels and seconds."""

    x: float
    y: float
    dx: float
    dy: float
    state: str
    outcome: str | None


def reading(body, outcome):
    speeds = pixels_per_second(body.dx), pixels_per_second(body.dy)
    return Tick(body.x / PIXEL, body.y / PIXEL, *speeds, body.state.name, outcome)


def starting_at(column, row):
    """The rows of the example's map, with a start in them."""
    rows = list(four_states.MAP)
    rows[row] = rows[row][:column] + "P" + rows[row][column + 1 :]
    return tuple(rows)


OWN_MAP = starting_at(*four_states.START)
MAPS = {
    "its own": OWN_MAP,
    "over its pit": starting_at(9, 0),
    "near its flag": starting_at(14, 2),
    "low ceilings": ("########", "#..#..F#", "#P...#.#", "##.#...#", "#....=.#", "####.###"),
    "planks": (
        "F......",
        "==.==.=",
        ".=====.",
        "...P...",
        "=.===.=",
        "..=.=..",
        "=======",
        "=.=.=.=",
    ),
    "a long fall": ("..P..", *["....."] * 12, "=.#.=", *["....."] * 9, "#F#.#"),
    "a flag at the bottom": (".P..", "....", ".=..", "F.#F"),
}


def play_example(program, rows, inputs):
    """Each tick until there is an outcome. The inputs are a script, or the game's buttons."""
    grid = grid_from_text(rows, four_states.LEGEND | {"P": 0})
    player = program.Player(grid, *Level(tuple(rows)).find("P")[0])
    ticks = []
    for held in parse_script(inputs) if isinstance(inputs, str) else inputs:
        program.tick(player, grid, sum(own for bit, own in BUTTONS.items() if held & bit))
        ticks.append(reading(player, player.outcome))
        if player.outcome:
            break
    return ticks


def random_inputs(seed):
    """Holds from one tick to a whole jump, so that a rise may see several presses."""
    random, inputs = Random(seed), b""
    while len(inputs) < 600:
        held = sum(bit for bit in BUTTONS if random.random() < 0.5)
        inputs += bytes([held]) * random.choice((1, 1, 2, 3, 8, 20, 40))
    return inputs
