"""What all characters do: stand somewhere, face the bird, speak, and land at the goal."""

from game.physics.grid import Cell
from game.physics.units import TILE_PIXELS
from game.sim.terrain import Terrain
from game.sim.world import World
from game.view.characters.places import is_on_floor, place_in, side_of
from game.view.characters.postures import Posture, draw_character
from game.view.draw import DrawList

EARSHOT = 5 * TILE_PIXELS
# Words stay for long enough to be read, even if the bird flies straight past.
LEAST_READING_TICKS, READING_TICKS_A_LETTER = 80, 3
LEAST_TALKING_TICKS, TALKING_TICKS_A_LETTER = 24, 1
LANDING_TICKS, LANDING_ARC = 44, 18  # the arc is in px
VOICES = {
    "mole": "murmur", "snail": "murmur", "squirrel": "chatter", "hare": "chatter",
    "sibling": "chirp", "parent": "coo",
}  # fmt: skip
HEADS = {"mole": 14, "snail": 12, "squirrel": 14, "hare": 18, "sibling": 14, "parent": 18}  # px up


class Landing:
    """A short flight that slows to a stop."""

    def __init__(self, start: complex, end: complex, ticks: int = LANDING_TICKS) -> None:
        self._start, self.end, self._ticks = start, end, ticks
        self._age = 0

    @property
    def is_over(self) -> bool:
        return self._age >= self._ticks

    def tick(self) -> complex:
        self._age += 1
        share = 1 - (1 - min(1, self._age / self._ticks)) ** 2
        return (
            self._start + (self.end - self._start) * share - 4j * LANDING_ARC * share * (1 - share)
        )


class Character:
    """This base class stays in its cell."""

    speaks_once = False  # in an attempt; otherwise, each time that the bird comes near

    def __init__(self, who: str, cell: Cell, text: str) -> None:
        self.who, self.cell, self.text = who, cell, text
        self.home = self.place = self.was = place_in(cell)
        self.pose, self.facing = "rest", -1
        self.spoken_for: int | None = None  # ticks, while its words show
        self._has_spoken = self._has_seat = False
        self._landing: Landing | None = None
        self._offbeat = cell[0] * 37  # so that two do not blink or flap together

    @property
    def is_with_bird(self) -> bool:
        """Whether it joins the bird at the goal."""
        return False

    @property
    def has_landed(self) -> bool:
        """At the goal, or is on its way down there."""
        return self._landing is not None

    def snap(self, world: World, bird: complex) -> None:
        """Start afresh in a world that does not follow from the last."""
        self.spoken_for, self._landing, self._has_seat = None, None, False
        self._has_spoken &= world.tick > 0
        self.place = self.home
        self.rejoin(world, bird)
        self.was = self.place

    def rejoin(self, world: World, bird: complex) -> None:
        """Take up its place after a snap."""
        self.wait(world.terrain, bird)

    def tick(self, world: World, bird: complex) -> None:
        self.was = self.place
        if not self._landing:
            self.move(world, bird)
            return
        self.place = self._landing.tick()
        if self._landing.is_over:
            self.wait(world.terrain, bird, "cheer")
        else:
            self.pose, self.facing = "flap", side_of(self.place, self._landing.end)

    def move(self, world: World, bird: complex) -> None:
        self.wait(world.terrain, bird)

    def wait(self, terrain: Terrain, bird: complex, pose: str = "rest") -> None:
        """Face the bird, and hover if there is nothing to stand on."""
        self.pose = pose if self.can_stand(terrain) else "flap"
        self.facing = side_of(self.place, bird)

    def can_stand(self, terrain: Terrain) -> bool:
        """Only birds can hover."""
        is_bird = self.who in ("sibling", "parent")
        return not is_bird or self._has_seat or is_on_floor(terrain, self.place)

    def land_at(self, place: complex, is_seat: bool = False) -> None:
        """A seat holds it up, although the terrain has no floor there."""
        self._landing, self._has_seat = Landing(self.place, place), is_seat

    def speak(self, is_heard: bool, has_started: bool) -> bool:
        """Call once a tick. True if it has just begun."""
        if self.spoken_for is None:
            if is_heard and self.text and not self._has_spoken:
                self.spoken_for, self._has_spoken = 0, self.speaks_once
            return self.spoken_for == 0
        # Until play starts, the level's card may be hiding the words.
        self.spoken_for += has_started or self.spoken_for < LEAST_READING_TICKS
        is_read = self.spoken_for > LEAST_READING_TICKS + READING_TICKS_A_LETTER * len(self.text)
        if is_read and (self.speaks_once or not is_heard):
            self.spoken_for = None
        return False

    def shown_at(self, lag: float) -> complex:
        """`lag` is the share of the last tick that is still to be shown."""
        return self.place + (self.was - self.place) * lag

    def draw(self, picture: DrawList, lag: float, clock: int) -> None:
        talking = LEAST_TALKING_TICKS + TALKING_TICKS_A_LETTER * len(self.text)
        is_talking = self.spoken_for is not None and self.spoken_for < talking
        posture = Posture(self.pose, self.facing, self.place - self.was, is_talking)
        draw_character(picture, self.who, self.shown_at(lag), posture, clock + self._offbeat)
