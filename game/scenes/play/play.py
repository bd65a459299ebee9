"""The scene in which the bird is steered."""

from game.hosts.host import Blur, Event, Pointer
from game.scenes.play import hud
from game.scenes.play.ghost import Ghost
from game.scenes.play.hints import draw_hints
from game.scenes.play.mode import Clear, GameMode
from game.scenes.play.pause import Pause
from game.scenes.play.presenter import WorldPresenter, tune_for
from game.scenes.play.results import Results
from game.scenes.scene import Scene
from game.sim.buttons import INVINCIBLE
from game.sim.clock import Clock
from game.sim.run import Run
from game.ui import style
from game.ui.job import BACKGROUND
from game.view.atlas import COLOURS
from game.view.draw import DrawList

DEATH_DELAY_TICKS = 24  # from a death to control, whatever the game's speed
CHEERING_TICKS = 66
HIT_STOP = {"stomp": 3, "hurt": 6, "break": 2, "boss_hit": 8, "boss_down": 14}  # ticks
BANNER_SECONDS = 2.6


class Play(Scene):
    name = "play"
    steers_bird = True

    def __init__(self, mode: GameMode) -> None:
        super().__init__(mode.app)
        self.mode = mode
        self.presenter = WorldPresenter(self.app, mode.new_world())
        self.inputs = bytearray()  # of this attempt, through any checkpoints
        self.deaths = 0
        self.rival = Ghost(mode.layout, mode.rival, COLOURS["pink"]) if mode.rival else None
        self._best = self.app.records.best(mode.record_name) if mode.record_name else None
        best_run = self._best.run() if self._best else None
        self._own = Ghost(mode.layout, best_run, COLOURS["ice"]) if best_run else None
        self._clock = Clock()
        self._assisted = False
        self._clear: Clear | None = None
        self._held_up = 0  # ticks of hit-stop, mourning or cheering still to go
        self._age = 0.0
        self._challenge = ""  # the toast that introduces the rival
        self._banner_top = hud.banner_top(self.presenter)

    def show(self) -> None:
        self.presenter.follow_settings()
        world = self.presenter.world
        if world.outcome != "won":
            self.app.host.play_music(tune_for(world.layout))
        if not self._age:
            self.app.announce(self.mode.title())

    def hide(self) -> None:
        self.app.withdraw(self._challenge)

    def handle(self, event: Event) -> bool:
        if isinstance(event, Blur) or (
            isinstance(event, Pointer)
            and event.phase == "down"
            and hud.PAUSE.holds(event.x, event.y)
        ):
            self.act("pause")
        return False

    def act(self, action: str) -> None:
        if self.presenter.world.outcome == "won":
            return
        if action == "pause":
            self.app.host.play_sound("pause")
            self.app.push(Pause(self))
        elif action == "restart":
            self.start_over()

    def start_over(self) -> None:
        if self.mode.may_retry(self.presenter.world):
            self._restart()

    def update(self, seconds: float) -> None:
        self._age += seconds
        rate = 1 if self.presenter.world.outcome else self.app.settings.speed / 100
        for _ in range(self._clock.ticks(seconds, rate)):
            if self.app.scene is self:
                self._tick()
        tracing = [ghost for ghost in (self.rival, self._own) if ghost and not ghost.tracing.done]
        if not tracing:
            self.mode.prepare()
        elif tracing[0].tracing.work(BACKGROUND) and tracing[0] is self.rival:
            self._introduce(tracing[0])

    def draw(self, picture: DrawList) -> None:
        world, view = self.presenter.world, self.presenter.view
        frozen = self.app.scene is not self or (self._held_up and not world.outcome)
        blend = 1.0 if frozen else self._clock.blend
        ghosts = (self._own if self.app.settings.ghost else None, self.rival)
        poses = (
            ghost.pose(world.tick, 1.0 if world.outcome else blend) for ghost in ghosts if ghost
        )
        view.draw(picture, world, blend, filter(None, poses))
        if self.app.scene is self:
            draw_hints(picture, self.app, world, view.camera)
            if self._age < BANNER_SECONDS:
                from_end = min(self._age, BANNER_SECONDS - self._age)
                hud.draw_banner(picture, self.mode.title(), self._banner_top, from_end)
        hud.draw_figures(picture, self)

    def report(self) -> dict[str, object]:
        rival_ticks = self.rival.ticks if self.rival else None
        figures = {"level": self.mode.title(), "deaths": self.deaths, "rival_ticks": rival_ticks}
        return self.presenter.report() | figures

    def _tick(self) -> None:
        world = self.presenter.world
        if world.outcome:
            self.presenter.step(0)
        if self._held_up:
            self._held_up -= 1
            if not self._held_up and world.outcome:
                self._move_on()
            return
        buttons = self.app.controls.buttons() | INVINCIBLE * self.app.settings.invincible
        self.inputs.append(buttons)
        self._assisted |= self.app.settings.assisted
        self.presenter.step(buttons)
        if world.outcome == "dead":
            self.deaths += 1
            self._held_up = DEATH_DELAY_TICKS
        elif world.outcome == "won":
            self._win()
        elif world.events:
            self._held_up = max(HIT_STOP.get(event.type, 0) for event in world.events)

    def _win(self) -> None:
        world = self.presenter.world
        run = Run(bytes(self.inputs), self._assisted, world.layout.revision)
        self._clear = Clear(run, world, self.deaths, self.rival.ticks if self.rival else None)
        self._held_up = CHEERING_TICKS
        self.app.host.play_music(None)
        self.mode.finish(self._clear)

    def _move_on(self) -> None:
        if self._clear:
            self.conclude(self._clear)
        elif self.mode.may_retry(self.presenter.world):
            self.app.controls.forget_taps()
            if world := self.presenter.world.respawn():
                self.presenter.cut_to(world)
            else:
                self._restart()

    def conclude(self, clear: Clear) -> None:
        """The cheering is over."""
        self.app.push(Results(self.mode, clear, self._best, again=self._play_again))

    def _play_again(self) -> None:
        self.app.pop()
        self.app.swap(type(self)(self.mode))

    def _restart(self) -> None:
        self.presenter.cut_to(self.mode.new_world())
        self.inputs.clear()
        self._assisted, self._held_up = False, 0

    def _introduce(self, rival: Ghost) -> None:
        if rival.ticks is None:
            self.rival = self.mode.rival = None
            self.app.toast(self.app.say("play.rival_fails"))
        else:
            self.mode.solution = self.mode.solution or rival.run
            key = "play.rival_assisted" if rival.run.assisted else "play.rival"
            self._challenge = self.app.say(key, time=style.clock_time(rival.ticks))
            self.app.toast(self._challenge)
