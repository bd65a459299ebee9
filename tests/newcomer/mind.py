"""How a newcomer steers through a level: it weighs a few plans, only as far as it can see."""

from collections import Counter
from statistics import mean
from typing import NamedTuple

from game.input.one_button import OneButton
from game.levels.jobs import finish
from game.levels.rating.moves import clear_ticks
from game.levels.rating.playing import is_held_up
from game.levels.solver.moves import cell_of
from game.levels.solver.subgoals import Planner
from game.physics.units import PIXEL, TILE_PIXELS
from game.sim.buttons import JUMP, LEFT, RIGHT, WING
from game.sim.states import DIVING, SWOOPING
from game.sim.world import World
from tests.newcomer import plans
from tests.newcomer.hands import AS_MEANT, FEARED, REACTIONS, Plan, Schedule, draw_slips

GLANCE = 6  # ticks between looks at how a plan is going
LONGEST_FLIGHT = 150
SHORTLIST = 8  # plans that are also weighed against its own errors
# A cost is the solver's estimate of the ticks to go, with these.
DEATH, TICK, PRESS, BOREDOM, ALARM = 150, 0.4, 4, 10, 45
PATIENCE = 10  # plans that get it no further, after which it no longer minds dying
MILESTONE, WIN = 5000, 1_000_000
PLACE = 8  # tiles, within which deaths count as at one place
RELAUNCHES = {"seed", "spring", "stomp", "door"}
NOTHING = frozenset()
NEEDS = {"dive": "swoop", "wall_jump": "kick"}  # the move that each event shows


class Foreseen(NamedTuple):
    cost: float
    ends: int  # the tick at which it will need another plan
    world: World


class Mind:
    """`known` has the moves that it has been taught, and grows as it plays."""

    def __init__(self, compiled, known, random):
        self._known, self._random = known, random
        self._planner = Planner(compiled)
        finish(self._planner.prepare())
        self._subgoals = {}
        self._visits = Counter()
        self._deaths = []  # each one's cell, and the picture that it was seen in
        self._tick = 0
        self.start_afresh()

    def start_afresh(self, held=0):
        """It goes on as it is until it has had time to react."""
        self._meant = self._real = Schedule(((0, held & (LEFT | RIGHT)),))
        self._reaction = self._random.randint(*REACTIONS)
        self._begins = self._ends = self._tick
        self._plan, self._expected = Plan(()), 0
        self._nearest, self._dithered = float("inf"), 0

    def died(self, world, picture):
        self._deaths.append((cell_of(world.player), picture))
        self.start_afresh()

    def buttons(self, world, picture):
        """For the coming tick. `picture` is the part of the level that is on the screen."""
        self._pictures = [picture, *(seen for _, seen in self._deaths[-3:])]
        soonest = self._tick + self._reaction
        if soonest >= self._ends or not self._tick % GLANCE:
            now = self._foresee(world, self._tick, self._meant, self._begins, self._plan.ticks)
            self._ends = now.ends
            if soonest >= self._ends or now.cost > self._expected + ALARM:
                self._think(world, soonest)
        self._tick += 1
        return self._real.buttons(self._tick - 1)

    def _think(self, world, begins):
        then, thumb = world.copy(), _thumb_of(world)
        for tick in range(self._tick, begins):
            then.step(thumb.translate(then, self._meant.buttons(tick)))
        self._reaction = self._random.randint(*REACTIONS)
        if then.outcome:
            self._begins, self._ends, self._expected = begins, begins + GLANCE, float("inf")
            return
        to_go = self._to_go(then)
        self._dithered = 0 if to_go < self._nearest else self._dithered + 1
        self._nearest = min(to_go, self._nearest) if then.player.ground_flags else self._nearest
        self._plan = plan = self._choose(then, begins)
        column, row = cell_of(then.player)
        self._visits[column // 2, row // 2] += 1
        deaths = sum(abs(x - column) + abs(y - row) <= 2 * PLACE for (x, y), _ in self._deaths)
        self._meant = self._meant.followed_by(plan, begins, AS_MEANT)
        self._real = self._real.followed_by(plan, begins, draw_slips(self._random, deaths))
        self._begins = begins
        self._expected, self._ends, _ = self._foresee(then, begins, self._meant, begins, plan.ticks)

    def _choose(self, world, begins):
        def cost(plan, slips):
            schedule = self._meant.followed_by(plan, begins, slips)
            seen = self._foresee(world, begins, schedule, begins, plan.ticks, slips)
            column, row = cell_of(seen.world.player)
            boredom = BOREDOM * self._visits[column // 2, row // 2]
            return seen.cost + TICK * (seen.ends - begins) + PRESS * len(plan.presses) + boredom

        if world.player.ground_flags:
            sides = {RIGHT: 1, LEFT: -1}
            clear = {way: finish(clear_ticks(world, side)) for way, side in sides.items()}
            for way in sides if "move" in self._known else ():
                stroll = plans.stroll(way)
                if clear[way] > plans.NEAR and cost(stroll, AS_MEANT) < self._to_go(world) - 10:
                    return stroll  # the way on is plain
            ideas = plans.on_the_ground(self._known, clear)
        else:
            ideas = plans.in_the_air(self._known, world.player.feathers)
        hopes = sorted((cost(plan, AS_MEANT), plan) for plan in ideas)[:SHORTLIST]
        return min(
            (mean([hope, *(cost(plan, slips) for slips in FEARED)]), plan) for hope, plan in hopes
        )[1]

    def _foresee(self, world, tick, schedule, begins, least, slips=None):
        """Up to a landing or the like, or the edge of what it has seen.

        `slips` are those that the schedule was imagined with, if it is a plan being weighed.
        """
        start, world, thumb = world, world.copy(), _thumb_of(world)
        player = world.player
        last_press = max((at for at, _ in schedule.presses if at >= begins), default=0)
        flown, was_held_up = not player.ground_flags, is_held_up(world)
        while not world.outcome and tick < begins + LONGEST_FLIGHT:
            was_diving = player.state is DIVING
            world.step(thumb.translate(world, schedule.buttons(tick)))
            tick += 1
            events = {event.type for event in world.events} if world.events else NOTHING
            if events and slips is AS_MEANT and not self._knows_how(events, was_diving):
                return Foreseen(float("inf"), tick, world)
            held_up = bool(world.touching) and is_held_up(world)
            lands = (flown and player.ground_flags) or events & RELAUNCHES or held_up > was_held_up
            rests = (player.ground_flags or held_up) and tick > max(begins + least, last_press)
            rests = rests and (least or last_press or tick > begins + plans.STROLL)
            flown, was_held_up = not player.ground_flags, held_up
            if tick > begins + 2 and (lands or rests) and player.state not in (DIVING, SWOOPING):
                break
            if tick > begins and not tick % GLANCE and not self._sees(player):
                break
        if world.outcome:
            dread = DEATH * max(0.2, 1 - self._dithered / PATIENCE) if slips in FEARED else DEATH
            cost = -WIN if world.outcome == "won" else self._to_go(start) + dread
            return Foreseen(cost, tick, world)
        return Foreseen(self._to_go(world), tick, world)

    def _knows_how(self, events, was_diving):
        if was_diving and events & {"break", "spring"} and "dive" not in self._known:
            return False
        return all(NEEDS[event] in self._known for event in events & NEEDS.keys())

    def _sees(self, player):
        x, y = player.x // PIXEL, player.y // PIXEL
        # The sky above the picture holds no surprise worth stopping for.
        return any(it.x <= x < it.right and y + TILE_PIXELS <= it.bottom for it in self._pictures)

    def _to_go(self, world):
        """It knows roughly which way to go. Each key and lock is worth more than the way on."""
        key = world.terrain, self._planner.summary(world)
        if key not in self._subgoals:
            self._subgoals[key] = finish(self._planner.subgoal_of(world))[0]
        subgoal = self._subgoals[key]
        return subgoal.estimate(world) - MILESTONE * len(subgoal.inventory.taken)


def _thumb_of(world):
    return OneButton(world.player.held & (JUMP | WING))
