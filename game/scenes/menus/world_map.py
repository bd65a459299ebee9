"""A page for each world, with a stop for each level."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING

from game.hosts.host import Event
from game.levels.campaign import LEVELS_IN_A_WORLD, NAMES, medal_for, medal_ticks
from game.scenes.play.campaign import play_campaign
from game.sim.level import THEMES
from game.store.records import Record
from game.ui import style
from game.ui.dialogs import MenuScene
from game.ui.items import Button, Item, Symbol
from game.ui.menu import Menu, grid
from game.view import text
from game.view.backdrop import draw_map
from game.view.draw import HEIGHT, WIDTH, Box, DrawList

if TYPE_CHECKING:
    from game.app import App

STOPS = ((48, 146), (104, 128), (162, 144), (222, 124), (280, 138), (336, 112))
STOP_WIDTH, STOP_HEIGHT = 30, 19
PATH_DOTS = 9
FACTS = Box(6, HEIGHT - 44, WIDTH - 12, 40)
HEADING = Box(112, 4, 160, 21)
WALK = 12  # how quickly the bird closes on the chosen stop


class Stop(Item):
    def __init__(self, app: App, name: str, record: Record | None, is_open: bool) -> None:
        super().__init__(lambda: f"{name} {app.say(f'campaign.{name}')}")
        self._app, self.name, self.record, self.is_open = app, name, record, is_open
        x, y = STOPS[NAMES.index(name) % LEVELS_IN_A_WORLD]
        self.box = Box(x - STOP_WIDTH // 2, y - STOP_HEIGHT // 2, STOP_WIDTH, STOP_HEIGHT)

    def value(self, app: App) -> str:
        if not self.record:
            return app.say("map.new" if self.is_open else "map.locked")
        if not self.record.ticks:
            return app.say("map.skipped")
        best = app.say("results.best", time=style.clock_time(self.record.ticks))
        return f"{best} · {app.say('results.assisted')}" if self.record.assisted else best

    def press(self) -> None:
        if self.is_open:
            play_campaign(self._app, self.name)
        else:
            self._app.host.play_sound("deny")

    def draw(self, picture: DrawList, app: App, lit: bool) -> None:
        x, y, width, height = self.box
        middle = x + width // 2
        style.plate(picture, self.box, lit)
        if self.is_open:
            text.write(
                picture,
                self.name,
                middle + 1,
                self.baseline,
                style.INK if lit else style.TEXT,
                "center",
            )
        else:
            style.icon(picture, "ui.lock", middle, y + height // 2)
        if self.record and self.record.ticks:
            medal = medal_for(self.name, self.record.ticks)
            style.icon(picture, f"ui.medal.{medal}", middle - 7, y + height + 5)
            berry = "ui.berry" if self.record.berry else "ui.berry.none"
            style.icon(picture, berry, middle + 7, y + height + 5)
        if self.record and (self.record.assisted or self.record.helped):
            style.icon(picture, "ui.assist", x + width, y)


class WorldMap(MenuScene):
    name = "map"

    def __init__(self, app: App, name: str) -> None:
        super().__init__(app)
        self._records = app.records.campaign()
        self._turn_to(NAMES.index(name))

    def introduction(self) -> str:
        return self.app.say(f"world.{THEMES[self._world]}")

    def show(self) -> None:
        super().show()
        self.app.host.play_music("title")

    def back(self) -> None:
        self.app.go_to_title()

    def act(self, action: str) -> None:
        if action in ("left", "right") and self.menu.focus is self._stop:
            self._walk(1 if action == "right" else -1)
        else:
            super().act(action)
        self._follow_focus()

    def handle(self, event: Event) -> bool:
        used = super().handle(event)
        self._follow_focus()
        return used

    def update(self, seconds: float) -> None:
        share = 1 if self.app.settings.reduced_motion else min(1, seconds * WALK)
        self._bird += (self._perch() - self._bird) * share

    def draw(self, picture: DrawList) -> None:
        app = self.app
        draw_map(picture, THEMES[self._world], app.beat)
        for (x, y), (next_x, next_y) in pairwise(STOPS):
            for dot in range(PATH_DOTS):
                at = x + (next_x - x) * dot // PATH_DOTS, y + (next_y - y) * dot // PATH_DOTS
                picture.rect(at[0], at[1] + 1, 3, 2, style.INK)
                picture.rect(*at, 3, 2, style.BRIGHT_RIM)
        style.panel(picture, HEADING)
        heading = f"{self._world + 1} · {self.introduction()}"
        text.write(picture, heading, WIDTH // 2, HEADING.y + 5, style.BRIGHT, "center")
        self._draw_facts(picture)
        self.menu.draw(picture)
        way = (self._perch() - self._bird).real
        pose = "bird.idle" if abs(way) < 2 else "bird.air" if way > 0 else "bird.air.left"
        style.perch(picture, pose, round(self._bird.real), round(self._bird.imag), app.beat // 10)

    def _draw_facts(self, picture: DrawList) -> None:
        app, stop = self.app, self._stop
        left, right, top = FACTS.x + 9, FACTS.x + FACTS.width - 9, FACTS.y + 7
        style.panel(picture, FACTS)
        text.write(picture, stop.words(app), left, top, style.BRIGHT)
        text.write(picture, stop.value(app), left, top + 15, style.TEXT)
        if stop.record and stop.record.ticks:
            haul = app.say("map.haul", score=stop.record.score, gems=stop.record.gems)
            if stop.record.helped:
                haul += f" · {app.say('results.assisted')}"
            text.write(picture, haul, right, top, style.QUIET, "right")
        for number, (medal, ticks) in enumerate(reversed(medal_ticks(stop.name).items())):
            x = right - number * 60
            text.write(picture, style.clock_time(ticks), x, top + 15, style.QUIET, "right")
            style.icon(picture, f"ui.medal.{medal}", x - 46, top + 20)

    def _perch(self) -> complex:
        box = self._stop.box
        return complex(box.x + box.width // 2, box.y + 1)

    def _follow_focus(self) -> None:
        if isinstance(self.menu.focus, Stop):
            self._stop = self.menu.focus

    def _walk(self, step: int) -> None:
        index = max(0, min(len(NAMES) - 1, NAMES.index(self._stop.name) + step))
        if index // LEVELS_IN_A_WORLD == self._world:
            self.menu.move_to(self.menu.items[index % LEVELS_IN_A_WORLD])
        else:
            self._turn_to(index)
            self.show()

    def _turn_to(self, index: int) -> None:
        app, records = self.app, self._records
        self._world, place = divmod(index, LEVELS_IN_A_WORLD)
        first = index - place
        stops = [
            Stop(
                app,
                NAMES[at],
                records.get(NAMES[at]),
                not at or bool(records.keys() & NAMES[at - 1 : at + 1]),
            )
            for at in range(first, first + LEVELS_IN_A_WORLD)
        ]
        pages = [
            *grid([Button("app.back", self.back)], 6, 6, 56),
            *grid([Symbol("←", "map.earlier", lambda: self._leaf(-1))], HEADING.x - 30, 6, 26),
            *grid(
                [Symbol("→", "map.later", lambda: self._leaf(1))],
                HEADING.x + HEADING.width + 4,
                6,
                26,
            ),
        ]
        self.menu = Menu(app, [*stops, *pages], place)
        self._stop = stops[place]
        self._bird = self._perch()

    def _leaf(self, step: int) -> None:
        self._turn_to((self._world + step) % len(THEMES) * LEVELS_IN_A_WORLD)
        self.show()
