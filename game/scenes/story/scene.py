"""Shows one of a pack's cutscenes, and leads on from it."""

from functools import partial

from game.levels.reference import LevelRef, resolve_entry
from game.scenes import routes
from game.scenes.story.opening import OPENING
from game.scenes.story.stage import Cutscene, StoryStage
from game.store.progress import Progress
from game.ui import style
from game.ui.buttons import Button
from game.ui.context import Context
from game.ui.extras import with_extras
from game.ui.labels import Text
from game.ui.layout import END, START, Align, Column, Grid, Pad, Panel, Spacer
from game.ui.scene import Scene
from game.ui.widget import Widget
from game.view.draw import Box, DrawList, Layer

CLOSE_UP = (176, 144)  # the scale is the largest that shows this much
STILL_SECONDS = 1.8
CARD_WIDTH = 244


def open_story(ctx: Context, route: routes.Story) -> None:
    def show_closing() -> None:
        from game.scenes.story.closings import CLOSINGS
        from game.scenes.story.homecoming import FROM_THE_NEST, HOMECOMING

        cutscene = CLOSINGS[route.pack.scenes[route.number]]
        if cutscene is HOMECOMING and resolve_entry(
            route.pack.path[-1], ctx.registry
        ).level.number_of("nest"):
            cutscene = FROM_THE_NEST
        (ctx.push if route.then else ctx.go)(Story(ctx, route, cutscene))

    if route.number:
        with_extras(ctx, show_closing)
    else:
        ctx.go(Story(ctx, route, OPENING))


class Story(Scene):
    """After a world it stays on its last shot, with an invitation to pass the game on."""

    name = "story"

    def __init__(self, ctx: Context, route: routes.Story, cutscene: Cutscene) -> None:
        super().__init__(ctx)
        self._route, self._cutscene = route, cutscene
        if not route.then:
            self.address = "map" if route.number or route.again else ""
        self._stills = cutscene.stills if ctx.settings.reduced_motion else ()
        self._length = len(self._stills) * STILL_SECONDS or cutscene.length
        self._age = 0.0
        self._is_over = False
        results = Progress(ctx.results, route.pack).results
        self._cleared = {level for level, best in results.items() if best.ticks}  # not skipped
        self._music: str | None = ""

    @property
    def _time(self) -> float:
        if self._stills:
            return self._stills[min(int(self._age / STILL_SECONDS), len(self._stills) - 1)]
        return self._age

    def watch(self) -> object:
        return self._is_over

    def build(self) -> Widget:
        if self._is_over:
            return self._invitation()
        return Pad(Align(Button(self.ctx.say("story.skip"), self._end), END, START))

    def _invitation(self) -> Widget:
        ctx, (pack, number, _, _) = self.ctx, self._route
        share = routes.Share(LevelRef(source=pack.levels[0]), note=self._boast())
        onward = routes.PlayInPack(pack, pack.worlds[number].levels[0])
        outflew_storm = number == 1 and pack.worlds[0].path[-1] in self._cleared
        words = Column(
            Text(self._boast(), style.BRIGHT, "center"),
            Text(ctx.say("story.invitation"), align="center") if outflew_storm else None,
        )
        buttons = Grid(
            Button(ctx.say("ending.share"), partial(ctx.open, share), tone=style.CHOSEN),
            Button(ctx.say("map.later"), partial(ctx.open, onward), tone=style.PRIMARY).first(),
            stretch=True,
        )
        card = Panel(words).sized(CARD_WIDTH)
        return Pad(Column(Align(card), Spacer(), Align(buttons.sized(CARD_WIDTH))))

    def _boast(self) -> str:
        ctx, world = self.ctx, self._route.pack.worlds[self._route.number - 1]
        title = world.title_in(ctx.settings.language)
        count = len(self._cleared.intersection(world.path))
        if count == len(world.path):
            return ctx.say("story.world_done", world=title)
        return ctx.say("story.partly_done", title=title, count=count, of=len(world.path))

    def introduction(self) -> str:
        """With no words on the screen, a screen reader is told what happens."""
        name = self._route.pack.scenes[self._route.number]
        return self._boast() if self._is_over else self.ctx.say(f"story.{name}.told")

    def report(self) -> dict[str, object]:
        return {"message": self.introduction()}

    def act(self, action: str) -> None:
        if action == "pause" and not self._is_over:
            self._end()  # Esc skips
        else:
            super().act(action)

    def back(self) -> None:
        pack, number, again, then = self._route
        if then:
            self.ctx.pop()
            then()
            return
        if again or number == len(pack.worlds):
            level = pack.worlds[number - 1].path[-1] if number else pack.levels[0]
        elif number:
            level = pack.worlds[number].levels[0]
        else:
            super().back()
            return
        self.ctx.open(routes.WorldMap(level.source, pack))

    def update(self, seconds: float) -> None:
        before, host = self._time, self.ctx.host
        self._age += seconds
        due = [name for at, name in self._cutscene.sounds if before <= at < self._time]
        for name in due[-1:]:  # a new still has passed several
            host.audio.play_sound(name)
        music = [name for at, name in self._cutscene.music if at <= self._time][-1]
        if music != self._music:
            self._music = music
            host.audio.play_music(music)
        if self._age >= self._length and not self._is_over:
            self._end()

    def _end(self) -> None:
        ctx, (pack, number, again, then) = self.ctx, self._route
        if again or then:
            self.back()
        elif not number:
            ctx.open(routes.PlayInPack(pack, pack.levels[0]))
        elif number == len(pack.worlds):
            ctx.open(routes.Ending(pack))
        else:
            self._age, self._is_over = max(self._age, self._length), True
            ctx.new_screen()
            self.page.focus = None
            self.page.refresh()
            self.show()

    def draw_world(self) -> Layer:
        width, height = self.ctx.display.screen[:2]
        scale = max(1, min(width // CLOSE_UP[0], height // CLOSE_UP[1]))
        layer = Layer(DrawList(), Box(0, 0, width, height), scale)
        stage = StoryStage(layer.picture, *layer.size, self._time, self.ctx.settings.plumage)
        self._cutscene.draw(stage, self._time)
        return layer
