"""All that a scene needs from outside itself."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.hosts.host import Host, Screen
from game.input.controls import Controls
from game.look.look import NO_LOOK, Look
from game.store.documents import Store, Trouble
from game.store.lessons import Lessons
from game.store.results import Results
from game.store.settings import Settings
from game.strings import InputError, say
from game.ui.display import Display
from game.ui.job import Jobs
from game.ui.stack import Stack
from game.ui.toast import Toast
from game.ui.wait import Wait
from game.ui.widget import Action
from game.view.draw import Box
from game.view.viewport import world_area

if TYPE_CHECKING:
    from game.levels.packs.catalog import Catalog
    from game.sim.registry import Registry
    from game.ui.scene import Scene

Route = tuple[object, ...]  # one of the records in game/scenes/routes.py, which ui may not import
FIRST_SCREEN = Screen(768, 432, Box(0, 0, 768, 432), 1.0)  # until the host sends the real one


class Context:
    def __init__(
        self,
        host: Host,
        catalog: Catalog,
        registry: Registry,
        jobs: Jobs,
        open_route: Callable[[Route], None],
        home: Route,
    ) -> None:
        self.host = host
        self.catalog = catalog
        self.registry = registry  # the pieces that this game's levels may hold
        self.jobs, self.wait = jobs, Wait(jobs.clock)
        self.open = open_route
        self.home = home  # the route to take when the last scene closes
        self.storage_warnings: list[Trouble] = []  # those that are yet to be shown
        self.store = Store(host.storage, self.storage_warnings.append, registry)
        self.settings = Settings(self.store, host)
        self.results = Results(self.store)
        self.lessons = Lessons(self.store, self.results)
        self.controls = Controls(self.settings, "touch" if host.by_touch else "keys")
        self.display = Display(FIRST_SCREEN, host.by_touch)
        self.stack = Stack(self.controls, self.wait)
        self.seconds = 0.0  # since the start, for things that only decorate
        self.current_toast: Toast | None = None
        self.offered: set[str] = set()  # what is offered only once in a visit
        # For a screen's address, the scenes that its Back button returns to.
        self.set_aside: dict[str, list[Scene]] = {}

    # Scenes

    def go(self, scene: Scene) -> None:
        """Leave every open scene for this one."""
        self.stack.change([scene])

    def push(self, scene: Scene) -> None:
        self.stack.change([*self.stack.scenes, scene])

    def swap(self, scene: Scene) -> None:
        self.stack.change([*self.stack.scenes[:-1], scene])

    def pop(self) -> None:
        if below := self.stack.scenes[:-1]:
            self.stack.change(below)
        else:
            self.open(self.home)

    def return_to(self, scene: Scene) -> None:
        """Close whatever is open over a scene."""
        if not scene.on_top:
            self.stack.change(self.stack.scenes[: self.stack.scenes.index(scene) + 1])

    def new_screen(self) -> None:
        """Call this when a scene changes so much that a repeated press would hit something new."""
        self.stack.guard.screen_changed(by_surprise=False)

    # Words

    @property
    def look(self) -> Look:
        """That of the pack being played or edited, or else the whole game's."""
        for scene in reversed(self.stack.scenes):
            if (look := scene.look()) is not None:
                return self.catalog.campaign.look if look == NO_LOOK else look
        return self.catalog.campaign.look

    @property
    def has_wardrobe(self) -> bool:
        """A maker's hero keeps the maker's colours."""
        return all(picture.name != "hero" for picture in self.look.pictures)

    def say(self, key: str, /, **values: object) -> str:
        if (look := self.look) == NO_LOOK:
            return say(self.settings.language, key, **values)
        from game.look.words import wording_of  # Ledgeling's own start never loads it

        return wording_of(look, self.settings.language).template(key).format(**values)

    @property
    def game_name(self) -> str:
        """An exported game goes by the title of its pack."""
        catalog = self.catalog
        return "Ledgeling" if catalog.is_ours else catalog.campaign.title_in(self.settings.language)

    def explain(self, error: InputError) -> str:
        return error.told_by(self.say)

    def announce(self, text: str) -> None:
        self.host.text.announce(text, self.settings.language)

    def toast(self, message: str, label: str = "", action: Action | None = None) -> None:
        """Show a brief message, with a button if there is an action, such as Undo."""

        def act() -> None:
            self.withdraw(message)
            self.new_screen()  # a second click must not reach what was under the toast
            if action:
                action()

        self.current_toast = Toast(message, label, action and act)
        self.announce(message)
        if action:
            self.new_screen()  # the second half of a double-click must not press its button

    def withdraw(self, message: str) -> None:
        """End a toast early, if it is still the one showing."""
        if self.current_toast and self.current_toast.message == message:
            self.current_toast = None

    def pick_file(self) -> None:
        if not self.host.files.pick():
            self.toast(self.say("app.drop_file"))

    # The screen

    @property
    def device(self) -> str:
        """The last one used: "keys", "pad" or "touch"."""
        return self.controls.device

    @property
    def beat(self) -> int:
        """A tick count for decoration, which stands still when motion is reduced."""
        return 0 if self.settings.reduced_motion else int(self.seconds * 60)

    @property
    def world_area(self) -> Box:
        """In device pixels: the screen, less what the touch controls need to themselves."""
        (width, height, _, ratio), revision = self.display.screen, self.controls.touch.revision
        return world_area(width, height, ratio, self.display.touch, revision)

    @property
    def touch_shown(self) -> bool:
        """Whether the touch controls show. An upright touch screen has them with any device."""
        top, display = self.stack.top, self.display
        wanted = self.device == "touch" or (display.touch and display.upright)
        return (top.steers_bird or top.shows_touch) and wanted

    def touch_buttons(self) -> dict[str, Box]:
        """The touch controls that are showing, in device pixels."""
        return self.controls.touch.boxes() if self.touch_shown else {}
