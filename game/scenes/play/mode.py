"""A level together with the reason for playing it. Each mode of the game is one kind."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple
from zlib import crc32

from game.sim.layout import Layout
from game.sim.level import Level
from game.sim.run import Run
from game.sim.world import World
from game.store.records import Record
from game.ui.items import Button, Item

if TYPE_CHECKING:
    from game.app import App


class Clear(NamedTuple):
    run: Run
    world: World  # at the flag
    deaths: int  # in all attempts
    rival_ticks: int | None

    def record(self) -> Record:
        world = self.world
        return Record.of(self.run, world.tick, world.score, world.gems, bool(world.berries))


class GameMode:
    """As it stands, this is a level from a file or a link."""

    source = ""  # how a link names the level, if every copy of the game has it
    lives: int | None = None  # None for as many as it takes
    banked = 0  # score brought from earlier levels

    def __init__(self, app: App, level: Level, rival: Run | None = None) -> None:
        self.app, self.level, self.rival = app, level, rival
        self.layout = Layout(level)
        self.solution: Run | None = None  # for "Show me"; the solver finds one if need be
        played = level.rows, level.rules, level.tweaks
        self.record_name = f"level-{crc32(repr(played).encode()):08x}"

    def title(self) -> str:
        return self.level.title or self.app.say("play.untitled")

    def new_world(self) -> World:
        return World(self.layout)

    def prepare(self) -> None:
        """Once a frame: a chance to get ready for what comes next."""

    def may_retry(self, lost: World) -> bool:
        """Called on each death or restart. If False, it has moved on to another scene."""
        return True

    def finish(self, clear: Clear) -> None:
        """Called at the flag, so that a tab closed during the cheering loses nothing."""
        self.app.records.add(self.record_name, clear.record())

    def medal(self, ticks: int) -> tuple[str, int | None] | None:
        """The medal for a time, and the time for the next better one. None without medals."""
        return None

    def onward_items(self) -> list[Item]:
        """What comes first on the results screen."""
        return []

    def side_items(self) -> list[Item]:
        """More for the pause menu."""
        return [Button("pause.edit", self._edit)]

    def exit_item(self) -> Item:
        return Button("app.to_title", self.app.go_to_title)

    def _edit(self) -> None:
        from game.scenes.opening import open_editor

        open_editor(self.app, self.level)
