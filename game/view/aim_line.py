"""Helps the player to aim a dive: dots along the flight that letting go would give.

A mark shows how the flight ends. Another warns of ground that is still below the picture.
"""

from collections.abc import Iterator
from math import atan2, degrees

from game.physics.grid import Point
from game.sim.tuning import TAP_TICKS
from game.sim.world import World
from game.view.angles import STEPS, direction
from game.view.atlas import SPRITES, size
from game.view.dive import Dive
from game.view.draw import OPAQUE, Box, DrawList
from game.view.forecast import HARM, LANDING, Flight, if_released_in_slices

FADE_IN_TICKS, FADE_OUT_TICKS = 6, 10
DOTS = {LANDING: "aim.dot.landing", HARM: "aim.dot.harm"}
DOT_OPACITY = 230
DOT_GAP, FIRST_GAP = 11, 16  # the least px between dots, and from the bird to the first
EDGE, POINTER_REACH = 17, 11  # px from the picture's edge to a mark, and from that to its pointer
WARNING_STEP, WARNING_RISE = 32, 6  # px nearer for each wider frame, and up from the edge
WARNING_FADE_TICKS = 4
LEAST_GROUND = 3  # px of it that must be in view before the warning goes


class AimLine:
    def __init__(self, high_contrast: bool) -> None:
        self._high_contrast = high_contrast
        self._strength = 0.0  # from 0 to 1
        self._flight: Flight | None = None  # the last whole forecast of this dive
        self._forecast: Iterator[Flight | None] | None = None  # the next, while it is under way
        self._is_due = False  # whether the bird has dived on since the last one began

    def tick(self, dive: Dive) -> None:
        """A tap shows nothing. After a release, the last line fades as the bird flies along it."""
        if dive.ticks:
            self._strength = min(max(0, dive.ticks - TAP_TICKS) / FADE_IN_TICKS, 1)
            self._is_due = True
            if not self._strength:
                self._flight = self._forecast = None
        elif self._strength:
            self._strength = max(0, self._strength - 1 / FADE_OUT_TICKS)

    def draw(self, picture: DrawList, world: World, dive: Dive, room: Box) -> None:
        """`room` is the part of the level that is in view, below the HUD and above the thumbs."""
        if not self._strength:
            return
        self._work_on_forecast(world, dive)
        if not self._flight:
            return
        path, ending = self._flight
        dot = SPRITES[DOTS.get(ending, "aim.dot")][self._high_contrast]
        picture.alpha(int(self._strength * (OPAQUE if self._high_contrast else DOT_OPACITY)))
        picture.extend(_dots(dot, path))
        picture.alpha(int(self._strength * OPAQUE))
        if ending:
            _draw_ending(picture, ending, path, room)
        picture.alpha()

    def _work_on_forecast(self, world: World, dive: Dive) -> None:
        """One slice a frame. Most need no more; until a longer one ends, the last is shown."""
        # Taken out while it runs, since an error in a maker's piece would leave it exhausted.
        forecast, self._forecast = self._forecast, None
        if not forecast and dive.ticks and self._is_due:
            forecast, self._is_due = if_released_in_slices(world), False
        if forecast and (flight := next(forecast)):
            self._flight = flight
        else:
            self._forecast = forecast


def draw_ground_warning(picture: DrawList, dive: Dive, view: Box) -> None:
    """A bar at the bottom edge, over what the dive will hit. It widens as that comes nearer."""
    impact = dive.impact
    if impact and (below := impact.y - view.bottom) > -LEAST_GROUND:
        frames = SPRITES["aim.ground.harm" if impact.harms else "aim.ground"]
        frame = frames[min(max(0, below) // WARNING_STEP, len(frames) - 1)]
        picture.alpha(min(OPAQUE, OPAQUE * dive.ticks // WARNING_FADE_TICKS))
        _draw_centred(picture, frame, impact.x, view.bottom - WARNING_RISE)
        picture.alpha()


def _dots(frame: int, path: list[Point]) -> list[int]:
    half = size(frame)[0] // 2
    words: list[int] = []
    (last_x, last_y), gap = path[0], FIRST_GAP
    for x, y in path:
        if abs(x - last_x) + abs(y - last_y) >= gap:
            words += (frame, x - half, y - half)
            last_x, last_y, gap = x, y, DOT_GAP
    return words


def _draw_ending(picture: DrawList, ending: str, path: list[Point], room: Box) -> None:
    """An end that is out of view is marked where the line leaves, with a pointer towards it.

    At the nearest edge, the mark could seem to lie inside a cliff or under a ledge.
    """
    x, y = end = path[-1]
    if not room.holds(x, y):
        x, y = next((it for it in reversed(path) if room.inset(EDGE).holds(*it)), path[0])
        step = direction(degrees(atan2(end[1] - y, end[0] - x)))
        across, down = (round(POINTER_REACH * part) for part in STEPS[step])
        _draw_centred(picture, SPRITES["aim.pointer"][step], x + across, y + down)
    _draw_centred(picture, SPRITES[f"aim.{ending}"][0], x, y)


def _draw_centred(picture: DrawList, frame: int, x: int, y: int) -> None:
    width, height = size(frame)
    picture.sprite(frame, x - width // 2, y - height // 2)
