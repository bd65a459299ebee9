"""Chooses the lesson for where the bird is, and remembers those that the player has done."""

from game.physics.grid import SOLID
from game.physics.units import TILE, TILE_BITS
from game.scenes.play.teaching.lessons import (
    Hands,
    HighJump,
    Jump,
    Lesson,
    LongDive,
    Move,
    OwnMove,
    happened,
    hints_to_teach,
    lesson_at,
)
from game.scenes.play.teaching.prompt import Prompt, hold_way
from game.sim.buttons import JUMP, LEFT, RIGHT
from game.sim.level import Hint
from game.sim.world import World
from game.store.lessons import Lessons

# In cells from a hint. A hint hangs over its place, so the bird is usually below it.
BEGINS_ACROSS, BEGINS_ABOVE, BEGINS_BELOW = 4, 3, 8
GIVES_UP, CUE_ACROSS = 16, 11
REMINDER_TICKS = 80  # without getting any further
REMINDER_LENGTH, NEVER = 2 * TILE, 1 << 40
SWOOPS_TO_SHOW = 3  # away from their lesson, since one may be a slip of the thumb
WELL_DONE = "done"  # the step that follows a lesson, until the bird has landed


class Coach:
    def __init__(self, world: World, lessons: Lessons, teaches: bool, known: set[str]) -> None:
        """Unless it `teaches`, it only watches. It skips the `known` lessons."""
        self._lessons, level = lessons, world.compiled.level
        self._move_lesson = f"move.{level.move}"  # each of a game's moves is remembered apart
        self._done = known.copy()
        if not level.move or self._move_lesson in known:
            self._done.add(OwnMove.name)
        self._hints = hints_to_teach(world) if teaches else []
        named = {hint.lesson for hint in self._hints}
        goals = world.compiled.goal_cells
        self._goal_x = goals[0][0] * TILE if goals else world.compiled.right
        # A level that teaches walking is for beginners, so it shows the way whenever play stops.
        self.teaches_walking = "move" in named
        self._leads = self.teaches_walking and not named <= self._done
        kinds = Move, Jump, OwnMove
        self._anywhere = [kind for kind in kinds if teaches and kind.name not in named]
        # Each is made once, since a dive's lesson must search for its target.
        self._at_hints: dict[Hint, Lesson] = {}
        self._swoops, self._lead = 0, REMINDER_LENGTH
        self.begin(world)

    @property
    def is_unplaced(self) -> bool:
        """Whether its prompt comes from no hint in the level. A help ghost may replace it."""
        return not self._lesson or type(self._lesson) in self._anywhere

    def begin(self, world: World) -> None:
        """An attempt starts, or goes on from a checkpoint."""
        self.prompt: Prompt | None = None
        self._lesson: Lesson | None = None
        self._finished: Lesson | None = None
        self._held = self._stopped = 0
        self._nearest = abs(self._goal_x - world.player.x)
        self._reminds_until = NEVER  # a distance from the goal
        basics = (Move, Jump, HighJump, OwnMove)
        self._watched = [it(world, Hint(0, 0, it.name), 0) for it in basics if self._lacks(it.name)]

    def allow(self, world: World, buttons: int) -> int | None:
        """The buttons for the coming tick, or None if time waits."""
        hands, self._held = Hands(buttons, buttons & ~self._held), buttons
        self._lesson = self._next_lesson(world)
        if self._lesson:
            self.prompt = self._lesson.prompt(world, hands)
        elif self._finished:
            self.prompt = Prompt(self._finished.name, WELL_DONE, self._onward(self._finished))
        else:
            self.prompt = self._reminder(world, hands) or self._cue(world)
        if not self.prompt:
            return buttons
        return None if self.prompt.waits else buttons & ~self.prompt.ignores

    def observe(self, world: World) -> bool:
        """After a tick. True if it completed the lesson that was showing."""
        if world.outcome:
            self.prompt = None
        if self._leads:
            self._note_progress(world)
        if world.player.ground_flags:
            self._finished = None
        self._swoops += bool(world.events) and happened(world, "snap")
        lesson = self._lesson
        if lesson and lesson.is_done(world):
            self._remember(lesson.name)
            self._finished, self._lesson = lesson, None
            self._stopped, self._reminds_until = 0, NEVER
            return True
        for basic in self._watched:
            if self._lacks(basic.name) and basic.is_done(world):
                self._remember(basic.name)
        if self._swoops >= SWOOPS_TO_SHOW and self._lacks("swoop"):
            self._remember("swoop")
        return False

    def _lacks(self, name: str) -> bool:
        return name not in self._done

    def _remember(self, name: str) -> None:
        self._done.add(name)
        self._lessons.add(self._move_lesson if name == OwnMove.name else name)

    def _way(self, world: World) -> int:
        return RIGHT if self._goal_x >= world.player.x else LEFT

    def _way_out(self, world: World) -> int:
        """A level that ends near where it starts leads away from its nearer side first."""
        start, width = world.compiled.start[0] * TILE, world.compiled.right
        if abs(self._goal_x - start) < width // 4:
            return RIGHT if start < width // 2 else LEFT
        return self._way(world)

    def _onward(self, lesson: Lesson) -> tuple[str, ...]:
        """A long dive falls short unless the bird pushes on until it lands."""
        return (hold_way(lesson.way),) if self._leads or isinstance(lesson, LongDive) else ()

    def _next_lesson(self, world: World) -> Lesson | None:
        """One that has begun stays until it is done, another begins, or it is left far behind."""
        player, lesson = world.player, self._lesson
        column, row = player.x + player.width // 2 >> TILE_BITS, player.y >> TILE_BITS
        for hint in self._hints if not self._finished else ():
            is_near = abs(hint.column - column) <= BEGINS_ACROSS
            if is_near and -BEGINS_ABOVE <= row - hint.row <= BEGINS_BELOW:
                if hint not in self._at_hints:
                    facing = RIGHT if player.facing > 0 else LEFT
                    way = self._way(world) if self._leads else facing
                    self._at_hints[hint] = lesson_at(world, hint, way)
                if self._lacks(self._at_hints[hint].name):
                    return self._at_hints[hint]
        if lesson and self._lacks(lesson.name):
            away = max(abs(lesson.hint.column - column), abs(lesson.hint.row - row))
            if away <= GIVES_UP:
                return lesson
        for kind in self._anywhere if not self._finished else ():
            is_early = kind is OwnMove and (self._lacks(Move.name) or self._lacks(Jump.name))
            if self._lacks(kind.name) and not is_early:
                return kind(world, Hint(column, row, kind.name), self._way_out(world))
        return None

    def _note_progress(self, world: World) -> None:
        to_go = abs(self._goal_x - world.player.x)
        self._stopped = 0 if to_go < self._nearest else self._stopped + 1
        self._nearest = min(to_go, self._nearest)
        if self._stopped >= REMINDER_TICKS and self._reminds_until == NEVER and not self._lesson:
            # A player who keeps letting go of the arrow is led further each time.
            is_pushing = bool(self._held & self._way(world))
            self._lead *= 1 if is_pushing else 2
            self._reminds_until = to_go - (REMINDER_LENGTH if is_pushing else self._lead)

    def _reminder(self, world: World, hands: Hands) -> Prompt | None:
        """To walk on, or to jump what is in the way, until the bird has got a little further."""
        player, way = world.player, self._way(world)
        if abs(self._goal_x - player.x) <= self._reminds_until:
            self._reminds_until = NEVER
        if self._reminds_until == NEVER:
            return None
        ahead = player.x + player.width + TILE // 2 if way == RIGHT else player.x - TILE // 2
        is_blocked = world.terrain.traits_at(ahead, player.y + player.height - 1) & SOLID
        kind = HighJump if is_blocked or (player.cuttable and hands.held & JUMP) else Move
        return kind(world, Hint(0, 0, kind.name), way).prompt(world, hands)

    def _cue(self, world: World) -> Prompt | None:
        """A level for beginners points out later places to swoop, until that is learnt."""
        if not self._leads or self._swoops >= SWOOPS_TO_SHOW:
            return None
        way, column = self._way(world), world.player.x >> TILE_BITS
        for hint in self._hints:
            ahead = hint.column - column if way == RIGHT else column - hint.column
            if hint.lesson == "swoop" and 0 <= ahead <= CUE_ACROSS and not self._lacks("swoop"):
                return Prompt("swoop", "cue", (hold_way(way),))
        return None
