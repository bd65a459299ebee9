"""The scene in which the bird is steered."""

from game.hosts.host import Blur, Event, Key
from game.look.look import Look
from game.physics.clock import Clock
from game.physics.units import TICKS_PER_SECOND
from game.scenes import routes
from game.scenes.play import hud
from game.scenes.play.attempt import Attempt
from game.scenes.play.banner import Banner
from game.scenes.play.figures import figures_of
from game.scenes.play.ghost import Ghost
from game.scenes.play.hints import Hints
from game.scenes.play.input_delay import InputDelay
from game.scenes.play.mode import Clear, Command, GameMode
from game.scenes.play.name_tags import Posed, draw_name_tags, pose_all
from game.scenes.play.offer import offer_panel
from game.scenes.play.pause import Pause
from game.scenes.play.restart_button import RestartButton
from game.scenes.play.results import ResultsDialog
from game.scenes.play.teaching.teacher import Teacher
from game.scenes.play.world_scene import WorldScene
from game.sim.buttons import INVINCIBLE, RUN
from game.store.results import Result, best_of
from game.ui import style
from game.ui.job import BACKGROUND
from game.ui.layout import END, START, Align, Column, Pad, Row
from game.ui.widget import Widget
from game.view.draw import OPAQUE, Box, DrawList, Layer
from game.view.presenter import tune_for

DEATH_DELAY_TICKS = 24  # from a death to control, whatever the game's speed
WIN_DELAY_TICKS = 66
NEST_DELAY_TICKS = 150  # time for the bird to settle, and for the others to land
HIT_STOP = {"stomp": 3, "hurt": 6, "break": 2, "boss_hit": 8, "boss_down": 14}  # ticks
HUD_OVER_BIRD = 70  # its opacity
SLOWED = 70  # percent of the speed, for a player who takes the offer
TRACING, TRACING_AT_REST = 2 * BACKGROUND, 6 * BACKGROUND  # seconds a frame
TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND


class PlayScene(WorldScene):
    name = "play"
    steers_bird = True
    leave_keys: tuple[str, ...] = ()  # keys and pad buttons that call `leave`

    def __init__(self, mode: GameMode, banner: bool = True) -> None:
        super().__init__(mode.ctx, mode.new_world())
        self.mode, self.address = mode, mode.address
        self.page.has_keys = False
        self.deaths = 0
        self.waiting = True  # for the first input of an attempt, which starts the clock
        self.clear: Clear | None = None  # from the moment that the flag is reached
        self._attempt = Attempt()
        self._clock = Clock()
        self._delay_ticks = 0  # of hit-stop, or after a death or a win
        self._input_delay = InputDelay()
        self._posed: Posed = []  # as last drawn
        self._failures_reported = 0
        self._banner = Banner() if banner else None
        known = set() if mode.teaches_again else mode.lessons_done
        self._teacher = Teacher(self.ctx, self.presenter, mode.gives_lessons, known)
        self._hints = Hints(self.ctx, self.presenter, self._teacher.coached)
        self._is_slowed = False  # for this level only
        self._introduced = False
        self._retry = RestartButton(self.ctx, self.start_over)

    def look(self) -> Look | None:
        return self.mode.look

    # For subclasses

    def hud_button(self) -> Widget | None:
        """One more, beside Pause."""
        return None

    def hud_caption(self) -> str:
        """Words that the HUD shows in place of the clock and the counts."""
        return ""

    def leave(self) -> None:
        """One of the `leave_keys` was pressed."""

    def leave_key_name(self) -> str:
        """The name of the key that leaves on the device in use, or "" if it has none."""
        code = {"keys": "Enter", "pad": "Pad8"}.get(self.ctx.device, "")
        return self.ctx.controls.key_name(code) if self._leaves(code) else ""

    def _leaves(self, code: str) -> bool:
        """A key that the player has bound to a control keeps that use."""
        bound = self.ctx.settings.keys.values()
        return code in self.leave_keys and not any(code in codes for codes in bound)

    def is_teaching(self) -> bool:
        """Whether lessons and help can be seen."""
        return True

    def starts_clock(self, buttons: int) -> bool:
        """The run button alone does not, since an assist or a touch switch may hold it down."""
        return bool(buttons if self.world.tuning.feathers else buttons & ~RUN)

    def conclude(self, clear: Clear) -> None:
        """The celebration at the flag is over."""
        self.mode.celebrate(clear, lambda: self._show_results(clear))

    def _show_results(self, clear: Clear) -> None:
        self.ctx.push(ResultsDialog(self.mode, clear, self.start_over, self.start_race))
        self.ctx.open(routes.Break())

    # What it shows

    def build(self) -> Widget:
        ctx, display = self.ctx, self.ctx.display
        self._hints.reword()
        if self.mode.opponent:
            self.mode.opponent.reword()
        ctx.controls.touch.revision = self.world.compiled.revision.number
        hud_bottom = display.safe.y + style.GAP + hud.hud_height(display)
        thumbs = ctx.controls.touch.covered() if ctx.device == "touch" else 0
        self.presenter.resize(ctx.world_area, hud_bottom * display.scale, thumbs)
        below_hud = Box(0, hud_bottom, display.whole.width, display.whole.height)
        in_world = display.from_device(ctx.world_area).intersection(display.safe)
        self._room = in_world.intersection(below_hud).inset(style.GAP)  # for banner and hints

        pause = hud.pause_button(ctx.say("watch.pause"), self.pause)
        retry = self._retry.build(has_attempt=lambda: not self.waiting)
        may_retry = self._is_racing() or (display.touch and self.mode.lives is None)
        buttons = Align(Row(self.hud_button() or (retry if may_retry else None), pause), y=START)
        clock = hud.ClockTag(lambda: self.world.tick, self._hud_opacity)
        counts = hud.Tags(self._figures, self._hud_opacity)
        bar = hud.build_hud(display, clock, counts, buttons)
        if caption := self.hud_caption():
            bar = hud.build_caption(display, caption, buttons)
        elif self._retry.awaits_second_tap:
            bar = hud.build_caption(display, ctx.say("play.tap_again"), buttons, END)
        commands = self._offered()
        offer = self._offer = offer_panel(ctx, commands) if commands else None
        return Pad(Align(Column(bar, offer and Align(offer)), x=None, y=START), style.GAP)

    def watch(self) -> object:
        """The HUD is built again when a figure's width, the offer of help or a button changes."""
        widths = [len(figure) for _, figure in self._figures()]
        minutes = self.world.tick // TICKS_PER_MINUTE
        return widths, minutes, self._teacher.offers, self._retry.awaits_second_tap

    def _offered(self) -> list[Command]:
        if not self._teacher.offers or self.clear:
            return []
        return [command for command in (self._slow_command(), self.mode.skip()) if command]

    def _slow_command(self) -> Command:
        def switch() -> None:
            self._is_slowed = not self._is_slowed
            ctx.return_to(self)
            ctx.new_screen()  # a second tap must not undo it
            if self._is_slowed:
                ctx.toast(ctx.say("help.slowed", percent=SLOWED))

        ctx = self.ctx
        return Command("help.full_speed" if self._is_slowed else "help.slow", switch)

    def _hud_opacity(self) -> int:
        """The camera keeps the whole level clear of the HUD, but the bird can jump out of it."""
        return HUD_OVER_BIRD if self.world.player.y < 0 else OPAQUE

    def _figures(self) -> hud.Figures:
        return figures_of(self.mode, self.world, self.deaths, self._attempt.is_assisted)

    def draw_world(self) -> Layer:
        world = self.world
        frozen = not self.on_top or self._teacher.waits or (self._delay_ticks and not world.outcome)
        blend = 1.0 if frozen else self._clock.blend
        self._posed = pose_all(self._ghosts(), world.tick, 1.0 if world.outcome else blend)
        poses = [*(pose for _, pose in self._posed), *self._teacher.poses()]
        layer = self.presenter.draw(blend, poses)
        self._teacher.shade(layer)
        return layer

    def _is_racing(self) -> bool:
        return bool(self.mode.opponent or self.mode.race.rivals)

    def _ghosts(self) -> list[Ghost]:
        """An opponent flies alone, and waits at the start to show that the race is on."""
        if self.mode.opponent:
            return [self.mode.opponent]
        return [] if self.waiting else self.mode.race.shown()

    def draw(self, picture: DrawList) -> None:
        if self._posed and self._is_racing():
            scale, bird = self.ctx.display.scale, self.bird_box()
            draw_name_tags(picture, self._posed, self.presenter, scale, self._room, bird)
        if gap := self._attempt.gap_shown(self.world):
            hud.draw_gap(picture, self._room, *gap)
        if self._hints.placed:
            self._hints.draw(picture, self._room, self.bird_box)
        if self.on_top:
            self.draw_speech(picture, self._room)
            below = self._offer.box.bottom + style.GAP if self._offer else 0
            room = self._room.intersection(self._room._replace(y=below, height=self._room.bottom))
            self._teacher.draw(picture, room, self.bird_box)
        if self._banner:
            buttons = map(self.ctx.display.from_device, self.ctx.touch_buttons().values())
            taken = [*self._in_the_world(), *buttons]
            self._banner.draw(picture, self.mode.title(), self._room, taken)
        super().draw(picture)

    def keep_clear(self) -> list[Box]:
        banner = self._banner and self._banner.box
        return [*self._in_the_world(), *([banner] if banner else [])]

    def _in_the_world(self) -> list[Box]:
        return [
            *super().keep_clear(),
            *(box for _, box in (*self._hints.shown, *self.spoken)),
            *self._teacher.boxes(),
        ]

    def report(self) -> dict[str, object]:
        teacher, is_seen = self._teacher, self.on_top and self.is_teaching()
        return super().report() | {
            "level": self.mode.title(),
            "deaths": self.deaths,
            "waiting": self.waiting,
            "score": self.mode.score(self.world),
            "hints": [*teacher.words() * is_seen, *(words for words, _ in self._hints.shown)],
            "speech": [words for words, _ in self.spoken],
            "asks": teacher.asks() * is_seen,
            "help": teacher.help_shown() if is_seen else "",
            "rival_ticks": next((it.ticks for it in self.mode.race.rivals), None),
            "standings": self.mode.race.report(),
            "ghosts": [ghost.label for ghost, _ in self._posed],
            "gap": gap.ticks if (gap := self._attempt.gap_shown(self.world)) else None,
        }

    # What happens to it

    def show(self) -> None:
        self.presenter.plumage = self.ctx.settings.plumage
        self.presenter.shows_aim = True
        self.ctx.controls.adapt_to(self.world.tuning)
        if not self.clear:
            self.ctx.host.audio.play_music(tune_for(self.mode.compiled))
        if not self._introduced:
            self._introduced = True
            self.ctx.announce(self.mode.title())
        best = self.mode.best()  # importing a backup from a menu may have changed it
        self.mode.race.enter(best.run() if best else None)

    def hide(self) -> None:
        self._teacher.hide()
        self._retry.forget_first_tap()
        self.mode.suspend(self.world)

    def handle(self, event: Event) -> bool:
        if isinstance(event, Blur):
            self.pause()
        elif isinstance(event, Key):
            if event.down and self._leaves(event.code):
                self.leave()
                return True
            self._hints.reword()  # a key's name is learnt as it is pressed
        return super().handle(event)

    def act(self, action: str) -> None:
        if action == "pause":
            self.pause()
        elif action == "restart" and not self.clear:
            self.start_over()

    def back(self) -> None:
        """Only the browser's Back comes here: Esc pauses, and a pad's B jumps."""
        self.mode.exit().action()

    def ignore_controls_briefly(self) -> None:
        """A race also waits for mashing to stop, or its card would go unseen."""
        self.ctx.controls.release_all()
        self._input_delay.start(outlasts_mashing=bool(self.mode.race.rivals))

    def start_over(self) -> None:
        """Restart at the player's request. Deaths go back to zero, but it may cost a life."""
        if self.waiting or self.mode.may_retry(self.world):
            self.deaths = 0
            if opponent := self.mode.opponent:  # the player's own best may have improved
                self.mode.choose_opponent(opponent.rank)
            self._restart()
            self.ctx.return_to(self)

    def start_race(self, rank: str) -> None:
        """Restart beside the ghost of this rank. With "", go on without the one that was chosen."""
        self.mode.choose_opponent(rank)
        self.page.refresh()
        if rank:
            self.start_over()
        else:
            self.ctx.return_to(self)

    def update(self, seconds: float) -> None:
        if self._banner:
            self._banner.left -= seconds
            self._banner = self._banner if self._banner.left > 0 else None
        speed = self.ctx.settings.speed * (SLOWED if self._is_slowed else 100) / 100
        ticks = self._clock.ticks(seconds, 1 if self.world.outcome else speed / 100)
        for _ in range(ticks):
            if self.on_top and not self.ctx.wait.is_on:
                self._tick()
        if self.on_top:
            self._teacher.update(ticks, self.is_teaching())
        race = self.mode.race
        tracing = TRACING_AT_REST if self.waiting or self.clear else TRACING
        race.work(tracing)
        if self.mode.opponent:
            self.mode.opponent.tracing.work(tracing)
        if len(race.failed) > self._failures_reported:
            name, self._failures_reported = race.failed[-1].claim.name, len(race.failed)
            self.ctx.toast(self.ctx.say("race.fails" if name else "play.rival_fails", name=name))
            self.mode.match_leader()
            if self.waiting:
                self._restart()

    def pause(self) -> None:
        if not self.clear:
            self.ctx.host.audio.play_sound("pause")
            self.ctx.push(Pause(self.mode, self.start_over, self._slow_command(), self.start_race))

    def _tick(self) -> None:
        world, settings = self.world, self.ctx.settings
        if world.outcome:
            self.presenter.step(0)
        if self._delay_ticks:
            self._delay_ticks -= 1
            if not self._delay_ticks and world.outcome:
                self._move_on()
            return
        held = self._input_delay.filter(self.ctx.controls.buttons_for(world))
        is_idle = self.waiting and not self.starts_clock(held)
        buttons = self._teacher.allow(held)
        if is_idle:
            self.presenter.view.tick(world)  # the bird fidgets, and the camera settles
        if is_idle or buttons is None:
            return
        self.waiting = False
        is_assisted = self._is_slowed or settings.assists(bool(world.tuning.feathers))
        if is_assisted and not self._attempt.is_assisted:
            self._attempt.is_assisted = True
            self.mode.note_assist()
        buttons |= INVINCIBLE * settings.invincible
        self._attempt.inputs.append(buttons)
        self.presenter.step(buttons)
        self._teacher.observe()
        self._hints.observe()
        if world.events:
            self.mode.follow(world)
        race, opponent = self.mode.race, self.mode.opponent
        others = [opponent] if opponent else race.rivals or race.standings
        if gap := self._attempt.time_checkpoint(world, others):
            self.ctx.host.audio.play_sound("behind" if gap.ticks > 0 else "ahead")
        if world.outcome == "dead":
            self.deaths += 1
            self._delay_ticks = DEATH_DELAY_TICKS
        elif world.outcome == "won":
            self._win()
        elif world.events:
            self._delay_ticks = max(HIT_STOP.get(event.type, 0) for event in world.events)

    def _win(self) -> None:
        run = self._attempt.run(self.world)
        characters = self.presenter.view.characters
        verdict = characters.verdict if characters else ""
        self.clear = Clear(run, self.world, self.deaths, self._best_so_far(), verdict)
        self._delay_ticks = NEST_DELAY_TICKS if "nest" in self.world.touching else WIN_DELAY_TICKS
        self.ctx.host.audio.play_music(None)
        self.mode.finish(self.clear)
        best = self.mode.best()
        self.mode.race.enter(best.run() if best else run)

    def _best_so_far(self) -> Result | None:
        """A race may hold a run of the player's that is not stored, such as one from the editor."""
        best, own = self.mode.best(), self.mode.race.own
        raced = Result(own.ticks, own.claim.assisted) if own and own.ticks else None
        return best_of(best, raced)

    def _move_on(self) -> None:
        if self.clear:
            self.conclude(self.clear)
        elif self.mode.may_retry(self.world):
            self.ctx.controls.forget_taps()
            if world := self.world.respawn():
                self.presenter.cut_to(world)
                self._teacher.begin()
            else:
                self._restart()

    def _restart(self) -> None:
        self.presenter.cut_to(self.mode.new_world())
        self._teacher.begin()
        self._attempt, self.waiting = Attempt(), True
        self.clear, self._delay_ticks = None, 0
        self._retry.forget_first_tap()
