"""Small random rooms that random play has won. None of this comes from the solver."""

import random
from collections import Counter

from game.levels.runs.script import HUMAN_HOLD
from game.physics.units import TILE
from game.sim.buttons import DOWN, JUMP, LEFT, RIGHT, RUN, UP
from game.sim.level import Level
from game.sim.run import Run, final_world
from game.sim.world import World

COMMON = "####II==^^"
RARE = "BB%%HHJV<>-|12WE?!$KLSUMTC"
RARE_WITH_WINGS = RARE + r"++AA()X:[]\/_{}DDDD" + "33RR66"
TICKS_OF_PLAY = 12_000


def _draw(rng, rare):
    width, height = rng.randint(4, 12), rng.randint(4, 8)
    pieces = COMMON + "".join(rng.sample(rare, 4 if rare is RARE else 7)) * 2
    density = rng.uniform(0.15, 0.45)
    cells = [
        [rng.choice(pieces) if rng.random() < density else "." for _ in range(width)]
        for _ in range(height)
    ]
    if rng.random() < 0.5:
        cells[-1] = [rng.choice("#####I.^") for _ in range(width)]
    if rng.random() < 0.5:
        cells[0] = ["#"] * width
    cells[rng.randrange(1, height - 1)][rng.randrange(width)] = "P"
    return cells


def _play(level, rng):
    """How often random play touches each cell, and the first run that does."""
    starts, touches, runs, played = {None: (World(level), b"")}, Counter(), {}, 0
    while played < TICKS_OF_PLAY:
        world, inputs = rng.choice(list(starts.values()))
        world = world.copy()
        for _ in range(6):
            buttons = rng.choice((LEFT, RIGHT, 0)) | rng.choice((0, JUMP)) | rng.choice((0, RUN))
            buttons |= rng.choice((0, 0, 0, UP, DOWN))
            for _ in range(rng.randint(HUMAN_HOLD, rng.choice((8, 12, 30, 30, 90)))):
                world.step(buttons)
                inputs, played, bird = inputs + bytes([buttons]), played + 1, world.player
                if world.outcome:
                    break
                if any(event.type == "door" for event in world.events):
                    continue  # it arrives after this tick's touches
                for x in (bird.x, bird.x + bird.width - 1):
                    for y in (bird.y, bird.y + bird.height - 1):
                        touches[x // TILE, y // TILE] += 1
                        runs.setdefault((x // TILE, y // TILE), inputs)
            if world.outcome:
                break
            starts[bird.x // TILE, bird.y // TILE, bool(bird.ground_flags)] = world.copy(), inputs
    return touches, runs


def won_room(seed, winged=False):
    """A room and a run that wins it. The flag is in the cell that random play touched least."""
    rng = random.Random(seed)
    while True:
        cells = _draw(rng, RARE_WITH_WINGS if winged else RARE)
        rules = "winged" if winged else rng.choice(("modern", "classic"))
        touches, runs = _play(Level(tuple(map("".join, cells)), rules=rules), rng)
        free = [(x, y) for x, y in touches if 0 <= y < len(cells) and cells[y][x] == "."]
        if free:
            column, row = min(free, key=touches.get)
            cells[row][column] = "F"
            level, inputs = Level(tuple(map("".join, cells)), rules=rules), runs[column, row]
            # A wind can push the bird into a cell after that tick's touches.
            if final_world(level, Run(inputs)).outcome == "won":
                return level, inputs
