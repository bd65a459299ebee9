"""The game loop: each frame takes the host's events, updates the scenes and draws them."""

from collections import deque
from collections.abc import Callable, Generator
from time import perf_counter

from game.hosts.host import (
    MOUSE,
    Blur,
    Event,
    Host,
    Key,
    OpenedFile,
    Pointer,
    Screen,
    UnmappedPad,
)
from game.levels.packs.campaign import shipped_catalog
from game.router import open_route
from game.scenes import routes
from game.sim.pieces import BUILT_IN
from game.sim.registry import Registry
from game.ui import style
from game.ui.context import Context, Route
from game.ui.display import Display
from game.ui.history import History
from game.ui.job import BACKGROUND, Jobs
from game.ui.scene import Scene
from game.view.draw import Box, DrawList, Layer
from game.view.skin import dressed

LONGEST_FRAME = 0.1  # seconds; scenes never hear of a longer stall
SYNTHESIS = 3 * BACKGROUND  # seconds a frame, until a maker's sounds are made
NOT_PLAYING: dict[str, object] = {"tick": 0, "x": 0, "y": 0, "state": None, "asks": []}


async def run(host: Host, registry: Registry = BUILT_IN) -> None:
    app = App(host, registry)
    while (now := await host.next_frame()) is not None:
        app.frame(now)
    app.ctx.stack.top.hide()


def _adding_sounds(host: Host, registry: Registry) -> Generator[None, None, None]:
    from game.view.own_sounds import adding_sounds  # only a maker's game loads it

    yield from adding_sounds(registry.sounds.values(), host.audio.add_sound)


class App:
    def __init__(
        self, host: Host, registry: Registry = BUILT_IN, clock: Callable[[], float] = perf_counter
    ) -> None:
        """`clock` times the slices of long jobs. Tests give one that counts steps."""
        self.host = host
        catalog = shipped_catalog()
        if host.own_pack:
            catalog = catalog.with_own_pack(host.own_pack, has_code=registry is not BUILT_IN)
        self.ctx = Context(host, catalog, registry, Jobs(clock), self.open, routes.Title())
        self._now: float | None = None
        self._unheard = deque[Event]()  # events are kept while `ctx.wait` is on
        self._view: Box | None = None  # the world's box, as last drawn
        self._history = History(self.ctx, lambda text: self.open(routes.Address(text)))
        self._blank = Scene(self.ctx)  # until it is known whether an address leads elsewhere
        self.ctx.go(self._blank)
        self._sounds = self.ctx.jobs.start(_adding_sounds(host, registry))
        host.display.report(self.state)

    def open(self, route: Route) -> None:
        open_route(self.ctx, route)

    def post(self, event: Event) -> None:
        """It is heard in the next frame, as if the host had sent it."""
        self._unheard.append(event)

    def frame(self, now: float) -> None:
        seconds = 0.0 if self._now is None else max(0.0, min(now - self._now, LONGEST_FRAME))
        self._now = now
        ctx = self.ctx
        ctx.jobs.have_worked = False
        ctx.seconds += seconds
        ctx.wait.update()
        self._unheard += self.host.events()
        while self._unheard and not ctx.wait.is_on:
            self._hear(self._unheard.popleft())
        if not ctx.wait.is_on:
            if ctx.stack.scenes[0] is self._blank:
                self._open_title_under_dialogs()
            ctx.stack.update(seconds)
        self._update_toast(seconds)
        if not ctx.wait.is_on:
            self._history.follow()
        if ctx.registry.sounds and seconds:  # so not in the first frame
            self._sounds.work(SYNTHESIS)
        ctx.stack.refresh_changed((ctx.settings.language, ctx.device, ctx.look))
        if not (ctx.jobs.have_worked or ctx.stack.top.steers_bird):
            self.host.display.allow_rest()
        self.host.display.present(self._draw())
        ctx.stack.top.page.field.show()

    def state(self) -> dict[str, object]:
        """What `window.ledgeling.state()` gives. Boxes are in CSS pixels."""
        ctx = self.ctx
        page, ratio = ctx.stack.top.page, ctx.display.screen.ratio

        def in_css(box: Box) -> list[float]:
            return [side / ratio for side in box]

        boxes = [(it.name, ctx.display.to_device(it.box)) for it in page.in_view()]
        if ctx.stack.top.steers_bird:
            boxes += ctx.touch_buttons().items()
        state: dict[str, object] = {
            **NOT_PLAYING,
            "view": self._view and in_css(self._view),
            "targets": [
                dict(zip(("name", *Box._fields), (name, *in_css(box)), strict=True))
                for name, box in boxes
            ],
            "focus": page.focus.name if page.focus and page.has_keys else "",
            "busy": ctx.wait.is_on,
            "toast": ctx.current_toast.message if ctx.current_toast else "",
        }
        for scene in ctx.stack.visible():
            state.update(scene.report(), scene=scene.name)
        return state

    def _hear(self, event: Event) -> None:
        ctx = self.ctx
        if isinstance(event, Screen):
            before, ctx.display = ctx.display, Display(event, ctx.display.touch)
            is_turned = before.touch and before.upright != ctx.display.upright
            if is_turned and ctx.stack.top.steers_bird:
                ctx.stack.hear(Blur(), ctx.display)  # the thumbs are off the controls
        self._history.hear(event)
        ctx.stack.hear(event, ctx.display)
        match event:
            # Only once the finger has lifted, or its target would move from under it.
            case Pointer(phase="up") if event.finger != MOUSE and not ctx.display.touch:
                ctx.display = Display(ctx.display.screen, touch=True)
            case Key(code="F11", down=True):
                self.host.display.toggle_fullscreen()
            case OpenedFile():
                self.open(routes.File(event))
            case UnmappedPad():
                self.open(routes.MapPad())

    def _open_title_under_dialogs(self) -> None:
        stack = self.ctx.stack
        dialogs = stack.scenes[1:]
        self.open(routes.Title())
        if dialogs:
            stack.change([stack.top, *dialogs])

    def _update_toast(self, seconds: float) -> None:
        ctx = self.ctx
        if toast := ctx.current_toast:
            toast.left -= seconds
            ctx.current_toast = toast if toast.left > 0 else None
        elif ctx.storage_warnings:
            trouble = ctx.storage_warnings.pop(0)
            ctx.toast(ctx.say(trouble) if isinstance(trouble, str) else ctx.explain(trouble))
        elif ctx.device == "pad" and "sound" not in ctx.offered:
            ctx.offered.add("sound")
            if self.host.audio.needs_press() and not ctx.settings.mute:
                ctx.toast(ctx.say("app.press_for_sound"))
        ctx.stack.top.page.toast = ctx.current_toast

    def _draw(self) -> list[Layer]:
        ctx = self.ctx
        display, scenes = ctx.display, ctx.stack.visible()
        screen = Box(0, 0, display.screen.width, display.screen.height)
        for scene in scenes:
            scene.page.lay_out()  # a world may be drawn in a hole that its page leaves
        worlds = [layer for scene in scenes if (layer := scene.draw_world())]
        self._view = worlds[0].box if worlds else None
        layers = worlds
        if self._view != screen:
            ground = DrawList()
            ground.rect(*display.whole, style.PANEL)
            layers = [Layer(ground, screen, display.scale), *worlds]
        if ctx.touch_shown:
            layers.append(ctx.controls.touch.layer())
        picture = DrawList()
        for scene in scenes:
            if scene.on_top or scene.shows_under:
                picture.labels.clear()  # they would show through what is drawn next
                scene.draw(picture)
        if len(scenes) > 1:
            for world in worlds:
                world.picture.labels.clear()
        ctx.stack.curtain.draw(picture, display.whole, ctx.settings.reduced_motion)
        ctx.wait.draw(picture, display.safe)
        layers = [*layers, Layer(picture, screen, display.scale)]
        if (look := ctx.look).pictures:
            return [layer._replace(picture=dressed(layer.picture, look)) for layer in layers]
        return layers
