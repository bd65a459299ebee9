"""The loop, and what every scene shares."""

from collections.abc import Callable

from game.hosts.host import Address, Blur, Event, Host, Key, LevelFile, Pointer, Screen
from game.input.controls import Controls
from game.scenes.menus.title import Title
from game.scenes.scene import Scene
from game.store.documents import Store
from game.store.records import Records
from game.store.settings import Settings
from game.strings import say
from game.ui.curtain import Curtain
from game.ui.dialogs import Waiting
from game.ui.job import Job, until
from game.ui.toast import Toast
from game.view.atlas import COLOURS
from game.view.draw import HEIGHT, WIDTH, Box, DrawList

LONGEST_FRAME = 0.1  # seconds; scenes never hear of a longer stall
NOT_PLAYING = {"tick": 0, "x": 0, "y": 0, "state": None}


async def run(host: Host) -> None:
    app = App(host)
    while (now := await host.next_frame()) is not None:
        app.frame(now)
    app.scene.hide()


class App:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.screen = Screen(WIDTH, HEIGHT, Box(0, 0, WIDTH, HEIGHT), finger=24)
        self.left = self.top = 0  # where the stage is on the screen
        self.seconds = 0.0  # since the start, for things that only decorate
        self._now: float | None = None
        self._toast, self._curtain = Toast(), Curtain()
        self._state: dict[str, object] = {}
        host.report(self._state)

        self._troubles: list[str] = []
        self.store = Store(host, self._troubles.append)
        self.settings = Settings(self.store, host)
        self.records = Records(self.store)
        self.controls = Controls(self.settings, "touch" if host.by_touch else "keys")
        self.scenes: list[Scene] = [Title(self)]
        self.scene.show()

    def frame(self, now: float) -> None:
        seconds = 0.0 if self._now is None else max(0.0, min(now - self._now, LONGEST_FRAME))
        self._now = now
        self.seconds += seconds
        for event in self.host.events():
            self._hear(event)
        if action := self.controls.repeated(seconds):
            self.scene.act(action)
        self.scene.update(seconds)
        if self._troubles and not self._toast.message:
            self.toast(self.say(self._troubles.pop(0)))
        self._toast.update(seconds)
        self._curtain.update(seconds)
        self.host.present(self._draw())

        self._state.clear()
        self._state.update(NOT_PLAYING, stage=[self.left, self.top], toast=self._toast.message)
        self._state["touch"] = self.controls.touch.discs()
        for scene in self._visible():
            self._state.update(scene.report(), scene=scene.name)

    # Scenes

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def go(self, scene: Scene) -> None:
        """Leave every open scene for this one."""
        self._restack([scene])

    def push(self, scene: Scene) -> None:
        self._restack([*self.scenes, scene])

    def pop(self) -> None:
        self._restack(self.scenes[:-1] or [Title(self)])

    def swap(self, scene: Scene) -> None:
        self._restack([*self.scenes[:-1], scene])

    def go_to_title(self) -> None:
        self.go(Title(self))

    def with_extras(self, then: Callable[[], None]) -> None:
        """Call once the editor, lab, solver and generator can be imported."""
        if self.host.extras_ready():
            then()
        else:
            self.push(
                Waiting(self, "app.loading", Job(until(self.host.extras_ready)), lambda _: then())
            )

    def _restack(self, scenes: list[Scene]) -> None:
        backdrop = self._visible()[0]
        self.scene.hide()
        self.scenes = scenes
        self.controls.start_afresh()
        if self._visible()[0] is not backdrop:
            self._curtain.drop()
        self.scene.show()

    def _visible(self) -> list[Scene]:
        first = len(self.scenes) - 1
        while first and self.scenes[first].overlay:
            first -= 1
        return self.scenes[first:]

    # Words and sounds

    def say(self, key: str, /, **values: object) -> str:
        return say(self.settings.language, key, **values)

    def announce(self, text: str) -> None:
        self.host.announce(text, self.settings.language)

    def toast(self, text: str) -> None:
        self._toast.show(text)
        self.announce(text)

    def withdraw(self, text: str) -> None:
        """End a toast early, if it is still the one showing."""
        if self._toast.message == text:
            self._toast.message = ""

    @property
    def beat(self) -> int:
        """A tick count for decoration, which stands still when motion is reduced."""
        return 0 if self.settings.reduced_motion else int(self.seconds * 60)

    # The parts of a frame

    def _hear(self, event: Event) -> None:
        if isinstance(event, Screen):
            self._place_stage(event)
        elif isinstance(event, Blur):
            self.controls.release_all()
        elif event == Key("F11", down=True):
            self.host.toggle_fullscreen()
        actions = self.controls.hear(event, self.scene.steers_bird)
        if isinstance(event, Pointer):
            if self.controls.touch.owns(event):
                event = event._replace(phase="cancel")
            event = event._replace(x=event.x - self.left, y=event.y - self.top)
        if self.scene.handle(event):
            self.controls.stop_repeating()
            return
        scene = self.scene
        for action in actions:
            if self.scene is scene:  # a key with two meanings must not act in the next scene too
                scene.act(action)
        if isinstance(event, Address | LevelFile):
            from game.scenes import opening  # links and level files are slow to import

            opening.open_event(self, event)

    def _place_stage(self, screen: Screen) -> None:
        self.screen = screen
        self.left = (screen.width - WIDTH) // 2
        # On an upright phone the stage sits high, which leaves the bottom to the thumbs.
        self.top = (screen.height - HEIGHT) // (3 if screen.height > screen.width else 2)
        self.controls.touch.screen = screen

    def _draw(self) -> DrawList:
        picture = DrawList(self.left, self.top)
        whole = (-self.left, -self.top, self.screen.width, self.screen.height)
        if whole[2:] != (WIDTH, HEIGHT):
            picture.rect(*whole, COLOURS["ink"])
        for scene in self._visible():
            picture.labels.clear()  # they would show through what is drawn next
            picture.clip()
            scene.draw(picture)
        picture.clip()
        self._curtain.draw(picture, self.settings.reduced_motion)
        self._toast.draw(picture)
        if (self.scene.steers_bird or self.scene.shows_touch) and self.controls.device == "touch":
            picture.clip(*whole)
            picture.origin(-self.left, -self.top)
            self.controls.touch.draw(picture)
        return picture
