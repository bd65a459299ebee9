"""What to head for next: a key, a lock, a power-up, the owl, the berry or the flag."""

from typing import NamedTuple

from game.levels.solver.chart import BORDER, WALLS, Chart
from game.levels.solver.field import WALLED_OFF, Field
from game.levels.solver.work import WORDS_A_UNIT, Working
from game.sim.creatures.owl import TICKS as OWL_TICKS
from game.sim.pieces import CODE
from game.sim.units import TILE_BITS
from game.sim.world import World

_KEY, _LOCK, _EMPTY = CODE["key"], CODE["lock"], CODE["empty"]
_FEATHERS = CODE["feather"], CODE["feather_block"]
_SHELLS = CODE["shell"], CODE["shell_block"]
DETOUR_TOLL = 10  # ticks that a power-up must save to be worth heading for
OWL_ROUND = ("rising", "perched", "hovering", "warning", "swooping")  # and then it is dazed
_UNTIL_DAZED = {
    state: sum(OWL_TICKS[later] for later in OWL_ROUND[at + 1 :])
    for at, state in enumerate(OWL_ROUND)
}
OWL_LURE = 3  # times the pull of the field, which leads to its perch and not to where it lies
OWL_CHASE_TICKS = 200


class Standing(NamedTuple):
    """All that changes where the bird should be going."""

    keys: int
    feather: bool
    shell: bool
    berry: bool
    wounds: int
    owls: tuple[int, ...]  # the numbers of those not yet beaten
    left: tuple[int, ...]  # the keys, locks and power-ups still in the level


class Errand:
    def __init__(self, standing: Standing, field: Field, hunts_owl: bool) -> None:
        self.standing, self.field, self.hunts_owl = standing, field, hunts_owl
        self.offset = 0  # makes its guesses comparable with those of the errand before

    def guess(self, world: World) -> int:
        ticks = self.field.guess(world.player) + self.offset
        return ticks + self._until_stomp(world) if self.hunts_owl else ticks

    def _until_stomp(self, world: World) -> int:
        ticks = OWL_CHASE_TICKS + sum(OWL_TICKS[state] for state in OWL_ROUND)
        for owl in world.creatures:
            if owl.name != "owl":
                continue
            if owl.state == "dazed":
                away = abs(owl.x - world.player.x) // self.field.chart.pace
                ticks = min(ticks, OWL_CHASE_TICKS, OWL_LURE * away)
            else:
                ticks = min(ticks, OWL_CHASE_TICKS + _UNTIL_DAZED[owl.state] + max(0, owl.timer))
        return ticks


class Errands:
    def __init__(self, chart: Chart, berry: bool) -> None:
        self.chart, self.berry = chart, berry
        self.owls = [home for home in chart.layout.homes if home.kind.name == "owl"]
        self.known: dict[Standing, Errand] = {}
        self._things: dict[int, tuple[int, int]] = {}
        self._fields: dict[object, Field] = {}
        self._hopes: dict[bool, Field] = {}

    def list_things(self) -> Working[None]:
        names = ("key", "lock", "feather", "feather_block", "shell", "shell_block")
        for index in (yield from self.chart.find(*names)):
            self._things[index] = self.chart.cell(index)
            yield 1

    def standing(self, world: World) -> Working[Standing]:
        codes, columns, player = self.chart.codes, world.terrain.columns, world.player
        left = []
        for count, (index, (column, row)) in enumerate(self._things.items()):
            if columns[column][row] == codes[index]:
                left.append(index)
            if not count % 16:
                yield 1
        owls = tuple(owl.number for owl in self.owls if not world.defeated >> owl.number & 1)
        berry = self.berry and world.berries > 0
        return Standing(
            world.keys, player.feather, player.shell, berry, wounds(world), owls, tuple(left)
        )

    def begin(self, standing: Standing, world: World) -> Working[Errand]:
        alike = standing._replace(wounds=0)
        if alike not in self._fields:
            self._fields[alike] = yield from self._plan(standing, self._bird(world))
        locked = any(self.chart.codes[index] == _LOCK for index in standing.left)
        hunts_owl = locked and not standing.keys and bool(standing.owls)
        errand = self.known[standing] = Errand(standing, self._fields[alike], hunts_owl)
        return errand

    def is_walled_off(self, errand: Errand, world: World) -> Working[bool]:
        """Whether a bird that could fly, and that nothing hurt, would still find no way."""
        bird = self._bird(world)
        if errand.field.ticks[bird] >= WALLED_OFF:
            return True
        if not self.berry:
            return False
        return (yield from self._hope(False, bird)).ticks[bird] >= WALLED_OFF

    def _bird(self, world: World) -> int:
        player, terrain = world.player, world.terrain
        row = max(-1, min(terrain.height - 1, (player.y + player.height // 2) >> TILE_BITS))
        return self.chart.index((player.x + player.width // 2) >> TILE_BITS, row)

    def _ends(self, for_berry: bool) -> Working[dict[int, int]]:
        return dict.fromkeys((yield from self.chart.find("berry" if for_berry else "flag")), 0)

    def _hope(self, for_berry: bool, bird: int) -> Working[Field]:
        """The field if the bird had all that the level offers."""
        if for_berry not in self._hopes:
            codes = self.chart.codes
            feather, shell = (any(code in codes for code in of) for of in (_FEATHERS, _SHELLS))
            if self.owls or _KEY in codes:
                codes = codes.replace(bytes([_LOCK]), bytes([_EMPTY]))
            field = self._hopes[for_berry] = Field(self.chart)
            yield from field.flood((yield from self._ends(for_berry)), codes, bird, feather, shell)
        return self._hopes[for_berry]

    def _plan(self, standing: Standing, bird: int) -> Working[Field]:
        """Lead to the end, or to any useful thing from which the end would be nearer."""
        chart, for_berry = self.chart, self.berry and not standing.berry
        codes, left = bytearray(chart.codes), set(standing.left)
        locked = False
        for index in self._things:
            if codes[index] == _LOCK:
                locked |= index in left
                codes[index] = _LOCK if index in left else _EMPTY
            yield 1
        useful = {}
        for index in standing.left:
            code = codes[index]
            if code == (_LOCK if standing.keys else _KEY) and locked:
                useful[index] = 0
            elif code in (() if standing.feather else _FEATHERS) + (
                () if standing.shell else _SHELLS
            ):
                useful[index + (code in WALLS)] = DETOUR_TOLL  # a block is bumped from below
            yield 1
        if locked and not standing.keys:
            for owl in self.owls:
                if owl.number in standing.owls:
                    useful[self._under(chart.index(owl.column, owl.row))] = 0
                yield 1

        goals = yield from self._ends(for_berry)
        for index, toll in useful.items():
            if codes[index] != BORDER:
                hope = yield from self._hope(for_berry, bird)
                goals.setdefault(index, hope.ticks[index] + toll)
            yield 1
        field = Field(chart)
        yield len(field.ticks) // WORDS_A_UNIT
        yield from field.flood(goals, bytes(codes), bird, standing.feather, standing.shell)
        return field

    def _under(self, index: int) -> int:
        while self.chart.codes[index + 1] == _EMPTY:
            index += 1
        return index


def wounds(world: World) -> int:
    return sum(creature.wounds for creature in world.creatures)
