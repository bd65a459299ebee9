"""What a cutscene is drawn with. Times are in seconds, and a point is `x + y * 1j` in pixels."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from math import cos, isqrt, sin, tau
from typing import NamedTuple

from game.physics.units import TICKS_PER_SECOND, TILE_PIXELS
from game.view.angles import DIRECTIONS, direction, nearest_frame
from game.view.atlas import COLOURS, SPRITES, size
from game.view.backdrop import draw_backdrop
from game.view.draw import OPAQUE, Box, DrawList, Stamp
from game.view.feathers import FAN, REACH, RESTING_ANGLE
from game.view.light import LIGHTS
from game.view.menu_backdrops import NEST
from game.view.plumage import SIBLING_PLUMAGE, draw_in_plumage
from game.view.tiles import Tiles

FLOOR = 0.68  # the share of the height that is above the actors' feet
ENDLESS_FEATHERS = len(FAN)
NEST_RIM = 17  # from its underside to the front of its rim
GLANCE = 1 / 30  # seconds over which a flight's direction is measured
IRIS_BAND = 2

Path = Callable[[float], complex]


class Cutscene(NamedTuple):
    draw: Callable[
        ["StoryStage", float], None
    ]  # any moment, even after the end, from its time alone
    length: float
    stills: tuple[float, ...]  # the moments that tell it when motion is reduced
    sounds: tuple[tuple[float, str], ...]
    music: tuple[tuple[float, str | None], ...] = ()


def span(time: float, start: float, end: float) -> float:
    """From 0 before the start to 1 after the end."""
    return max(0, min(1, (time - start) / (end - start)))


def ease(share: float) -> float:
    return share * share * (3 - 2 * share)


def hop(share: float, start: complex, end: complex, height: float) -> complex:
    return start + (end - start) * share - 4j * height * share * (1 - share)


def curve(share: float, *points: complex) -> complex:
    """A Bézier curve."""
    while len(points) > 1:
        points = tuple(a + (b - a) * share for a, b in pairwise(points))
    return points[0]


def turn(turns: float) -> complex:
    return complex(cos(tau * turns), sin(tau * turns))


class StoryStage:
    """One frame. A set puts the origin on its floor; the action keeps within 88 px of that."""

    def __init__(self, picture: DrawList, width: int, height: int, time: float, plumage: str):
        self.picture, self.width, self.height = picture, width, height
        self.time, self._plumage = time, plumage
        self.origin = complex(width // 2, int(height * FLOOR))

    @property
    def view(self) -> Box:
        """The whole picture, about the origin."""
        return Box(-int(self.origin.real), -int(self.origin.imag), self.width, self.height)

    # Sets

    def backdrop(
        self,
        theme: str,
        time_of_day: str = "",
        opacity: float = 1,
        pan: int = 0,
        has_tree: bool = False,
    ) -> None:
        self.picture.alpha(int(OPAQUE * opacity))
        view, tick = Box(pan, 0, self.width, self.height), int(self.time * TICKS_PER_SECOND)
        draw_backdrop(self.picture, theme, view, self.height, tick, False, time_of_day, has_tree)
        self.picture.alpha()

    def ground(self, theme: str, edge: int, time_of_day: str = "") -> None:
        """From the left of the picture as far as `edge`."""
        view = self.view
        columns, rows = (edge - view.x) // TILE_PIXELS + 1, view.bottom // TILE_PIXELS + 1
        x, y = self._on_screen(edge - columns * TILE_PIXELS)
        self.picture.stamp(_ground(theme, time_of_day, columns, rows), x, y)

    def tree(self, night: float = 0) -> None:
        """The great tree, with the origin under its nest."""
        floor = max(self.origin.imag + 8, self.height - NEST[1])
        self.origin = complex(self.width - NEST[0], floor)
        width, height = size(SPRITES["meadow.great_tree"][0])
        middle = complex(NEST[0] - width // 2, NEST[1] - height // 2)
        self.sprite("meadow.great_tree", middle)
        light = LIGHTS["night"]
        self.sprite("meadow.great_tree", middle, 0, night * light.strength / OPAQUE, light.tint)
        self.stand("nest", 0)

    def nest_front(self) -> None:
        """Drawn over whoever is inside."""
        self.picture.clip(0, self._on_screen(-1j * NEST_RIM)[1])
        self.stand("nest", 0)
        self.picture.clip()

    # Actors

    def sprite(
        self, name: str, middle: complex, step: float = 0, opacity: float = 1, ink: str = ""
    ) -> None:
        frames, picture = SPRITES[name], self.picture
        frame = frames[int(step) % len(frames)]
        (width, height), (x, y) = size(frame), self._on_screen(middle)
        if opacity == 1 and not ink:
            draw_in_plumage(picture, frame, x - width // 2, y - height // 2, self._plumage)
        elif opacity > 0:
            picture.alpha(int(OPAQUE * opacity))
            if ink:
                picture.ink(COLOURS[ink])
            picture.sprite(frame, x - width // 2, y - height // 2)
            picture.ink()
            picture.alpha()

    def stand(self, name: str, feet: complex, step: float = 0) -> None:
        height = size(SPRITES[name][0])[1]
        self.sprite(name, feet - 1j * (height - height // 2), step)

    def bird(self, pose: str, feet: complex, feathers: int, facing: int = 1, rate: int = 8) -> None:
        """`rate` is in frames a second."""
        self.tail(feet - 7j, feathers, facing)
        self.stand(_facing(f"bird.{pose}", facing), feet + 1j, self.time * rate)

    def sibling(self, pose: str, feet: complex, facing: int) -> None:
        own, self._plumage = self._plumage, SIBLING_PLUMAGE
        self.stand(_facing(f"bird.{pose}", facing), feet + 1j, self.time * 6 + 1)
        self._plumage = own
        height = size(SPRITES[f"bird.{pose}"][0])[1]
        self.sprite(_facing("sibling.leaf", facing), feet - facing - 1j * (height - 1))

    def fly(self, path: Path, time: float, feathers: int) -> None:
        """The bird, with its beak along a path and sparks behind it."""
        for age in range(2, 12):
            self.sprite("fx.sparkle", path(time - age * GLANCE), age / 2.4)
        way = path(time) - path(time - GLANCE)
        facing = -1 if way.real < 0 else 1
        pitch = 90 * way.imag / (abs(way.real) + abs(way.imag) or 1)
        pose = "tuck" if pitch > 45 else "soar"
        self.tail(path(time), feathers, facing, 190 + pitch)
        self.sprite(_facing(f"bird.{pose}", facing), path(time), nearest_frame(pose, pitch))

    def parent(self, feet: complex, facing: int, mood: str = "", feathers: int = 3) -> None:
        """Its mood is "glad", "sad", "flying" or none."""
        self.tail(feet - 9j - 3 * facing, feathers, facing, 190)
        if mood == "flying":
            self.sprite("story.wings", feet - 14j, self.time * 9)
        name = "story.sad_parent" if mood == "sad" else "parent"
        self.stand(_facing(name, facing), feet + 1j, mood == "glad")

    def tail(self, middle: complex, count: int, facing: int, angle: float = RESTING_ANGLE) -> None:
        name = "worn.plume.endless" if count == ENDLESS_FEATHERS else "worn.plume.ready"
        for offset in reversed(FAN[:count]):
            step = direction(angle) + offset
            step = step if facing > 0 else DIRECTIONS // 2 - step
            self.sprite(name, middle + REACH * turn(step / DIRECTIONS), step % DIRECTIONS)

    def butterfly(self, middle: complex) -> None:
        self.sprite("story.butterfly", middle + 3j * sin(self.time * 7), self.time * 9)

    def lantern(self, middle: complex, lit: float = 1) -> None:
        for ring in range(3):
            self.sprite("back.glow", middle, ring, lit * (0.14 + 0.02 * sin(self.time * 5)))
        self.sprite("back.lantern", middle)

    # Feelings

    def alarm(self, head: complex, age: float) -> None:
        if 0 <= age < 0.9:
            self.stand("fx.alarm", hop(span(age, 0, 0.2), head, head - 2j, 4))

    def hearts(self, head: complex, age: float, count: int = 3) -> None:
        for heart in range(count):
            if 0 < (life := (age - heart * 0.28) / 1.3) < 1:
                drift = (heart * 7 % 5 - 2) * 6 * life + 2 * sin(life * 8 + heart)
                self.sprite("ui.heart", head + drift - 26j * life, 0, min(1, 4 * (1 - life)))

    def think(self, head: complex, of: str, age: float) -> None:
        """A thought bubble, which puffs up and to the right."""
        if age > 0:
            self.sprite("story.thought_puff", head + 4 - 2j)
        if age > 0.15:
            self.sprite("story.thought_puff", head + 8 - 8j)
        if age > 0.3:
            self.sprite("story.thought", head + 17 - 24j)
            self.sprite(of, head + 17 - 24j)

    def tear(self, eye: complex) -> None:
        self.sprite("story.tear", eye + 9j * (self.time * 1.1 % 1) ** 2)

    def burst(self, name: str, middle: complex, age: float, reach: int = 34) -> None:
        if 0 <= (life := age / 0.7) < 1:
            for piece in range(10):
                out = reach * (1 - (1 - life) ** 3 / 2) * (1 - piece % 2 / 3)
                self.sprite(name, middle + out * turn(piece / 10) + 8j * life**2, life * 5)

    # The air

    def rect(self, corner: complex, width: int, height: int, colour: str) -> None:
        self.picture.rect(*self._on_screen(corner), width, height, COLOURS[colour])

    def tint(self, colour: str, strength: float) -> None:
        if strength > 0:
            self.picture.alpha(int(OPAQUE * strength))
            self.picture.rect(0, 0, self.width, self.height, COLOURS[colour])
            self.picture.alpha()

    def blow(self, name: str, velocity: complex, density: float, step: int | None = None) -> None:
        """Rain, snow or leaves. `density` is how many there are to each 100 px square."""
        for piece in range(int(density * self.width * self.height / 10_000)):
            moved = velocity * self.time * (1 + piece % 4 / 5)
            x = (piece * piece * 53 + piece * 97 + moved.real) % (self.width + 32) - 16
            y = (piece**3 * 31 + piece * 59 + moved.imag) % (self.height + 32) - 16
            frame = self.time * 9 + piece if step is None else step
            self.sprite(name, complex(x, y) - self.origin, frame)

    def iris(self, middle: complex, opened: float) -> None:
        """Hides all but a circle."""
        if opened >= 1:
            return
        (x, y), ink = self._on_screen(middle), COLOURS["ink"]
        radius = int(opened**2 * max(self.width, self.height))
        for top in range(0, self.height, IRIS_BAND):
            half = isqrt(max(0, radius**2 - (top - y) ** 2))
            self.picture.rect(0, top, x - half, IRIS_BAND, ink)
            self.picture.rect(x + half, top, self.width - x - half, IRIS_BAND, ink)

    def _on_screen(self, point: complex) -> tuple[int, int]:
        point += self.origin
        return round(point.real), round(point.imag)


def _facing(name: str, facing: int) -> str:
    return name if facing > 0 else f"{name}.left"


@lru_cache(maxsize=2)
def _ground(theme: str, time_of_day: str, columns: int, rows: int) -> Stamp:
    return Tiles(theme, time_of_day=time_of_day).sketch(("#" * columns,) * rows)
