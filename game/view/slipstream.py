"""What speed looks like: a ribbon behind the bird, and streaks of wind. In the level's pixels."""

from collections import deque
from math import atan2, degrees, hypot

from game.physics.units import PIXEL
from game.view.angles import STEPS, direction
from game.view.atlas import COLOURS, SPRITES, size
from game.view.camera import Target
from game.view.draw import Box, DrawList
from game.view.plumage import colours_of
from game.view.tiles import scatter

CALM_SPEED, GALE_SPEED = 110 / 60, 840 / 60  # px a tick, for no wind and for the strongest
WIND_CURVE = 0.75  # below 1, so that a tap has some wind too
LONG_STREAK_WIND, STREAK_LENGTH = 0.65, 26  # in a stronger wind, a streak is two laid end to end
WIND_RISE, WIND_FALL, LEAST_WIND = 0.3, 0.1, 0.02
# The ribbon's frame for each tick of its age.
TAPER = (0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3)
DOT_GAP = 2
STREAK_TICKS, STREAKS_A_TICK, STREAK_DRIFT, STREAK_OPACITY = 9, 3, 0.8, 210

_DOTS, _STREAKS = SPRITES["fx.trail"], SPRITES["fx.streak"]
_HALF_DOT = size(_DOTS[0])[0] // 2


class Slipstream:
    def __init__(self, reduced_motion: bool) -> None:
        self.wind = 0.0  # from 0 to 1
        self._reduced_motion = reduced_motion
        self._ticks, self._streaks_due = 0, 0.0
        self._ribbon: deque[list[int]] = deque(maxlen=len(TAPER))  # each tick's dots, newest first
        self._streaks: list[tuple[int, int, int, int, float, float]] = []
        self._was: tuple[float, float] | None = None
        self._coming: list[int] = []  # held back a tick, as the bird is drawn up to one behind

    def cut(self) -> None:
        """The bird has been moved, and did not fly there."""
        self._was = None

    def tick(self, bird: Target, view: Box) -> None:
        if not (bird.rushing or self.wind):
            return
        self._ticks += 1
        gale = max(0, hypot(bird.dx, bird.dy) - CALM_SPEED) / (GALE_SPEED - CALM_SPEED)
        wanted = min(max(gale**WIND_CURVE, 2 * LEAST_WIND), 1) if bird.rushing else 0
        self.wind += (wanted - self.wind) * (WIND_RISE if wanted > self.wind else WIND_FALL)
        if not self._reduced_motion:
            self._lay_ribbon(bird)
            self._blow(bird, view)
        if not bird.rushing and self.wind < LEAST_WIND and not any(self._ribbon):
            self.wind, self._streaks = 0, []

    def draw(self, picture: DrawList, lag: int, plumage: str) -> None:
        if not self.wind:
            return
        now = self._ticks - lag / PIXEL
        picture.alpha(int(STREAK_OPACITY * (1 + 2 * self.wind) / 3))
        words: list[int] = []
        for born, frame, x, y, dx, dy in self._streaks:
            words += (frame, int(x + dx * (now - born)), int(y + dy * (now - born)))
        picture.extend(words)
        picture.alpha()
        # In the bird's colours: a dark edge for pale skies, and a pale core for dark ones.
        _, shade, belly = colours_of(plumage)
        for colour, thinner in ((shade, 0), (belly, 1)):
            words = []
            for thinness, dots in zip(TAPER, self._ribbon, strict=False):
                if thinness + thinner < len(_DOTS):
                    dots[::3] = [_DOTS[thinness + thinner]] * (len(dots) // 3)
                    words += dots
            picture.ink(COLOURS[colour])
            picture.extend(words)
        picture.ink()

    def _lay_ribbon(self, bird: Target) -> None:
        self._ribbon.appendleft(self._coming)
        self._coming = []
        if bird.rushing and self._was:
            x, y = self._was
            count = int(hypot(bird.x - x, bird.y - y) / DOT_GAP) + 1
            dx, dy = (bird.x - x) / count, (bird.y - y) / count
            for dot in range(count):
                self._coming += (0, int(x + dx * dot) - _HALF_DOT, int(y + dy * dot) - _HALF_DOT)
        self._was = (bird.x, bird.y) if bird.rushing else None

    def _blow(self, bird: Target, view: Box) -> None:
        now = self._ticks
        self._streaks = [streak for streak in self._streaks if now - streak[0] < STREAK_TICKS]
        self._streaks_due += self.wind * STREAKS_A_TICK * bool(bird.rushing)
        while self._streaks_due >= 1:
            self._streaks_due -= 1
            step = direction(degrees(atan2(bird.dy, bird.dx)))
            frame = _STREAKS[step % len(_STREAKS)]
            noise = scatter(now, len(self._streaks))
            x, y = view.x + noise % view.width, view.y + scatter(noise, now) % view.height
            drift = -bird.dx * STREAK_DRIFT, -bird.dy * STREAK_DRIFT
            self._streaks.append((now, frame, x, y, *drift))
            if self.wind > LONG_STREAK_WIND:
                across, down = STEPS[step]
                x, y = x + round(across * STREAK_LENGTH), y + round(down * STREAK_LENGTH)
                self._streaks.append((now, frame, x, y, *drift))
