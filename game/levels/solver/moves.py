"""The buttons worth holding next. Each is held long enough for a person to do the same."""

from collections.abc import Callable
from typing import NamedTuple

from game.levels.rng import Rng
from game.levels.runs.script import HUMAN_HOLD
from game.levels.solver.work import Counted
from game.physics.grid import ANY_FLOOR, ONE_WAY, Cell
from game.physics.mover import Body
from game.physics.units import TILE, TILE_BITS
from game.sim.buttons import DOWN, JUMP, LEFT, RIGHT, RUN, SIDEWAYS, UP, WING
from game.sim.pieces import CODE
from game.sim.states import CLIMBING, DIVING
from game.sim.traits import LADDER, SHARP, SOFT
from game.sim.tuning import DEEP_DIVE
from game.sim.world import World

Move = tuple[int, int]  # buttons, and ticks
Chain = tuple[Move, ...]  # moves with no choice between them
Moves = Callable[[World, bool], list[Move]]

WAIT: Move = (0, 4 * HUMAN_HOLD)
LEAP_TICKS = 10 * HUMAN_HOLD  # at the most: a leap ends when it lands
# What a move costs besides its time, in ticks, so that calm play is tried first.
CHANGE_COST, JUMP_COST, TURN_COST = 3, 8, 4
NEAR = TILE - 1
JUMP_OR_WING = JUMP | WING
LONGEST_RANDOM_HOLDS = (8, 8, 12, 12, 20, 20, 40, 80)  # ticks: most holds are short
LONGEST_RANDOM_WAIT = 480
# Swoops, in ticks.
DIVES, RARE_DIVES = (6, 11, 17), (8, 14, 24)
JUMPS_AND_DIVES = ((18, 6), (24, 11))  # from the ground: a high one and a long one
ARC_TICKS = 12  # enough for any arc to end
# A deep dive is played on to the top of its climb, since the estimates cannot judge it on the way.
DEEP_DIVES, JUMP_TO_TOP, CLIMB_TICKS = (20, 26, 31), 21, 48
DEEP_DIVE_ROWS = 8  # of open air under the bird, for one to be worth trying
PLUNGE: Move = (WING, 12)
_BARE = CODE["empty"], CODE["edge"]


class Path(NamedTuple):
    """The moves that led to a state, last first, so that states share their beginnings."""

    before: "Path | None"
    move: Move


def inputs_of(path: Path | None) -> Counted[bytes]:
    holds = []
    while path:
        path, (buttons, ticks) = path
        holds.append(bytes([buttons]) * ticks)
        yield len(holds) % 2
    return b"".join(reversed(holds))


def cell_of(body: Body) -> Cell:
    return (body.x + body.width // 2) >> TILE_BITS, max(0, body.y + body.height // 2) >> TILE_BITS


def change_cost(held: int, buttons: int) -> int:
    if buttons == held:
        return 0
    cost = CHANGE_COST + (JUMP_COST if buttons & ~held & JUMP else 0)
    return cost + (TURN_COST if SIDEWAYS[buttons] != SIDEWAYS[held] else 0)


def is_at_rest(world: World) -> bool:
    return bool(world.player.ground_flags) or world.player.state is CLIMBING


def basic_moves(world: World, near_movers: bool) -> list[Move]:
    """Enough for nearly every level. `near_movers` is whether anything near the bird moves."""
    player = world.player
    run = RUN if world.tuning.run_bonus else 0
    ways = [RIGHT | run, LEFT | run, 0] if player.facing > 0 else [LEFT | run, RIGHT | run, 0]
    choices = ways.copy()
    if _jump_matters(world, near_movers):
        choices += (way | JUMP for way in ways if way or player.state is not CLIMBING)
    if player.state is DIVING or (world.tuning.move and _move_matters(world)):
        choices += (way | WING for way in ways)
    if _is_by_ladder(world):
        choices += (UP, DOWN)
    if _can_drop(world):
        choices.append(DOWN | JUMP)
    moves = [(buttons, HUMAN_HOLD) for buttons in choices]
    if near_movers and is_at_rest(world):
        moves.append(WAIT)
        if not player.held:
            moves += ((way | JUMP, LEAP_TICKS) for way in ways if way)
    return moves


def fine_moves(world: World, _near_movers: bool) -> list[Move]:
    """What `basic_moves` leaves out: a hold of a few ticks more, walking, and rarer buttons."""
    player = world.player
    ways = [RIGHT, LEFT] if player.ground_flags and world.tuning.run_bonus else []
    choices = [way | jump for way in ways for jump in (0, JUMP)]
    if _is_by_ladder(world):
        choices += (JUMP, JUMP | UP, LEFT | UP, RIGHT | UP)
    if _can_drop(world):
        choices += (LEFT | DOWN | JUMP, RIGHT | DOWN | JUMP)
    moves = [(buttons, HUMAN_HOLD) for buttons in choices]
    return moves + [(player.held, ticks) for ticks in range(1, HUMAN_HOLD)]


def straight_moves(world: World, near_movers: bool) -> list[Move]:
    """For a flight that differs only slightly from another. In open air it does not steer."""
    player = world.player
    beside = world.terrain.under(
        player.x - NEAR, player.y - NEAR, player.width + 2 * NEAR, player.height + NEAR
    )
    if any(code not in _BARE for _, code in beside):
        return basic_moves(world, near_movers)
    steering = player.held & ~JUMP
    moves = [(steering, HUMAN_HOLD)]
    if _jump_matters(world, near_movers):
        moves.append((steering | JUMP, HUMAN_HOLD))
    if world.tuning.move and _move_matters(world):
        moves.append((steering ^ WING, HUMAN_HOLD))
    return moves


def swoops(world: World, moves: Moves, one_button: bool = False) -> list[Chain]:
    """Whole swoops in the direction that the bird faces. Which ones depends on the list `moves`."""
    player = world.player
    if not player.feathers or player.held & (JUMP_OR_WING if one_button else WING):
        return []
    if player.tuning.move:  # its tap and its hold are among the single moves
        return []
    way = RIGHT if player.facing > 0 else LEFT
    if is_at_rest(world):
        if moves is not basic_moves or player.held & JUMP:
            return []
        deep = _deep_dives(world, way, ahead=3 * TILE)
        if one_button:
            rise = (way | JUMP, JUMP_TO_TOP - HUMAN_HOLD), (way, HUMAN_HOLD)
            return [(*rise, *chain) for chain in deep] + [
                (
                    (way | JUMP, jump - HUMAN_HOLD),
                    (way, HUMAN_HOLD),
                    (way | WING, dive),
                    (way, ARC_TICKS),
                )
                for jump, dive in JUMPS_AND_DIVES
            ]
        # A hop into a skim is the quickest way over level ground.
        hop = tuple((way | button, HUMAN_HOLD) for button in (JUMP, WING, 0))
        way |= JUMP
        shallow = [
            ((way, jump), (way | WING, dive), (way, ARC_TICKS)) for jump, dive in JUMPS_AND_DIVES
        ]
        return [hop, *shallow, *(((way, JUMP_TO_TOP), *chain) for chain in deep)]
    if moves is not fine_moves and player.dy < -world.tuning.jump_velocity // 2:
        return []  # a dive would throw most of the rise away
    way |= player.held & JUMP
    if moves is straight_moves:
        return [((way | WING, DIVES[0]), (way, ARC_TICKS))]
    dives = RARE_DIVES if moves is fine_moves else DIVES
    chains: list[Chain] = [((way | WING, dive), (way, ARC_TICKS)) for dive in dives]
    if moves is fine_moves:  # steep ones, for a narrow place
        return chains + [((WING, dive), (0, ARC_TICKS)) for dive in DIVES[:2]]
    return [*chains, (PLUNGE,), *_deep_dives(world, way)]


def _deep_dives(world: World, way: int, ahead: int = 0) -> list[Chain]:
    if not has_room_to_dive_deep(world, ahead + 2 * TILE):
        return []
    return [((way | WING, dive), (way, CLIMB_TICKS)) for dive in DEEP_DIVES]


def has_room_to_dive_deep(world: World, ahead: int) -> bool:
    """Whether the rules have deep dives, and there is open air far below a place ahead."""
    player, terrain = world.player, world.terrain
    column, top = (player.x + player.facing * ahead) // TILE, max(0, player.y // TILE)
    has_deep_dives = player.tuning.dive_speed > DEEP_DIVE and not player.tuning.move
    if not (has_deep_dives and 0 <= column < terrain.width):
        return False
    below = terrain.columns[column][top : min(top + DEEP_DIVE_ROWS, terrain.height)]
    in_the_way = (terrain.traits[code] for code in below)
    is_open = not any(traits & (ANY_FLOOR | SHARP) and not traits & SOFT for traits in in_the_way)
    return is_open and len(below) == DEEP_DIVE_ROWS


def random_move(rng: Rng, held: int, max_feathers: int = 0) -> Move:
    """Any buttons for any time, to find what the lists of moves miss."""
    if rng.chance(3):
        return 0, rng.randint(HUMAN_HOLD, LONGEST_RANDOM_WAIT)
    buttons = held & (LEFT | RIGHT) if rng.chance(35) else rng.choice((LEFT, RIGHT, LEFT, RIGHT, 0))
    buttons |= rng.choice((0, JUMP))
    buttons |= rng.choice((0, 0, WING) if max_feathers else (0, RUN, RUN, RUN))
    buttons |= rng.choice((0, 0, 0, 0, UP, DOWN))
    return buttons, rng.randint(HUMAN_HOLD, rng.choice(LONGEST_RANDOM_HOLDS))


def _jump_matters(world: World, near_movers: bool) -> bool:
    player, tuning = world.player, world.tuning
    if near_movers and not player.ground_flags:
        return True  # held, it makes a bounce higher
    if player.held & JUMP:
        return not is_at_rest(world) and player.dy < tuning.apex_speed
    return bool(
        is_at_rest(world)
        or player.coyote_ticks
        or (player.has_flap and not player.flap_spent)
        or (tuning.wall_reach and player.wall_beside(world.terrain, TILE // 2))
        or (tuning.jump_buffer and player.dy > 0 and _is_over_a_floor(world))
    )


def _move_matters(world: World) -> bool:
    """Whether the wing button would start a maker's move, or keep it going."""
    player, move = world.player, world.tuning.move
    assert move
    if player.held & WING:
        return move.held and player.move_ticks > 0
    if any(creature.is_thrown for creature in world.creatures):
        return False  # one at a time is nearly always enough, and random play tries more
    return move.on_ground if player.ground_flags else player.feathers > 0


def _is_over_a_floor(world: World) -> bool:
    player = world.player
    below = player.y + player.height + player.dy * world.tuning.jump_buffer
    return _across_body(world, below) & ANY_FLOOR != 0


def _can_drop(world: World) -> bool:
    player = world.player
    is_on_platform = player.ground_flags & (ONE_WAY | SOFT) == ONE_WAY
    return bool(world.tuning.drop_through and (player.lift or is_on_platform))


def _is_by_ladder(world: World) -> bool:
    top = world.player.y
    return (_across_body(world, top) | _across_body(world, top + world.player.height)) & LADDER != 0


def _across_body(world: World, y: int) -> int:
    """The traits of the cells at that height, on the bird's left and right."""
    player, terrain = world.player, world.terrain
    return terrain.traits_at(player.x, y) | terrain.traits_at(player.x + player.width - 1, y)
