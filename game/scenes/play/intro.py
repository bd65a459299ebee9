"""A short lesson in a field where nothing can go wrong, for a player who has never swooped."""

from game.scenes.play.mode import Clear, Command, GameMode
from game.scenes.play.play import PlayScene
from game.scenes.play.world_scene import prepare_scene
from game.sim.level import Hint, Level
from game.store.lessons import SKIPPED_INTRO
from game.ui.buttons import Button
from game.ui.widget import Action, Widget

# Each hollow has steps out of it. The second is for trying the swoop alone.
FIELD = (
    *["." * 76] * 7,
    "..............................*........*..........*........*................",
    "................................*....*..............*....*.................#",
    "..................................**..................**...................#",
    "..............*...........................................................F#",
    "...P...*.*...###############.........###########.........###################",
    "############################.......#############.......#####################",
    "############################.....###############.....#######################",
    *["#" * 76] * 3,
)
HINTS = (Hint(3, 8, "move"), Hint(12, 7, "jump"), Hint(30, 6, "swoop"), Hint(50, 6, "swoop"))


def begin(mode: GameMode, scene: type[PlayScene] = PlayScene) -> None:
    """Play a level, after the lesson if the player needs it."""
    ctx = mode.ctx

    def show_after_lesson(level: PlayScene) -> None:
        ctx.go(level)
        level.ignore_controls_briefly()

    def leave_lesson() -> None:
        prepare_scene(ctx, lambda: scene(mode), show_after_lesson)

    if needs_intro(mode):
        prepare_scene(ctx, lambda: IntroScene(mode, "intro.skip", leave_lesson), ctx.go)
    else:
        prepare_scene(ctx, lambda: scene(mode), ctx.go)


def needs_intro(mode: GameMode) -> bool:
    if mode.level.move or not (mode.compiled.tuning.feathers and mode.gives_lessons):
        return False
    if is_first_level(mode) or mode.race.own:  # a maker may meet their own level in a reply
        return False
    return not (mode.lessons_done & {"swoop", SKIPPED_INTRO})


def is_first_level(mode: GameMode) -> bool:
    """Whether it is our campaign's first level with no rivals. That level teaches by itself."""
    catalog = mode.ctx.catalog
    is_first = catalog.is_ours and mode.shared_level().source == catalog.campaign.levels[0]
    return is_first and not mode.race.rivals


class _IntroMode(GameMode):
    teaches_again = True

    def __init__(self, following: GameMode, leave: Command) -> None:
        """It has the look of the level that follows, and the usual physics."""
        level = following.level
        field = Level(FIELD, "", "winged", level.theme, (), HINTS, time_of_day=level.time_of_day)
        super().__init__(following.ctx, field)
        self.address, self._following, self._leave = following.address, following, leave
        self.look = following.look

    def title(self) -> str:
        if name := next((it.claim.name for it in self._following.race.rivals), ""):
            return self.ctx.say("intro.race", name=name)
        return self.ctx.say("intro.title", level=self._following.title())

    def pause_commands(self) -> list[Command]:
        return [self._leave]


class IntroScene(PlayScene):
    leave_keys = ("Enter", "Pad8")

    def __init__(self, following: GameMode, label: str, then: Action) -> None:
        """`label` is the key of the words on the button that leaves early."""
        self._label, self._then = label, then
        super().__init__(_IntroMode(following, Command(label, self.leave)), banner=False)

    def hud_button(self) -> Widget:
        return Button(self.ctx.say(self._label), self.leave, detail=self.leave_key_name())

    def hud_caption(self) -> str:
        return self.mode.title()

    def report(self) -> dict[str, object]:
        return super().report() | {"intro": True}

    def back(self) -> None:
        if self.ctx.stack.scenes[0] is self:
            super().back()
        else:  # it was opened from a level's card
            self.leave()

    def conclude(self, clear: Clear) -> None:
        self.leave()

    def leave(self) -> None:
        if "swoop" not in self.ctx.lessons.done:
            self.ctx.lessons.add(SKIPPED_INTRO)
        self._then()
