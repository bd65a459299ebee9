"""What a newcomer means to press, and what the thumbs really do. Times are in ticks."""

from typing import NamedTuple

from game.sim.buttons import JUMP

TAP = 0  # in place of a press's length
REACTIONS = (15, 27)  # 250 to 450 ms
TAPS = (5, 24)  # 80 to 400 ms
SPREAD = 6  # the standard deviation of each change, where the practised model has 4
LEARNING = 0.93  # what each death at a place leaves of the errors there
LEAST_CLUMSINESS = 2 / 3  # which is the practised model's spread
THUMB_GAP = 4  # between a release and the next press


class Plan(NamedTuple):
    steering: tuple[tuple[int, int], ...]  # from when, and which direction
    presses: tuple[tuple[int, int], ...] = ()  # when, and for how long
    ticks: int = 0  # after which it thinks again, if the bird is not in flight


class Slips(NamedTuple):
    """The errors of one try at a plan. The last of each kind stands for any that follow."""

    steering: tuple[int, ...]
    starts: tuple[int, ...]  # each is on top of the one before: a swoop is timed from its jump
    lengths: tuple[int, ...]
    taps: tuple[int, ...]  # their lengths


def imagined(late, tap):
    return Slips((0, late), (late, 0), (0,), (tap,))


AS_MEANT = imagined(0, 7)


def feared(speed):
    """Plans are also weighed against these: early and late, with ever longer taps."""
    return [imagined(round(late * speed), round(tap * speed)) for late, tap in ((-5, 12), (5, 18))]


def clumsiness_after(deaths_here):
    return max(LEAST_CLUMSINESS, LEARNING**deaths_here)


def draw_slips(random, plan, clumsiness, speed):
    """`speed` is the game's, as a share of the usual. The same error spans fewer slow ticks."""
    shortest, longest = TAPS
    turns, presses = max(3, len(plan.steering)), max(2, len(plan.presses))

    def errors(count):
        return tuple(round(random.gauss(0, SPREAD * clumsiness * speed)) for _ in range(count))

    def tap():
        return round((shortest + random.random() * (longest - shortest) * clumsiness) * speed)

    return Slips(
        errors(turns), errors(presses), errors(presses), tuple(tap() for _ in range(presses))
    )


def _nth(errors, number):
    return errors[min(number, len(errors) - 1)]


class Schedule(NamedTuple):
    """One thumb steers, and the other has the one button."""

    steering: tuple[tuple[int, int], ...] = ((0, 0),)
    presses: tuple[tuple[int, int], ...] = ()  # each one's first tick, and the one after its last

    def buttons(self, tick):
        held = 0
        for start, direction in self.steering:
            if start <= tick:
                held = direction
        for start, end in self.presses:
            if start <= tick < end:
                return held | JUMP
        return held

    def press_at(self, tick):
        return next(((start, end) for start, end in self.presses if start <= tick < end), None)

    def with_release(self, press, tick):
        presses = ((press[0], tick) if it == press else it for it in self.presses)
        return self._replace(presses=tuple(presses))

    def followed_by(self, plan, begins, slips):
        """A press that has begun by then is finished first."""
        steering = [it for it in self.steering if it[0] < begins][-3:]
        for number, (at, direction) in enumerate(plan.steering):
            steering.append((max(begins, begins + at + _nth(slips.steering, number)), direction))
        presses, late = [it for it in self.presses if it[0] < begins][-2:], 0
        for number, (at, ticks) in enumerate(plan.presses):
            late += _nth(slips.starts, number)
            start = max(begins, begins + at + late, *(end + THUMB_GAP for _, end in presses))
            length = ticks + _nth(slips.lengths, number) if ticks else _nth(slips.taps, number)
            presses.append((start, start + max(TAPS[0], length)))
        return Schedule(tuple(steering), tuple(presses))
