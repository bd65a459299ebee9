"""What a level is held to, beyond being winnable. `review.py` prints these for one level."""

from functools import cache
from itertools import takewhile
from typing import NamedTuple

from game.input.one_button import OneButton
from game.levels.packs.campaign import StoredRuns
from game.levels.rating.playing import is_held_up
from game.levels.rating.sight import nearest_part
from game.levels.rng import Rng
from game.levels.runs.script import is_human
from game.levels.solver import LIMIT, WINNABLE, solve
from game.levels.solver.moves import cell_of, is_at_rest
from game.physics.units import PIXEL, TICKS_PER_SECOND, TILE_PIXELS
from game.sim.buttons import JUMP, RIGHT, WING
from game.sim.compiled_level import CompiledLevel
from game.sim.pieces import BUILT_IN
from game.sim.run import Run, replay
from game.sim.world import World
from game.view.draw import Box
from game.view.presenter import WorldPresenter
from tests.newcomer.hands import THUMB_GAP
from tests.scenes.console import PHONE
from tests.scenes.playing import SHORT, playing

BOT_TRIES = 20
BOT_PATIENCE = 10 * TICKS_PER_SECOND  # without getting further to the right
KEY_PIECE = "# Key piece: "
# Their idea is that they can be passed, so ground takes their place.
PASSAGES = {"brick", "lock", "false_wall", "one_way_left", "one_way_right"}
# A search of a level without its key piece may do this many times the work that wins the level.
PATIENCE, LEAST_WORK = 3, 150_000


class Landing(NamedTuple):
    take_off: tuple[int, int]  # cells
    landing: tuple[int, int]
    pixels: int  # out of view


def wins_fairly(level, inputs, berry=False):
    """With no death and at human rates."""
    world = World(level)
    for buttons in inputs:
        world.step(buttons)
    return world.outcome == "won" and is_human(inputs) and (world.berries > 0 or not berry)


def wins_with_one_button(level, inputs):
    """With each hold of the wing pressed as jump, and put through the game's own translation."""
    world, thumb, released = World(level), OneButton(), THUMB_GAP
    for buttons in inputs:
        is_down = bool(buttons & (JUMP | WING))
        if is_down and 0 < released < THUMB_GAP:
            return False
        released = 0 if is_down else released + 1
        if thumb.translate(world, buttons & ~WING | JUMP * is_down) != buttons:
            return False
        world.step(buttons)
    return world.outcome == "won"


def find_run(level, stored=b"", berry=False, limit=LIMIT):
    """The stored run if it still wins, and the solver's verdict on a new one if not."""
    if wins_fairly(level, stored, berry):
        return stored, "stored"
    solution = solve(level, berry, limit)
    if solution.verdict == WINNABLE:
        return solution.inputs, "solved"
    return None, f"{solution.verdict}, as far as {solution.furthest}"


def berry_detour(runs: StoredRuns):
    """In seconds."""
    return (len(runs.berry) - len(runs.win)) / TICKS_PER_SECOND


def heading_of(text):
    """The idea in the comment that a level file begins with, and the names of its key pieces."""
    *idea, key = takewhile(lambda line: line.startswith("#"), text.splitlines())
    return " ".join(line[2:] for line in idea), key.removeprefix(KEY_PIECE).split(", ")


def without(level, names):
    """`feathers` stands for the swoop, and any other name for a piece."""
    swaps = {
        BUILT_IN.by_name[it].glyph: "#" if it in PASSAGES else "."
        for it in names
        if it != "feathers"
    }
    rows = tuple(row.translate(str.maketrans(swaps)) for row in level.rows)
    tweaks = dict(level.tweaks) | ({"feathers": 0} if "feathers" in names else {})
    properties = tuple(it for it in level.properties if level.rows[it.row][it.column] not in swaps)
    return level._replace(rows=rows, tweaks=tuple(tweaks.items()), properties=properties)


def ticks_without(level, names):
    """Of the solver's win, or None if it finds none. That is evidence, and no proof."""
    limit = max(LEAST_WORK, PATIENCE * _work_to_win(level))
    solution = solve(without(level, names), limit=limit)
    return len(solution.inputs) if solution.verdict == WINNABLE else None


@cache
def _work_to_win(level):
    return solve(level).work


def is_strip(level):
    """Twice as wide as it is tall, with the flag at the other end from the start."""
    (start, _), flags = level.find("P")[0], level.find("F")
    across = min(abs(column - start) for column, _ in flags)
    return level.width >= 2 * level.height and across * 3 >= level.width * 2


def blind_wins(level, tries=BOT_TRIES):
    """Of a bot that holds right, and presses jump and the wing at random. A death ends a try."""
    start = World(level)
    return sum(_blind_try(start.copy(), Rng(seed)) for seed in range(tries))


def _blind_try(world, rng):
    furthest = got_there = 0
    while not world.outcome and world.tick < got_there + BOT_PATIENCE:
        buttons = RIGHT | JUMP * rng.chance(50) | WING * rng.chance(30)
        for _ in range(rng.randint(6, 24)):
            world.step(buttons)
        if world.player.x > furthest:
            furthest, got_there = world.player.x, world.tick
    return world.outcome == "won"


def stranded_checkpoints(level, runs, limit=LIMIT):
    """Those from which the solver finds no win after a death, with its verdict on each.

    The bird returns with what it had when one of the runs lit the checkpoint. If none did, it
    returns with nothing.
    """
    compiled = level if isinstance(level, CompiledLevel) else CompiledLevel(level)
    lit = {}
    for inputs in runs:
        for world in replay(compiled, Run(inputs, revision=compiled.revision.number)):
            if world.checkpoint and world.checkpoint not in lit:
                lit[world.checkpoint] = world.copy()
    stranded = {}
    for cell in sorted(set(compiled.checkpoints.values())):
        if not (world := lit.get(cell)):
            world = World(compiled)
            world.place_player(cell)
            world.checkpoint, world.saved = cell, world.copy()
        solution = solve(world.respawn(), limit=limit)
        if solution.verdict != WINNABLE:
            stranded[cell] = solution.verdict + ("" if cell in lit else ", and no run lights it")
    return stranded


def hidden_landings(level, inputs, device=PHONE):
    """Each landing of a run that the play screen does not show when the bird takes off.

    It is enough to see the nearest part of the floor, springs or updraft that the bird comes to.
    A spring, stomp, seed, kick, door or updraft begins a new flight, as does a second swoop.
    """
    settings, room, thumbs = play_screen(device)
    world = World(level)
    presenter = WorldPresenter(world, settings, lambda sound: None)
    presenter.resize(*room)
    box, scale = presenter.viewport
    covers = [Box(*(side // scale for side in it.moved(-box.x, -box.y))) for it in thumbs]
    camera, player, hidden = presenter.camera, world.player, []
    view, take_off, swoops, airborne = camera.box, cell_of(player), 0, False
    for buttons in inputs:
        presenter.step(buttons)
        middle = player.x + player.width // 2, player.y + player.height // 2
        camera.aim(1, *(place // PIXEL for place in middle))
        events = {event.type for event in world.events}
        supported = is_at_rest(world) or is_held_up(world)
        lands = supported or bool(events & {"spring", "stomp", "seed", "wall_jump"})
        if lands and airborne and "door" not in events:
            landing = nearest_part(world, take_off)
            if outside := _pixels_hidden(view, camera.insets.top, covers, landing):
                hidden.append(Landing(take_off, landing, outside))
        swoops = 0 if lands else swoops + ("dive" in events)
        if lands or "door" in events or ("dive" in events and swoops > 1):
            view, take_off = camera.box, cell_of(player)
        airborne = not supported
    return hidden


def _pixels_hidden(view, hud, covers, cell):
    """How far the middle of a cell's lower edge is outside a view, or under the HUD or a thumb."""
    x = cell[0] * TILE_PIXELS + TILE_PIXELS // 2 - view.x
    y = (cell[1] + 1) * TILE_PIXELS - view.y
    under_thumbs = (y - it.y for it in covers if it.x <= x < it.right)
    return max(0, -x, x - view.width, hud - y, y - view.height, *under_thumbs)


@cache
def play_screen(device):
    """The settings, the room that the real play screen gives the world, and the touch buttons."""
    console = playing(SHORT, device=device)
    console.frames()
    presenter = console.top.presenter
    return presenter._settings, presenter._room, console.ctx.touch_buttons().values()
