"""Each lesson looks at the world before a tick, and says what to ask for.

The moment for a press is found by playing a copy of the world ahead, so a lesson works wherever
a maker puts its hint.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.physics.units import TILE
from game.scenes.play.teaching.prompt import HOLD, Prompt, hold_way
from game.sim.buttons import JUMP, LEFT, RIGHT, WING
from game.sim.events import Event
from game.sim.level import Hint
from game.sim.pieces import CODE
from game.sim.presses import meaning_of_press
from game.sim.states import DIVING, SWOOPING
from game.sim.tuning import SHORTEST_DIVE_TICKS
from game.sim.world import World
from game.store.lessons import BOUNCE, SMASH
from game.view.forecast import HOLD_TICKS, LANDING, if_released

SIDEWAYS = LEFT | RIGHT
TRIAL_STEP = 4  # ticks between the holds that a lesson tries, since each costs a whole flight
WALK = 3 * TILE  # shows that the player can walk
# In ticks.
HIGH_JUMP = HELD_MOVE = 12
EDGE_WARNING, LEAST_FALL = 6, 16  # a fall that is over sooner is only a step down
TAP, LONG_DIVE, DEEP_ENOUGH, LONGEST_DIVE = 8, 13, 22, 60
SKIM_ARC = 10
TARGET_ACROSS, TARGET_DOWN = 4, 9  # cells from a hint, within which a dive's target is looked for


class Hands(NamedTuple):
    held: int
    pressed: int  # those that are new in this tick


def events_after(world: World, *holds: tuple[int, int]) -> Iterator[Event]:
    """What would happen, with each set of buttons held for so many ticks."""
    trial = world.copy()
    for buttons, ticks in holds:
        for _ in range(ticks):
            trial.step(buttons)
            yield from trial.events


def happened(world: World, kind: str) -> bool:
    return any(event.type == kind for event in world.events)


class Lesson:
    name = ""  # as it is remembered, and as its words are named

    def __init__(self, world: World, hint: Hint, way: int) -> None:
        self.hint, self.way = hint, way
        self._start_x = world.player.x

    def prompt(self, world: World, hands: Hands) -> Prompt:
        raise NotImplementedError

    def is_done(self, world: World) -> bool:
        """Called once after each tick."""
        raise NotImplementedError

    def _ask(self, step: str, *asks: str, waits: bool = False) -> Prompt:
        return Prompt(self.name, step, (hold_way(self.way), *asks), waits)

    def _full_jump(self, world: World, hands: Hands) -> tuple[str, ...]:
        """A button that is still down from before has to be let go first, so it is not listed."""
        player = world.player
        is_ready = player.ground_flags and (hands.pressed & JUMP or not hands.held & (JUMP | WING))
        return (HOLD + "jump",) if is_ready or (player.cuttable and player.dy < 0) else ()


class Move(Lesson):
    name = "move"

    def prompt(self, world: World, hands: Hands) -> Prompt:
        return self._ask("hold_way")

    def is_done(self, world: World) -> bool:
        return abs(world.player.x - self._start_x) >= WALK


class Jump(Lesson):
    name = "jump"

    def prompt(self, world: World, hands: Hands) -> Prompt:
        return self._ask("tap", *["jump"] * bool(world.player.ground_flags))

    def is_done(self, world: World) -> bool:
        return happened(world, "jump")


class HighJump(Lesson):
    name = "high_jump"
    _ticks = 0  # of the present jump, with the button held

    def prompt(self, world: World, hands: Hands) -> Prompt:
        return self._ask("hold", *self._full_jump(world, hands))

    def is_done(self, world: World) -> bool:
        self._ticks = self._ticks + 1 if world.player.cuttable else 0
        return self._ticks >= HIGH_JUMP


class AirLesson(Lesson):
    """Jump, and press again. Time waits for that press, and for the wing to be let go."""

    second_press = "wing"  # as it is asked for
    dive_ticks = TAP  # after which the wing should be let go
    _dived = 0  # ticks of the present dive, or of the one just ended

    def prompt(self, world: World, hands: Hands) -> Prompt:
        player, is_answered = world.player, bool(hands.pressed & (JUMP | WING))
        if player.state is DIVING and hands.held & WING:
            if self._should_let_go(world):
                return self._ask(self._letting_go(world), waits=True)
            return self._diving()
        if player.ground_flags:
            waits = not is_answered and self._is_about_to_fall(world, hands.held)
            return self._ask("first_jump", *self._full_jump(world, hands), waits=waits)
        if player.dy >= 0 and player.state not in (DIVING, SWOOPING) and self._is_moment(world):
            is_free = is_answered or not hands.held & (JUMP | WING)
            step = "hold_again" if self.second_press.startswith(HOLD) else "tap_again"
            return self._ask(step, *[self.second_press] * is_free, waits=not is_answered)
        return self._ask("first_jump", *self._full_jump(world, hands))

    def is_done(self, world: World) -> bool:
        if world.player.state is DIVING:
            self._dived = 1 if happened(world, "dive") else self._dived + 1
        return self._succeeded(world)

    def _should_let_go(self, world: World) -> bool:
        return self._dived >= self.dive_ticks

    def _letting_go(self, world: World) -> str:
        return "let_go"

    def _diving(self) -> Prompt:
        is_held = self.second_press.startswith(HOLD)
        return self._ask("keep_holding", self.second_press) if is_held else self._ask("let_go")

    def _is_moment(self, world: World) -> bool:
        return meaning_of_press(world, self.way) == WING

    def _succeeded(self, world: World) -> bool:
        raise NotImplementedError

    def _is_about_to_fall(self, world: World, held: int) -> bool:
        """Off an edge ahead. A player who turns back is free to go."""
        if held & SIDEWAYS & ~self.way or not world.player.dx:
            return False
        trial, airborne = world.copy(), 0
        for tick in range(EDGE_WARNING + LEAST_FALL):
            trial.step(held & SIDEWAYS)
            airborne = 0 if trial.player.ground_flags else airborne + 1
            if tick >= EDGE_WARNING and not airborne:
                return False
        return airborne >= LEAST_FALL


class Swoop(AirLesson):
    name = "swoop"

    def _succeeded(self, world: World) -> bool:
        return happened(world, "snap")


class LongDive(AirLesson):
    """Time waits for the release once the dive is deep and would land, or at its last chance."""

    name = "dive"
    second_press = HOLD + "wing"
    dive_ticks = LONG_DIVE
    _can_land: bool | None = None  # from the top of the present jump

    def is_done(self, world: World) -> bool:
        if world.player.ground_flags:
            self._can_land = None
        return super().is_done(world)

    def _is_moment(self, world: World) -> bool:
        """After a jump that began too early, it lets the bird land and try again."""
        if not super()._is_moment(world):
            return False
        if self._can_land is None:
            self._can_land = self._some_hold_lands(world)
        return self._can_land

    def _some_hold_lands(self, world: World) -> bool:
        trial = world.copy()
        for ticks in range(1, HOLD_TICKS):
            trial.step(self.way | WING)
            if trial.player.state is not DIVING:
                break
            if ticks > TAP and ticks % TRIAL_STEP == 1 and if_released(trial).ending == LANDING:
                return True
        return False

    def _should_let_go(self, world: World) -> bool:
        if self._dived <= TAP:
            return False
        if super()._should_let_go(world) and if_released(world).ending == LANDING:
            later = world.copy()
            for _ in range(TRIAL_STEP):
                later.step(self.way | WING)
            if self._dived >= DEEP_ENOUGH or if_released(later).ending != LANDING:
                return True
        one_more = (self.way | WING, 1), (self.way, SKIM_ARC)
        return any(it.type in ("land", "hurt", "die") for it in events_after(world, *one_more))

    def _letting_go(self, world: World) -> str:
        return "line_is_green" if if_released(world).ending == LANDING else "let_go"

    def _diving(self) -> Prompt:
        return self._ask("go_deeper", self.second_press)

    def _succeeded(self, world: World) -> bool:
        return happened(world, "snap") and self._dived > TAP


class Skim(AirLesson):
    name = "skim"
    dive_ticks = SHORTEST_DIVE_TICKS

    def _is_moment(self, world: World) -> bool:
        tap = (self.way | WING, SHORTEST_DIVE_TICKS), (self.way, SKIM_ARC)
        return super()._is_moment(world) and any(
            event.type == "skim" for event in events_after(world, *tap)
        )

    def _succeeded(self, world: World) -> bool:
        return happened(world, "skim")


class WallKick(AirLesson):
    name = "wall_jump"
    second_press = HOLD + "jump"

    def prompt(self, world: World, hands: Hands) -> Prompt:
        """Jump must be released for one tick, or the world would not see a new press."""
        prompt = super().prompt(world, hands)
        return prompt._replace(waits=False) if world.player.held & ~hands.held & JUMP else prompt

    def _is_moment(self, world: World) -> bool:
        released = world.copy()
        released.player.held &= ~JUMP
        return any(it.type == "wall_jump" for it in events_after(released, (self.way | JUMP, 1)))

    def _diving(self) -> Prompt:
        return self._ask("let_go")

    def _succeeded(self, world: World) -> bool:
        return happened(world, "wall_jump")


class Target(NamedTuple):
    """A row of bricks or springs to dive on."""

    piece: str
    left: int
    right: int


class DiveOnTarget(AirLesson):
    """It leads the bird to the target, and holds it there until the dive is over."""

    second_press = HOLD + "wing"
    dive_ticks = LONGEST_DIVE

    def __init__(self, world: World, hint: Hint, way: int, target: Target) -> None:
        super().__init__(world, hint, way)
        self._target = target
        self.name, self._event = (SMASH, "break") if target.piece == "brick" else (BOUNCE, "spring")
        self._arrived_with = SIDEWAYS  # what has been held ever since the bird got there
        self._was_diving = False

    def prompt(self, world: World, hands: Hands) -> Prompt:
        player, (piece, left, right) = world.player, self._target
        middle, margin = player.x + player.width // 2, min(TILE, (right - left) // 3)
        if not left + margin <= middle <= right - margin and player.state is not DIVING:
            self._arrived_with = SIDEWAYS
            way = RIGHT if middle < left + margin else LEFT
            return Prompt(self.name, f"to_{piece}", (hold_way(way),))
        self._arrived_with &= hands.held
        prompt = super().prompt(world, hands)
        is_under_way = prompt.step in ("hold_again", "keep_holding")
        if piece == "spring" and not is_under_way:
            prompt = prompt._replace(step="to_spring")
        ignores = SIDEWAYS if is_under_way else self._arrived_with
        return prompt._replace(asks=prompt.asks[1:], ignores=ignores)

    def _is_about_to_fall(self, world: World, held: int) -> bool:
        return False

    def _is_moment(self, world: World) -> bool:
        dive = events_after(world, (0, 1), (WING, LONGEST_DIVE))
        first = next((it.type for it in dive if it.type in (self._event, "land")), "")
        return first == self._event and meaning_of_press(world, 0) == WING

    def _succeeded(self, world: World) -> bool:
        is_diving = world.player.state is DIVING
        dived, self._was_diving = self._was_diving or is_diving, is_diving
        return dived and happened(world, self._event)


class OwnMove(Lesson):
    """A maker's move. Time never waits for it, since nothing says where it is safe to use."""

    name = "own_move"

    def prompt(self, world: World, hands: Hands) -> Prompt:
        player, move = world.player, world.tuning.move
        assert move
        press = HOLD + "wing" if move.held else "wing"
        step = ("hold" if move.held else "tap") + ("_move" if move.on_ground else "_in_air")
        asks = () if move.on_ground else self._full_jump(world, hands)
        is_free = hands.pressed & WING or not hands.held & (JUMP | WING)
        can_start = move.on_ground if player.ground_flags else player.feathers
        if (player.move_ticks and move.held) or (not asks and is_free and can_start):
            asks = (press,)
        return Prompt(self.name, step, asks)

    def is_done(self, world: World) -> bool:
        move = world.tuning.move
        assert move
        return world.player.move_ticks > (min(move.ticks, HELD_MOVE) - 1 if move.held else 0)


KINDS = {
    kind.name: kind for kind in (Move, Jump, HighJump, Swoop, LongDive, Skim, WallKick, OwnMove)
}
NEED_WINGS = ("swoop", "dive", "skim")


def can_teach(world: World, name: str) -> bool:
    if name == "wall_jump":
        return bool(world.tuning.wall_reach)
    swoops = world.tuning.feathers and not world.tuning.move
    return name in KINDS and (bool(swoops) or name not in NEED_WINGS)


def hints_to_teach(world: World) -> list[Hint]:
    """In a level with a maker's move, a hint for the swoop teaches that move."""
    renamed = {"swoop": OwnMove.name} if world.tuning.move else {}
    hints = world.compiled.level.hints
    hints = tuple(it._replace(lesson=renamed.get(it.lesson, it.lesson)) for it in hints)
    return [hint for hint in hints if can_teach(world, hint.lesson)]


def lesson_at(world: World, hint: Hint, way: int) -> Lesson:
    if hint.lesson == "dive" and (target := _target_under(world, hint)):
        return DiveOnTarget(world, hint, way, target)
    return KINDS[hint.lesson](world, hint, way)


def _target_under(world: World, hint: Hint) -> Target | None:
    terrain, pieces = world.terrain, {CODE["brick"]: "brick", CODE["spring"]: "spring"}
    columns = range(
        max(0, hint.column - TARGET_ACROSS), min(terrain.width, hint.column + TARGET_ACROSS + 1)
    )
    for row in range(hint.row, min(terrain.height, hint.row + TARGET_DOWN + 1)):
        for column in columns:
            if (code := terrain.code_of((column, row))) in pieces:
                first, last = column, column
                while terrain.code_of((first - 1, row)) == code:
                    first -= 1
                while terrain.code_of((last + 1, row)) == code:
                    last += 1
                return Target(pieces[code], first * TILE, (last + 1) * TILE)
    return None
