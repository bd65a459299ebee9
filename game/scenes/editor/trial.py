"""Playing the draft, and the clear that sharing it takes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.hosts.host import Event, Key
from game.levels.limits import MAX_MOVERS, count_creatures
from game.scenes.editor.library import finished_level
from game.scenes.editor.panel import Panel, return_to
from game.scenes.editor.trail import Trail
from game.scenes.play.mode import Clear, GameMode
from game.scenes.play.play import BANNER_SECONDS, Play
from game.scenes.play.sharing import share_run
from game.sim.level import Level
from game.sim.lifts import find_lifts
from game.sim.pieces import BY_CODE, SOLID
from game.sim.terrain import Cell
from game.sim.world import World
from game.ui import style
from game.ui.dialogs import closing, tell
from game.ui.items import Button, Item
from game.ui.menu import Menu, grid
from game.view import text
from game.view.draw import DrawList

if TYPE_CHECKING:
    from game.scenes.editor.editor import Editor

KEPT_TRAILS = 2  # a death restarts at once, so the attempt before the last is often the one wanted
BACK_BUTTON = (4, 21)


def play(editor: Editor, cell: Cell | None) -> None:
    """From a cell, or from the level's start. A level with no flag yet can be tried too."""
    app, plan = editor.app, editor.bench.plan
    if cell:
        column, row = cell
        rows = (*range(row, -1, -1), *range(row, plan.height))  # out of the ground, upwards first
        free = (each for each in rows if not BY_CODE[plan.at((column, each))].traits & SOLID)
        cell = next(((column, each) for each in free), None)
    start = plan.start()
    if start is None:
        if cell is None:
            tell(app, "editor.play", app.say("editor.no_start"))
            return
        plan = plan.with_start(cell)
    level = plan.level()
    movers = count_creatures(level.rows) + len(find_lifts(level))
    if movers > MAX_MOVERS:
        tell(app, "editor.play", app.say("level.crowded", size=movers, limit=MAX_MOVERS))
    else:
        app.push(Trial(Rehearsal(editor, level, None if cell == start else cell)))


def share(editor: Editor) -> None:
    app, level = editor.app, finished_level(editor, "editor.share")
    if level is None:
        return
    if editor.proof and editor.proof[0] == editor.bench.plan.challenge:
        share_run(app, level, editor.proof[1])
        return

    def begin() -> None:
        if app.settings.invincible:
            app.settings.choose(invincible=False)
        app.push(Trial(Rehearsal(editor, level, None, to_share=True)))

    message = app.say("editor.prove.about")
    if app.settings.invincible:
        message += "\n" + app.say("editor.prove.invincible")
    items = [Button("editor.play", closing(app, begin)), Button("app.cancel", app.pop)]
    app.push(Panel(editor, "editor.prove", items, message, width=280, across=2))


class Rehearsal(GameMode):
    def __init__(
        self, editor: Editor, level: Level, cell: Cell | None, to_share: bool = False
    ) -> None:
        super().__init__(editor.app, level)
        self.editor, self.cell, self.to_share = editor, cell, to_share
        self.record_name = ""  # a draft has no best time

    def new_world(self) -> World:
        world = super().new_world()
        if self.cell:
            world.place_player(self.cell)
            world.fronts = tuple(chaser.behind(world.player) for chaser in self.layout.chasers)
        return world

    def counts(self, clear: Clear) -> bool:
        return self.cell is None and not clear.run.invincible

    def finish(self, clear: Clear) -> None:
        if self.counts(clear):
            self.editor.proof = self.editor.bench.plan.challenge, clear.run

    def side_items(self) -> list[Item]:
        return []

    def exit_item(self) -> Item:
        return Button("editor.resume", lambda: return_to(self.editor))


class Trial(Play):
    def __init__(self, rehearsal: Rehearsal) -> None:
        super().__init__(rehearsal)
        self._rehearsal, self._editor = rehearsal, rehearsal.editor
        self._editor.runs = []
        if not rehearsal.to_share:
            self._age = BANNER_SECONDS  # the maker knows the title
            self.app.announce(self.app.say("editor.play"))
        self._followed: World | None = None
        switch, settings = self._editor.commands["play_here"], self.app.settings
        # A key that has been given to steering keeps that use.
        steering = {code for codes in settings.keys.values() for code in codes}
        self._switches = set(switch.chords.split()) - steering
        shortcut = switch.shortcut(self.app.controls.device)
        words = self.app.say("editor.edit") + (f" [{shortcut}]" if shortcut else "")
        back = Button(lambda: words, self.app.pop)
        self._menu = Menu(self.app, grid([back], *BACK_BUTTON, text.width(words) + 16, row=21))

    def handle(self, event: Event) -> bool:
        if isinstance(event, Key) and event.down and event.code in self._switches:
            if self._clear:
                self.conclude(self._clear)
            else:
                self.app.pop()
            return True
        return self._menu.handle(event) or super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        world, runs = self.presenter.world, self._editor.runs
        if world is not self._followed:  # a new attempt, from the start or from a checkpoint
            self._followed = world
            runs[:] = [*runs, Trail(style.TEXT)][-KEPT_TRAILS:]
        if runs:
            runs[-1].follow(world)

    def draw(self, picture: DrawList) -> None:
        super().draw(picture)
        if self.app.scene is self:
            self._menu.focus.draw(picture, self.app, lit=False)

    def report(self) -> dict[str, object]:
        return super().report() | {"items": self._menu.report()["items"]}

    def conclude(self, clear: Clear) -> None:
        app, rehearsal = self.app, self._rehearsal
        return_to(self._editor)
        if rehearsal.counts(clear) and rehearsal.to_share:
            share(self._editor)
        else:
            key = "editor.cleared" if rehearsal.counts(clear) else "editor.cleared_partly"
            app.toast(app.say(key, time=style.clock_time(clear.world.tick)))
