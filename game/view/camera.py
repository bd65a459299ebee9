"""Follows the bird. Positions are pixels in the level, and speeds are pixels a tick."""

from math import ceil, floor, hypot
from typing import NamedTuple

from game.physics.units import PIXEL, TILE_PIXELS
from game.sim.compiled_level import CompiledLevel
from game.view.awake import AwakeSpan, awake_spans
from game.view.draw import Box
from game.view.outlook import Outlook

USUAL_WIDTH, USUAL_HEIGHT = 384, 216  # the view that the values below were chosen for

EASE_X, EASE_Y = 0.12, 0.11  # the share of the gap that closes each tick
LEAST_SPEED = 0.15  # so that the picture comes to a clean stop
OVERTAKING = 1.001  # times the bird's speed; any less counts as keeping pace
JUMP_LENGTH = 128  # always in view to each side, even just after a turn
CLEARANCE = 30  # the least from the bird's middle to the top or bottom of the view
INSET_CLEARANCE = 22  # and to the HUD or, at rest, to the thumbs
# Shares of a tall view's extra height: it may show this much below the level and above it,
# and puts the bird this much lower.
FLOOR_SHARE, SKY_SHARE, HEADROOM_SHARE = 0.3, 0.5, 0.25

LEAD, LEAD_TICKS = 16, 16  # looks this far ahead, plus where the bird will be by then
LEAD_EASE = 0.035
# A swoop goes further than a jump, so the picture opens ahead, by giving up this much behind.
OPENING, OPEN_EASE, CLOSE_EASE = 64, 0.08, 0.02
# At a wide gap it opens until the far side has this much to spare, leaving at least this behind.
PAST_FAR_SIDE, LEAST_BEHIND = 24, 32
HEADROOM = 20  # shows more above the bird than below
# While the flag is this far below, it shows more below: this share of a tall view's extra height.
DESCENT, DESCENT_SHARE = 160, 0.3
WAY_DOWN = 128  # but only once a floor this far down has been in reach, or it may show just earth
JUMP_ZONE = 58  # a jump lower than this leaves the picture still
FAST_FALL, FALL_PEEK = 4.0, 84
PEEK, PEEK_TICKS = 76, 20  # holding down for this long looks below
PEEK_EASE = 0.14
# The picture tilts to show the next landing, with this much to spare below it and above it.
UNDER_LANDING, OVER_LANDING = 14, 24
TILT_EASE = 0.12
JUMP_ROOM, CLIMB_ROOM = 38, 72  # a tilt leaves this above the bird; more if the way leads up
LEVEL_ROOM = 67  # in place of the second, where there is no ledge above
# Thumbs cover this share of the view's width at each bottom corner. To show a floor that they would
# hide, the picture goes past the level's side.
THUMB_SHARE, OVERSHOOT_EASE, RETURN_EASE = 0.27, 0.15, 0.03

# A dive that outlasts a tap pulls the picture down, until what it will hit has this much below.
UNDER_DIVE, DIVE_EASE = 32, 0.2
PULL_AFTER, PULL_TICKS, PULL_FADE = 4, 6, 0.8
CLIMBING_PULL_AFTER = 10  # on the way up to the flag, a short dive is for the ledge above
# After a deep release, it looks up by this many ticks of the speed above a gentle climb.
GENTLE_CLIMB, CLIMB_TICKS = 3.0, 26

UNCOVERED = 26  # from the bird's middle to the edge of what would have hidden it
SLIDE_FADE = 0.84  # of the slide that uncovered it, each tick once the cover has gone

SHAKE_OFFSETS = ((0, 1), (1, -1), (-1, 1), (0, -1), (-1, 0), (1, 1), (1, 0), (-1, -1))
SHAKE_FADE = 0.8
LARGEST_SHAKE = 4
KICK_FADE = 0.75


class Target(NamedTuple):
    """What the camera needs to know of the bird."""

    x: float  # of its centre
    y: float
    dx: float
    dy: float
    settled: bool  # on a floor or a ladder
    looking_down: bool
    outlook: Outlook
    rushing: int = 0  # the way that it faces, from a dive until it has slowed
    overhead: int | None = None  # the top of a boss, which must be seen as well
    dive_ticks: int = 0  # for which it has been diving
    dive_floor: int | None = None  # the top of what the dive will hit, if it is held
    is_climbing_out: bool = False  # of a deep dive

    def sees_way_down(self) -> bool:
        return self.settled and self.outlook.lowest - self.y >= WAY_DOWN


class Insets(NamedTuple):
    """How much of the view is covered: by the HUD at the top, and by thumbs at the bottom."""

    top: int = 0
    bottom: int = 0


class Axis:
    """The picture's near edge along one direction."""

    def __init__(
        self,
        length: int,
        limits: tuple[int, int],
        margins: tuple[int, int],
        awake: AwakeSpan,
    ) -> None:
        """`limits` bound the edge. `margins` keep the bird from the picture's two ends."""
        self._length, self._margins = length, margins
        self._limits: tuple[float, float] = limits
        self._usual_limits = limits
        self._awake = awake
        self.opening = 0.0  # taken from the near margin, or if negative from the far one

    @property
    def edge(self) -> float:
        return self._edge

    def make_room(self, place: float | None, room: float, at_once: bool) -> None:
        """Ease the limits out until a place can be `room` from both ends. None eases them back."""
        low, high = self._usual_limits
        if place is not None:
            low, high = min(low, round(place - room)), max(high, round(place + room) - self._length)
        was_low, was_high = self._limits
        is_widening = low < was_low or high > was_high
        ease = 1 if at_once else OVERSHOOT_EASE if is_widening else RETURN_EASE
        self._limits = _eased(was_low, low, ease), _eased(was_high, high, ease)

    def jump_to(self, middle: float, bird: float) -> None:
        self._edge = self._before = self._allowed(middle - self._length // 2, bird)
        self.pixel = round(self._edge)
        self._bird, self._flown = bird, 0.0  # where it is, and how far it came in the last tick
        self._bird_pixel = floor(bird)

    def follow(self, middle: float, bird: float, ease: float) -> None:
        """`ease` is the share of the gap to close."""
        self._before = edge = self._edge
        self._bird, self._flown = bird, bird - self._bird
        goal = _clamp(middle - self._length // 2, *self._limits)
        self._edge = self._allowed(_eased(edge, goal, ease), bird)

    def settle_on_pixel(self, blend: float, bird_pixel: int) -> int:
        """The whole pixel to draw from.

        Rounding the bird and the picture separately would make the bird tremble while both
        move. So the picture's step is held to one that keeps the bird from slipping back.
        """
        moved = self._edge - self._before
        exact = self._before + moved * blend
        step = nearest = round(exact) - self.pixel
        stride, self._bird_pixel = bird_pixel - self._bird_pixel, bird_pixel
        if moved * self._flown > 0:
            if moved / self._flown > OVERTAKING:
                step = max(step, stride) if moved > 0 else min(step, stride)
            else:
                step = sorted((0, step, stride))[1]
        if abs(step - nearest) > 1:  # several ticks have passed since the last frame
            step = nearest
        self.pixel = self.held_in(self.pixel + step, exact)
        return self.pixel

    def held_in(self, pixel: int, edge: float) -> int:
        """No further past the limits than `edge`, which the awake area may have put there."""
        lowest, highest = self._limits
        return min(max(pixel, floor(min(lowest, edge))), ceil(max(highest, edge)))

    def _allowed(self, edge: float, bird: float) -> float:
        """Each rule overrides those before it."""
        near, far = self._margins[0] - max(self.opening, 0), self._margins[1] + min(self.opening, 0)
        edge = _clamp(edge, bird + far - self._length, bird - near)
        edge = _clamp(edge, *self._limits)
        start, end = self._awake.around(bird)
        return _clamp(edge, start, end - self._length)


class Camera:
    """`left` and `top` are the corner of the picture as last drawn."""

    def __init__(self, compiled: CompiledLevel, target: Target, width: int, height: int) -> None:
        self._compiled = compiled
        flags = compiled.goal_cells
        self._goal_y = flags[0][1] * TILE_PIXELS if flags else 0
        self._reset(target)
        self.resize(width, height, Insets())

    def _reset(self, target: Target) -> None:
        self._target = target
        self._lead = self._opening = self._peek = self._shake = 0.0
        self._slide = (0, 0)
        self._ticks = self._down_ticks = 0
        self._rest_y = self._footing = target.y
        self._has_way_down = target.sees_way_down()
        self._tilt = self._kick = 0.0
        self._pull = 0.0  # from 0 to 1: how much a dive decides the picture's height
        self._dive_floor: int | None = None  # kept while the pull fades

    @property
    def box(self) -> Box:
        """The part of the level that is in view."""
        return Box(self.left, self.top, self.width, self.height)

    @property
    def clear_box(self) -> Box:
        """The part of that which is below the HUD and above the thumbs."""
        top, bottom = self.insets
        return Box(self.left, self.top + top, self.width, self.height - top - bottom)

    def resize(self, width: int, height: int, insets: Insets) -> None:
        """No larger than `awake.largest_view`. The picture goes straight to its new place."""
        self.width, self.height, self.insets = width, height, insets
        awake_across, awake_down = awake_spans(self._compiled)

        spare = self._compiled.right // PIXEL - width
        sides = (0, spare) if spare >= 0 else (spare // 2, spare // 2)  # a narrow level is centred
        margin = min(JUMP_LENGTH, max(0, width // 2 - LEAD))
        self._across = Axis(width, sides, (margin, margin), awake_across)
        # A wide view already shows the landing.
        self._most_opening = _clamp(
            OPENING - (width - USUAL_WIDTH) / 2, 0, min(OPENING, margin / 2)
        )
        self._widest_opening = max(0, margin - LEAST_BEHIND)
        # A narrow view leads by more, so that it sees as far ahead as the usual one.
        self._least_lead = LEAD + max(0, USUAL_WIDTH - width) // 2

        extra = max(0, height - USUAL_HEIGHT)
        above_thumbs = height // 2 - insets.bottom - INSET_CLEARANCE
        self._headroom = min(HEADROOM + int(extra * HEADROOM_SHARE), above_thumbs)
        self._descent_headroom = min(-int(extra * DESCENT_SHARE), above_thumbs)
        below = max(insets.bottom, int(extra * FLOOR_SHARE))
        lowest = self._compiled.bottom // PIXEL + below - height
        # A low level sits at the bottom. Above a high one there is room for the HUD.
        ends = min(lowest, -insets.top - int(extra * SKY_SHARE)), lowest
        self._top_margin = max(CLEARANCE, insets.top + INSET_CLEARANCE)
        self._down = Axis(height, ends, (self._top_margin, CLEARANCE), awake_down)
        self._jump()

    def snap(self, target: Target) -> None:
        self._reset(target)
        self._jump()

    def shake(self, pixels: float) -> None:
        self._shake = min(max(self._shake, pixels), LARGEST_SHAKE)

    def kick(self, pixels: float) -> None:
        """Dip the picture, and let it spring back."""
        self._kick = max(self._kick, pixels)

    def uncover(self, cover: Box) -> None:
        """Slide the picture the shortest way that shows the bird beside a part of the view.

        Call it before each frame. Afterwards the picture slides back by itself.
        """
        x, y = int(self._target.x) - self._across.pixel, int(self._target.y) - self._down.pixel
        hidden = cover.inset(-UNCOVERED)
        places = [(x, y), (x, hidden.bottom), (hidden.x - 1, y), (hidden.right, y)]
        view = Box(0, 0, self.width, self.height).inset(UNCOVERED // 2)
        slides = [
            (to_x - x, to_y - y)
            for to_x, to_y in places
            if view.holds(to_x, to_y) and not hidden.holds(to_x, to_y)
        ]
        self._slide = min(slides, key=lambda slide: hypot(*slide), default=(0, 0))

    def end_slide(self) -> None:
        self._slide = (0, 0)

    def follow(self, target: Target) -> None:
        self._target = target
        self._ticks += 1
        if any(self._slide):
            self._slide = int(self._slide[0] * SLIDE_FADE), int(self._slide[1] * SLIDE_FADE)
        self._shake *= SHAKE_FADE
        self._kick *= KICK_FADE
        if target.dx:
            ahead = self._least_lead + abs(target.dx) * LEAD_TICKS
            self._lead += ((ahead if target.dx > 0 else -ahead) - self._lead) * LEAD_EASE
        opening = self._wanted_opening()
        if opening or self._opening:
            has_turned = target.dx * self._opening < 0 and abs(self._opening) > self._most_opening
            ease = OPEN_EASE if opening or has_turned or target.outlook.thrown_x else CLOSE_EASE
            self._opening += (opening - self._opening) * ease
            if not opening and abs(self._opening) < 1:
                self._opening = 0
        self._across.opening = self._opening
        self._clear_thumbs(at_once=False)
        self._across.follow(target.x + self._lead + self._opening, target.x, EASE_X)

        if target.settled:
            self._rest_y = self._footing = target.y
        self._rest_y = _clamp(self._rest_y, target.y, target.y + JUMP_ZONE)
        self._has_way_down |= target.sees_way_down()
        self._down_ticks = self._down_ticks + 1 if target.looking_down else 0
        if target.dy > FAST_FALL and target.y > self._footing:
            self._peek += (FALL_PEEK - self._peek) * PEEK_EASE
        elif self._down_ticks > PEEK_TICKS:
            self._peek += (PEEK - self._peek) * PEEK_EASE
        else:
            self._peek = 0
        self._tilt += (self._wanted_tilt() - self._tilt) * TILT_EASE
        held = _clamp((target.dive_ticks - self._ticks_before_pull()) / PULL_TICKS, 0, 1)
        self._pull = max(self._pull * PULL_FADE, held)
        ease = EASE_Y + (DIVE_EASE - EASE_Y) * held
        if target.dive_ticks:
            self._dive_floor = target.dive_floor
        self._down.follow(self._with_dive(self._middle_y() + self._tilt, ease), target.y, ease)

    def aim(self, blend: float, x: int, y: int) -> None:
        """Set `left` and `top` for a frame in which the bird's centre is drawn at x, y."""
        self.left = self._across.settle_on_pixel(blend, x) - self._slide[0]
        self.top = self._down.settle_on_pixel(blend, y) - self._slide[1] + round(self._kick)
        if size := round(self._shake):
            across, down = SHAKE_OFFSETS[self._ticks % len(SHAKE_OFFSETS)]
            # A sliver of the wall past the level's side would flash.
            self.left = self._across.held_in(self.left + across * size, self.left)
            self.top += down * size

    def _jump(self) -> None:
        target = self._target
        self._tilt = self._wanted_tilt()
        self._down.jump_to(self._middle_y() + self._tilt, target.y)
        self._across.opening = self._opening
        self._clear_thumbs(at_once=True)
        self._across.jump_to(target.x + self._lead + self._opening, target.x)
        self.left, self.top = self._across.pixel, self._down.pixel

    def _wanted_opening(self) -> float:
        """For a swoop, or more to show where a side spring or the gap ahead will take the bird."""
        target, outlook = self._target, self._target.outlook
        opening = target.rushing * self._most_opening
        far_x = outlook.thrown_x or outlook.far_x
        if far_x is None:
            return opening
        side = 1 if far_x > target.x else -1
        short = side * (far_x - target.x - self._lead) + PAST_FAR_SIDE - self.width / 2
        return side * max(side * opening, min(short, self._widest_opening))

    def _clear_thumbs(self, at_once: bool) -> None:
        if bottom := self.insets.bottom:
            outlook = self._target.outlook
            is_low = outlook.lowest > self._down.edge + self.height - bottom
            place = outlook.lowest_x if is_low else None
            self._across.make_room(place, self.width * THUMB_SHARE, at_once)

    def _middle_y(self) -> float:
        descending = self._has_way_down and self._goal_y - self._rest_y > DESCENT
        headroom = self._descent_headroom if descending else self._headroom
        return self._rest_y - headroom + self._peek

    def _ticks_before_pull(self) -> int:
        if self._goal_y < self._footing - CLIMB_ROOM:
            return CLIMBING_PULL_AFTER
        # Below its take-off the bird is already fast, so the ground comes sooner.
        return 0 if self._target.y > self._footing + TILE_PIXELS else PULL_AFTER

    def _with_dive(self, middle: float, ease: float) -> float:
        """Move a middle down to show what a dive will hit, or up to show the climb out of it."""
        target, half = self._target, self.height // 2
        most_lead = half - self._top_margin  # puts the bird as high in the view as it may be
        # Easing trails a moving goal. Aiming this far ahead would keep the bird in the middle.
        centred = target.y + target.dy * (1 - ease) / ease
        wanted = centred
        if self._dive_floor is not None:
            shows_floor = self._dive_floor + UNDER_DIVE - half
            wanted = min(shows_floor, centred + most_lead)
        middle += self._pull * max(0, wanted - middle)
        if target.is_climbing_out and target.dy < -GENTLE_CLIMB:
            ahead = target.y + most_lead + (target.dy + GENTLE_CLIMB) * CLIMB_TICKS
            return min(middle, max(ahead, centred))
        return middle

    def _wanted_tilt(self) -> float:
        """A boss overhead comes before the landings, as long as the bird stays above the thumbs."""
        tilt, overhead, insets = self._landing_tilt(), self._target.overhead, self.insets
        if overhead is None:
            return tilt
        top = self._middle_y() - self.height // 2
        keeps_bird = self._rest_y + INSET_CLEARANCE + insets.bottom - self.height - top
        return min(tilt, max(overhead - insets.top - top, keeps_bird))

    def _landing_tilt(self) -> float:
        """The least that shows the next landings between the HUD and the thumbs."""
        (highest, lowest, rises, *_), insets = self._target.outlook, self.insets
        top = self._middle_y() - self.height // 2
        for_lowest = lowest + UNDER_LANDING + insets.bottom - self.height - top
        for_highest = highest - OVER_LANDING - insets.top - top
        if rises:  # the spring itself may be under a thumb
            return max(min(for_highest, 0), for_lowest - insets.bottom - UNDER_LANDING)
        climbs = self._goal_y < self._rest_y - CLIMB_ROOM
        if climbs or (highest < self._target.y and self._goal_y < self._rest_y):
            room = CLIMB_ROOM if highest < self._target.y else LEVEL_ROOM
            for_climb = self._rest_y - room - insets.top - top
            return min(for_highest, max(min(for_lowest, for_climb), 0))
        # The room for a jump gives way to a floor that would be out of the picture altogether.
        spare = self._rest_y - insets.top - (lowest + UNDER_LANDING - self.height)
        keeps_bird = self._rest_y - _clamp(spare, INSET_CLEARANCE, JUMP_ROOM) - insets.top - top
        return max(min(for_highest, 0), min(for_lowest, max(keeps_bird, 0)))


def _eased(value: float, goal: float, ease: float) -> float:
    """`ease` is the share of the gap to close."""
    step = max(abs(goal - value) * ease, LEAST_SPEED)
    return _clamp(goal, value - step, value + step)


def _clamp(value: float, lowest: float, highest: float) -> float:
    return min(max(value, lowest), highest)
