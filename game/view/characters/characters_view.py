"""All of a level's characters together. They read the world and never change it."""

from itertools import combinations
from typing import NamedTuple

from game.physics.grid import Cell
from game.physics.units import TILE, TILE_PIXELS
from game.sim.compiled_level import CompiledLevel
from game.sim.world import World
from game.view.atlas import SPRITES
from game.view.bird import HALF_WIDTH
from game.view.characters import goal
from game.view.characters.character import EARSHOT, HEADS, VOICES, Character, Landing
from game.view.characters.chick import Chick
from game.view.characters.mole import Mole
from game.view.characters.places import is_gate_between, place_in, place_of
from game.view.characters.postures import FEET, draw_centred
from game.view.characters.rivals import Companion, Racer, Rival
from game.view.draw import Box, DrawList

OVERHANG = 2 * TILE_PIXELS  # no character reaches further than this from its middle
CLEAR_OF_BIRD, CLEAR_OF_EACH_OTHER = 27, 34  # px between a companion's middle and another's
AT_GOAL, ABOVE_GOAL = 3 * TILE_PIXELS, -26j
HEADROOM = 22  # px from a companion's middle to the top of the view
SETTLING_TICKS = 26
MARKER_INSET, ARROW_REACH = 17, 12
ARROWS = (1, -1j, -1, 1j)  # the way that each frame of the arrow points


class Speech(NamedTuple):
    text: str  # as the level has it
    place: complex  # just over the speaker's head
    phrase: str = ""  # the key of the game's own words, in place of `text`
    trails: int = 0  # the side on which to keep the words of one who is flying


class CharactersView:
    def __init__(self, compiled: CompiledLevel) -> None:
        level = compiled.level
        self._nests = level.cells_of("nest")
        self.rivals = _rivals_in(compiled)
        self._racers = [it for it in self.rivals if isinstance(it, Racer)]
        self._companions = [it for it in self.rivals if isinstance(it, Companion)]
        self.chicks = [
            Chick(cell, level.text("lost_chick", "text", [cell])) for cell in compiled.lost_chicks
        ]
        self._speakers = [_speaker_in(compiled, cell) for cell in level.cells_of("speaker")]
        self._travellers: list[Character] = [*self.rivals, *self.chicks]
        self._lag = 0.0

    def snap(self, world: World) -> None:
        bird = place_of(world.player)
        for character in (*self._speakers, *self._travellers):
            character.snap(world, bird)
        self._near = self._speakers
        self._goal: Cell | None = None  # that the bird has won at
        self._settling: Landing | None = None
        self._seat = self._old_seat = bird
        self._shut_goal: Cell | None = None  # that the bird has come to too soon
        self.verdict = ""  # the key of the words that say who won the race

    def tick(self, world: World, view: Box, clear: Box) -> list[str]:
        """Gives the names of the sounds. `clear` is the part of the view that no control covers."""
        bird, sounds = place_of(world.player), []
        reach = view.inset(-EARSHOT)
        self._near = [
            it for it in self._speakers if _is_in(reach, it.home) or it.spoken_for is not None
        ]
        for companion in self._companions:
            companion.ceiling = clear.y + HEADROOM
        if world.events:
            self._take_chicks(world, bird)
        for character in (*self._near, *self._travellers):
            character.tick(world, bird)
            if character.speak(_is_heard(character, world, bird), world.tick > 0):
                sounds.append(VOICES[character.who])
        if world.outcome != "won":
            self._keep_apart(bird)
        elif not self._goal and world.compiled.goal_cells:
            self._celebrate(world, bird)
        if self._racers:
            self._land_racers(world)
        if self._settling:
            self._old_seat, self._seat = self._seat, self._settling.tick()
        shut_goal = self._find_shut_goal(world, bird)
        if shut_goal and not self._shut_goal:
            sounds.append("deny")
        self._shut_goal = shut_goal
        return sounds

    def speeches(self, world: World) -> list[Speech]:
        """As last drawn, with the nearest to the bird first."""
        bird = place_of(world.player)
        speeches = [
            Speech(
                it.text,
                it.shown_at(self._lag) - HEADS[it.who] * 1j,
                trails=-it.facing if isinstance(it, Rival) and it.has_set_off else 0,
            )
            for it in (*self._near, *self._travellers)
            if it.spoken_for is not None and not world.outcome
        ]
        if self._shut_goal:
            phrase = "goal.needs_chick" if self._lost() else "goal.needs_gems"
            speeches.append(Speech("", place_in(self._shut_goal) + ABOVE_GOAL, phrase))
        return sorted(speeches, key=lambda it: abs(it.place - bird))

    @property
    def is_in_nest(self) -> bool:
        return self._settling is not None

    def settled(self, blend: float) -> tuple[int, int]:
        """The corner of the bird's box, as it moves into the nest."""
        seat = self._old_seat + (self._seat - self._old_seat) * blend
        return round(seat.real) - HALF_WIDTH, round(seat.imag) - FEET

    def draw(self, picture: DrawList, view: Box, blend: float, clock: int) -> None:
        """Behind the creatures and the bird, so that a character hides no danger."""
        for cell in self._nests:
            if _is_in(view.inset(-OVERHANG), place_in(cell)):
                goal.draw_nest(picture, cell)
        self.draw_figures(picture, view, blend, clock)

    def draw_figures(self, picture: DrawList, view: Box, blend: float, clock: int) -> None:
        self._lag, reach = 1 - blend, view.inset(-OVERHANG)
        for character in (*self._near, *self._travellers):
            if _is_in(reach, character.place):
                if isinstance(character, Mole):
                    character.view_top = view.y
                character.draw(picture, self._lag, clock)

    def draw_in_front(self, picture: DrawList, view: Box, clear: Box) -> None:
        if self._goal and self._settling and self._settling.is_over:
            goal.draw_nest_front(picture, self._goal, view.y)
        sought: list[Character] = [it for it in self._racers if it.is_racing and not self._goal]
        for character in sought + (self._lost()[:1] if self._shut_goal else []):
            if not _is_in(clear.inset(-FEET), character.place):
                _draw_marker(picture, clear, character.shown_at(self._lag))

    def _lost(self) -> list[Character]:
        return [it for it in self.chicks if not it.is_with_bird]

    def _take_chicks(self, world: World, bird: complex) -> None:
        for event in world.events:
            for chick in self.chicks if event.type == "found" else ():
                if chick.cell == (event.x // TILE, event.y // TILE):
                    number = len(self.chicks) - len(self._lost()) + 1
                    chick.join(number, bird, world.player.facing)

    def _keep_apart(self, bird: complex) -> None:
        flying = [it for it in self._companions if it.is_with_bird]
        # Each push can undo part of another, so they are made more than once.
        for _ in range(3 if flying else 0):
            for one, other in combinations(flying, 2):
                push = _push(one.place - other.place, CLEAR_OF_EACH_OTHER) / 2
                one.place, other.place = one.place + push, other.place - push
            for companion in flying:
                companion.place += _push(companion.place - bird, CLEAR_OF_BIRD)

    def _celebrate(self, world: World, bird: complex) -> None:
        self._goal = cell = _nearest_goal(world, bird)
        if racing := [it for it in self._racers if it.is_racing]:
            winner = next((it for it in racing if it.has_finished), None)
            self.verdict = f"rival.{(winner or racing[0]).who}.{'won' if winner else 'beaten'}"
        party = [it for it in self._travellers if it.is_with_bird]
        if cell in self._nests:
            self._settling = Landing(bird, place_in(cell) + goal.SEAT, SETTLING_TICKS)
            self._seat = bird
            chicks = [it for it in party if it.who == "sibling"][: len(goal.BESIDE_SEAT)]
            for chick, seat in zip(chicks, goal.BESIDE_SEAT, strict=False):
                chick.land_at(place_in(cell) + seat, is_seat=True)
                party.remove(chick)
        # Both are taken from left to right, so that no two cross on their way down.
        places = sorted(
            goal.landing_places(world.terrain, cell)[: len(party)], key=lambda it: it.real
        )
        party.sort(key=lambda it: it.place.real)
        for character, place in zip(party, places, strict=False):
            character.land_at(place)

    def _land_racers(self, world: World) -> None:
        """One who finishes before the bird or after it waits beside the goal."""
        for number, racer in enumerate(self._racers):
            if racer.has_finished and not racer.has_landed and world.compiled.goal_cells:
                places = goal.landing_places(world.terrain, _nearest_goal(world, racer.place))
                racer.land_at(
                    places[(number + 2 * bool(self._goal and self._companions)) % len(places)]
                )

    def _find_shut_goal(self, world: World, bird: complex) -> Cell | None:
        """A flag shows by itself that gems are missing, but not that a chick is."""
        compiled = world.compiled
        if world.outcome or not (self._lost() or world.gems < compiled.gems_needed):
            return None
        cells = compiled.goal_cells if self._lost() else self._nests
        return next((it for it in cells if abs(place_in(it) - bird) < AT_GOAL), None)


def _is_heard(character: Character, world: World, bird: complex) -> bool:
    """One behind a shut gate keeps its words, which are about what lies on its own side."""
    if world.outcome or abs(character.place - bird) >= EARSHOT:
        return False
    has_begun = character.spoken_for is not None
    return has_begun or not (
        character.text and is_gate_between(world.terrain, character.place, bird)
    )


def _speaker_in(compiled: CompiledLevel, cell: Cell) -> Character:
    who, text = (compiled.level.text("speaker", name, [cell]) for name in ("who", "text"))
    return Mole(cell, text) if who == "mole" else Character(who, cell, text)


def _rivals_in(compiled: CompiledLevel) -> list[Rival]:
    cells = sorted(compiled.level.cells_of("rival"))
    racing = [it for it in cells if compiled.level.text("rival", "pace", [it]) == "race"]
    alongside = (it for it in cells if it not in racing)
    companions = [Companion(compiled, cell, number) for number, cell in enumerate(alongside)]
    return [*companions, *(Racer(compiled, cell) for cell in racing)]


def _nearest_goal(world: World, place: complex) -> Cell:
    return min(world.compiled.goal_cells, key=lambda cell: abs(place_in(cell) - place))


def _is_in(box: Box, place: complex) -> bool:
    return box.holds(int(place.real), int(place.imag))


def _push(gap: complex, least: int) -> complex:
    """What must be added to a gap to make it this long."""
    length = abs(gap)
    return 0j if length >= least else (gap / length if length else -1j) * (least - length)


def _draw_marker(picture: DrawList, view: Box, place: complex) -> None:
    """A chick's face at the edge of the view, with an arrow towards a place beyond it."""
    box = view.inset(MARKER_INSET)
    x, y = max(box.x, min(place.real, box.right)), max(box.y, min(place.imag, box.bottom))
    middle = complex(x, y)
    way = min(ARROWS, key=lambda it: abs(place - middle - it))
    draw_centred(picture, SPRITES["ui.chick"][0], middle)
    draw_centred(picture, SPRITES["fx.edge_arrow"][ARROWS.index(way)], middle + way * ARROW_REACH)
