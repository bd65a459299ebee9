"""What a newcomer takes from watching a run: the way that it goes, and where it presses what."""

from collections import defaultdict
from itertools import groupby, product
from typing import NamedTuple

from game.levels.rating.playing import is_held_up
from game.levels.solver.moves import cell_of, is_at_rest
from game.sim.buttons import DOWN, JUMP, LEFT, RIGHT, UP, WING
from game.sim.states import DIVING, SWOOPING
from game.sim.tuning import TAP_TICKS
from tests.newcomer.hands import TAP, THUMB_GAP, Plan
from tests.newcomer.plans import NEAR, STROLL

RELAUNCHES = {"seed", "spring", "stomp", "boss_hit", "door"}
PRESSES = {"jump": JUMP, "wall_jump": JUMP, "dive": WING}  # by the event that each one causes
MOVES = {"jump": "jump", "dive": "swoop", "wall_jump": "kick"}
ARROWS = LEFT | RIGHT | UP | DOWN
REACH = (-1, 0, 1)  # cells round the path, that count as on it
SAME_PASS = 20  # ticks
STARTS = (0, -4, 4, -9)  # it tries copying from a little before and after where the bird is


class Moment(NamedTuple):
    """The bird before a tick, and what happened in that tick."""

    x: int
    y: int
    at_rest: bool
    buttons: int
    pressed: int  # JUMP or WING, if a move began
    arrives: bool  # at a landing or the like


class Demonstration:
    def __init__(self, start, inputs):
        self.moves = {"move"}  # those that it shows
        self._moments, self._by_cell = [], defaultdict(list)
        world = start.copy()
        for buttons in inputs:
            self._watch(world, buttons)

    def _watch(self, world, buttons):
        player = world.player
        x, y, at_rest, place = player.x, player.y, is_at_rest(world), _place_of(world)
        was_supported = at_rest or is_held_up(world)
        world.step(buttons)
        if at_rest and not buttons and (x, y) == (player.x, player.y):
            return  # a pause is not worth copying
        events = {event.type for event in world.events}
        self.moves.update(MOVES[it] for it in events & MOVES.keys())
        if (player.state is DIVING and player.dive_ticks > 2 * TAP_TICKS) or "break" in events:
            self.moves.add("dive")
        pressed = max((PRESSES[it] for it in events & PRESSES.keys()), default=0)
        pressed = JUMP if at_rest and buttons & DOWN and buttons & JUMP else pressed
        lands = not was_supported and (is_at_rest(world) or is_held_up(world))
        arrives = (lands or bool(events & RELAUNCHES)) and player.state not in (DIVING, SWOOPING)
        self._by_cell[place].append(len(self._moments))
        self._moments.append(Moment(x, y, at_rest, buttons, pressed, arrives))

    def progress(self, world):
        """How far along it the bird is, in ticks, or None if it is not on its path."""
        (column, row), *rest = _place_of(world)
        cells = ((column + across, row + down) for across, down in product(REACH, REACH))
        near = sorted(at for cell in cells for at in self._by_cell.get((cell, *rest), ()))
        if not near:
            return None
        last_pass = [near.pop()]
        while near and last_pass[-1] - near[-1] < SAME_PASS:
            last_pass.append(near.pop())
        x, y, moments = world.player.x, world.player.y, self._moments
        return min(last_pass, key=lambda at: abs(moments[at].x - x) + abs(moments[at].y - y))

    def plans(self, world):
        """Copies of its next move from where the bird is, for one button."""
        here = self.progress(world)
        starts = () if here is None else (here + shift for shift in STARTS)
        return {self._plan_from(at) for at in starts if 0 <= at < len(self._moments)}

    def _plan_from(self, start):
        ahead = self._moments[start:]
        if all(it.at_rest for it in ahead[:NEAR]):
            ahead = ahead[:STROLL]
        else:
            ends = (at for at, it in enumerate(ahead, 1) if it.arrives and at > THUMB_GAP)
            ahead = ahead[: next(ends, len(ahead))]
        arrows = groupby(enumerate(ahead), lambda it: it[1].buttons & ARROWS)
        steering = tuple((next(held)[0], way) for way, held in arrows)
        presses = [at for at, it in enumerate(ahead) if it.pressed]
        lengths = map(self._press_length, [start + at for at in presses])
        return Plan(steering, tuple(zip(presses, lengths, strict=True)), len(ahead))

    def _press_length(self, start):
        """A jump is let go in time for the same thumb to press the wing."""
        button, later = self._moments[start].pressed, self._moments[start + 1 :]
        ends = (
            at - THUMB_GAP * bool(it.pressed)
            for at, it in enumerate(later, 1)
            if it.pressed or not it.buttons & button
        )
        ticks = max(1, next(ends, len(later)))
        return TAP if button == WING and ticks <= TAP_TICKS else ticks


def _place_of(world):
    """A path may cross itself, with a switch turned or a key in hand the second time."""
    return cell_of(world.player), is_at_rest(world), world.channels, world.keys
