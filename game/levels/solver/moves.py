"""The buttons worth holding next. Each is held long enough for a person to do the same."""

from game.levels.script import HUMAN_HOLD
from game.sim.buttons import DOWN, JUMP, LEFT, RIGHT, RUN, SIDEWAYS, UP
from game.sim.pieces import LADDER, ONE_WAY
from game.sim.states import CLIMBING
from game.sim.units import TILE
from game.sim.world import World

Move = tuple[int, int]  # buttons, and ticks

WAIT: Move = (0, 4 * HUMAN_HOLD)
# What a move costs besides its time, in ticks, so that calm play is tried first.
CHANGE_COST, JUMP_COST, TURN_COST = 3, 8, 4


def fuss(held: int, buttons: int) -> int:
    if buttons == held:
        return 0
    cost = CHANGE_COST + (JUMP_COST if buttons & ~held & JUMP else 0)
    return cost + (TURN_COST if SIDEWAYS[buttons] != SIDEWAYS[held] else 0)


def plain_moves(world: World, company: bool) -> list[Move]:
    """Enough for nearly every level. `company` is whether anything near the bird moves."""
    player, tuning = world.player, world.tuning
    run = RUN if tuning.run_bonus else 0
    ways = [RIGHT | run, LEFT | run, 0]
    if player.facing < 0:
        ways[:2] = ways[1], ways[0]
    choices = ways.copy()
    if player.state is CLIMBING:
        choices += (ways[0] | JUMP, ways[1] | JUMP)
    elif (
        player.footing
        or player.held & JUMP
        or player.grace
        or company
        or (player.feather and not player.flapped)
        or (tuning.wall_reach and player.wall_beside(world.terrain, TILE // 2))
    ):
        choices += (way | JUMP for way in ways)
    if _is_by_ladder(world):
        choices += (UP, DOWN)
    if tuning.drop_through and (player.lift or player.footing & ONE_WAY):
        choices.append(DOWN | JUMP)
    moves = [(buttons, HUMAN_HOLD) for buttons in choices]
    if company and (player.footing or player.state is CLIMBING):
        moves.append(WAIT)
    return moves


def fine_moves(world: World, company: bool) -> list[Move]:
    """The rest: a hold that goes on a few ticks more, walking, and the rarer chords."""
    player = world.player
    ways = [RIGHT, LEFT, 0]
    if world.tuning.run_bonus:
        ways = [RIGHT | RUN, LEFT | RUN, 0, *(ways[:2] if player.footing else ())]
    choices = [way | jump for way in ways for jump in (0, JUMP)]
    if _is_by_ladder(world):
        choices += [buttons | UP for buttons in choices]
    if world.tuning.drop_through and (player.lift or player.footing & ONE_WAY):
        choices += (way | DOWN | JUMP for way in ways)
    plain = plain_moves(world, company)
    moves = [(buttons, HUMAN_HOLD) for buttons in choices if (buttons, HUMAN_HOLD) not in plain]
    longer = range(1, HUMAN_HOLD) if world.tick else range(HUMAN_HOLD + 1, 2 * HUMAN_HOLD)
    return [(player.held, ticks) for ticks in longer] + moves


def _is_by_ladder(world: World) -> bool:
    player, terrain = world.player, world.terrain
    top, feet = player.y, player.y + player.height
    return any(
        (terrain.traits_at(x, top) | terrain.traits_at(x, feet)) & LADDER
        for x in (player.x, player.x + player.width - 1)
    )
