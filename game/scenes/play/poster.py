"""A picture of a result, or a clip of its last seconds, recorded while it is previewed."""

from collections.abc import Generator

from game.hosts.host import Event, Recorded, ShareRefused
from game.physics.clock import Clock
from game.physics.units import TICKS_PER_SECOND
from game.scenes.play.ghost import Ghost
from game.scenes.play.name_tags import draw_name_tags, pose_all
from game.scenes.play.race import MOST_SHOWN
from game.scenes.play.summary import Summary, draw_squares, squares_size
from game.scenes.play.watch import playing_to
from game.scenes.play.world_scene import bird_box, play_back
from game.scenes.share import file_stem, report_saving
from game.sim.compiled_level import CompiledLevel
from game.sim.run import compiled_for
from game.sim.world import World
from game.ui import style
from game.ui.buttons import Button
from game.ui.context import Context
from game.ui.job import FOREGROUND
from game.ui.labels import Text, WorldSlot
from game.ui.layout import Align, Column, Grid, Pad, Row
from game.ui.scene import Scene
from game.ui.widget import Widget
from game.view import text
from game.view.atlas import SPRITES, size
from game.view.draw import Box, DrawList, Layer
from game.view.presenter import WorldPresenter
from game.view.skin import dressed

WIDTH, HEIGHT = 320, 240
WORLD = Box(0, 0, WIDTH, 192)
SCALE = 3  # of the file
CLIP_TICKS, CHEER_TICKS = 6 * TICKS_PER_SECOND, TICKS_PER_SECOND  # before the win, and after it
PICTURE_TICKS = 14  # after the win, when the confetti is up
FRAME_TICKS = 2
BUTTONS_WIDTH = 130


class Poster(Scene):
    name = "poster"

    def __init__(
        self,
        ctx: Context,
        compiled: CompiledLevel,
        rivals: list[Ghost],
        summary: Summary,
        post: str,
        clip: bool,
    ) -> None:
        """`post` is the text that is sent with it."""
        super().__init__(ctx)
        self._summary, self._post, self._is_clip = summary, post, clip
        self._rivals, self._run = rivals[:MOST_SHOWN], summary.ghost.racer.run
        world = World(compiled_for(compiled, self._run))
        self._presenter = WorldPresenter(world, ctx.settings, lambda _sound: None)
        self._presenter.plumage = summary.ghost.plumage
        self._presenter.resize(WORLD)
        self._tick, self._clock = 0, Clock()
        self._seeking = ctx.jobs.start(self._seek())
        self._frame = DrawList()
        self._recording = self._ended = False
        self._recorded: Recorded | None = None

    def build(self) -> Widget:
        ctx, recorded = self.ctx, self._recorded
        ready = bool(recorded and recorded.done)
        sendable = bool(recorded and recorded.sendable)
        tone = style.PLAIN if sendable else style.PRIMARY
        buttons = [
            Button(ctx.say("share.send"), self._send, tone=style.PRIMARY) if sendable else None,
            Button(ctx.say("race.save"), self._save, tone=tone, enabled=ready),
            Button(ctx.say("app.back"), self.back),
        ]
        note = Text(self.introduction(), style.QUIET, "center", lines=2)
        self._slot = WorldSlot().flex()
        if ctx.display.upright:
            return Pad(Column(self._slot, note, Grid(*buttons, stretch=True)))
        return Pad(Row(self._slot, Align(Column(note, *buttons).sized(BUTTONS_WIDTH))))

    def introduction(self) -> str:
        if not self._recorded:
            return self.ctx.say("race.recording")
        return self.ctx.say("race.recorded" if self._recorded.done else "race.not_recorded")

    def report(self) -> dict[str, object]:
        return {"message": self.introduction()}

    def draw_world(self) -> Layer:
        x, y, width, height = self.ctx.display.to_device(self._slot.box)
        scale = max(1, min(width // WIDTH, height // HEIGHT))
        left, top = x + (width - WIDTH * scale) // 2, y + (height - HEIGHT * scale) // 2
        return Layer(self._frame, Box(left, top, WIDTH * scale, HEIGHT * scale), scale)

    def handle(self, event: Event) -> bool:
        if isinstance(event, Recorded) and self._ended:
            self._recorded = event
            self.page.refresh()
            self.ctx.announce(self.introduction())
        elif isinstance(event, ShareRefused):
            self.ctx.toast(self.ctx.say("share.file_not_sent"))
        return super().handle(event)

    def hide(self) -> None:
        self._end()

    def update(self, seconds: float) -> None:
        if self._ended or not self._seeking.work(FOREGROUND):
            return
        last = len(self._run.inputs) + CHEER_TICKS
        if not self._is_clip:
            self._record(0)
            self._end()
        elif frames := self._clock.ticks(seconds, 1 / FRAME_TICKS):
            for _ in range(frames * FRAME_TICKS):
                self._step()
            self._record(frames * FRAME_TICKS / TICKS_PER_SECOND)
            if self._tick >= last:
                self._end()

    def _seek(self) -> Generator[None, None, None]:
        """To the clip's start, or on to the picture's moment."""
        ticks, presenter = len(self._run.inputs), self._presenter
        start = max(0, ticks - (CLIP_TICKS if self._is_clip else TICKS_PER_SECOND))
        presenter.cut_to((yield from playing_to(presenter.world.compiled, self._run, start)))
        self._tick = start
        while not self._is_clip and self._tick < ticks + PICTURE_TICKS:
            self._step()
            yield

    def _step(self) -> None:
        play_back(self._presenter, self._run.inputs)
        self._tick += 1

    def _record(self, seconds: float) -> None:
        presenter = self._presenter
        posed = pose_all(self._rivals, self._tick, 1)
        self._frame = presenter.draw(1, [pose for _, pose in posed]).picture
        draw_name_tags(self._frame, posed, presenter, 1, WORLD, bird_box(presenter, 1))
        self._draw_footer(self._frame)
        self._frame.outline(0, 0, WIDTH, HEIGHT, style.RIM)
        self._recording = True
        whole = Box(0, 0, WIDTH * SCALE, HEIGHT * SCALE)
        self.ctx.host.recorder.add(
            Layer(dressed(self._frame, self.ctx.look), whole, SCALE), seconds
        )

    def _draw_footer(self, picture: DrawList) -> None:
        summary, top, right = self._summary, WORLD.bottom, WIDTH - 8
        picture.rect(0, top, WIDTH, HEIGHT - top, style.INK)
        time = style.clock_time(self._presenter.world.tick)
        text.write(picture, time, right, top + 5, style.TEXT, "right", style.INK, scale=2)
        draw_squares(picture, summary.grades, right - squares_size()[0], top + 31)
        left = 8
        if summary.medal:
            medal = SPRITES[f"ui.medal.{summary.medal}"][0]
            width, height = (2 * side for side in size(medal))
            picture.stretch(medal, left, top + 13, width, height)
            left += width + 6
        who = " · ".join(filter(None, (summary.ghost.claim.name, summary.remark(self.ctx))))
        lines = (summary.title, style.BRIGHT), (who, style.TEXT), (self.ctx.game_name, style.QUIET)
        for number, (line, colour) in enumerate(lines):
            y = top + 6 + number * (text.LINE + 1)
            text.write(picture, line, left, y, colour, limit=right - 92 - left)

    def _end(self) -> None:
        if self._recording and not self._ended:
            self._ended = True
            self.ctx.host.recorder.end()

    def _stem(self) -> str:
        return file_stem(f"{self.ctx.game_name} {self._summary.title}")

    def _save(self) -> None:
        report_saving(self.ctx, lambda: self.ctx.host.recorder.save(self._stem()))

    def _send(self) -> None:
        self.ctx.host.recorder.send(self._stem(), self._post)
