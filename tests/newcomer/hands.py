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
    """The errors of one try at a plan."""

    steering: tuple[int, ...]
    starts: tuple[int, ...]  # each is on top of the one before: a swoop is timed from its jump
    lengths: tuple[int, ...]
    taps: tuple[int, ...]  # their lengths


def imagined(late, tap):
    return Slips((0, late, late), (late, 0), (0, 0), (tap, tap))


# Plans are weighed against these: as meant, then early and late, with ever longer taps.
AS_MEANT, *FEARED = imagined(0, 7), imagined(-5, 12), imagined(5, 18)


def draw_slips(random, deaths_here):
    clumsiness = max(LEAST_CLUMSINESS, LEARNING**deaths_here)
    shortest, longest = TAPS

    def errors(count):
        return tuple(round(random.gauss(0, SPREAD * clumsiness)) for _ in range(count))

    taps = (round(shortest + random.random() * (longest - shortest) * clumsiness) for _ in "12")
    return Slips(errors(3), errors(2), errors(2), tuple(taps))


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

    def followed_by(self, plan, begins, slips):
        """A press that has begun by then is finished first."""
        steering = [it for it in self.steering if it[0] < begins][-3:]
        for (at, direction), error in zip(plan.steering, slips.steering, strict=False):
            steering.append((max(begins, begins + at + error), direction))
        presses, late = [it for it in self.presses if it[0] < begins][-2:], 0
        for number, (at, ticks) in enumerate(plan.presses):
            late += slips.starts[number]
            start = max(begins, begins + at + late, *(end + THUMB_GAP for _, end in presses))
            length = ticks + slips.lengths[number] if ticks else slips.taps[number]
            presses.append((start, start + max(TAPS[0], length)))
        return Schedule(tuple(steering), tuple(presses))
