"""How a newcomer steers through a level: it weighs a few plans, only as far as it can see."""

from collections import Counter
from statistics import fmean
from typing import NamedTuple

from game.input.one_button import OneButton
from game.levels.jobs import finish
from game.levels.rating.moves import clear_ticks
from game.levels.rating.playing import is_held_up
from game.levels.solver.moves import cell_of, is_at_rest
from game.levels.solver.subgoals import Planner
from game.physics.units import PIXEL, TILE_PIXELS
from game.sim.buttons import JUMP, LEFT, RIGHT, WING
from game.sim.pieces import CODE
from game.sim.states import CLIMBING, DIVING, SWOOPING
from game.sim.tuning import TAP_TICKS
from game.sim.world import World
from game.view.forecast import LANDING, if_released
from tests.newcomer import plans
from tests.newcomer.demonstration import RELAUNCHES
from tests.newcomer.hands import (
    AS_MEANT,
    REACTIONS,
    SPREAD,
    Plan,
    Schedule,
    clumsiness_after,
    draw_slips,
    feared,
)

GLANCE = 6  # ticks between looks at how a plan is going
LONGEST_FLIGHT = 150
SHORTLIST = 8  # plans that are also weighed against its own errors
# A cost is the solver's estimate of the ticks to go, with these.
DEATH, TICK, PRESS, BOREDOM, ALARM = 150, 0.4, 4, 10, 45
PATIENCE = 10  # plans that get it no further, after which it no longer minds dying
MILESTONE, WIN = 5000, 1_000_000
OWL_MILESTONES = 10  # for beating one, which is more than for all its wounds
# Following a run that it was shown is worth this much, and the ticks gained up to the most.
TRUST, MOST_CREDIT, LEAST_GAIN = 40, 120, 6
PLACE = 8  # tiles, within which deaths count as at one place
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
        self._shown = []  # the runs that it remembers, the latest first
        self.speed = 1  # of the game, as a share of the usual
        self.start_afresh()

    def learn(self, demonstration):
        self._shown = [demonstration, *self._shown[:1]]
        self._known |= demonstration.moves
        self._visits.clear()

    def start_afresh(self, held=0):
        """It goes on as it is until it has had time to react."""
        self._meant = self._real = Schedule(((0, held & (LEFT | RIGHT)),))
        self._reaction = self._draw_reaction()
        self._begins = self._ends = self._tick
        self._plan, self._expected = Plan(()), 0
        self._nearest, self._dithered = float("inf"), 0

    def _draw_reaction(self):
        return round(self._random.randint(*REACTIONS) * self.speed)

    def died(self, world, picture):
        self._deaths.append((cell_of(world.player), picture))
        self.start_afresh()

    def buttons(self, world, picture):
        """For the coming tick. `picture` is the part of the level that is on the screen."""
        self._pictures = [picture, *(seen for _, seen in self._deaths[-3:])]
        if world.player.state is DIVING and world.player.dive_ticks == TAP_TICKS:
            self._watch_line(world)
        soonest = self._tick + self._reaction
        if soonest >= self._ends or not self._tick % GLANCE:
            now = self._foresee(world, self._tick, self._meant, self._begins, self._plan.ticks)
            self._ends = now.ends
            if soonest >= self._ends or now.cost > self._expected + ALARM:
                self._think(world, soonest)
        self._tick += 1
        return self._real.buttons(self._tick - 1)

    def _watch_line(self, world):
        """The aiming line has appeared. In a dive that is meant to be deep, it waits for the ring.

        It sees the line's end sweep towards the landing, so it can time the release, with its usual
        error. But it can act on nothing until it has reacted to the line.
        """
        meant, real = (it.press_at(self._tick - 1) for it in (self._meant, self._real))
        if not (meant and real and meant[1] - meant[0] >= plans.DEEP_DIVE - SPREAD):
            return
        if not (rings := [self._tick + it for it in self._ticks_with_ring(world)]):
            return
        aimed = min(rings[len(rings) // 2], rings[0] + SPREAD)
        error = self._random.gauss(0, SPREAD * self._clumsiness(world) * self.speed)
        reacts = self._tick + self._reaction
        release = max(aimed + round(error), reacts) if real[1] >= reacts else real[1]
        self._meant = self._meant.with_release(meant, max(aimed, min(reacts, meant[1])))
        self._real = self._real.with_release(real, release)

    def _ticks_with_ring(self, world):
        """From now, those at which the line will end in a ring as far on as it meant to get."""
        diving = world.copy()
        for tick in range(plans.WHOLE_DIVE):
            if diving.outcome or diving.player.state is not DIVING:
                return
            path, ending = if_released(diving)
            if ending == LANDING:
                landed = diving.copy()
                for _ in path[1:]:
                    landed.step(world.player.held & ~WING)
                if landed.outcome or self._to_go(landed) <= self._expected + ALARM:
                    yield tick
            diving.step(world.player.held)

    def _clumsiness(self, world):
        column, row = cell_of(world.player)
        near = (abs(x - column) + abs(y - row) <= 2 * PLACE for (x, y), _ in self._deaths)
        return clumsiness_after(sum(near))

    def _think(self, world, begins):
        then, thumb = world.copy(), _thumb_of(world)
        for tick in range(self._tick, begins):
            then.step(thumb.translate(then, self._meant.buttons(tick)))
        self._reaction = self._draw_reaction()
        if then.outcome:
            self._begins, self._ends, self._expected = begins, begins + GLANCE, float("inf")
            return
        to_go = self._to_go(then)
        self._dithered = 0 if to_go < self._nearest else self._dithered + 1
        self._nearest = min(to_go, self._nearest) if then.player.ground_flags else self._nearest
        self._plan = plan = self._choose(then, begins)
        column, row = cell_of(then.player)
        self._visits[column // 2, row // 2] += 1
        slips = draw_slips(self._random, plan, self._clumsiness(then), self.speed)
        self._meant = self._meant.followed_by(plan, begins, AS_MEANT)
        self._real = self._real.followed_by(plan, begins, slips)
        self._begins = begins
        self._expected, self._ends, _ = self._foresee(then, begins, self._meant, begins, plan.ticks)

    def _choose(self, world, begins):
        to_go = self._to_go(world)
        shown, here = self._run_to_follow(world)

        def cost(plan, slips):
            schedule = self._meant.followed_by(plan, begins, slips)
            seen = self._foresee(world, begins, schedule, begins, plan.ticks, slips)
            column, row = cell_of(seen.world.player)
            boredom = BOREDOM * self._visits[column // 2, row // 2]
            effort = TICK * (seen.ends - begins) + PRESS * len(plan.presses) + boredom
            goes_on = shown and not seen.world.outcome and seen.cost < float("inf")
            there = shown.progress(seen.world) if goes_on else None
            if there is None:
                return seen.cost + effort
            if there < here + LEAST_GAIN:
                return max(seen.cost, to_go) + effort
            return min(seen.cost, to_go - min(there - here, MOST_CREDIT)) - TRUST + effort

        if world.player.ground_flags:
            sides = {RIGHT: 1, LEFT: -1}
            clear = {way: finish(clear_ticks(world, side)) for way, side in sides.items()}
            for way in sides if "move" in self._known else ():
                stroll = plans.stroll(way)
                is_clear = clear[way] > plans.NEAR and not shown
                if is_clear and cost(stroll, AS_MEANT) < to_go - 10:
                    return stroll  # the way on is plain
            ideas = plans.on_the_ground(self._known, clear)
        else:
            ideas = plans.in_the_air(self._known, world.player.feathers)
        ideas = {*ideas, *(shown.plans(world) if shown else ())}
        hopes = sorted((cost(plan, AS_MEANT), plan) for plan in ideas)[:SHORTLIST]
        fears = feared(self.speed)
        return min(
            (fmean([hope, *(cost(plan, slips) for slips in fears)]), plan) for hope, plan in hopes
        )[1]

    def _run_to_follow(self, world):
        """The latest that it was shown whose path the bird is on, and how far along it is."""
        found = ((it, it.progress(world)) for it in self._shown)
        return next((it for it in found if it[1] is not None), (None, None))

    def _foresee(self, world, tick, schedule, begins, least, slips=None):
        """Up to a landing or the like, or the edge of what it has seen.

        `slips` are those that the schedule was imagined with, if it is a plan being weighed.
        """
        start, world, thumb = world, world.copy(), _thumb_of(world)
        player = world.player
        last_press = max((at for at, _ in schedule.presses if at >= begins), default=0)
        flown, was_held_up = not player.ground_flags, player.state is CLIMBING or is_held_up(world)
        while not world.outcome and tick < begins + LONGEST_FLIGHT:
            was_diving = player.state is DIVING
            world.step(thumb.translate(world, schedule.buttons(tick)))
            tick += 1
            events = {event.type for event in world.events} if world.events else NOTHING
            if events and slips is AS_MEANT and not self._knows_how(events, was_diving):
                return Foreseen(float("inf"), tick, world)
            held_up = player.state is CLIMBING or (bool(world.touching) and is_held_up(world))
            lands = (flown and player.ground_flags) or events & RELAUNCHES or held_up > was_held_up
            rests = (player.ground_flags or held_up) and tick > max(begins + least, last_press)
            rests = rests and (least or last_press or tick > begins + plans.STROLL)
            flown, was_held_up = not player.ground_flags, held_up
            if tick > begins + 2 and (lands or rests) and player.state not in (DIVING, SWOOPING):
                break
            if tick > begins and not tick % GLANCE and not self._sees(player):
                break
        if world.outcome:
            is_feared = slips not in (None, AS_MEANT)
            dread = DEATH * max(0.2, 1 - self._dithered / PATIENCE) if is_feared else DEATH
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
        """It knows roughly which way to go. Each milestone is worth more than the way on."""
        key = world.terrain, self._planner.summary(world)
        if key not in self._subgoals:
            subgoal, _ = finish(self._planner.subgoal_of(world))
            self._subgoals[key] = subgoal, self._milestones(subgoal.inventory)
        subgoal, milestones = self._subgoals[key]
        if is_at_rest(world) and not subgoal.field.covers(node := subgoal.field.node_of(world)):
            finish(subgoal.field.cover(node))
        return subgoal.estimate(world) - MILESTONE * milestones

    def _milestones(self, inventory):
        """Keys, locks, power-ups and hits on the owl. An opened lock also counts for its key."""
        worth = {CODE["key"]: 0, CODE["lock"]: 2}
        taken = sum(worth.get(self._planner.grid.codes[it], 1) for it in inventory.taken)
        return taken + inventory.keys + inventory.wounds - OWL_MILESTONES * len(inventory.owls)


def _thumb_of(world):
    return OneButton(world.player.held & (JUMP | WING))
