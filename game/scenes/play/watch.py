"""Watching a run, with pause, speed and seek."""

from collections.abc import Callable, Generator

from game.physics.clock import Clock
from game.physics.units import TICKS_PER_SECOND
from game.scenes.play import hud
from game.scenes.play.ghost import Ghost
from game.scenes.play.name_tags import Posed, draw_name_tags, pose_all
from game.scenes.play.race import MOST_SHOWN, Race
from game.scenes.play.teaching.button_badge import ButtonBadge
from game.scenes.play.world_scene import WorldScene, play_back, push_prepared
from game.sim.compiled_level import CompiledLevel
from game.sim.level import Level
from game.sim.run import Run, compiled_for, replay
from game.sim.world import World
from game.ui import style
from game.ui.buttons import Button, IconButton, Slider
from game.ui.context import Context
from game.ui.dialogs import wait_for
from game.ui.job import BACKGROUND
from game.ui.labels import Text
from game.ui.layout import START, Align, Column, Pad, Panel, Row, Spacer
from game.ui.widget import Widget
from game.view.draw import DrawList, Layer

SPEEDS = (1.0, 2.0, 4.0, 0.25, 0.5)
SPEED_WIDTH = 44
MOST_SNAPSHOTS = 120  # each copies every awake creature, so a long run has them further apart


def playing_to(compiled: CompiledLevel, run: Run, tick: int) -> Generator[None, None, World]:
    """The world after a tick of a run, or at its end if that comes first."""
    world = World(compiled_for(compiled, run))
    for world in replay(compiled, run._replace(inputs=run.inputs[:tick])):  # noqa: B007
        yield
    return world.copy()


class Watch(WorldScene):
    """The run is played under its own revision of the rules. It need not win."""

    name = "watch"

    def __init__(self, ctx: Context, level: Level | CompiledLevel, run: Run) -> None:
        compiled = compiled_for(level, run)
        super().__init__(ctx, World(compiled))
        self._run, self._clock, self._speed, self._playing = run, Clock(), 0, True
        seconds_apart = 1 + len(run.inputs) // (MOST_SNAPSHOTS * TICKS_PER_SECOND)
        self._stride = TICKS_PER_SECOND * seconds_apart
        self._snapshots = [World(compiled)]  # a world each stride, to seek from
        self._snapshotting = ctx.jobs.start(self._take_snapshots(compiled))
        self._ended = False
        self.presenter.plumage = ctx.settings.plumage
        self._overtime = 0  # ticks since the win, in which slower ghosts fly on

    def build(self) -> Widget:
        ctx, display = self.ctx, self.ctx.display
        back = Align(IconButton("ui.previous", ctx.say("app.back"), self.back), y=START)
        clock = Align(hud.ClockTag(lambda: self.world.tick), y=START)
        toggle, speed, timeline = self._controls()
        ending = Text(self._ending(), style.BRIGHT, "center", lines=2 if display.upright else None)
        area = ctx.world_area
        if area.height < display.screen.height:
            # Below the world, where the touch controls are in play.
            header = Row(back, self.header_button(), Spacer(), clock)
            controls = Column(ending, timeline, Row(toggle.flex(), speed.flex()), gap=style.MARGIN)
            room = display.safe.bottom - display.from_device(area).bottom - 2 * style.GAP
            footer: Widget = Align(Pad(controls, style.GAP), x=None).sized(height=room)
        else:
            notice = Panel(ending, margin=4) if self._ended else Spacer()
            header = Row(back, self.header_button(), Align(notice, y=START).flex(), clock)
            footer = Row(toggle, speed, timeline.flex())
            footer_top = display.safe.bottom - display.target - 2 * style.GAP
            area = area._replace(height=footer_top * display.scale)
        top = display.safe.y + style.GAP + display.target
        self.presenter.resize(area, top * display.scale)
        room_below = display.whole._replace(y=top)
        self._room = display.from_device(area).intersection(display.safe).intersection(room_below)
        return Pad(Column(header, Spacer(), footer), style.GAP)

    def header_button(self) -> Widget | None:
        return None

    def _controls(self) -> tuple[Widget, Widget, Widget]:
        say, tick = self.ctx.say, self.world.tick
        name = say("watch.pause" if self._rolling else "watch.play")
        toggle = hud.pause_button(name, self._toggle, not self._rolling).keyed("toggle").first()
        speed = Button(f"×{SPEEDS[self._speed]:g}", self._change_speed).keyed("speed")
        stops = range(0, len(self._run.inputs) + self._stride, self._stride)
        position = stops[-1] if self._ended else tick - tick % self._stride
        timeline = _Timeline(say("watch.position"), stops, position, self.seek)
        return toggle, speed.sized(SPEED_WIDTH), timeline

    def watch(self) -> object:
        return self.world.tick // TICKS_PER_SECOND, self._ended

    def draw_world(self) -> Layer:
        return self.presenter.draw(self._blend())

    def draw(self, picture: DrawList) -> None:
        self.draw_speech(picture, self._room)
        super().draw(picture)

    def _blend(self) -> float:
        moving = self._playing and (self.world.outcome or not self._ended)
        return self._clock.blend if moving else 1

    def introduction(self) -> str:
        return self.ctx.say("results.watch")

    def report(self) -> dict[str, object]:
        return super().report() | {"message": self._ending()}

    def act(self, action: str) -> None:
        # The timeline keeps left and right for itself.
        super().act("next" if action in ("up", "down") else action)

    def seek(self, tick: int) -> None:
        wanted = round(tick / self._stride)

        def reaching() -> Generator[None, None, World]:
            while wanted >= len(self._snapshots) and not self._snapshotting.work(0):
                yield
            return self._snapshots[min(wanted, len(self._snapshots) - 1)].copy()

        wait_for(self.ctx, reaching(), self._cut_to)

    def _cut_to(self, world: World, overtime: int = 0) -> None:
        self.presenter.cut_to(world)
        self._overtime = overtime
        self._check_for_end()

    def update(self, seconds: float) -> None:
        self._snapshotting.work(BACKGROUND)
        for _ in range(self._clock.ticks(seconds, SPEEDS[self._speed] * self._playing)):
            self._overtime += self.world.outcome == "won"
            play_back(self.presenter, self._run.inputs)
            self._check_for_end()

    @property
    def _rolling(self) -> bool:
        return self._playing and not self._ended

    def _check_for_end(self) -> None:
        world, had_ended = self.world, self._ended
        self._ended = (
            world.tick >= len(self._run.inputs)
            or world.outcome == "won"
            or (world.outcome == "dead" and not world.checkpoint)
        )
        if self._ended and not had_ended:
            self.ctx.announce(self._ending())

    def _ending(self) -> str:
        if not self._ended:
            return ""
        if self.world.outcome == "won" and "nest" in self.world.touching:
            return self.ctx.say("watch.home")
        return self.ctx.say("watch.won" if self.world.outcome == "won" else "watch.fell_short")

    def _toggle(self) -> None:
        self._playing = not self._rolling
        if self._ended:
            self.seek(0)

    def _change_speed(self) -> None:
        self._speed = (self._speed + 1) % len(SPEEDS)

    def _take_snapshots(self, compiled: CompiledLevel) -> Generator[None, None, None]:
        world = self._snapshots[0]
        for world in replay(compiled, self._run):
            if world.tick % self._stride == 0:
                self._snapshots.append(world.copy())
            yield
        self._snapshots.append(world.copy())


class Demonstration(Watch):
    """A run to learn from, with the buttons that it holds."""

    def draw(self, picture: DrawList) -> None:
        world, room = self.world, self._room.inset(style.GAP)
        held = world.player.held if not self._ended else 0
        badge = ButtonBadge(self.ctx, held, bool(world.tuning.feathers), world.player.facing)
        badge.draw(picture, room.x + room.width // 2, room.bottom, room)
        super().draw(picture)


class WatchRace(Watch):
    """All the runs together. The camera follows one, and the rest are its ghosts."""

    def __init__(self, ctx: Context, compiled: CompiledLevel, race: Race, followed: Ghost) -> None:
        super().__init__(ctx, compiled, followed.racer.run)
        self._race, self._followed = race, followed
        self._posed: Posed = []
        self.presenter.plumage = followed.plumage

    def header_button(self) -> Widget:
        follow = Button(self.ctx.say("race.follow"), self._follow_next, detail=self._followed.label)
        return Align(follow, y=START)

    def draw_world(self) -> Layer:
        others = [it for it in self._race.standings if it is not self._followed][:MOST_SHOWN]
        self._posed = pose_all(others, self.world.tick + self._overtime, self._blend())
        return self.presenter.draw(self._blend(), [pose for _, pose in self._posed])

    def draw(self, picture: DrawList) -> None:
        scale = self.ctx.display.scale
        draw_name_tags(picture, self._posed, self.presenter, scale, self._room, self.bird_box())
        super().draw(picture)

    def report(self) -> dict[str, object]:
        return super().report() | {"ghosts": [ghost.label for ghost, _ in self._posed]}

    def update(self, seconds: float) -> None:
        self._race.work(4 * BACKGROUND)
        super().update(seconds)

    def _follow_next(self) -> None:
        everyone = self._race.standings or [self._followed]
        place = everyone.index(self._followed) + 1 if self._followed in everyone else 0
        ghost, moment = everyone[place % len(everyone)], self.world.tick + self._overtime

        def cut(world: World) -> None:
            other = WatchRace(self.ctx, world.compiled, self._race, ghost)
            other._speed, other._playing = self._speed, self._playing
            other._cut_to(world, overtime=moment - world.tick)
            self.ctx.swap(other)
            other.page.focus_on(self.ctx.say("race.follow"))

        wait_for(self.ctx, playing_to(self.world.compiled, ghost.racer.run, moment), cut)


def watch_race(ctx: Context, compiled: CompiledLevel, race: Race) -> None:
    if race.standings:
        followed = race.own or race.standings[0]
        push_prepared(ctx, lambda: WatchRace(ctx, compiled, race, followed))


class _Timeline(Slider):
    """A bare track. The clock is elsewhere, but a screen reader hears the time here."""

    def __init__(self, name: str, stops: range, tick: int, seek: Callable[[int], None]) -> None:
        super().__init__(name, stops, tick, seek, labelled=False)
        self._time = style.clock_time(tick)

    def spoken(self, say: Callable[[str], str]) -> str:
        return self._time
